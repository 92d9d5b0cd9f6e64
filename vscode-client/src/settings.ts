import { workspace } from "vscode";
import { selectedInterpreter } from "./interpreter";
import { resolvePath, resolveProgram } from "./paths";

export interface Settings {
  serverPath: string | null;
  checkpoint: string | null;
  encoder: string | null;
  python: string | null;
  javaRelease: number | null;
  classpath: string[];
  device: string;
  ghostText: boolean;
}

/** VS Code itself hides an untrusted workspace's paths: see `restrictedConfigurations`. */
export function readSettings(): Settings {
  const section = workspace.getConfiguration("ddasr");
  const folder = workspace.isTrusted ? workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  return {
    serverPath: resolveProgram(section.get("serverPath"), folder),
    checkpoint: resolvePath(section.get("checkpoint"), folder),
    encoder: resolvePath(section.get("encoder"), folder),
    python: resolvePath(section.get("python"), folder) ?? selectedInterpreter(),
    javaRelease: section.get("javaRelease", null),
    classpath: [section.get("classpath")].flat().flatMap((jar) => resolvePath(jar, folder) ?? []),
    device: section.get("device", "auto"),
    ghostText: section.get("ghostText", true),
  };
}

/** The environment for pip and the server, whose downloads follow VS Code's proxy setting. */
export function childEnvironment(): NodeJS.ProcessEnv {
  const proxy = workspace.getConfiguration("http").get<string>("proxy");
  return {
    ...process.env,
    // Windows spells it "Path", and only `process.env` itself ignores the case.
    PATH: process.env.PATH,
    ...(proxy ? { http_proxy: proxy, https_proxy: proxy } : {}),
  };
}
