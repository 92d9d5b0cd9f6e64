import path from "node:path";
import { run, type RunOptions } from "./run";

/** The server's Python: onnxruntime has no build for a newer one. Projects can use any. */
const MINOR = 14;
const VERSION = `3.${String(MINOR)}`;
const PROBE_TIMEOUT_MS = 60_000;
const PROBE = [
  "import importlib.util as u, json, sys",
  "print(json.dumps([sys.executable, *sys.version_info[:2], bool(u.find_spec('ensurepip'))]))",
].join("; ");
const NAMES =
  process.platform === "win32"
    ? ["py.exe", "python.exe", "python3.exe"]
    : [`python${VERSION}`, "python3", "python"];

export class NoPythonError extends Error {
  constructor(unsuitable?: string) {
    super(
      `ddasr needs Python ${VERSION}, but ` +
        `${unsuitable ?? "there is none on PATH"}. Install it and reopen VS Code, ` +
        "or set ddasr.serverPath to a ddasr executable.",
    );
  }
}

/** Returns the first Python on PATH that can hold the server. */
export async function findPython(options: RunOptions): Promise<string> {
  let unsuitable: string | undefined;
  for (const candidate of candidates((options.env ?? process.env).PATH ?? "")) {
    try {
      return await examine(candidate, options);
    } catch (error) {
      options.signal?.throwIfAborted();
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT" && code !== "ENOTDIR") {
        options.log?.(`Skipping Python: ${message}`);
        unsuitable ??= message;
      }
    }
  }
  throw new NoPythonError(unsuitable);
}

function candidates(searchPath: string): string[] {
  const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return NAMES.flatMap((name) => [...new Set(folders)].map((folder) => path.join(folder, name)));
}

/** Returns the interpreter behind `candidate`, which may be a launcher, or throws its defect. */
async function examine(candidate: string, { cwd, env }: RunOptions): Promise<string> {
  let facts: [string, number, number, boolean];
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    // Windows' launcher and pyenv's shims start the version that they are asked for.
    const asking = {
      ...(env ?? process.env),
      PY_PYTHON: VERSION,
      PYENV_VERSION: `${VERSION}:system`,
    };
    const printed = await run(candidate, ["-I", "-c", PROBE], { cwd, env: asking, signal });
    facts = JSON.parse(printed) as never;
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    throw syscall ? error : new Error(`${candidate} is too old or does not run`, { cause: error });
  }
  const [executable, major, minor, makesEnvironments] = facts;
  if (major !== 3 || minor !== MINOR) {
    throw new Error(`${candidate} is Python 3.${String(minor)}`);
  }
  if (!makesEnvironments) {
    throw new Error(`${candidate} lacks the venv package (python3-venv on Debian and Ubuntu)`);
  }
  return executable;
}
