// The whole file's verdict in the status bar, and the list of findings behind it.

import * as vscode from "vscode";
import type { Range } from "vscode-languageclient/node";
import { DUMP } from "./common";
import type { Server } from "./server";
import { showSelection } from "./tabs";

type Status = "error" | "warning" | "unknown" | "ok" | "unused";

interface Verdict {
  status: Status;
  text: string;
  findings: { status: Status; label: string; detail: string; range: Range }[];
}

const LOOKS: Record<Status, { icon: string; background?: string }> = {
  error: { icon: "$(error)", background: "statusBarItem.errorBackground" },
  warning: { icon: "$(warning)", background: "statusBarItem.warningBackground" },
  unknown: { icon: "$(question)" },
  ok: { icon: "$(pass)" },
  unused: { icon: "$(circle-slash)" },
};
const NOT_CHECKED: Verdict = { status: "unknown", text: "not checked: hfilens is not running", findings: [] };

function activeDump(): string | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document?.languageId === DUMP ? document.uri.toString() : undefined;
}

export function showVerdictInStatusBar(server: Server): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("hfilens.verdict", vscode.StatusBarAlignment.Left);
  item.name = "hfilens Verdict";
  item.command = "hfi1stats.showFindings";
  let latest = 0;

  const update = async (): Promise<void> => {
    const turn = ++latest;
    const uri = activeDump();
    const verdict = uri && (await server.run<Verdict | null>("verdict", [uri]).catch(() => NOT_CHECKED));
    if (turn !== latest) return;
    if (!verdict) {
      item.hide();
      return;
    }
    const { icon, background } = LOOKS[verdict.status];
    item.text = `${icon} ${verdict.text}`;
    item.tooltip = `This file: ${verdict.text}. Click for its findings.`;
    item.backgroundColor = background && new vscode.ThemeColor(background);
    item.show();
  };
  void update();
  return vscode.Disposable.from(
    item,
    vscode.window.onDidChangeActiveTextEditor(() => {
      // The last file's verdict must not stand under this one while it is being judged.
      item.hide();
      void update();
    }),
    server.judged.event((uri) => {
      if (uri.toString() === vscode.window.activeTextEditor?.document.uri.toString()) void update();
    }),
  );
}

export async function showFindings(server: Server, uri = activeDump()): Promise<void> {
  const verdict = uri && (await server.run<Verdict | null>("verdict", [uri]));
  if (!verdict) return;
  const findings = verdict.findings.map(({ status, label, detail, range }) => {
    return { label: `${LOOKS[status].icon} ${label}`, detail, range };
  });
  const report = { label: "$(output) Analyze — Full Sanity Check Report", range: undefined };
  const choice = await vscode.window.showQuickPick([...findings, report], { placeHolder: verdict.text });
  if (choice?.range) {
    await showSelection(vscode.Uri.parse(uri), choice.range);
  } else if (choice) {
    await server.run("analyze", [uri]);
  }
}
