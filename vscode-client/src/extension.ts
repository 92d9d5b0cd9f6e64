import { commands, window, workspace, type ExtensionContext } from "vscode";
import { findApisForSelection } from "./find";
import { enableGpu } from "./gpu";
import { Installer } from "./installer";
import { followSelection } from "./interpreter";
import { Learner } from "./learn";
import { Server } from "./server";
import { Status } from "./status";

/** The file name of the wheel beside the bundle, filled in by `scripts/package.ts`. */
declare const SERVER_WHEEL: string;

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("ddasr", { log: true });
  const status = new Status();
  const storage = context.globalStorageUri.fsPath;
  const installer = new Installer(storage, context.asAbsolutePath(`dist/${SERVER_WHEEL}`), log);
  const server = (running = new Server(storage, installer, status, log));
  const learner = new Learner(installer, storage, log);

  context.subscriptions.push(
    learner,
    log,
    status,
    commands.registerCommand("ddasr.restart", server.restart),
    commands.registerCommand("ddasr.enableGpu", () => enableGpu(installer, server)),
    commands.registerCommand("ddasr.findApisForSelection", () => findApisForSelection(server)),
    commands.registerCommand("ddasr.learn", () => learner.learn()),
    commands.registerCommand("ddasr.showLog", () => {
      log.show();
    }),
    workspace.onDidChangeConfiguration(() => server.applySettings()),
    workspace.onDidChangeWorkspaceFolders(server.restart),
    workspace.onDidGrantWorkspaceTrust(() => server.applySettings()),
    followSelection(() => server.applySettings(), log),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.shutDown();
}
