import { window } from "vscode";
import type { Installer } from "./installer";
import type { Server } from "./server";
import { readSettings } from "./settings";

const DETAIL =
  "This installs PyTorch with CUDA: about 3 GB to download and 5.5 GB on disk. " +
  "It needs an NVIDIA GPU and Linux or WSL. ddasr keeps working on the CPU meanwhile.";

/** The "Enable GPU" command. */
export async function enableGpu(installer: Installer, server: Server): Promise<void> {
  const { serverPath } = readSettings();
  if (serverPath !== null) {
    void window.showInformationMessage(
      `ddasr.serverPath is set. Install ddasr's "gpu" extra in the environment of ${serverPath}, ` +
        "or clear the setting and run this command again.",
    );
  } else if (installer.gpuEnabled) {
    void window.showInformationMessage(
      "GPU support is already installed. The ddasr.device setting chooses where the model runs.",
    );
  } else if ((await confirm()) && (await installer.installGpu())) {
    await server.restart();
  }
}

async function confirm(): Promise<boolean> {
  const options = { modal: true, detail: DETAIL };
  return Boolean(await window.showInformationMessage("Run ddasr on the GPU?", options, "Install"));
}
