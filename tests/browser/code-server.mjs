// Real VS Code (code-server) on loopback, and its windows in Chromium.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { PATIENCE_MS, eventually, find, launchChromium, scratch } from "./support.mjs";

const THEME = process.env.HFILENS_THEME ?? "Dark Modern";

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** VS Code with the VSIX installed, and nothing shared with the user's own. */
export async function startVsCode(vsix, { asksForTrust = false } = {}) {
  const home = scratch();
  // It needs the Node.js that is installed beside it.
  const PATH = [path.dirname(find("code-server")), process.env.PATH].join(path.delimiter);
  const env = { ...process.env, PATH, XDG_CONFIG_HOME: `${home}/config`, XDG_DATA_HOME: `${home}/data`, EXTENSIONS_GALLERY: "{}" };
  const folders = ["--user-data-dir", `${home}/user`, "--extensions-dir", `${home}/extensions`];
  execFileSync(find("code-server"), [...folders, "--install-extension", vsix], { env, stdio: "ignore" });
  const writeSettings = (scope, settings) => {
    fs.mkdirSync(`${home}/user/${scope}`, { recursive: true });
    fs.writeFileSync(`${home}/user/${scope}/settings.json`, JSON.stringify(settings));
  };

  const port = await freePort();
  const flags = ["telemetry", "update-check", "getting-started-override", "proxy"].map((flag) => `--disable-${flag}`);
  if (!asksForTrust) flags.push("--disable-workspace-trust");
  // It is a shell wrapper, so it gets a process group that can be ended whole.
  const server = spawn(find("code-server"), [...folders, "--bind-addr", `127.0.0.1:${port}`, "--auth", "none", "--ignore-last-opened", ...flags], { env, detached: true, stdio: "ignore" });
  await eventually("code-server answers", () => fetch(`http://127.0.0.1:${port}/healthz`).then(({ ok }) => ok, () => false));
  const browser = await launchChromium();

  return {
    setMachineSettings: (settings) => writeSettings("Machine", settings),
    /** `workspace` is a `.code-workspace` file to open in place of the folder. */
    async open(folder, file, { theme = THEME, workspace } = {}) {
      writeSettings("User", {
        "workbench.colorTheme": theme,
        "workbench.startupEditor": "none",
        "workbench.secondarySideBar.defaultVisibility": "hidden",
        "chat.disableAIFeatures": true,
        "extensions.autoCheckUpdates": false,
        "files.autoSave": "off",
        "security.workspace.trust.startupPrompt": "never",
        "git.enabled": false,
        "remote.autoForwardPorts": false,
      });
      const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
      page.setDefaultTimeout(PATIENCE_MS);
      const payload = file ? `&payload=${encodeURIComponent(JSON.stringify([["openFile", `vscode-remote://127.0.0.1:${port}${folder}/${file}`]]))}` : "";
      const address = `http://127.0.0.1:${port}/?${workspace ? `workspace=${workspace}` : `folder=${folder}`}${payload}`;
      await page.goto(address);
      if (workspace) {
        // Now and then VS Code opens a workspace file without its folders, and stays so. It gets a second try.
        await page.locator(".explorer-folders-view").waitFor().catch(() => page.goto(address));
      }
      await page.locator(file ? ".view-line" : ".explorer-folders-view").first().waitFor();
      return page;
    },
    async stop() {
      await browser.close();
      process.kill(-server.pid, "SIGKILL");
      await once(server, "exit");
      fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
