// Registers the commands. The server does the work; this side starts it, asks questions and shows results.

import * as vscode from "vscode";
import { collect } from "./collect";
import { type Kind, ask } from "./collect-questions";
import { DUMP, showErrors } from "./common";
import { DumpCommands } from "./document";
import { copyExample } from "./examples";
import { Overviews } from "./fleet";
import { pointLargeFilesToTheCli } from "./large-files";
import { Recognition } from "./recognition";
import { Server } from "./server";
import { show } from "./tabs";
import { showFindings, showVerdictInStatusBar } from "./verdict";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context);
  const recognition = new Recognition(server, context.globalState);
  running = server;
  registerCommands(context, server, recognition);
  context.subscriptions.push(
    startWhenNeeded(server),
    recognition.watch(),
    showVerdictInStatusBar(server),
    pointLargeFilesToTheCli(),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function registerCommands(context: vscode.ExtensionContext, server: Server, recognition: Recognition): void {
  const dump = new DumpCommands(server, recognition);
  const overviews = new Overviews(server, recognition);
  const askAndCollect = async (kind: Kind): Promise<void> => {
    await collect(server, overviews, await ask(server, context, kind));
  };
  const commands: Record<string, (...args: unknown[]) => PromiseLike<unknown>> = {
    read: () => dump.read(),
    analyze: () => dump.analyze(),
    dropPort1: () => dump.dropPort1(),
    compare: () => dump.compare(),
    giveSeconds: (uri) => dump.giveSeconds(String(uri)),
    showFindings: (uri) => showFindings(server, typeof uri === "string" ? uri : undefined),
    collect: () => askAndCollect("once"),
    collectInterval: () => askAndCollect("interval"),
    collectPcc: () => askAndCollect("pcc"),
    collectFabric: () => askAndCollect("fabric"),
    fleetOverview: (target) => overviews.show(target instanceof vscode.Uri ? target : undefined),
    foldZeros: () => vscode.commands.executeCommand("editor.foldAllMarkerRegions"),
    openExample: async () => show(await copyExample(context, "opa100-bad-cable.hfi1stats")),
    openExampleFleet: async () => overviews.show(await copyExample(context, "fleet")),
  };
  for (const [name, run] of Object.entries(commands)) {
    const command = (...args: unknown[]): Promise<void> => showErrors(run(...args));
    context.subscriptions.push(vscode.commands.registerCommand(`hfi1stats.${name}`, command));
  }
}

/** No process runs until there is text or a settings file to look at. */
function startWhenNeeded(server: Server): vscode.Disposable {
  const onOpen = ({ languageId, uri }: vscode.TextDocument): void => {
    void showErrors(languageId === DUMP ? server.client() : server.checkIfSettings(uri));
  };
  vscode.workspace.textDocuments.forEach(onOpen);
  for (const root of vscode.workspace.workspaceFolders ?? []) {
    const file = vscode.Uri.joinPath(root.uri, "hfilens.toml");
    vscode.workspace.fs.stat(file).then(() => showErrors(server.client()), () => undefined);
  }
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(onOpen),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => showErrors(server.checkIfSettings(uri))),
    vscode.workspace.onDidChangeConfiguration((change) => showErrors(server.reconfigure(change))),
  );
}
