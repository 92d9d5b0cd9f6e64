import { ProgressLocation, window, workspace, type LogOutputChannel } from "vscode";
import { isCancellation, type Installer } from "./installer";
import { messageOf, showError } from "./messages";
import { run } from "./run";
import { childEnvironment, readSettings } from "./settings";

const DETAIL =
  "This installs PyTorch and the other training tools: up to 3 GB to download and 5.5 GB on " +
  "disk. Training runs on this machine, and your code does not leave it.";

/** The "Learn from This Workspace" command. The running server picks the result up by itself. */
export async function learn(installer: Installer, cwd: string, log: LogOutputChannel) {
  const folders = (workspace.workspaceFolders ?? []).map((folder) => folder.uri.fsPath);
  if (folders.length === 0) {
    void window.showInformationMessage("Open a folder for ddasr to learn from.");
    return;
  }
  try {
    if (!(await installer.has("train")) && !(await confirm())) return;
    const report = await train(await installer.provide("train"), folders, cwd, log);
    void window.showInformationMessage(report.split("\n").join("; "));
  } catch (error) {
    if (!isCancellation(error)) void showError(messageOf(error));
  }
}

async function confirm(): Promise<boolean> {
  const options = { modal: true, detail: DETAIL };
  const question = "Train ddasr on this workspace?";
  return Boolean(await window.showInformationMessage(question, options, "Install"));
}

function train(program: string, folders: string[], cwd: string, log: LogOutputChannel) {
  const { python, encoder, device } = readSettings();
  const args = ["-I", "-m", "ddasr_builder", "learn", `--device=${device}`, ...folders];
  if (python !== null) args.push(`--python=${python}`);
  if (encoder !== null) args.push(`--encoder=${encoder}`);
  const title = "ddasr is learning";
  const options = { location: ProgressLocation.Notification, title, cancellable: true };
  return window.withProgress(options, (progress, token) => {
    const cancelled = new AbortController();
    token.onCancellationRequested(() => {
      cancelled.abort();
    });
    return run(program, args, {
      cwd,
      env: childEnvironment(),
      signal: cancelled.signal,
      log: (line) => {
        log.info(line);
        if (/^(java|python): /.test(line)) progress.report({ message: line });
      },
    });
  });
}
