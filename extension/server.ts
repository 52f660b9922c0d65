// The language server: started when first needed, and asked through `workspace/executeCommand`.

import { execFile } from "node:child_process";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import * as lsp from "vscode-languageclient/node";
import { DUMP, SettingError, settings } from "./common";
import { showReport, showSelection } from "./tabs";

const VERSION_PATIENCE_MS = 10_000;

export interface CollectProgress {
  id: string;
  done: number;
  failed: number;
  total: number;
  awaited: string;
  sweeping?: string;
}

export class Server {
  readonly log = vscode.window.createOutputChannel("hfilens");
  /** Fires with a dump that has been judged anew. */
  readonly judged = new vscode.EventEmitter<vscode.Uri>();
  readonly progressed = new vscode.EventEmitter<CollectProgress>();
  private starting: Promise<lsp.LanguageClient> | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {}

  client(): Promise<lsp.LanguageClient> {
    return (this.starting ??= this.start());
  }

  async run<T>(command: string, args: unknown[], token?: vscode.CancellationToken): Promise<T> {
    const client = await this.client();
    const params = { command: `hfilens.${command}`, arguments: args };
    const { type } = lsp.ExecuteCommandRequest;
    const reply = token ? client.sendRequest(type, params, token) : client.sendRequest(type, params);
    return (await reply) as T;
  }

  async stop(): Promise<void> {
    const starting = this.starting;
    this.starting = undefined;
    const client = await starting?.catch(() => undefined);
    await client?.dispose();
  }

  /** Follows a change of the settings, if the server has been needed at all. */
  async reconfigure(change: vscode.ConfigurationChangeEvent): Promise<void> {
    if (!this.starting) return;
    if (change.affectsConfiguration("hfilens.serverPath")) {
      await this.stop();
      await this.client();
    } else if (change.affectsConfiguration("hfilens.catalog")) {
      const params = { settings: { hfilens: { catalog: settings().get("catalog") } } };
      await (await this.client()).sendNotification(lsp.DidChangeConfigurationNotification.type, params);
    }
  }

  /** Has a settings file read. The server's own watchers miss those outside the workspace. */
  async checkIfSettings(uri: vscode.Uri): Promise<void> {
    const catalog = path.basename(settings().get<string>("catalog") || "counters_compiled.json");
    if (uri.scheme !== "file" || !["hfilens.toml", catalog].includes(path.basename(uri.fsPath))) return;
    const changes = [{ uri: uri.toString(), type: lsp.FileChangeType.Changed }];
    await (await this.client()).sendNotification(lsp.DidChangeWatchedFilesNotification.type, { changes });
  }

  private async start(): Promise<lsp.LanguageClient> {
    const options: lsp.LanguageClientOptions = {
      documentSelector: [{ language: DUMP }],
      initializationOptions: { catalog: settings().get<string>("catalog"), hasPrompts: true },
      outputChannel: this.log,
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) => {
          next(uri, diagnostics);
          this.judged.fire(uri);
        },
        window: {
          showDocument: async ({ uri, selection }) => {
            const target = vscode.Uri.parse(uri);
            await (selection ? showSelection(target, selection) : showReport(target));
            return { success: true };
          },
        },
      },
    };
    const client = new lsp.LanguageClient("hfilens", { command: await this.program(), args: ["lsp"] }, options);
    client.onNotification("hfilens/collectProgress", (progress: CollectProgress) => {
      this.progressed.fire(progress);
    });
    await client.start();
    return client;
  }

  private async program(): Promise<string> {
    const chosen = settings().get<string>("serverPath");
    if (!chosen) return this.context.asAbsolutePath(`out/hfilens${process.platform === "win32" ? ".exe" : ""}`);
    // Left to the language client, a wrong path gives several messages, and none names the setting.
    try {
      await promisify(execFile)(chosen, ["--version"], { timeout: VERSION_PATIENCE_MS });
    } catch {
      throw new SettingError("serverPath", `${chosen} cannot be run, so no counters are checked.`);
    }
    return chosen;
  }
}
