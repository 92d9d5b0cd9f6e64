import { existsSync } from "node:fs";
import * as fs from "node:fs/promises";
import path from "node:path";
import { ProgressLocation, window, type LogOutputChannel } from "vscode";
import { Environments, type Flavour } from "./environment";
import { messageOf, showError } from "./messages";
import { NoPythonError } from "./python";
import { childEnvironment } from "./settings";

const PROGRESS = {
  cpu: { location: ProgressLocation.Window, title: "Installing ddasr" },
  gpu: {
    location: ProgressLocation.Notification,
    title: "Installing GPU support for ddasr",
    cancellable: true,
  },
  train: {
    location: ProgressLocation.Notification,
    title: "Installing ddasr's training tools",
    cancellable: true,
  },
};
/** What each flavour is called, and the command that tries its installation again. */
const NAMES = {
  cpu: ["its server", "Restart Server"],
  gpu: ["GPU support", "Enable GPU"],
  train: ["its training tools", "Learn from This Workspace"],
} as const;

/** Provides the bundled server, installing it with progress when needed. */
export class Installer {
  private readonly environments: Environments;
  /** A file rather than `globalState`, which is shared with the user's remote machines. */
  private readonly gpuChoice: string;
  private readonly disposed = new AbortController();

  constructor(
    storage: string,
    wheel: string,
    private readonly log: LogOutputChannel,
  ) {
    this.environments = new Environments(path.join(storage, "environments"), wheel);
    this.gpuChoice = path.join(storage, "gpu-enabled");
  }

  get gpuEnabled(): boolean {
    return existsSync(this.gpuChoice);
  }

  /** Returns an interpreter that has the server installed. */
  async python(): Promise<string> {
    const withGpu = this.gpuEnabled ? await this.installGpu() : undefined;
    const python = withGpu ?? (await this.provide("cpu"));
    this.environments.removeUnused().catch((error: unknown) => {
      this.log.warn(`Could not remove an old environment: ${messageOf(error)}`);
    });
    return python;
  }

  /** Installs the `gpu` extra and remembers the choice. On failure, the CPU server stays in use. */
  async installGpu(): Promise<string | undefined> {
    try {
      const python = await this.provide("gpu");
      await fs.writeFile(this.gpuChoice, "");
      return python;
    } catch (error) {
      this.disposed.signal.throwIfAborted();
      await fs.rm(this.gpuChoice, { force: true });
      if (!isCancellation(error)) void showError(messageOf(error));
      return undefined;
    }
  }

  dispose(): void {
    this.disposed.abort();
  }

  async has(flavour: Flavour): Promise<boolean> {
    return (await this.environments.find(flavour)) !== undefined;
  }

  async provide(flavour: Flavour): Promise<string> {
    try {
      return (await this.environments.find(flavour)) ?? (await this.install(flavour));
    } catch (error) {
      if (error instanceof NoPythonError || isCancellation(error)) throw error;
      const [what, retry] = NAMES[flavour];
      throw new Error(
        `ddasr could not install ${what} (${messageOf(error)}). Check the network, the ` +
          `http.proxy setting and the free disk space, then run "ddasr: ${retry}".`,
        { cause: error },
      );
    }
  }

  private install(flavour: Flavour): Thenable<string> {
    return window.withProgress(PROGRESS[flavour], (progress, token) => {
      const cancelled = new AbortController();
      token.onCancellationRequested(() => {
        cancelled.abort();
      });
      return this.environments.install(flavour, {
        env: childEnvironment(),
        signal: AbortSignal.any([cancelled.signal, this.disposed.signal]),
        log: (line) => {
          this.log.info(line);
          const step = /^(Waiting.*|Collecting [\w.-]+|Installing collected packages)/.exec(line);
          if (step) progress.report({ message: step[0] });
        },
      });
    });
  }
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}
