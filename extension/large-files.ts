// VS Code shows a very large file, but hides it from extensions. It must not seem to have no problems.

import * as vscode from "vscode";

const MAX_SYNCED_BYTES = 50 * 1024 * 1024;
/** The names that package.json gives to the language. Such a file has no document to ask. */
const DUMP_NAME = /[./](hfi1stats|hfi1|ibstats|ibnetdiscover|iblinkinfo|pcc)$/;
const TOO_LARGE =
  "This file is too large for the editor to check. Run `hfilens fleet` or `hfilens analyze` on it in a terminal.";

export function pointLargeFilesToTheCli(): vscode.Disposable {
  for (const group of vscode.window.tabGroups.all) {
    for (const tab of group.tabs) void check(tab);
  }
  return vscode.window.tabGroups.onDidChangeTabs(({ opened }) => {
    for (const tab of opened) void check(tab);
  });
}

async function check({ input }: vscode.Tab): Promise<void> {
  if (!(input instanceof vscode.TabInputText) || input.uri.scheme !== "file") return;
  if (!DUMP_NAME.test(input.uri.path)) return;
  const file = await vscode.workspace.fs.stat(input.uri).then(undefined, () => undefined);
  if (file && file.size > MAX_SYNCED_BYTES) void vscode.window.showWarningMessage(TOO_LARGE);
}
