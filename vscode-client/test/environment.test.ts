import assert from "node:assert/strict";
import * as fs from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { Environments } from "../src/environment";
import { findPython } from "../src/python";
import { run } from "../src/run";
import { scratch } from "./scratch";

const WRITE_WHEEL = `
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as wheel:
    wheel.writestr("ddasr.py", f"EDITION = {sys.argv[2]!r}")
    wheel.writestr("ddasr-1.dist-info/RECORD", "")
    wheel.writestr("ddasr-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
    wheel.writestr("ddasr-1.dist-info/METADATA", """Metadata-Version: 2.1
Name: ddasr
Version: 1
Provides-Extra: gpu
Requires-Dist: unavailable; extra == "gpu"
""")
`;
const offline = { env: { ...process.env, PIP_NO_INDEX: "1" } };
const LONG_AGO = new Date(0);

test("the life of an environment", async (t) => {
  const cwd = await scratch(t);
  const root = path.join(cwd, "environments");
  const wheel = path.join(cwd, "ddasr-1-py3-none-any.whl");
  const base = await findPython({ cwd });
  const writeWheel = (edition: string) => run(base, ["-c", WRITE_WHEEL, wheel, edition], { cwd });
  const editionOf = (python: string) =>
    run(python, ["-I", "-c", "import ddasr; print(ddasr.EDITION)"], { cwd });
  const folderOf = (python: string) => path.dirname(path.dirname(python));
  const environments = new Environments(root, wheel);
  let first = "";
  let second = "";

  await t.test("two windows share one installation, after one that was killed", async () => {
    await writeWheel("first");
    await fs.mkdir(path.join(root, "half-installed"), { recursive: true });
    await fs.mkdir(`${root}.lock`);
    await fs.utimes(`${root}.lock`, LONG_AGO, LONG_AGO);
    let waiting: Promise<string> | undefined;
    first = await environments.install("cpu", {
      ...offline,
      log: () => void (waiting ??= new Environments(root, wheel).install("cpu", offline)),
    });
    assert.equal(await waiting, first);
    assert.equal(await editionOf(first), "first");
    assert.deepEqual(await fs.readdir(root), [path.basename(folderOf(first))]);
  });

  await t.test("a failed GPU installation names its cause and changes nothing", async () => {
    await assert.rejects(environments.install("gpu", offline), /No matching .* for unavailable/);
    assert.equal(await environments.find("gpu"), undefined);
    assert.equal(await environments.find("cpu"), first);
    assert.equal((await fs.readdir(root)).length, 1);
  });

  await t.test("a cancelled installation is not used", async () => {
    const cancel = new AbortController();
    const log = (line: string) => {
      if (line.includes("-m venv")) cancel.abort();
    };
    await assert.rejects(environments.install("gpu", { ...offline, signal: cancel.signal, log }), {
      name: "AbortError",
    });
    assert.equal(await environments.find("gpu"), undefined);
  });

  await t.test("a changed wheel is installed beside the one in use", async () => {
    await writeWheel("second");
    assert.equal(await environments.find("cpu"), undefined);
    second = await environments.install("cpu", offline);
    await environments.removeUnused();
    assert.deepEqual([await editionOf(first), await editionOf(second)], ["first", "second"]);
  });

  await t.test("only an environment that has long gone unused is removed", async () => {
    await fs.utimes(folderOf(first), LONG_AGO, LONG_AGO);
    await fs.utimes(folderOf(second), LONG_AGO, LONG_AGO);
    await environments.find("cpu");
    await environments.removeUnused();
    assert.deepEqual(await fs.readdir(root), [path.basename(folderOf(second))]);
  });

  await t.test("an environment whose Python is gone is not used", async () => {
    await fs.rm(second);
    assert.equal(await environments.find("cpu"), undefined);
  });
});
