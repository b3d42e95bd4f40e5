// Drives the built site in real Chromium. Usage: node web/test.js PATH_TO_PETWORLD, after web/build.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const dist = new URL("../dist/", import.meta.url);
const siteFiles = readdirSync(new URL("site", dist));
const desktop = (...args) => execFileSync(process.argv[2], args, { encoding: "utf8" }).trim();
const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml" };

/** Serves the site from a folder, as a school's server would, and nothing else. */
async function serve() {
  const server = createServer((request, response) => {
    const name = request.url.replace("/pets/", "") || "index.html";
    if (!siteFiles.includes(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[name.split(".").pop()], "cache-control": "no-store" });
    response.end(readFileSync(new URL(`site/${name}`, dist)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => (server.close(), server.closeAllConnections());
  return { address: `http://localhost:${server.address().port}/pets/`, close };
}

const site = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
after(() => (site.close(), browser.close()));

async function visitor(context, options = {}) {
  const profile = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  profile.setDefaultTimeout(90_000);
  context.after(() => profile.close());
  return profile.newPage();
}

const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
const started = async (page) => (await page.waitForSelector("#message", { state: "hidden" }), frames(page, 5));
const open = async (page, address) => (await page.goto(address), started(page));
const reload = async (page) => (await page.reload(), started(page));
const brain = (page) => page.evaluate(() => wasm_bindgen.open_brain());
const brainHas = (page, text) => page.waitForFunction((text) => wasm_bindgen.open_brain().includes(text), text);
const isKept = (page, text) => page.waitForFunction((text) => Object.values(localStorage).join().includes(text), text);

/** The Clock chip of the palette. No shipped brain has such a node. */
const CLOCK = [40, 203];

async function click(page, at) {
  await page.mouse.move(...at);
  await frames(page, 3);
  await page.mouse.click(...at);
  await frames(page, 3);
}

async function downloaded(page, at) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, at)]);
  return readFileSync(await download.path());
}

const [LAB, RUN, EXPORT] = [[783, 21], [130, 726], [1258, 124]];

/** Exports the lab's rows until they are as many as wanted. */
async function assertRows(page, wanted) {
  let rows = "";
  for (let tries = 0; tries < 40 && rows.length < wanted.length; tries++) {
    await frames(page, 20);
    rows = (await downloaded(page, EXPORT)).toString().trim();
  }
  assert.equal(rows, wanted);
}

async function addClock(page) {
  await click(page, CLOCK);
  await brainHas(page, '"clock"');
}

test("the site is under 5 MB gzipped", () => {
  const bytes = siteFiles.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(`site/${name}`, dist))).length, 0);
  assert.ok(bytes < 5_000_000, `${bytes} bytes`);
});

test("a run has the same hash as on the desktop", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  for (const [name, world] of [["classic", "meadow"], ["decider", "wilds"]]) {
    const here = await page.evaluate(([name, world]) => wasm_bindgen.run(name, world, 1, 2000), [name, world]);
    assert.deepEqual(JSON.parse(here), JSON.parse(desktop("run", name, "--world", world, "--ticks", "2000", "--json")));
  }
});

test("an edit outlasts a reload, and a link neither replaces it nor asks for another host", async (context) => {
  const page = await visitor(context);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, site.address);
  await addClock(page);
  await isKept(page, "clock");
  await reload(page);
  const own = await brain(page);
  assert.match(own, /"clock"/);

  await page.goto("about:blank");
  await open(page, desktop("link", "decider", "--site", site.address));
  assert.match(await brain(page), /name: "Decider"/);
  assert.equal(page.url(), site.address);
  await page.keyboard.press("Control+Shift+B");
  await frames(page, 5);
  await page.keyboard.press("Enter");
  await brainHas(page, '"clock"');
  assert.equal(await brain(page), own);
  assert.deepEqual(asked.filter((url) => !url.startsWith(site.address)), []);
});

