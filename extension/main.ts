// Registers the commands. The server does the work; this side starts it, asks questions and shows results.

import * as vscode from "vscode";
import { collect } from "./collect";
import { analyze, compare, dropPort1, pointLargeFilesToTheCli } from "./document";
import { showFleet } from "./fleet";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const started = (server = new Server(context));
  const commands: Record<string, (target?: unknown) => PromiseLike<unknown>> = {
    analyze: () => analyze(started),
    dropPort1: () => dropPort1(started),
    compare: () => compare(started),
    collect: () => collect(started, context.globalState, false),
    collectPcc: () => collect(started, context.globalState, true),
    fleetOverview: (target) => showFleet(started, target instanceof vscode.Uri ? target : undefined),
    foldZeros: () => vscode.commands.executeCommand("editor.foldAllMarkerRegions"),
  };
  for (const [name, run] of Object.entries(commands)) {
    context.subscriptions.push(vscode.commands.registerCommand(`hfi1stats.${name}`, (target) => showErrors(run(target))));
  }

  // No process runs until there is a dump to read.
  const startFor = (document: vscode.TextDocument): void => {
    if (document.languageId === "hfi1stats") void showErrors(started.client());
  };
  vscode.workspace.textDocuments.forEach(startFor);
  context.subscriptions.push(vscode.workspace.onDidOpenTextDocument(startFor), pointLargeFilesToTheCli());
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}

async function showErrors(work: PromiseLike<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    void vscode.window.showErrorMessage(`hfilens: ${error instanceof Error ? error.message : String(error)}`);
  }
}
