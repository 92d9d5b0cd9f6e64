import assert from "node:assert/strict";
import { symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { findPython, NoPythonError } from "../src/python";
import { scratch } from "./scratch";

const PYTHON_2 = "echo 'Unknown option: -I' >&2; exit 2";

function writeProgram(file: string, script: string): Promise<void> {
  return writeFile(file, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

for (const [name, script, reason] of [
  ["Python 2", PYTHON_2, /python3 is too old or does not run/],
  ["Python 3.9", `echo '["python", 3, 9, true]'`, /python3 is Python 3\.9\./],
  ["Python 3.15", `echo '["python", 3, 15, true]'`, /needs Python 3\.14, .* is Python 3\.15\./],
  ["a Python without venv", `echo '["python", 3, 14, false]'`, /python3-venv/],
] as const) {
  test(`${name} is refused with the reason`, async (t) => {
    const cwd = await scratch(t);
    await writeProgram(path.join(cwd, "python3"), script);
    await assert.rejects(findPython({ cwd, env: { PATH: cwd } }), reason);
  });
}

test("an unsuitable Python does not hide a suitable one", async (t) => {
  const cwd = await scratch(t);
  await writeProgram(path.join(cwd, "python3"), PYTHON_2);
  await symlink(await findPython({ cwd }), path.join(cwd, "python"));
  assert.equal(await findPython({ cwd, env: { PATH: cwd } }), path.join(cwd, "python"));
});

test("relative folders on PATH are not searched", async (t) => {
  const cwd = await scratch(t);
  await symlink(await findPython({ cwd }), path.join(cwd, "python3"));
  await assert.rejects(findPython({ cwd, env: { PATH: ".:" } }), new NoPythonError());
});
