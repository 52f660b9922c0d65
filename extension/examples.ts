// The made-up dumps that the walkthrough opens.

import * as path from "node:path";
import * as vscode from "vscode";

/** A fresh copy, so that reports and edits leave the installed extension as it is. */
export async function copyExample(context: vscode.ExtensionContext, name: string): Promise<vscode.Uri> {
  const copy = vscode.Uri.file(path.join(context.globalStorageUri.fsPath, "examples", name));
  await vscode.workspace.fs.copy(vscode.Uri.joinPath(context.extensionUri, "examples", name), copy, { overwrite: true });
  return copy;
}
