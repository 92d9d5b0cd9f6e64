import { commands, window } from "vscode";
import { withoutLinks } from "./text";

const ACTIONS = {
  "Show Log": ["ddasr.showLog"],
  "Open Settings": ["workbench.action.openSettings", "@ext:ddasr.ddasr"],
  "Restart Server": ["ddasr.restart"],
} as const;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows an error with buttons for what the user can do about it. */
export async function showError(message: string): Promise<void> {
  const titles = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];
  const choice = await window.showErrorMessage(withoutLinks(message), ...titles);
  if (choice) {
    const [command, ...args] = ACTIONS[choice];
    await commands.executeCommand(command, ...args);
  }
}
