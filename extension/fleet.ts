// The Fleet Overview: the server's page in a webview, and the way from a port back to its file.

import * as path from "node:path";
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";
import { asDump } from "./document";
import type { Server } from "./server";

interface Click {
  source: string;
  host: string;
  port: string;
  counter?: string;
}

/** `target` is a folder, or a file in one; without it, the user is asked. */
export async function showFleet(server: Server, target: vscode.Uri | undefined): Promise<void> {
  const folder = target?.scheme === "file" ? await folderOf(target) : await askForFolder();
  if (!folder) return;
  const { html } = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Reading the fleet" }, () =>
    server.run<{ html: string }>("fleet", [folder.toString()]),
  );
  const options = { enableScripts: true, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const panel = vscode.window.createWebviewPanel("hfilens.fleet", `Fleet: ${path.basename(folder.fsPath)}`, vscode.ViewColumn.Active, options);
  panel.webview.html = html;
  panel.webview.onDidReceiveMessage((click: Click) =>
    reveal(server, click).catch(() => vscode.window.showWarningMessage("This port's dump cannot be opened: it is inside an archive, too large, or gone.")),
  );
}

async function folderOf(target: vscode.Uri): Promise<vscode.Uri> {
  const { type } = await vscode.workspace.fs.stat(target);
  return type & vscode.FileType.Directory ? target : vscode.Uri.joinPath(target, "..");
}

async function askForFolder(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  const beside = active?.scheme === "file" ? [vscode.Uri.joinPath(active, "..")] : [];
  const known = [...beside, ...(vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri)];
  const choices = [...new Set(known.map((uri) => uri.fsPath))].map((label) => ({ label, uri: vscode.Uri.file(label) }));
  const choice = await vscode.window.showQuickPick([...choices, { label: "Another folder…", uri: undefined }], { title: "The folder of dumps" });
  return choice && (choice.uri ?? (await vscode.window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true }))?.[0]);
}

async function reveal(server: Server, click: Click): Promise<void> {
  const editor = await vscode.window.showTextDocument(vscode.Uri.file(click.source), { viewColumn: vscode.ViewColumn.Beside });
  const found = await server.run<Range | null>("locate", [await asDump(server, editor.document), click]);
  if (!found) return;
  editor.selection = new vscode.Selection(found.start.line, found.start.character, found.end.line, found.end.character);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenter);
}
