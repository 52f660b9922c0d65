// What a collection asks first. The server checks each answer as it is typed.

import * as os from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { checkSeconds, messageOf, settings } from "./common";
import type { Server } from "./server";

export interface Request {
  hosts: string;
  user: string;
  folder: string;
  /** In seconds. */
  interval?: number;
  pccDevice?: string;
  arm?: boolean;
  fabric?: boolean;
}

export type Kind = "once" | "interval" | "pcc" | "fabric";

const LOGIN = "collect.answers";
const FOLDER = "collect.folder";
const INTERVAL = "collect.interval";

/** The settings are read for each try, so that a Retry follows a change of them. */
export function withSettings(request: Request): object {
  const names = ["sudo", "sshConfig", "pccScript", "timeout", "fabricTimeout", "fanout"];
  return { ...request, ...Object.fromEntries(names.map((name) => [name, settings().get(`collect.${name}`)])) };
}

export async function ask(server: Server, context: vscode.ExtensionContext, kind: Kind): Promise<Request | undefined> {
  await server.client();
  const { globalState, workspaceState } = context;
  const last = globalState.get<{ hosts: string; user: string }>(LOGIN);
  const steps = kind === "interval" ? 4 : 3;
  const title = kind === "fabric" ? "Collect the fabric" : "Collect counters";
  const input = (step: number, options: vscode.InputBoxOptions): Thenable<string | undefined> =>
    vscode.window.showInputBox({ title: `${title} (${step}/${steps})`, ignoreFocusOut: true, ...options });

  const hosts = await input(1, {
    prompt:
      kind === "fabric"
        ? "One host on the fabric, or many, such as d[001-010]; the first that can sweeps it"
        : "Hosts, such as node6, d001-d010 or d[001-010,042]",
    value: last?.hosts,
    validateInput: (text) => checkHosts(server, text).catch(messageOf),
  });
  if (hosts === undefined) return undefined;
  const user = await input(2, {
    prompt: "User; leave it empty to follow your ssh config",
    value: last?.user ?? "root",
    validateInput: (text) => server.run<null>("checkUser", [text]).catch(messageOf),
  });
  if (user === undefined) return undefined;
  const folder = await input(3, {
    prompt: "Folder to save the dumps in",
    value: workspaceState.get(FOLDER, fullPath("dumps")),
    validateInput: (text) => checkFolder(server, text).catch(messageOf),
  });
  if (folder === undefined) return undefined;
  const request = { hosts, user, folder: fullPath(folder) };
  await globalState.update(LOGIN, { hosts, user });
  await workspaceState.update(FOLDER, request.folder);

  if (kind === "once") return request;
  if (kind === "fabric") return { ...request, fabric: true };
  if (kind === "pcc") return askAboutPcc(server, request);
  const seconds = await input(4, {
    prompt: "Seconds between the two samples",
    value: globalState.get(INTERVAL, "10"),
    validateInput: checkSeconds,
  });
  if (seconds === undefined) return undefined;
  await globalState.update(INTERVAL, seconds);
  return { ...request, interval: Number(seconds) };
}

function remark(message: string): vscode.InputBoxValidationMessage {
  return { message, severity: vscode.InputBoxValidationSeverity.Info };
}

async function checkHosts(server: Server, hosts: string): Promise<vscode.InputBoxValidationMessage> {
  const { count } = await server.run<{ count: number }>("checkHosts", [{ hosts }]);
  return remark(count === 1 ? "1 host" : `${count} hosts`);
}

async function checkFolder(server: Server, text: string): Promise<vscode.InputBoxValidationMessage | string> {
  if (!text.trim()) return "Give a folder";
  const { exists } = await server.run<{ exists: boolean }>("checkFolder", [fullPath(text)]);
  return remark(`${exists ? "Saves into" : "Creates"} ${fullPath(text)}`);
}

/** A relative path starts at the workspace folder that the user is working in. */
function fullPath(typed: string): string {
  const active = vscode.window.activeTextEditor?.document.uri;
  const root = (active && vscode.workspace.getWorkspaceFolder(active)) ?? vscode.workspace.workspaceFolders?.[0];
  const withHome = typed.trim().replace(/^~(?=$|[/\\])/, os.homedir());
  return path.resolve(root?.uri.fsPath ?? os.homedir(), withHome);
}

async function askAboutPcc(server: Server, request: Request): Promise<Request | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title: "Listing MST devices", cancellable: true };
  const devices = await vscode.window.withProgress(options, async (_, token) => {
    try {
      return await server.run<string[]>("mstDevices", [withSettings(request)], token);
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
  if (!devices) return undefined;
  const pccDevice = await vscode.window.showQuickPick(devices, { title: "The device to query", ignoreFocusOut: true });
  return pccDevice ? askWhetherToArm(server, { ...request, pccDevice }) : undefined;
}

export async function askWhetherToArm(server: Server, request: Request): Promise<Request | undefined> {
  const { folded } = await server.run<{ folded: string }>("checkHosts", [request]);
  const question = `Arm the PCC counters of ${request.pccDevice ?? ""} on ${folded}?`;
  const detail = "The counters give nothing until they are armed. Arming writes to the device.";
  const choice = await vscode.window.showWarningMessage(question, { modal: true, detail }, "Query Only", "Arm and Query");
  return choice && { ...request, arm: choice === "Arm and Query" };
}
