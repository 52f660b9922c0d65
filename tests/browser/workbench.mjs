// One VS Code for a suite, and for each of its tests a fresh window on a copy of the examples.

import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { startVsCode } from "./code-server.mjs";
import { needs, root, scratch, screenshot } from "./support.mjs";

export const skip = needs({ chromium: "chromium", "code-server": "code-server, from conda-forge" });

/** Call it inside a `describe`. */
export function useWorkbench(options) {
  const bench = new Workbench();
  before(async () => {
    bench.vscode = await startVsCode(process.env.HFILENS_VSIX ?? path.join(root, "target/test.vsix"), options);
  });
  after(() => bench.vscode?.stop());
  beforeEach(() => {
    bench.folder = path.join(scratch(), "examples");
    fs.cpSync(path.join(root, "examples"), bench.folder, { recursive: true });
  });
  afterEach(async (context) => {
    await screenshot(bench.page, `end of ${context.name}`);
    await bench.page.close();
    bench.vscode.setMachineSettings({});
    fs.rmSync(path.dirname(bench.folder), { recursive: true, maxRetries: 5 });
  });
  return bench;
}

class Workbench {
  async open(file, options) {
    this.page = await this.vscode.open(this.folder, file, options);
    return this.page;
  }

  read(file) {
    return fs.readFileSync(path.join(this.folder, file), "utf8");
  }

  write(file, text, options) {
    const whole = path.join(this.folder, file);
    fs.mkdirSync(path.dirname(whole), { recursive: true });
    fs.writeFileSync(whole, text, options);
    return whole;
  }

  /** Counted from 1. */
  lastLineOf(file, text) {
    return this.read(file).split("\n").findLastIndex((line) => line.includes(text)) + 1;
  }

  tab(name) {
    return this.page.locator(".tab", { hasText: name });
  }

  activeTab(name) {
    return this.page.locator(".editor-group-container.active .tab.active", { hasText: name });
  }

  columns() {
    return this.page.locator(".editor-group-container").count();
  }

  lens(text) {
    return this.page.locator(".codelens-decoration a", { hasText: loosely(text) }).first();
  }

  line(text) {
    return this.page.locator(".view-line", { hasText: loosely(text) }).first();
  }

  status(text) {
    return this.page.locator(".statusbar-item", { hasText: text }).first();
  }

  language(name) {
    return this.page.locator('[id="status.editor.mode"]', { hasText: name });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  choice(text) {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: text }).first();
  }

  overview() {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  /** A tab is active a moment before its editor has the text and the focus, so this clicks a line. */
  async typeAt(line, text) {
    await this.line(line).click();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.insertText(text);
    await this.page.locator(".tab.dirty").waitFor();
  }

  async newTab(text) {
    await this.page.locator(".editor-group-container.empty").dblclick({ position: { x: 50, y: 50 } });
    await this.tab("Untitled-1").waitFor();
    await this.page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await this.page.keyboard.insertText(text);
  }
}

/** The editor draws its spaces as no-break ones. */
function loosely(text) {
  return typeof text === "string" ? new RegExp(text.replace(/[^\w]/g, ".")) : text;
}
