/**
 * Private virtual environments for the server, one for each wheel and flavour.
 *
 * Each is built in a fresh folder, marked as complete last, and never changed afterwards. So an
 * interrupted or failed installation cannot damage one that another window is running.
 */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { findPython } from "./python";
import { run, type RunOptions } from "./run";

export type Flavour = "cpu" | "gpu" | "train";
export type InstallOptions = Omit<RunOptions, "cwd">;

const COMPLETE = "complete";
const KEEP_UNUSED_MS = 7 * 24 * 60 * 60 * 1000;
const STALE_LOCK_MS = 30_000;
const PIP_INSTALL = ["-I", "-m", "pip", "install", "--no-input", "--prefer-binary", "--no-compile"];

export class Environments {
  constructor(
    private readonly root: string,
    private readonly wheel: string,
  ) {}

  /** Returns the interpreter of a working environment, if one is installed. */
  async find(flavour: Flavour): Promise<string | undefined> {
    const prefix = await this.prefix(flavour);
    for (const folder of await this.folders()) {
      if (path.basename(folder).startsWith(prefix) && (await works(folder))) {
        await fs.utimes(folder, new Date(), new Date());
        return interpreter(folder);
      }
    }
    return undefined;
  }

  /** Installs an environment, or waits for the window that is doing so. Returns its interpreter. */
  async install(flavour: Flavour, options: InstallOptions = {}): Promise<string> {
    await fs.mkdir(this.root, { recursive: true });
    const release = await this.lock(options);
    try {
      return (await this.find(flavour)) ?? (await this.build(flavour, options));
    } finally {
      await release().catch((error: unknown) => options.log?.(String(error)));
    }
  }

  /** Removes old environments. Recent ones stay, as another window may still be running them. */
  async removeUnused(): Promise<void> {
    for (const folder of await this.folders()) {
      if (Date.now() - (await fs.stat(folder)).mtimeMs > KEEP_UNUSED_MS) {
        await remove(folder);
      }
    }
  }

  private async build(flavour: Flavour, installOptions: InstallOptions): Promise<string> {
    const options = { ...installOptions, cwd: this.root };
    const python = await findPython(options);
    const interrupted = (await this.folders()).filter((folder) => !isComplete(folder));
    await Promise.allSettled(interrupted.map(remove));
    const folder = await fs.mkdtemp(path.join(this.root, await this.prefix(flavour)));
    try {
      await run(python, ["-I", "-m", "venv", folder], options);
      const requirement = flavour === "cpu" ? this.wheel : `${this.wheel}[${flavour}]`;
      await run(interpreter(folder), [...PIP_INSTALL, requirement], options);
      await fs.writeFile(path.join(folder, COMPLETE), "");
      return interpreter(folder);
    } catch (error) {
      await Promise.allSettled([remove(folder)]);
      throw error;
    }
  }

  private async lock({ signal, log }: InstallOptions): Promise<() => Promise<void>> {
    // The library's own retries cannot be cancelled, and a GPU installation can take an hour.
    for (let attempt = 0; ; attempt++) {
      try {
        return await lock(this.root, {
          stale: STALE_LOCK_MS,
          onCompromised: (error) => log?.(error.message),
        });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
        if (attempt === 0) log?.("Waiting for another installation to finish.");
        await sleep(1000, undefined, { signal });
      }
    }
  }

  private async prefix(flavour: Flavour): Promise<string> {
    const hash = createHash("sha256").update(await fs.readFile(this.wheel));
    return `${hash.digest("hex").slice(0, 12)}-${flavour}-`;
  }

  private async folders(): Promise<string[]> {
    const names = existsSync(this.root) ? await fs.readdir(this.root) : [];
    return names.map((name) => path.join(this.root, name));
  }
}

function interpreter(folder: string): string {
  return path.join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
}

function isComplete(folder: string): boolean {
  return existsSync(path.join(folder, COMPLETE));
}

/** A complete environment still breaks when the Python under it is upgraded or removed. */
async function works(folder: string): Promise<boolean> {
  if (!isComplete(folder)) return false;
  return run(interpreter(folder), ["-I", "-c", "import ddasr"], { cwd: folder }).then(
    () => true,
    () => false,
  );
}

async function remove(folder: string): Promise<void> {
  await fs.rm(path.join(folder, COMPLETE), { force: true });
  await fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
