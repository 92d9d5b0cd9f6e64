import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { TestContext } from "node:test";

/** Returns a folder that lasts for one test. Its name has a space, as many users' homes do. */
export async function scratch(t: TestContext): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "ddasr test "));
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
