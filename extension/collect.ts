// Collecting over SSH: the progress, what to open afterwards, and the one message about it.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { type Request, askWhetherToArm, withSettings } from "./collect-questions";
import { openSetting, settings, showErrors } from "./common";
import type { Overviews } from "./fleet";
import type { Server } from "./server";
import { hasUnsavedTyping, showWritten } from "./tabs";

interface Outcome {
  saved: { uri: string; status: string }[];
  /** The file of each fabric that was swept. */
  sweeps: string[];
  /** Whether a fabric was not swept. */
  unswept: boolean;
  failures: string[];
  /** The hosts that failed, as a list. */
  retry: string;
  /** The hosts whose PCC counters are not armed, as a list. */
  unarmed: string;
  remedy: keyof typeof REMEDIES | null;
  summary: string;
}

interface Action extends vscode.MessageItem {
  /** Gives the next request, if the action is to collect again. */
  run: () => PromiseLike<Request | undefined> | Request | undefined;
}

const WORST_FIRST = ["error", "warning", "unknown"];
/** The button for each setting that could cure a failure. */
const REMEDIES = { timeout: "Set Timeout", fabricTimeout: "Set Timeout", fanout: "Set Fan-out" };

export async function collect(server: Server, overviews: Overviews, first: Request | undefined): Promise<void> {
  let request = first;
  while (request) {
    const outcome = await runWithProgress(server, request);
    server.log.appendLine([outcome.summary, ...outcome.failures].join("\n"));
    let remark = "";
    if (outcome.sweeps.length > 0) {
      await showErrors(showFabric(overviews, request, outcome));
    } else {
      void overviews.refresh(request.folder);
      remark = await openSaved(outcome);
    }
    request = await showOutcome(outcome, remark, actions(server, overviews, request, outcome));
  }
}

function runWithProgress(server: Server, request: Request): Thenable<Outcome> {
  const id = randomUUID();
  const title = request.interval ? `Collecting over ${request.interval} s` : "Collecting";
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    // Cancelling the request itself would discard the outcome.
    token.onCancellationRequested(() => server.run("stopCollecting", [id]));
    const listener = server.progressed.event(({ id: its, done, failed, total, awaited, sweeping }) => {
      if (its !== id) return;
      if (sweeping) {
        progress.report({ message: `sweeping the fabric from ${sweeping}` });
        return;
      }
      const counts = `${done} of ${total}${failed ? `, ${failed} failed` : ""}`;
      const message = awaited ? `${counts}; waiting for ${awaited}` : counts;
      // The first notification comes before any host is done, and each later one is of one host.
      progress.report({ increment: done === 0 ? 0 : 100 / total, message });
    });
    try {
      return await server.run<Outcome>("collect", [{ ...withSettings(request), id }]);
    } finally {
      listener.dispose();
    }
  });
}

/** A fabric's verdict is of all its files together, so the overview opens in their place. */
async function showFabric(overviews: Overviews, request: Request, { saved, sweeps }: Outcome): Promise<void> {
  await showIfTypedIn([...saved.map((host) => host.uri), ...sweeps]);
  await overviews.show(vscode.Uri.file(request.folder));
}

/** Returns what to say if not all were opened. */
async function openSaved({ saved }: Outcome): Promise<string> {
  const limit = settings().get("collect.openLimit", 10);
  const sick = WORST_FIRST.flatMap((status) => saved.filter((host) => host.status === status));
  const others = saved.filter((host) => !WORST_FIRST.includes(host.status));
  const opened = saved.length > limit ? sick.slice(0, limit) : [...sick, ...others];
  const unopened = saved.filter((host) => !opened.includes(host));
  await showIfTypedIn(unopened.map((host) => host.uri));
  // The worst is opened last, and so is the one in view.
  for (const { uri } of opened.reverse()) await showErrors(showWritten(vscode.Uri.parse(uri)));
  if (opened.length === saved.length) return "";
  if (opened.length < sick.length) return `Opened ${opened.length} of the ${sick.length} dumps that need a look.`;
  return opened.length > 0 ? "Opened only the dumps that need a look." : "No dump needs a look, so none was opened.";
}

/** A tab with unsaved typing would go on showing the old text, so it is brought up to date. */
async function showIfTypedIn(files: string[]): Promise<void> {
  for (const file of files) {
    const uri = vscode.Uri.parse(file);
    if (hasUnsavedTyping(uri)) await showErrors(showWritten(uri));
  }
}

function actions(server: Server, overviews: Overviews, request: Request, outcome: Outcome): Action[] {
  const { saved, sweeps, unswept, failures, retry, unarmed, remedy, summary } = outcome;
  const all: Action[] = [];
  // Any of the hosts may be the one that can sweep. A fabric that was swept is left in peace.
  if (unswept) all.push({ title: "Retry", run: () => request });
  else if (retry) all.push({ title: "Retry", run: () => ({ ...request, hosts: retry, fabric: false }) });
  if (unarmed) {
    // The next outcome takes this one's place, so it must cover the failed hosts too.
    const hosts = retry ? `${unarmed},${retry}` : unarmed;
    all.push({ title: "Arm…", run: () => askWhetherToArm(server, { ...request, hosts }) });
  }
  if (remedy) all.push(aside(REMEDIES[remedy], () => openSetting(`collect.${remedy}`)));
  if (saved.length > 1 && sweeps.length === 0) {
    all.push(aside("Fleet Overview", () => overviews.show(vscode.Uri.file(request.folder))));
  }
  if (!failures.every((failure) => summary.includes(failure))) {
    const showLog = (): undefined => {
      server.log.show(true);
    };
    all.push({ title: "Show All", run: showLog });
  }
  return all;
}

/** An action that does not collect again. */
function aside(title: string, work: () => Promise<void>): Action {
  return { title, run: () => showErrors(work()).then(() => undefined) };
}

/** Returns the next request, if the user asks for one. */
async function showOutcome(outcome: Outcome, remark: string, choices: Action[]): Promise<Request | undefined> {
  const message = [outcome.summary, remark].filter(Boolean).join(outcome.failures.length ? " • " : " ");
  if (outcome.failures.length === 0) {
    return (await vscode.window.showInformationMessage(message, ...choices))?.run();
  }
  // Only an error with a button stays until it is answered. Any button closes it, so it is shown
  // again after one that leaves the failures standing.
  const close = { title: "Close", run: () => undefined };
  for (;;) {
    const choice = await vscode.window.showErrorMessage(message, ...(choices.length ? choices : [close]));
    if (!choice || choice === close) return undefined;
    const next = await choice.run();
    if (next) return next;
  }
}
