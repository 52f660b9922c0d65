// What a user does in VS Code's window: the palette, menus and hovers.

import path from "node:path";
import { errors } from "playwright-core";
import { PATIENCE_MS } from "./support.mjs";

const STEP_PATIENCE_MS = 4000;

/**
 * Repeats a gesture that opens a menu, hover or palette until each of its steps holds. VS Code closes these
 * when the focus or layout changes, and lists an extension's commands only once it has scanned them.
 */
async function withPopup(page, gesture) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await page.keyboard.press("Escape")) {
    try {
      return await gesture({ timeout: STEP_PATIENCE_MS });
    } catch (error) {
      if (!(error instanceof errors.TimeoutError) || Date.now() > deadline) throw error;
    }
  }
}

function pick(page, key, query, row) {
  const input = page.locator(".quick-input-widget input");
  return withPopup(page, async (briefly) => {
    await page.keyboard.press(key);
    await input.fill(query, briefly);
    await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: row }).waitFor(briefly);
    await page.keyboard.press("Enter");
  });
}

export const command = (page, title) => pick(page, "F1", `>${title}`, title);
export const openFile = (page, name) => pick(page, "Control+p", name, path.basename(name));
export const goToLine = (page, line) => pick(page, "Control+g", `:${line}`, `line ${line}`);

export const word = (page, text) => page.locator(".view-line span span", { hasText: new RegExp(`^\\s*${text}\\s*$`) }).first();
export const toast = (page, text) => page.locator(".notification-list-item-message", { hasText: text });

export function chooseFromMenu(page, target, title) {
  const item = page.getByRole("menuitem", { name: title });
  return withPopup(page, async (briefly) => {
    // Forced, because the cursor may be drawn over the target.
    await target.click({ button: "right", force: true, ...briefly });
    // The menu ignores a click in its first moments, so the keyboard chooses.
    await item.hover(briefly);
    await item.and(page.locator(":focus")).waitFor(briefly);
    await page.keyboard.press("Enter");
  });
}

export function hoverUntil(page, target, texts) {
  const hover = texts.reduce((found, hasText) => found.filter({ hasText }), page.locator(".monaco-hover:visible"));
  return withPopup(page, async (briefly) => {
    await page.mouse.move(0, 0);
    await target.hover(briefly);
    await hover.waitFor(briefly);
  });
}
