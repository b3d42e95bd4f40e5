// The ways of losing work that need tabs, reloads or a browser's keys. The rest are in tests/it/ui/keeping.rs.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { addClock, brain, brainHas, click, clicks, desktop, downloadedByKey, frames, isKept, kept, open, placeOf, press, project, reload, says, site, type, visitor } from "./driver.js";

const frozen = (name) => readFileSync(new URL(`../../tests/frozen/1/${name}`, import.meta.url), "utf8");
const nameIn = (text) => text.match(/name: "(.*?)"/)[1];
const keptNames = async (page) => (await kept(page)).map((entry) => nameIn(entry.text)).sort();
const run = async (page) => JSON.parse(await page.evaluate(() => wasm_bindgen.open_run()));

const scratch = mkdtempSync(join(tmpdir(), "petworld-"));
after(() => rmSync(scratch, { recursive: true }));

function onDisk(bytes) {
  const path = join(mkdtempSync(join(scratch, "saved-")), "pet.ron");
  writeFileSync(path, bytes);
  return path;
}

async function firstVisit(context, options) {
  const page = await visitor(context, options);
  await open(page, site.address);
  return page;
}

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await open(tab, site.address);
  return tab;
}

/** A place in the world, by how far it is from the middle. */
async function inWorld(page, across, down) {
  const [x, y] = await placeOf(page, "The world");
  return [x + across, y + down];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await frames(page, 2);
  await page.mouse.down();
  await frames(page, 2);
  await page.mouse.move(...to, { steps: 4 });
  await frames(page, 2);
  await page.mouse.up();
  await frames(page, 2);
}

async function newPet(page, name) {
  await clicks(page, "My pets", "New pet", "Pet's name");
  await type(page, `${name}\n`);
  await isKept(page, name);
}

async function openFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  await chooser.setFiles({ name: "opened.ron", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** `button` is the one in My pets that asks for a pupil's name. */
async function signIn(page, button, name) {
  await clicks(page, "My pets", button);
  await type(page, `${name}\n`);
}

const handIn = async (page) => (await downloadedByKey(page, "Control+Shift+H")).toString();

// Rocks are stored as boxes, by two corners, and the boxes may overlap.
function rocksIn(text) {
  const squares = new Set();
  for (const box of text.matchAll(/Rocks\((\d+), (\d+), (\d+), (\d+)\)/g)) {
    const [left, top, right, bottom] = box.slice(1).map(Number);
    for (let column = left; column <= right; column++) {
      for (let row = top; row <= bottom; row++) squares.add(`${column},${row}`);
    }
  }
  return squares.size;
}

test("a pet, its maze, its monster and half a word outlast a crash, and its file runs to the same hash", async (context) => {
  const page = await firstVisit(context);
  await newPet(page, "Pip");
  await click(page, "Rock");
  await drag(page, await inWorld(page, -100, -60), await inWorld(page, -100, 80));
  await drag(page, await inWorld(page, -100, 80), await inWorld(page, 0, 80));
  await press(page, "Control+8");
  await clicks(page, "Add a species", "Vrlla", "Say what this pet is like");
  await type(page, "Mind the mon");
  await isKept(page, "Mind the mon");
  const tools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void tools.send("Page.crash").catch(() => {})]);

  const again = await anotherTab(page);
  const text = await project(again);
  assert.deepEqual([nameIn(text), rocksIn(text)], ["Pip", 8]);
  assert.ok(text.includes('"Mind the mon"') && text.includes('"Vrlla"'));
  // A question would take these keys.
  await press(again, ...Array(12).fill("Period"));
  const [file, here] = [onDisk(await downloadedByKey(again, "Control+s")), await run(again)];
  assert.ok(here.ticks >= 12);
  assert.deepEqual(JSON.parse(desktop("run", file, "--ticks", `${here.ticks}`, "--json")), here);
});

