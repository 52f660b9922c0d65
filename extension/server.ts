// The language server: started when first needed, and asked through `workspace/executeCommand`.

import * as path from "node:path";
import * as vscode from "vscode";
import { DidChangeConfigurationNotification, ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";

export function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("hfilens");
}

export class Server {
  private starting: Promise<LanguageClient> | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {}

  client(): Promise<LanguageClient> {
    return (this.starting ??= this.start());
  }

  async run<T>(command: string, args: unknown[], token?: vscode.CancellationToken): Promise<T> {
    const client = await this.client();
    const params = { command: `hfilens.${command}`, arguments: args };
    return (await (token ? client.sendRequest(ExecuteCommandRequest.type, params, token) : client.sendRequest(ExecuteCommandRequest.type, params))) as T;
  }

  async stop(): Promise<void> {
    await (await this.starting)?.stop();
  }

  private async start(): Promise<LanguageClient> {
    const bundled = this.context.asAbsolutePath(path.join("out", process.platform === "win32" ? "hfilens.exe" : "hfilens"));
    const client = new LanguageClient(
      "hfilens",
      { command: settings().get<string>("serverPath") || bundled, args: ["lsp"] },
      {
        documentSelector: [{ language: "hfi1stats" }],
        initializationOptions: { catalog: settings().get<string>("catalog"), hasPrompts: true },
        middleware: {
          window: {
            // A comparison also puts hints in the dump, so its report opens beside it.
            showDocument: async ({ uri }) => {
              const viewColumn = uri.endsWith(".changes.analyzed.txt") ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
              await vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn, preview: false });
              return { success: true };
            },
          },
        },
      },
    );
    await client.start();
    const reload = (): void => {
      void client.sendNotification(DidChangeConfigurationNotification.type, { settings: { hfilens: { catalog: settings().get("catalog") } } });
    };
    this.context.subscriptions.push(
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration("hfilens.catalog")) reload();
      }),
      // The server's own watchers see only the workspace, and these files may lie outside it.
      vscode.workspace.onDidSaveTextDocument(({ fileName }) => {
        const names = ["hfilens.toml", path.basename(settings().get<string>("catalog") || "counters_compiled.json")];
        if (names.includes(path.basename(fileName))) reload();
      }),
    );
    return client;
  }
}
