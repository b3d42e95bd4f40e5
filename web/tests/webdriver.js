// Firefox and WebKit, by WebDriver. Playwright can drive only its own builds of them. Both need a display.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const CONTROL = "\uE009";

const BROWSERS = {
  Firefox: (port, folder) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", "0", "--profile-root", folder],
    capabilities: {
      "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true, "intl.accept_languages": "en", "browser.download.folderList": 2, "browser.download.dir": folder, "browser.download.alwaysOpenPanel": false } },
    },
  }),
  WebKit: (port) => ({ command: ["WebKitWebDriver", `--port=${port}`], capabilities: {} }),
};
export const BROWSER_NAMES = Object.keys(BROWSERS);

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function until(what, attempt) {
  for (const end = Date.now() + 90_000; Date.now() < end; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** A browser with a fresh profile, which closes when the test ends. */
export async function launch(name, context) {
  const [port, folder] = [await freePort(), mkdtempSync(join(tmpdir(), "petworld-"))];
  const { command, capabilities } = BROWSERS[name](port, folder);
  // With a session bus, a browser starts desktop services that outlive it.
  const env = { ...process.env, HOME: folder, LANG: "C.UTF-8", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const driver = spawn(command[0], command.slice(1), { env, stdio: "ignore", detached: true });
  context.after(async () => {
    process.kill(-driver.pid, "SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  async function send(path, body) {
    const request = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(command[0], () => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: capabilities } });
  const ask = (path, body) => send(`session/${sessionId}/${path}`, body);
  await ask("window/rect", { width: 1366, height: 768 });
  await ask("timeouts", { script: 90_000 });

  // Firefox runs a script apart from the page, where it cannot see the program.
  const run = (script, ...args) => ask("execute/sync", { script: `return window.eval(${JSON.stringify(`(${script})`)})(...arguments)`, args });
  const frames = (count) => run(async (count) => { for (; count > 0; count--) await new Promise(requestAnimationFrame); }, count);
  const started = async () => (await until("the start", () => run(() => document.querySelector("#message").hidden)), frames(5));
  async function mouse(...actions) {
    for (const action of actions) {
      await ask("actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
      await frames(2);
    }
  }
  async function moveTo(label) {
    const place = () => run((label) => [...(wasm_bindgen.place_of(label) ?? [])], label);
    await until(label, async () => (await place()).length);
    // Whatever has just appeared may still be sliding into place.
    await frames(4);
    const [x, y] = (await place()).map(Math.round);
    return { type: "pointerMove", x, y };
  }
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

  return {
    folder,
    ask,
    run,
    open: async (url) => (await ask("url", { url: "about:blank" }), await ask("url", { url }), started()),
    reload: async () => (await ask("refresh", {}), started()),
    sees: (words) => until(words, () => run((words) => document.querySelector("#mirror").textContent.includes(words), words)),
    brainHas: (text) => until(text, () => run((text) => wasm_bindgen.open_brain().includes(text), text)),
    async press(label) {
      await mouse(await moveTo(label));
      await ask("actions", { actions: [{ type: "pointer", id: "mouse", actions: [down, up] }] });
      await frames(3);
    },
    async wire(from, to) {
      const [start, end] = [await moveTo(from), await moveTo(to)];
      await mouse({ ...start, x: start.x + 6 }, down, { ...start, x: start.x + 30 }, { ...end, x: end.x - 6 }, up);
    },
    async chord(...keys) {
      const actions = [...keys.map((value) => ({ type: "keyDown", value })), ...keys.toReversed().map((value) => ({ type: "keyUp", value }))];
      await ask("actions", { actions: [{ type: "key", id: "keys", actions }] });
      await frames(4);
    },
  };
}
