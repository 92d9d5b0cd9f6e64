import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export interface RunOptions {
  /** Required, because the inherited one may be the workspace. */
  cwd: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  log?: (line: string) => void;
}

/** Runs a program without a shell and returns its output. A failure carries its last complaint. */
export async function run(program: string, args: string[], options: RunOptions): Promise<string> {
  const { log, ...spawnOptions } = options;
  log?.(`> ${program} ${args.join(" ")}`);
  const child = spawn(program, args, {
    ...spawnOptions,
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true,
  });
  const output: string[] = [];
  let complaint: string | undefined;
  createInterface(child.stdout).on("line", (line) => {
    log?.(line);
    output.push(line);
  });
  createInterface(child.stderr).on("line", (line) => {
    log?.(line);
    complaint = line.trim() || complaint;
  });
  const [code, signal] = (await once(child, "close")) as [number | null, string | null];
  if (code !== 0) {
    throw new Error(complaint ?? `${program} ended with status ${String(code ?? signal)}`);
  }
  return output.join("\n");
}
