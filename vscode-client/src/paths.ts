import { homedir } from "node:os";
import path from "node:path";

/**
 * Makes the path in a setting absolute, or returns null for the default.
 *
 * A relative path points into the workspace even when the user's own settings hold it, so it
 * counts only where there is a trusted folder.
 */
export function resolvePath(setting: unknown, trustedFolder: string | undefined): string | null {
  if (typeof setting !== "string" || !setting.trim()) return null;
  const expanded = setting
    .trim()
    .replace(/^~(?=$|[\\/])/, homedir)
    .replace(/^\$\{workspaceFolder\}/, ".");
  if (path.isAbsolute(expanded)) return path.normalize(expanded);
  return trustedFolder === undefined ? null : path.resolve(trustedFolder, expanded);
}

/** As `resolvePath`, but leaves a bare name to be looked up on PATH. */
export function resolveProgram(setting: unknown, trustedFolder: string | undefined): string | null {
  const isBareName = typeof setting === "string" && /^\w[\w.-]*$/.test(setting);
  return isBareName ? setting : resolvePath(setting, trustedFolder);
}
