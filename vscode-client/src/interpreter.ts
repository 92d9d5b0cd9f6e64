import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { extensions, workspace, type Disposable, type Event } from "vscode";

/** The part of the Python extension's API that is used here. */
interface PythonApi {
  environments: {
    getActiveEnvironmentPath(): { path: string };
    onDidChangeActiveEnvironmentPath: Event<unknown>;
  };
}

let api: PythonApi | undefined;

/** Follows the interpreter selected in Microsoft's Python extension, if that is installed. */
export async function followSelection(onChange: () => unknown): Promise<Disposable | undefined> {
  api = await extensions.getExtension<PythonApi>("ms-python.python")?.activate();
  if (api === undefined) return undefined;
  onChange();
  return api.environments.onDidChangeActiveEnvironmentPath(onChange);
}

/** A workspace can set the selection, so it counts only once the workspace is trusted. */
export function selectedInterpreter(): string | null {
  const selected = workspace.isTrusted ? api?.environments.getActiveEnvironmentPath().path : "";
  const isProgram = selected && path.isAbsolute(selected) && existsSync(selected);
  return isProgram && statSync(selected).isFile() ? selected : null;
}
