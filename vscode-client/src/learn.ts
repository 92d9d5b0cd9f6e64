import { ProgressLocation, window, workspace, type LogOutputChannel } from "vscode";
import { isCancellation, type Installer } from "./installer";
import { messageOf, showError } from "./messages";
import { run } from "./run";
import { childEnvironment, readSettings } from "./settings";
import { withoutLinks } from "./text";

const DETAIL =
  "This installs PyTorch and the other training tools: up to 3 GB to download and 5.5 GB on " +
  "disk. Training runs on this machine, and your code does not leave it.";
const OVERRIDDEN = "A learned checkpoint is used only when the ddasr.checkpoint setting is empty.";

/** The "Learn from This Workspace" command. The running server picks the result up by itself. */
export class Learner {
  private running?: AbortController;

  constructor(
    private readonly installer: Installer,
    private readonly cwd: string,
    private readonly log: LogOutputChannel,
  ) {}

  async learn(): Promise<void> {
    const folders = (workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
    if (folders.length === 0 || this.running) {
      const why = this.running ? "is already learning" : "needs an open folder to learn from";
      void window.showInformationMessage(`ddasr ${why}.`);
      return;
    }
    const running = (this.running = new AbortController());
    try {
      if (!(await this.installer.has("train")) && !(await confirm())) return;
      const report = await this.train(await this.installer.provide("train"), folders, running);
      const caveat = readSettings().checkpoint === null ? [] : [OVERRIDDEN];
      void window.showInformationMessage(
        withoutLinks([...report.split("\n"), ...caveat].join("; ")),
      );
    } catch (error) {
      if (!isCancellation(error)) void showError(messageOf(error));
    } finally {
      this.running = undefined;
    }
  }

  /** Training would otherwise go on, unseen, after its window has closed. */
  dispose(): void {
    this.running?.abort();
  }

  private train(program: string, folders: string[], running: AbortController): Thenable<string> {
    const { python, encoder, device } = readSettings();
    const args = ["-I", "-m", "ddasr_builder", "learn", `--device=${device}`, ...folders];
    if (python !== null) args.push(`--python=${python}`);
    if (encoder !== null) args.push(`--encoder=${encoder}`);
    const title = "ddasr is learning";
    const options = { location: ProgressLocation.Notification, title, cancellable: true };
    return window.withProgress(options, (progress, token) => {
      token.onCancellationRequested(() => {
        running.abort();
      });
      return run(program, args, {
        cwd: this.cwd,
        env: childEnvironment(),
        signal: running.signal,
        log: (line) => {
          this.log.info(line);
          if (/^(java|python): /.test(line)) progress.report({ message: withoutLinks(line) });
        },
      });
    });
  }
}

async function confirm(): Promise<boolean> {
  const options = { modal: true, detail: DETAIL };
  const question = "Train ddasr on this workspace?";
  return Boolean(await window.showInformationMessage(question, options, "Install"));
}