test("Copy link, Save and Open use the browser's clipboard and files", async (context) => {
  const page = await visitor(context, { permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, site.address);
  await addClock(page);
  await page.keyboard.press("Control+k");
  await frames(page, 5);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#pw1=`));
  assert.match(desktop("fmt", link), /"clock"/);

  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  assert.equal(download.suggestedFilename(), "forager.ron");
  assert.match(readFileSync(await download.path(), "utf8"), /"clock"/);
  await frames(page, 5);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await chooser.setFiles({ name: "v.ron", mimeType: "text/plain", buffer: Buffer.from(desktop("fmt", "vrlla")) });
  await brainHas(page, 'name: "Vrlla"');
});

test("it works with the server gone", async (context) => {
  const [page, own] = [await visitor(context), await serve()];
  await open(page, own.address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  own.close();
  await reload(page);
  await addClock(page);
});

test("it goes on working when storage is blocked", async (context) => {
  const page = await visitor(context);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  });
  await open(page, site.address);
  await addClock(page);
  await page.waitForFunction(() => document.querySelector("#spoken").textContent.includes("storage is blocked"));
});

test("a full storage and a cut-off link are reported", async (context) => {
  const page = await visitor(context);
  const says = (words) => page.waitForFunction((words) => document.querySelector("#spoken").textContent.includes(words), words);
  await open(page, desktop("link", "forager", "--site", site.address).slice(0, -40));
  await says("cut off or damaged");
  await page.keyboard.press("Escape");
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 8; size >>= 1) {
      try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
    }
  });
  await addClock(page);
  await says("storage is full");
});

test("a finger can add a node and draw a wire", async (context) => {
  const page = await visitor(context, { hasTouch: true });
  await open(page, desktop("link", "walk", "--site", site.address));
  const screen = await page.context().newCDPSession(page);
  async function touch(type, ...points) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await frames(page, 2);
  }
  // A little off the pins of See and Step, as a finger would be.
  await touch("touchStart", [448, 404]);
  for (const x of [470, 500, 540, 575]) await touch("touchMove", [x, 420]);
  await touch("touchEnd");
  await brainHas(page, '"things": Wire(1)');
  await page.touchscreen.tap(50, 85);
  await brainHas(page, '3: Node("see"');
});

test("the lab gives the desktop's rows, and saves a plot as a picture", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  const [SEEDS, CAMERA] = [[62, 234], [820, 206]];
  await click(page, LAB);
  await click(page, SEEDS);
  await page.keyboard.type("2\n", { delay: 100 });
  await click(page, RUN);
  await assertRows(page, desktop("compare", "forager", "classic", "--seeds", "1..3", "--csv"));
  assert.equal((await downloaded(page, CAMERA)).toString("latin1", 1, 4), "PNG");
});

test("a tournament gives the desktop's rows, and a bred brain opens", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  const [TOURNAMENT, SEEDS, BREED, FIRST_CHILD] = [[172, 77], [62, 261], [316, 77], [1098, 266]];
  for (const at of [LAB, TOURNAMENT, SEEDS]) await click(page, at);
  await page.keyboard.type("2", { delay: 100 });
  await click(page, RUN);
  await assertRows(page, desktop("tournament", "forager", "classic", "--seeds", "1..3", "--csv"));
  for (const at of [BREED, RUN, FIRST_CHILD]) await click(page, at);
  await brainHas(page, "Forager × Classic 1");
});

test("the report card finds a bad run, and Evolve finds a change", async (context) => {
  const page = await visitor(context);
  await open(page, desktop("link", "wanderer", "--site", site.address));
  const [REPORT_CARD, EVOLVE, SAVE_EVOLVED] = [[1130, 683], [254, 77], [645, 409]];
  const hasBadRun = () => page.evaluate(() => document.querySelector("#spoken").textContent.includes("its last tick is"));
  // Once the card is open, "Show me one that went badly" is in the same place.
  for (let tries = 0; tries < 40 && !(await hasBadRun()); tries++) await click(page, REPORT_CARD);
  assert.ok(await hasBadRun());
  for (const at of [LAB, EVOLVE, RUN]) await click(page, at);
  await page.waitForFunction(() => wasm_bindgen.has_loose_work());
  assert.match((await downloaded(page, SAVE_EVOLVED)).toString(), /name: "Wanderer evolved"/);
});

test("closing the tab asks first about a lesson in the making", async (context) => {
  const page = await visitor(context);
  const [LESSONS, MAKE] = [[722, 21], [390, 738]];
  await open(page, site.address);
  await click(page, LESSONS);
  assert.equal(await page.evaluate(() => wasm_bindgen.has_loose_work()), false);
  await click(page, MAKE);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

test("petworld.html starts from a file address", async (context) => {
  const page = await visitor(context);
  await open(page, new URL("petworld.html", dist).href);
  await addClock(page);
  await isKept(page, "clock");
  await reload(page);
  assert.match(await brain(page), /"clock"/);
});
