import {
  env,
  ProgressLocation,
  QuickPickItemKind,
  window,
  type QuickPickItem,
  type TextDocument,
} from "vscode";
import { messageOf, showError } from "./messages";
import type { Server } from "./server";
import { withoutIcons } from "./text";

/** One result of the server's `ddasr.findApis`. */
interface Found {
  section: string;
  name: string;
  signature: string;
  description: string;
  code: string;
}

type Item = QuickPickItem & { found?: Found };

const LANGUAGES = [
  { label: "Java", id: "java" },
  { label: "Python", id: "python" },
];
const STATUS_MS = 5000;

/** The "Find APIs for Selection" command. It copies the chosen call, and edits nothing. */
export async function findApisForSelection(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  const text = editor?.selections.map((range) => editor.document.getText(range)).join("\n");
  if (!editor || !text?.trim()) {
    void window.showInformationMessage("Select some text for ddasr to find APIs for.");
    return;
  }
  const language = await languageFor(editor.document);
  if (language === undefined) return;
  const { languageId } = editor.document;
  const form = ["markdown", "html"].includes(languageId) ? languageId : "text";
  try {
    const progress = { location: ProgressLocation.Window, title: "Finding APIs" };
    const found = await window.withProgress(progress, () =>
      server.execute<Found[] | null>("ddasr.findApis", language, text, form),
    );
    // Without a result, the server has said what went wrong.
    if (found) await offer(found);
  } catch (error) {
    void showError(messageOf(error));
  }
}

async function languageFor({ languageId }: TextDocument): Promise<string | undefined> {
  const own = LANGUAGES.find(({ id }) => id === languageId);
  const placeHolder = "Find the APIs of which language?";
  return (own ?? (await window.showQuickPick(LANGUAGES, { placeHolder })))?.id;
}

async function offer(found: Found[]): Promise<void> {
  if (found.length === 0) {
    void window.showInformationMessage("ddasr found no APIs for the selection.");
    return;
  }
  const choice = await window.showQuickPick(itemsOf(found), {
    title: "APIs for the selection",
    placeHolder: "Choose one to copy a call of it, with its imports",
    matchOnDescription: true,
    matchOnDetail: true,
  });
  if (choice?.found) {
    await env.clipboard.writeText(choice.found.code);
    window.setStatusBarMessage(`Copied a call of ${choice.label}`, STATUS_MS);
  }
}

function itemsOf(all: Found[]): Item[] {
  const hasSections = new Set(all.map(({ section }) => section)).size > 1;
  return all.flatMap((found, index) => {
    const item = {
      label: withoutIcons(found.name),
      description: withoutIcons(found.signature),
      detail: withoutIcons(found.description),
      found,
    };
    const heading = { label: withoutIcons(found.section), kind: QuickPickItemKind.Separator };
    return hasSections && found.section !== all[index - 1]?.section ? [heading, item] : [item];
  });
}
