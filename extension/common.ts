// What several parts need: the languages' ids, the settings, and how an error is shown.

import * as vscode from "vscode";

export const DUMP = "hfi1stats";
export const REPORT = "hfi1stats-report";

export function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("hfilens");
}

export async function openSetting(name: string): Promise<void> {
  await vscode.commands.executeCommand("workbench.action.openSettings", `hfilens.${name}`);
}

/** An error that a change of one setting would mend. */
export class SettingError extends Error {
  constructor(
    readonly setting: string,
    message: string,
  ) {
    super(`${message} Check the setting hfilens.${setting}.`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** VS Code turns `[text](command:…)` in a notification into a link, and names come from files. */
export function plain(message: string): string {
  return message.replaceAll("](", "] (");
}

export async function showErrors(work: PromiseLike<unknown>): Promise<void> {
  try {
    await work;
  } catch (error) {
    const message = plain(`hfilens: ${messageOf(error)}`);
    if (!(error instanceof SettingError)) {
      void vscode.window.showErrorMessage(message);
    } else if (await vscode.window.showErrorMessage(message, "Open Setting")) {
      await openSetting(error.setting);
    }
  }
}

/** For an input box: what is wrong with the text, if anything. */
export function checkSeconds(text: string): string | undefined {
  return Number(text) > 0 && Number.isFinite(Number(text)) ? undefined : "A number of seconds above 0";
}

/** Calls `action` once the calls have paused. */
export function debounced(pauseMs: number, action: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, pauseMs);
  };
}
