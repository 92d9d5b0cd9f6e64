/** Builds ddasr.vsix: the bundled client and the server's wheel. $PYTHON names the interpreter. */

import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import { findPython } from "../src/python";
import { run } from "../src/run";

const client = path.dirname(__dirname);
const repository = path.dirname(client);
const dist = path.join(client, "dist");

async function buildWheel(): Promise<string> {
  // A relative $PYTHON is relative to the folder in which npm was called.
  const options = { cwd: process.env.INIT_CWD ?? process.cwd(), log: console.log };
  const python = process.env.PYTHON || (await findPython(options));
  const pipWheel = ["-I", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", dist, repository];
  await run(python, pipWheel, options);
  const [wheel] = await readdir(dist);
  if (wheel === undefined) throw new Error("pip built no wheel");
  return wheel;
}

async function main(): Promise<void> {
  await rm(dist, { recursive: true, force: true });
  const wheel = await buildWheel();
  await build({
    entryPoints: [path.join(client, "src/extension.ts")],
    outdir: dist,
    bundle: true,
    platform: "node",
    target: "node20", // The one inside VS Code 1.91.
    external: ["vscode"],
    define: { SERVER_WHEEL: JSON.stringify(wheel) },
  });
  await createVSIX({
    cwd: client,
    packagePath: path.join(client, "ddasr.vsix"),
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
