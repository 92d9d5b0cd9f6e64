import { StatusBarAlignment, ThemeColor, window } from "vscode";

const LOOKS = {
  starting: { icon: "loading~spin", summary: "ddasr is starting" },
  running: { icon: "comment", summary: "ddasr is running" },
  failed: { icon: "error", summary: "ddasr has stopped" },
};

/** The status bar item. A click opens the log. */
export class Status {
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right);

  constructor() {
    this.item.name = "ddasr";
    this.item.command = "ddasr.showLog";
  }

  set(state: keyof typeof LOOKS, detail = "Click to see the log."): void {
    const { icon, summary } = LOOKS[state];
    this.item.text = `$(${icon}) ddasr`;
    this.item.tooltip = `${summary}. ${detail}`;
    this.item.accessibilityInformation = { label: summary, role: "button" };
    this.item.backgroundColor =
      state === "failed" ? new ThemeColor("statusBarItem.errorBackground") : undefined;
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