test("a poke in the past leaves later edits in the project, and an edit there sets them aside", async (context) => {
  const page = await firstVisit(context);
  await press(page, "Space", "Period", "Period", "Period");
  await addClock(page);
  await press(page, "Period", "Comma", "Comma", "Comma");
  const branchless = await run(page);
  await clicks(page, "Rock", await inWorld(page, 60, 40));
  assert.notEqual((await run(page)).hash, branchless.hash);
  assert.doesNotMatch(await brain(page), /"clock"/);
  await reload(page);
  assert.match(await brain(page), /"clock"/);

  const count = async () => (await project(page)).match(/"clock"/g).length;
  await press(page, "Period", "Period", "Period");
  await addClock(page);
  await press(page, "Period", "Comma", "Comma", "Comma");
  assert.equal(await count(), 2);
  await clicks(page, "Palette: Sense", "Add Chance");
  await says(page, "set aside");
  await reload(page);
  assert.equal(await count(), 1);
  const versions = await page.evaluate(() => Object.values(localStorage).filter((it) => it.includes('"is_set_aside":true')));
  assert.equal(versions.length, 1);
});

test("a world that was opened outlasts a reload, and so does a new name after Save", async (context) => {
  const page = await firstVisit(context);
  await openFile(page, readFileSync(new URL("../../worlds/quarry.ron", import.meta.url)));
  await isKept(page, "Quarry");
  await reload(page);
  assert.match(await project(page), /name: "Quarry"/);

  await downloadedByKey(page, "Control+s");
  await click(page, "Pet's name");
  await type(page, "Pebble\n");
  const saved = (await downloadedByKey(page, "Control+s")).toString();
  await reload(page);
  assert.equal(await project(page), saved);
  assert.deepEqual(await keptNames(page), ["Pebble"]);
});

test("a second tab neither throws work away nor overwrites it", async (context) => {
  const first = await firstVisit(context);
  await newPet(first, "Pip");
  const second = await anotherTab(first);
  assert.equal(nameIn(await brain(second)), "Pip");
  await first.bringToFront();
  await addClock(first);
  await isKept(first, '"clock"');
  await second.bringToFront();
  await click(second, "Pet's name");
  await type(second, "Pop\n");
  await says(second, "your change is in a copy");
  await second.close();
  await reload(first);
  assert.deepEqual([nameIn(await brain(first)), await keptNames(first)], ["Pip", ["Pip", "Pop"]]);
  await brainHas(first, '"clock"');
});

test("links open beside the work, each has one entry, and none asks for another host", async (context) => {
  const page = await visitor(context);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page, site.address);
  await newPet(page, "Mine");
  for (const name of ["decider", "classic", "decider"]) {
    await page.goto("about:blank");
    await open(page, desktop("link", name, "--site", site.address));
    assert.deepEqual([nameIn(await brain(page)).toLowerCase(), page.url()], [name, site.address]);
  }
  assert.deepEqual(await keptNames(page), ["Classic", "Decider", "Mine"]);
  assert.deepEqual(asked.filter((url) => !url.startsWith(site.address)), []);
});

test("each tab keeps its own pupil through a reload, and no hand-in has another's pet", async (context) => {
  const closed = await firstVisit(context);
  await newPet(closed, "Acorn");
  await signIn(closed, "Add your name", "A");
  await closed.close();
  const a = await anotherTab(closed);
  const b = await anotherTab(a);
  await click(b, "That's me");
  await signIn(b, "Someone else", "B");
  await newPet(b, "Bramble");

  await a.bringToFront();
  await reload(a);
  const namesIn = (text) => ["A", "B", "Acorn", "Bramble"].filter((name) => text.includes(`name: "${name}"`));
  assert.deepEqual(namesIn(await handIn(a)), ["A", "Acorn"]);
  await b.bringToFront();
  await reload(b);
  assert.deepEqual(namesIn(await handIn(b)), ["B", "Bramble"]);
});

