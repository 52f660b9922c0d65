// The Fleet Overview: the server's page in a webview, and the way from a port back to its file.

import * as path from "node:path";
import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";
import { debounced, messageOf, plain, showErrors } from "./common";
import type { Recognition } from "./recognition";
import type { Server } from "./server";
import { columnBeside, select } from "./tabs";

interface Click {
  source: string;
  host: string;
  port: string;
  counter?: string;
}

/** A webview can neither download nor print, so the page asks for a file. */
type Save = { save: "csv"; text: string } | { save: "page" };

/** A collection writes its files over some seconds, and reading a fleet takes some too. */
const WRITING_PAUSE_MS = 1500;

export class Overviews {
  /** One for each folder, by its path. */
  private readonly panels = new Map<string, vscode.WebviewPanel>();
  /** A slow reading must not replace the page of a later one. */
  private readonly latestTurns = new WeakMap<vscode.WebviewPanel, symbol>();

  constructor(
    private readonly server: Server,
    private readonly recognition: Recognition,
  ) {}

  /** `target` is a folder, or a file in one; without it, the user is asked. */
  async show(target: vscode.Uri | undefined): Promise<void> {
    const folder = target?.scheme === "file" ? await folderOf(target) : await askForFolder();
    if (!folder) return;
    const html = await this.render(folder);
    const panel = this.panels.get(folder.fsPath) ?? this.createPanel(folder);
    this.latestTurns.delete(panel);
    panel.webview.html = html;
    panel.reveal();
    warnOfUnsavedDumps(folder);
  }

  /** Reads again each open overview that covers this folder. */
  async refresh(changed: string): Promise<void> {
    for (const [folder, panel] of this.panels) {
      if (!holds(folder, changed)) continue;
      const turn = Symbol();
      this.latestTurns.set(panel, turn);
      try {
        const html = await this.render(vscode.Uri.file(folder));
        if (this.latestTurns.get(panel) === turn) panel.webview.html = html;
      } catch (error) {
        const message = `The overview of ${path.basename(folder)} is out of date: ${messageOf(error)}`;
        void vscode.window.showWarningMessage(plain(message));
      }
    }
  }

  private async render(folder: vscode.Uri): Promise<string> {
    const options = { location: vscode.ProgressLocation.Window, title: "Reading the fleet" };
    const read = (): Promise<{ html: string }> => this.server.run("fleet", [folder.toString()]);
    return (await vscode.window.withProgress(options, read)).html;
  }

  private createPanel(folder: vscode.Uri): vscode.WebviewPanel {
    const title = `Fleet: ${path.basename(folder.fsPath)}`;
    const panel = vscode.window.createWebviewPanel("hfilens.fleet", title, vscode.ViewColumn.Active, {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true,
      localResourceRoots: [],
    });
    panel.webview.onDidReceiveMessage((message: Click | Save) =>
      showErrors("save" in message ? save(message, panel, folder) : this.reveal(panel, message)),
    );

    const watcher = this.watch(folder);
    this.panels.set(folder.fsPath, panel);
    panel.onDidDispose(() => {
      watcher.dispose();
      this.latestTurns.delete(panel);
      this.panels.delete(folder.fsPath);
    });
    return panel;
  }

  /** For a collection from a terminal or a timer. */
  private watch(folder: vscode.Uri): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, "**/*"));
    const refreshSoon = debounced(WRITING_PAUSE_MS, () => void this.refresh(folder.fsPath));
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
      event((file) => {
        const isHidden = file.path.slice(folder.path.length).includes("/.");
        if (!isHidden && !file.path.endsWith(".analyzed.txt")) refreshSoon();
      });
    }
    return watcher;
  }

  private async reveal(panel: vscode.WebviewPanel, click: Click): Promise<void> {
    const viewColumn = columnBeside(panel.viewColumn ?? vscode.ViewColumn.One);
    let editor: vscode.TextEditor;
    try {
      editor = await vscode.window.showTextDocument(vscode.Uri.file(click.source), { viewColumn });
    } catch {
      throw new Error("this port's dump cannot be opened: it is inside an archive, too large, or gone");
    }
    const uri = await this.recognition.read(editor.document);
    const found = await this.server.run<Range | null>("locate", [uri, click]);
    if (found) select(editor, found);
  }
}

async function save(request: Save, panel: vscode.WebviewPanel, folder: vscode.Uri): Promise<void> {
  const file =
    request.save === "csv"
      ? { ending: "cables.csv", text: request.text, next: "" }
      : { ending: "fleet.html", text: panel.webview.html, next: " Open it in a browser to print the list of cables." };
  // Beside the folder, since a file inside it would be read with the dumps.
  const defaultUri = vscode.Uri.joinPath(folder, "..", `${path.basename(folder.fsPath)}-${file.ending}`);
  const target = await vscode.window.showSaveDialog({ defaultUri });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(file.text));
  void vscode.window.showInformationMessage(plain(`Saved ${path.basename(target.path)}.${file.next}`));
}

function holds(folder: string, inner: string): boolean {
  return inner === folder || inner.startsWith(path.join(folder, path.sep));
}

function warnOfUnsavedDumps(folder: vscode.Uri): void {
  const unsaved = vscode.workspace.textDocuments.find(({ isDirty, fileName }) => isDirty && holds(folder.fsPath, fileName));
  if (!unsaved) return;
  const name = path.basename(unsaved.fileName);
  void vscode.window.showWarningMessage(plain(`The overview shows the files as saved, and ${name} has unsaved changes.`));
}

async function folderOf(target: vscode.Uri): Promise<vscode.Uri> {
  const { type } = await vscode.workspace.fs.stat(target);
  return type & vscode.FileType.Directory ? target : vscode.Uri.joinPath(target, "..");
}

async function askForFolder(): Promise<vscode.Uri | undefined> {
  const known = new Set<string>();
  const active = vscode.window.activeTextEditor?.document.uri;
  if (active?.scheme === "file") known.add(path.dirname(active.fsPath));
  for (const { uri } of vscode.workspace.workspaceFolders ?? []) known.add(uri.fsPath);

  const other = "Another folder…";
  const choice = await vscode.window.showQuickPick([...known, other], { title: "The folder of dumps" });
  if (choice === undefined) return undefined;
  if (choice !== other) return vscode.Uri.file(choice);
  const picked = await vscode.window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true });
  return picked?.[0];
}
