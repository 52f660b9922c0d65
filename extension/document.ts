// Commands on the dump in the active editor, or on the dump of the report that is there.

import * as vscode from "vscode";
import { REPORT, checkSeconds } from "./common";
import type { Recognition } from "./recognition";
import type { Server } from "./server";
import { show } from "./tabs";

interface EarlierSnapshot {
  uri: string;
  collected: string | null;
}

export class DumpCommands {
  constructor(
    private readonly server: Server,
    private readonly recognition: Recognition,
  ) {}

  async read(): Promise<void> {
    await this.shownDump();
  }

  async analyze(): Promise<void> {
    await this.server.run("analyze", [await this.recognition.read(await this.activeDump())]);
  }

  async dropPort1(): Promise<void> {
    await this.server.run("dropPort1", [await this.shownDump()]);
  }

  async compare(): Promise<void> {
    const uri = await this.shownDump();
    const earlier = await this.askForEarlier(uri);
    if (!earlier) return;
    const { lacksTime } = await this.server.run<{ lacksTime: boolean }>("compare", [uri, earlier]);
    if (lacksTime) await this.giveSeconds(uri);
  }

  async giveSeconds(uri: string): Promise<void> {
    const seconds = await vscode.window.showInputBox({
      prompt: "The files do not say when they were taken. For rates, give the seconds between them.",
      ignoreFocusOut: true,
      validateInput: checkSeconds,
    });
    if (seconds) await this.server.run("showChanges", [uri, Number(seconds)]);
  }

  private async askForEarlier(uri: string): Promise<string | undefined> {
    const choices = [];
    for (const snapshot of await this.server.run<EarlierSnapshot[]>("earlierSnapshots", [uri])) {
      choices.push({
        label: snapshot.collected?.replace("T", " ").replace("Z", " UTC") ?? "undated",
        description: vscode.workspace.asRelativePath(vscode.Uri.parse(snapshot.uri)),
        uri: vscode.Uri.parse(snapshot.uri),
      });
    }
    const other = { label: "Another file…", uri: undefined };
    const choice = await vscode.window.showQuickPick([...choices, other], { title: "Compare with" });
    if (!choice) return undefined;
    if (choice.uri) return choice.uri.toString();
    const picked = await vscode.window.showOpenDialog({ title: "The earlier snapshot" });
    return picked?.[0]?.toString();
  }

  /** For a command whose effect shows in the dump. */
  private async shownDump(): Promise<string> {
    const document = await this.activeDump();
    const uri = await this.recognition.read(document);
    await show(document.uri);
    return uri;
  }

  private async activeDump(): Promise<vscode.TextDocument> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document) throw new Error("Open a counter dump first. For one over 50 MB, run `hfilens analyze` in a terminal.");
    if (document.languageId !== REPORT) return document;
    const dump = await this.server.run<string>("dumpOf", [document.uri.toString()]);
    return vscode.workspace.openTextDocument(vscode.Uri.parse(dump));
  }
}
