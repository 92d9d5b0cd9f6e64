import { mkdir } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import type { LogOutputChannel } from "vscode";
import { ExecuteCommandRequest, type Executable } from "vscode-languageclient/node";
import { Client } from "./client";
import type { Installer } from "./installer";
import { mergeCalls } from "./merge";
import { messageOf, showError } from "./messages";
import { childEnvironment, readSettings, type Settings } from "./settings";
import type { Status } from "./status";

/** A second crash within this time stops the automatic restarts. */
const CRASH_WINDOW_MS = 5 * 60 * 1000;

/** Starts, restarts and stops the language server. */
export class Server {
  private client?: Client;
  private settings?: Settings;
  private lastCrash = -Infinity;
  private wanted = true;
  private restarted = Promise.resolve();

  constructor(
    private readonly storage: string,
    private readonly installer: Installer,
    private readonly status: Status,
    private readonly log: LogOutputChannel,
  ) {}

  readonly restart = () => (this.restarted = this.replace());

  private readonly replace = mergeCalls(async (superseded) => {
    await this.stop();
    if (!this.wanted) return;
    this.status.set("starting");
    try {
      await this.start(superseded);
      this.status.set("running");
    } catch (error) {
      if (!superseded.aborted) this.fail(messageOf(error));
    }
  });

  /** Runs one of the server's commands, once it has started. */
  async execute<T>(command: string, ...args: unknown[]): Promise<T> {
    for (let awaited; awaited !== this.restarted;) await (awaited = this.restarted);
    if (!this.client) throw new Error("The ddasr server is not running.");
    return this.client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args }) as T;
  }

  async applySettings(): Promise<void> {
    if (!isDeepStrictEqual(readSettings(), this.settings)) await this.restart();
  }

  async shutDown(): Promise<void> {
    this.wanted = false;
    this.installer.dispose();
    await this.restart();
  }

  private async start(superseded: AbortSignal): Promise<void> {
    const settings = (this.settings = readSettings());
    const executable = await this.executable(settings);
    superseded.throwIfAborted();
    this.log.info(`Starting ${executable.command} with ${JSON.stringify(settings)}`);
    const client: Client = new Client(executable, settings, this.log, () => {
      if (client === this.client) this.onCrash();
    });
    // A program that never answers `initialize` must not hold up the next restart.
    const abandon = () => client.serverProcess?.kill("SIGKILL");
    superseded.addEventListener("abort", abandon);
    try {
      await client.start();
      this.client = client;
      this.log.info(`The server is running as process ${String(client.serverProcess?.pid)}`);
    } catch (error) {
      const advice = settings.serverPath ? "Check the ddasr.serverPath setting." : "See the log.";
      throw new Error(`ddasr could not start ${executable.command}. ${advice}`, { cause: error });
    } finally {
      superseded.removeEventListener("abort", abandon);
    }
  }

  /** Keeps the workspace off `sys.path`, where a file such as `copy.py` would be executed. */
  private async executable({ serverPath }: Settings): Promise<Executable> {
    await mkdir(this.storage, { recursive: true });
    const env = childEnvironment();
    if (serverPath !== null) {
      delete env.PYTHONPATH;
      return { command: serverPath, args: ["serve"], options: { cwd: this.storage, env } };
    }
    return {
      command: await this.installer.python(),
      args: ["-I", "-m", "ddasr", "serve"],
      options: { cwd: this.storage, env },
    };
  }

  private async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    // A server that is slow to exit makes this reject, and the library then kills it.
    await client?.dispose().catch((error: unknown) => {
      this.log.warn(messageOf(error));
    });
  }

  private onCrash(): void {
    this.client = undefined;
    const repeated = Date.now() - this.lastCrash < CRASH_WINDOW_MS;
    this.lastCrash = Date.now();
    if (repeated) {
      this.fail("The ddasr server keeps stopping, so it was not restarted. See the log.");
    } else {
      void this.restart();
    }
  }

  private fail(message: string): void {
    this.log.error(message);
    this.status.set("failed", message);
    void showError(message);
  }
}
