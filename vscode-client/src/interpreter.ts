import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { Disposable, extensions, workspace, type Event, type LogOutputChannel } from "vscode";
import { messageOf } from "./messages";

/** The part of the Python extension's API that is used here. */
interface PythonApi {
  environments: {
    getActiveEnvironmentPath(): { path: string };
    onDidChangeActiveEnvironmentPath: Event<unknown>;
  };
}

let api: PythonApi | undefined;

/** Follows the interpreter selected in Microsoft's Python extension, whenever that is enabled. */
export function followSelection(onChange: () => unknown, log: LogOutputChannel): Disposable {
  let following: Disposable | undefined;
  async function connect(): Promise<void> {
    try {
      const found = await extensions.getExtension<PythonApi>("ms-python.python")?.activate();
      if (found === undefined || found === api) return;
      following = found.environments.onDidChangeActiveEnvironmentPath(onChange);
      api = found;
      onChange();
    } catch (error) {
      log.warn(`Could not ask the Python extension for its interpreter: ${messageOf(error)}`);
    }
  }
  void connect();
  return Disposable.from(extensions.onDidChange(connect), {
    dispose: () => void following?.dispose(),
  });
}

/** A workspace can set the selection, so it counts only once the workspace is trusted. */
export function selectedInterpreter(): string | null {
  const selected = workspace.isTrusted ? api?.environments.getActiveEnvironmentPath().path : "";
  const isProgram = selected && path.isAbsolute(selected) && existsSync(selected);
  return isProgram && statSync(selected).isFile() ? selected : null;
}
