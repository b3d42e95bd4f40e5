// The site's size, its agreement with the desktop, and what it needs of a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { addClock, brain, brainHas, click, desktop, dist, downloaded, frames, isKept, open, press, reload, says, serve, site, siteFiles, visitor } from "./driver.js";

const [LAB, RUN, EXPORT] = [[747, 21], [130, 726], [1258, 124]];

/** Exports the lab's rows until they are as many as wanted. */
async function assertRows(page, wanted) {
  let rows = "";
  for (let tries = 0; tries < 40 && rows.length < wanted.length; tries++) {
    await frames(page, 20);
    rows = (await downloaded(page, EXPORT)).toString().trim();
  }
  assert.equal(rows, wanted);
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

test("Copy link, Save and Open use the browser's clipboard and files", async (context) => {
  const page = await visitor(context, { permissions: ["clipboard-read", "clipboard-write"] });
  const COPY_THE_LINK = [806, 304];
  await open(page, site.address);
  await addClock(page);
  await press(page, "Control+k");
  await click(page, COPY_THE_LINK);
  await press(page, "Escape");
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

test("a cut-off link is reported", async (context) => {
  const page = await visitor(context);
  await open(page, desktop("link", "forager", "--site", site.address).slice(0, -40));
  await says(page, "cut off or damaged");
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
  const [REPORT_CARD, EVOLVE] = [[1130, 683], [254, 77]];
  const hasBadRun = () => page.evaluate(() => document.querySelector("#spoken").textContent.includes("its last tick is"));
  // Once the card is open, "Show me one that went badly" is in the same place.
  for (let tries = 0; tries < 40 && !(await hasBadRun()); tries++) await click(page, REPORT_CARD);
  assert.ok(await hasBadRun());
  for (const at of [LAB, EVOLVE, RUN]) await click(page, at);
  await isKept(page, "Wanderer evolved");
});

test("petworld.html starts from a file address", async (context) => {
  const page = await visitor(context);
  await open(page, new URL("petworld.html", dist).href);
  await addClock(page);
  await isKept(page, "clock");
  await reload(page);
  assert.match(await brain(page), /"clock"/);
});
