// Collecting over SSH: the questions, the progress, and what to open afterwards.

import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { settings } from "./common";
import type { Server } from "./server";

interface Answers {
  hosts: string;
  user: string;
  folder: string;
}

interface Request extends Answers {
  sudo: boolean;
  sshConfig: string;
  pccScript: string;
  pccDevice?: string;
  arm?: boolean;
}

interface Hosts {
  count: number;
  folded: string;
}

interface Result {
  saved: { host: string; uri: string; status: string }[];
  failures: string[];
  /** The hosts that failed, as a list. */
  retry: string;
}

const REMEMBERED = "collect.answers";

export async function collect(server: Server, memory: vscode.Memento, withPcc: boolean): Promise<void> {
  const answers = await ask(server, memory.get<Answers>(REMEMBERED));
  if (!answers) return;
  await memory.update(REMEMBERED, answers);
  const request: Request = {
    ...answers,
    folder: path.resolve(baseFolder(), answers.folder.replace(/^~(?=$|[/\\])/, os.homedir())),
    sudo: settings().get("collect.sudo", false),
    sshConfig: settings().get("collect.sshConfig", ""),
    pccScript: settings().get("collect.pccScript", ""),
  };
  const complete = withPcc ? await askAboutPcc(server, request) : request;
  if (complete) await run(server, complete);
}

function baseFolder(): string {
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? os.homedir();
}

async function ask(server: Server, last: Answers | undefined): Promise<Answers | undefined> {
  const input = (step: number, options: vscode.InputBoxOptions): Thenable<string | undefined> =>
    vscode.window.showInputBox({ title: `Collect counters (${step}/3)`, ignoreFocusOut: true, ...options });
  const hosts = await input(1, {
    prompt: "Hosts, such as node6, d001-d010 or d[001-010,042]",
    value: last?.hosts,
    validateInput: (hosts) =>
      server.run<Hosts>("checkHosts", [{ hosts }]).then(
        ({ count }) => ({ message: count === 1 ? "1 host" : `${count} hosts`, severity: vscode.InputBoxValidationSeverity.Info }),
        (error: unknown) => (error as Error).message,
      ),
  });
  if (hosts === undefined) return undefined;
  const user = await input(2, { prompt: "User; leave it empty to follow your ssh config", value: last?.user ?? "root" });
  if (user === undefined) return undefined;
  const folder = await input(3, { prompt: "Folder to save the dumps in", value: last?.folder ?? path.join(baseFolder(), "dumps") });
  return folder === undefined ? undefined : { hosts, user, folder };
}

async function askAboutPcc(server: Server, request: Request): Promise<Request | undefined> {
  const devices = await vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: "Listing MST devices" }, () =>
    server.run<string[]>("mstDevices", [request]),
  );
  const pccDevice = await vscode.window.showQuickPick(devices, { title: "The device to query", ignoreFocusOut: true });
  if (!pccDevice) return undefined;
  const { folded } = await server.run<Hosts>("checkHosts", [request]);
  const detail = "The counters give nothing until they are armed. Arming writes to the device.";
  const choice = await vscode.window.showWarningMessage(`Arm the PCC counters of ${pccDevice} on ${folded}?`, { modal: true, detail }, "Query Only", "Arm and Query");
  return choice && { ...request, pccDevice, arm: choice === "Arm and Query" };
}

async function run(server: Server, request: Request): Promise<void> {
  const client = await server.client();
  const options = { location: vscode.ProgressLocation.Notification, title: "Collecting counters", cancellable: true };
  const result = await vscode.window.withProgress(options, async (progress, token) => {
    const listener = client.onNotification("hfilens/collectProgress", ({ done, failed, total }: { done: number; failed: number; total: number }) => {
      progress.report({ increment: 100 / total, message: `${done} of ${total}${failed ? `, ${failed} failed` : ""}` });
    });
    try {
      return await server.run<Result>("collect", [request], token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    } finally {
      listener.dispose();
    }
  });
  if (result) await Promise.all([openSaved(server, request, result), offerRetry(server, request, result)]);
}

async function openSaved(server: Server, request: Request, { saved }: Result): Promise<void> {
  const limit = settings().get("collect.openLimit", 10);
  const sick = ["error", "warning", "unknown"].flatMap((status) => saved.filter((host) => host.status === status));
  const opened = saved.length > limit ? sick.slice(0, limit) : saved;
  for (const { uri } of opened) await vscode.window.showTextDocument(vscode.Uri.parse(uri), { preview: false });
  if (saved.length < 2 && opened.length === saved.length) return;
  const which = opened.length < sick.length ? `${opened.length} of the ${sick.length}` : `only the ${sick.length}`;
  const remark = opened.length < saved.length ? ` Opened ${which} that need attention.` : "";
  if (await vscode.window.showInformationMessage(`Collected ${saved.length} hosts.${remark}`, "Fleet Overview")) {
    await vscode.commands.executeCommand("hfi1stats.fleetOverview", vscode.Uri.file(request.folder));
  }
}

async function offerRetry(server: Server, request: Request, { failures, retry }: Result): Promise<void> {
  if (failures.length === 0) return;
  // A notification is cut short; the log has the whole list.
  const log = (await server.client()).outputChannel;
  log.appendLine(failures.join("\n"));
  const choice = await vscode.window.showWarningMessage(failures.join(" • "), ...(retry ? ["Retry"] : []), "Show All");
  if (choice === "Show All") log.show();
  if (choice === "Retry") await run(server, { ...request, hosts: retry });
}
