// Commands on the dump in the active editor.

import * as vscode from "vscode";
import type { Server } from "./server";

/** VS Code shows a larger file, but hides it from extensions. */
const MAX_SYNCED_BYTES = 50 * 1024 * 1024;
const TOO_LARGE = "This file is too large for the editor to check. Run `hfilens fleet` or `hfilens analyze` on it in a terminal.";

interface EarlierSnapshot {
  uri: string;
  collected: string | null;
}

export async function analyze(server: Server): Promise<void> {
  await server.run("analyze", [await activeDump(server)]);
}

export async function dropPort1(server: Server): Promise<void> {
  await server.run("dropPort1", [await activeDump(server)]);
}

export async function compare(server: Server): Promise<void> {
  const uri = await activeDump(server);
  const snapshots = await server.run<EarlierSnapshot[]>("earlierSnapshots", [uri]);
  const choices = snapshots.map((snapshot) => ({
    label: snapshot.collected?.replace("T", " ").replace("Z", " UTC") ?? "undated",
    description: vscode.workspace.asRelativePath(vscode.Uri.parse(snapshot.uri)),
    uri: snapshot.uri,
  }));
  const choice = await vscode.window.showQuickPick([...choices, { label: "Another file…", uri: undefined }], { title: "Compare with" });
  if (!choice) return;
  const earlier = choice.uri ?? (await vscode.window.showOpenDialog({ title: "The earlier snapshot" }))?.[0]?.toString();
  if (!earlier) return;
  const { lacksTime } = await server.run<{ lacksTime: boolean }>("compare", [uri, earlier]);
  if (!lacksTime) return;
  const seconds = await vscode.window.showInputBox({
    prompt: "The files do not say when they were taken. For rates, give the seconds between them.",
    validateInput: (text) => (Number(text) > 0 ? undefined : "A number above 0"),
  });
  if (seconds) await server.run("compare", [uri, earlier, Number(seconds)]);
}

/** Makes pasted or `.txt` text a dump first, since the server sees only that language. */
export async function asDump(server: Server, document: vscode.TextDocument): Promise<string> {
  await server.client();
  if (document.languageId !== "hfi1stats") await vscode.languages.setTextDocumentLanguage(document, "hfi1stats");
  return document.uri.toString();
}

async function activeDump(server: Server): Promise<string> {
  const isReport = (editor: vscode.TextEditor): boolean => editor.document.languageId === "hfi1stats-report";
  const active = vscode.window.activeTextEditor;
  const editor = active && isReport(active) ? vscode.window.visibleTextEditors.find((other) => other.document.languageId === "hfi1stats") : active;
  if (!editor) throw new Error("Open a counter dump first. For one over 50 MB, run `hfilens analyze` in a terminal.");
  return asDump(server, editor.document);
}

export function pointLargeFilesToTheCli(): vscode.Disposable {
  const check = async ({ input }: vscode.Tab): Promise<void> => {
    if (!(input instanceof vscode.TabInputText) || input.uri.scheme !== "file" || !/[./](hfi1stats|hfi1|ibstats|pcc)$/.test(input.uri.path)) return;
    const size = await vscode.workspace.fs.stat(input.uri).then(({ size }) => size, () => 0);
    if (size > MAX_SYNCED_BYTES) void vscode.window.showWarningMessage(TOO_LARGE);
  };
  vscode.window.tabGroups.all.flatMap((group) => group.tabs).forEach((tab) => void check(tab));
  return vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
    opened.forEach((tab) => void check(tab));
  });
}
