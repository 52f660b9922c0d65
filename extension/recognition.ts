// Text that is not named like a dump: offering to read it, and remembering the answer.

import * as path from "node:path";
import * as vscode from "vscode";
import { DUMP, REPORT, debounced, plain } from "./common";
import type { Server } from "./server";

interface Recognized {
  isDump: boolean;
  refusal: string | null;
}

type Answers = Record<string, boolean>;

const ANSWERS = "read.answers";
const MAX_ANSWERS = 500;
/** An offer goes by this much of each end of a text, so that opening any large log stays quick. */
const SAMPLE_CHARS = 256 * 1024;
const TYPING_PAUSE_MS = 500;

export class Recognition {
  /** Offered since the window opened, whether or not an answer came. */
  private readonly offered = new Set<string>();

  constructor(
    private readonly server: Server,
    private readonly memory: vscode.Memento,
  ) {}

  watch(): vscode.Disposable {
    const considerVisible = (): void => {
      for (const { document } of vscode.window.visibleTextEditors) {
        // Nobody asked for this, so a failure is only logged.
        this.consider(document).catch((error: unknown) => {
          this.server.log.appendLine(String(error));
        });
      }
    };
    const considerSoon = debounced(TYPING_PAUSE_MS, considerVisible);
    considerVisible();
    return vscode.Disposable.from(
      vscode.window.onDidChangeVisibleTextEditors(considerVisible),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (mayHoldCounters(document) && contentChanges.some(({ text }) => text.includes("\n"))) considerSoon();
      }),
      vscode.workspace.onDidCloseTextDocument((document) => {
        const key = document.uri.toString();
        // The next untitled text gets the same name.
        if (document.isClosed && document.isUntitled) this.offered.delete(key);
        // A change of language closes a document only in name. This one is the user's new answer.
        if (!document.isClosed && document.languageId === DUMP) void this.remember(document, false);
      }),
    );
  }

  /** Turns reading on, since the server sees only that language. Other text is left as it is. */
  async read(document: vscode.TextDocument): Promise<string> {
    const uri = document.uri.toString();
    await this.server.client();
    if (document.languageId === DUMP) return uri;
    const { refusal } = await this.server.run<Recognized>("recognize", [uri, document.getText()]);
    if (refusal) throw new Error(`${path.basename(document.fileName)}: ${refusal}`);
    await this.remember(document, true);
    await vscode.languages.setTextDocumentLanguage(document, DUMP);
    return uri;
  }

  private async consider(document: vscode.TextDocument): Promise<void> {
    const key = document.uri.toString();
    const answer = this.memory.get<Answers>(ANSWERS)?.[key];
    if (answer && document.languageId !== DUMP) await this.read(document);
    if (answer !== undefined || this.offered.has(key) || !mayHoldCounters(document)) return;

    const text = sampleOf(document.getText());
    if (!text.trim()) return;
    const { isDump } = await this.server.run<Recognized>("recognize", [key, text]);
    // A command, or another look at the same text, may have come first.
    if (!isDump || this.offered.has(key) || !mayHoldCounters(document)) return;
    this.offered.add(key);
    const question = plain(`${path.basename(document.fileName)} holds adapter counters. Colour and check them?`);
    const choice = await vscode.window.showInformationMessage(question, "Read as Counters", "Not This File");
    if (choice === "Not This File") await this.remember(document, false);
    if (choice === "Read as Counters") await this.read(await vscode.workspace.openTextDocument(document.uri));
  }

  private async remember(document: vscode.TextDocument, answer: boolean): Promise<void> {
    const key = document.uri.toString();
    this.offered.add(key);
    if (document.isUntitled) return;
    const others = Object.entries(this.memory.get<Answers>(ANSWERS, {})).filter(([uri]) => uri !== key);
    const newest = others.slice(-(MAX_ANSWERS - 1));
    await this.memory.update(ANSWERS, { ...Object.fromEntries(newest), [key]: answer });
  }
}

function mayHoldCounters(document: vscode.TextDocument): boolean {
  const { isUntitled, languageId, uri } = document;
  // VS Code guesses a language for whatever is pasted into a new tab.
  if (isUntitled) return languageId !== DUMP && languageId !== REPORT;
  if (uri.scheme !== "file") return false;
  // Of all XML only opareport's snapshot is read, and its second line shows it.
  if (languageId === "xml") return document.getText(new vscode.Range(0, 0, 2, 0)).includes("<Snapshot ");
  return languageId === "plaintext" || languageId === "log" || languageId === "csv";
}

function sampleOf(text: string): string {
  if (text.length <= 2 * SAMPLE_CHARS) return text;
  return `${text.slice(0, SAMPLE_CHARS)}\n${text.slice(-SAMPLE_CHARS)}`;
}
