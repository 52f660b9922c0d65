// Where a file is shown: in the tab that it has, and never in more than a second column.

import * as path from "node:path";
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";
import { plain } from "./common";

/** The next column, or the one before. A new one is made only if there is no other. */
export function columnBeside(column: vscode.ViewColumn): vscode.ViewColumn {
  const columns = vscode.window.tabGroups.all.map(({ viewColumn }) => viewColumn);
  const place = columns.indexOf(column);
  return columns[place + 1] ?? columns[place - 1] ?? vscode.ViewColumn.Two;
}

/** `otherwise` is the column for a file that has no tab yet. */
export function show(uri: vscode.Uri, otherwise = vscode.ViewColumn.Active): Thenable<vscode.TextEditor> {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const isIts = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  const group = [activeTabGroup, ...all].find(({ tabs }) => tabs.some(isIts));
  return vscode.window.showTextDocument(uri, { viewColumn: group?.viewColumn ?? otherwise, preview: false });
}

export async function showSelection(uri: vscode.Uri, range: Range): Promise<void> {
  select(await show(uri), range);
}

export function select(editor: vscode.TextEditor, { start, end }: Range): void {
  editor.selection = new vscode.Selection(start.line, start.character, end.line, end.character);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenter);
}

/** A comparison also shows in the dump, so its report opens beside that. */
export function showReport(uri: vscode.Uri): Promise<void> {
  const here = vscode.window.tabGroups.activeTabGroup.viewColumn;
  return showWritten(uri, uri.path.endsWith(".changes.analyzed.txt") ? columnBeside(here) : here);
}

export function hasUnsavedTyping({ fsPath }: vscode.Uri): boolean {
  return vscode.workspace.textDocuments.some(({ isDirty, fileName }) => isDirty && fileName === fsPath);
}

/** Shows a file that has just been written. */
export async function showWritten(uri: vscode.Uri, otherwise?: vscode.ViewColumn): Promise<void> {
  const { document } = await show(uri, otherwise);
  if (document.isDirty) await setTypingAside(document);
}

/** VS Code never reloads a tab with unsaved typing, which would pass old text off as the new. */
async function setTypingAside(document: vscode.TextDocument): Promise<void> {
  const name = path.basename(document.fileName);
  const aside = await vscode.workspace.openTextDocument({ content: document.getText(), language: document.languageId });
  await show(document.uri);
  // The command acts on whichever editor is active.
  if (vscode.window.activeTextEditor?.document === document) {
    await vscode.commands.executeCommand("workbench.action.files.revert");
  }
  const message = document.isDirty
    ? `${name} was written anew, but its tab still shows your unsaved text. Run Revert File there.`
    : `${name} was written anew. The text that you had not saved is now in ${aside.fileName}.`;
  // Without a button, a message is cut to one line.
  void vscode.window.showWarningMessage(plain(message), "Show My Text").then(async (choice) => {
    if (choice) await show(aside.uri);
  });
}
