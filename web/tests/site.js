// The site's size, its agreement with the desktop, and what it needs of a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { addClock, brain, brainHas, click, clicks, desktop, dist, downloadedByClick, frames, isKept, open, press, reload, says, serve, site, siteFiles, visitor } from "./driver.js";

/** Exports the lab's rows until they are as many as wanted. */
async function assertRows(page, wanted) {
  let rows = "";
  for (let tries = 0; tries < 40 && rows.length < wanted.length; tries++) {
    await frames(page, 20);
    rows = (await downloadedByClick(page, "Export as CSV…")).toString().trim();
  }
  assert.equal(rows, wanted);
}

test("the site is under 3.5 MB gzipped", () => {
  const bytes = siteFiles.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(`site/${name}`, dist))).length, 0);
  assert.ok(bytes < 3_500_000, `${bytes} bytes`);
});

test("a run has the same hash as on the desktop", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  for (const [name, world] of [["classic", "meadow"], ["decider", "wilds"], ["rabbit", "woods"], ["ant", "anthill"], ["bird", "sky"], ["sniffler", "town"]]) {
    const here = await page.evaluate(([name, world]) => wasm_bindgen.run(name, world, 1, 2000), [name, world]);
    assert.deepEqual(JSON.parse(here), JSON.parse(desktop("run", name, "--world", world, "--ticks", "2000", "--json")));
  }
});

test("Copy link, Save and Open use the browser's clipboard and files", async (context) => {
  const page = await visitor(context, { permissions: ["clipboard-read", "clipboard-write"] });
  await open(page, site.address);
  await addClock(page);
  await press(page, "Control+k");
  await click(page, "Copy the link");
  await press(page, "Escape");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#pw2=`));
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

test("the lab gives the desktop's rows, and saves a plot as a picture", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  await clicks(page, "Lab", "How many seeds");
  await page.keyboard.type("2\n", { delay: 100 });
  await click(page, "Run the experiment");
  await assertRows(page, desktop("compare", "forager", "classic", "--seeds", "1..3", "--csv"));
  assert.equal((await downloadedByClick(page, "Save a picture of: ")).toString("latin1", 1, 4), "PNG");
});

test("a tournament gives the desktop's rows, and a bred brain opens", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  await clicks(page, "Lab", "Tournament", "How many seeds");
  await page.keyboard.type("2", { delay: 100 });
  await click(page, "Start the tournament");
  await assertRows(page, desktop("tournament", "forager", "classic", "--seeds", "1..3", "--csv"));
  await clicks(page, "Breed", "Breed a litter", "Open Forager × Classic 1");
  await brainHas(page, "Forager × Classic 1");
});

test("the report card finds a bad run, and Evolve finds a change", async (context) => {
  const page = await visitor(context);
  await open(page, desktop("link", "wanderer", "--site", site.address));
  const hasBadRun = () => page.evaluate(() => document.querySelector("#spoken").textContent.includes("its last tick is"));
  await click(page, "Test it");
  for (let tries = 0; tries < 40 && !(await hasBadRun()); tries++) await click(page, "Show me one that went badly");
  assert.ok(await hasBadRun());
  await clicks(page, "Lab", "Evolve", "Start evolving");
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
