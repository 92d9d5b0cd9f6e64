import { commands, window, workspace, type ExtensionContext } from "vscode";
import { enableGpu } from "./gpu";
import { Installer } from "./installer";
import { followSelection } from "./interpreter";
import { learn } from "./learn";
import { messageOf } from "./messages";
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

  context.subscriptions.push(
    log,
    status,
    commands.registerCommand("ddasr.restart", server.restart),
    commands.registerCommand("ddasr.enableGpu", () => enableGpu(installer, server)),
    commands.registerCommand("ddasr.learn", () => learn(installer, storage, log)),
    commands.registerCommand("ddasr.showLog", () => {
      log.show();
    }),
    workspace.onDidChangeConfiguration(() => server.applySettings()),
    workspace.onDidChangeWorkspaceFolders(server.restart),
    workspace.onDidGrantWorkspaceTrust(() => server.applySettings()),
  );
  void server.restart();
  followSelection(() => server.applySettings()).then(
    (following) => following && context.subscriptions.push(following),
    (error: unknown) => {
      log.warn(`Could not ask the Python extension for its interpreter: ${messageOf(error)}`);
    },
  );
}

export async function deactivate(): Promise<void> {
  await running?.shutDown();
}
