import { commands, window, workspace, type ExtensionContext } from "vscode";
import { enableGpu } from "./gpu";
import { Installer } from "./installer";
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
    commands.registerCommand("ddasr.showLog", () => {
      log.show();
    }),
    workspace.onDidChangeConfiguration(() => server.applySettings()),
    workspace.onDidGrantWorkspaceTrust(() => server.applySettings()),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.shutDown();
}
