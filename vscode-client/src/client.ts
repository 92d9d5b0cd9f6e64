import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { LogOutputChannel } from "vscode";
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  type Executable,
} from "vscode-languageclient/node";
import type { Settings } from "./settings";

const LANGUAGES = ["java", "python"];
const SCHEMES = ["file", "untitled", "vscode-remote", "vscode-notebook-cell"];

/** One connection to one server process. Its owner reports failures and decides on restarts. */
export class Client extends LanguageClient {
  constructor(
    executable: Executable,
    settings: Settings,
    log: LogOutputChannel,
    onClosed: () => void,
  ) {
    const copyToLog = (stream: Readable) => {
      createInterface(stream).on("line", (line) => {
        log.info(line);
      });
    };
    super("ddasr", "ddasr", executable, {
      documentSelector: LANGUAGES.flatMap((language) =>
        SCHEMES.map((scheme) => ({ language, scheme })),
      ),
      initializationOptions: { ...settings, commandLinks: true },
      // Hovers quote third parties' documentation, whose links must not run other commands.
      markdown: { isTrusted: { enabledCommands: ["ddasr.swapCall"] } },
      outputChannel: log,
      stdioOptions: { stdout: copyToLog, stderr: copyToLog },
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          onClosed();
          return { action: CloseAction.DoNotRestart, handled: true, message: "The server exited." };
        },
      },
    });
  }

  /** Logs only: the library would otherwise force its own notifications on a failed start. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