test("the shortcuts for Restart and for the recording are not the browser's reload", async (context) => {
  const page = await firstVisit(context);
  await page.evaluate(() => {
    window.unclaimed = [];
    addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented || unclaimed.push(event.code)), { capture: true });
  });
  // A restarted run plays on at once. At the slowest speed its first tick is many frames away.
  await press(page, "BracketLeft", "BracketLeft", "Space", "Period");
  assert.ok((await run(page)).ticks > 0);
  await press(page, "Control+r");
  assert.equal((await run(page)).ticks, 0);
  assert.match((await downloadedByKey(page, "Control+Shift+R")).toString(), /Recording\(/);
  assert.ok(!(await page.evaluate(() => unclaimed)).includes("KeyR"));
  await press(page, "Control+Alt+r");
  await page.waitForFunction(() => unclaimed.includes("KeyR"));
});

test("what is cut can be pasted, from the menu and by keys, over plain HTTP", async (context) => {
  const page = await visitor(context);
  await open(page, site.plainAddress);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await addClock(page);
  const hasClock = async () => (await brain(page)).includes('"clock"');
  await clicks(page, "Edit", "Cut ");
  assert.ok(!(await hasClock()));
  await clicks(page, "Edit", "Paste ");
  assert.ok(await hasClock());
  await press(page, "Control+x");
  assert.ok(!(await hasClock()));
  await press(page, "Control+v");
  assert.ok(await hasClock());
});

test("all that release 1 stored turns up, and runs to its hash", async (context) => {
  const page = await visitor(context);
  const { local } = JSON.parse(frozen("browser-storage.json"));
  await page.goto(`${site.address}icon.svg`);
  await page.evaluate((local) => Object.assign(localStorage, local), local);
  await open(page, site.address);
  const entries = await kept(page);
  const expected = JSON.parse(frozen("stored-hashes.json")).filter((it) => it.store === "browser");
  for (const { pet, owner, ticks, hash } of expected) {
    const entry = entries.find((it) => nameIn(it.text) === pet);
    assert.equal(JSON.parse(desktop("run", onDisk(entry.text), "--ticks", `${ticks}`, "--json")).hash, hash);
    const pupilsFile = local[`petworld:/pupils/${entry.owner}.ron`];
    assert.equal(pupilsFile ? nameIn(pupilsFile) : null, owner);
  }
  await reload(page);
  assert.equal((await kept(page)).length, entries.length);
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const key of Object.keys(local)) assert.equal(now[key], local[key], key);
});

test("what release 2 stored opens for its pupil, in its language", async (context) => {
  const page = await visitor(context);
  const stored = JSON.parse(readFileSync(new URL("../../tests/frozen/2/browser-storage.json", import.meta.url), "utf8"));
  await page.goto(`${site.address}icon.svg`);
  await page.evaluate(({ local, session }) => void [Object.assign(localStorage, local), Object.assign(sessionStorage, session)], stored);
  const [entry] = await kept(page);
  await open(page, site.address);
  assert.equal((await project(page)).replace(/^ +/gm, ""), entry.text);
  assert.equal(await page.getAttribute("html", "lang"), JSON.parse(stored.local["petworld:/settings.json"]).language);
});

test("blocked storage is said at once, and the work can be saved", async (context) => {
  const page = await visitor(context);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  });
  await open(page, site.address);
  await says(page, "storage is blocked");
  await openFile(page, desktop("fmt", "vrlla"));
  await brainHas(page, "Vrlla");
  assert.equal(nameIn((await downloadedByKey(page, "Control+s")).toString()), "Vrlla");
});

test("full storage is said at once and guards closing, until there is room again", async (context) => {
  const page = await firstVisit(context);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 8; size >>= 1) {
      try { localStorage.setItem(`filler ${size}`, "x".repeat(size)); } catch {}
    }
  });
  await addClock(page);
  await says(page, "storage is full");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  await page.evaluate(() => localStorage.removeItem(`filler ${1 << 22}`));
  await isKept(page, '"clock"');
  await page.waitForFunction(() => !wasm_bindgen.has_loose_work());
});
