// Works the built site in real Chromium, as a user would.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { inflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PLAIN_HOST, serve } from "./server.js";

export { desktop, dist, serve, siteFiles } from "./server.js";

/** With no graphics card, Mesa draws faster than Chromium's own software, but it needs a display. */
const GRAPHICS = process.env.DISPLAY ? ["--use-angle=gl", "--enable-gpu", "--ignore-gpu-blocklist"] : ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

export const site = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [...GRAPHICS, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});
after(() => (site.close(), browser.close()));

export async function visitor(context, options = {}) {
  const profile = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
  profile.setDefaultTimeout(90_000);
  context.after(() => profile.close());
  return profile.newPage();
}

export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
const started = async (page) => (await page.waitForSelector("#message", { state: "hidden" }), frames(page, 5));
export const open = async (page, address) => (await page.goto(address), started(page));
export const reload = async (page) => (await page.reload(), started(page));
export const brain = (page) => page.evaluate(() => wasm_bindgen.open_brain());
export const brainHas = (page, text) => page.waitForFunction((text) => wasm_bindgen.open_brain().includes(text), text);
export const project = (page) => page.evaluate(() => wasm_bindgen.open_project());
export const says = (page, words) => page.waitForFunction((words) => document.querySelector("#spoken").textContent.includes(words), words);
export const shows = (page, words) => page.waitForFunction((words) => document.querySelector("#mirror").textContent.includes(words), words);

/** Each entry of anyone's My pets, read from storage without the program's help. */
export async function kept(page) {
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const entries = stored.filter(([key]) => key.startsWith("petworld:/kept/pets/"));
  return entries.map(([key, json]) => ({ owner: key.split("/")[3], text: inflateSync(Buffer.from(JSON.parse(json).text, "base64url")).toString() }));
}

export async function isKept(page, text) {
  for (let tries = 0; tries < 300; tries++) {
    if ((await kept(page)).some((entry) => entry.text.includes(text))) return;
    await frames(page, 3);
  }
  throw new Error(`Nothing that is kept has ${text}`);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key), await frames(page, 4);
}

export async function type(page, text) {
  await page.keyboard.type(text, { delay: 40 });
  await frames(page, 4);
}

/** Where a control is. A label that ends in a space need only start that way. */
export async function placeOf(page, label) {
  await page.waitForFunction((label) => wasm_bindgen.place_of(label), label);
  // Whatever has just appeared may still be sliding into place.
  await frames(page, 4);
  return page.evaluate((label) => [...wasm_bindgen.place_of(label)], label);
}

/** `target` is a control's label, or a place. */
export async function click(page, target) {
  const at = Array.isArray(target) ? target : await placeOf(page, target);
  await page.mouse.move(...at);
  await frames(page, 3);
  await page.mouse.click(...at);
  await frames(page, 3);
}

export async function clicks(page, ...targets) {
  for (const target of targets) await click(page, target);
}

async function download(page, cause) {
  const [file] = await Promise.all([page.waitForEvent("download"), cause()]);
  return readFileSync(await file.path());
}

export const downloadedByKey = (page, key) => download(page, () => press(page, key));
export const downloadedByClick = (page, label) => download(page, () => click(page, label));

/** No shipped brain has such a node. */
export async function addClock(page) {
  await clicks(page, "Palette: Sense", "Add Clock");
  await brainHas(page, '"clock"');
}
