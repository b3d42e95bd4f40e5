// What a school's servers, settings and names do to the site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addClock, brain, brainHas, click, clicks, desktop, dist, isKept, kept, open, placeOf, press, reload, says, serve, site, type, visitor } from "./driver.js";
import { until } from "./webdriver.js";

async function ownServer(context, meddle) {
  const server = await serve(meddle);
  context.after(server.close);
  return server;
}

const shownLink = (page) => page.getByRole("textbox", { name: "Link", exact: true }).first().textContent();

test("progress shows while the program comes", async (context) => {
  const program = readFileSync(new URL("site/petworld.bin", dist));
  const half = program.subarray(0, program.length >> 1);
  const own = await ownServer(context, (request, response) => request.url.endsWith(".bin") && (response.write(half), true));
  const page = await visitor(context);
  await page.goto(own.address);
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").position - 0.5) < 0.01);
  own.close();
  await page.getByText("Petworld could not load").waitFor();
});

test("a host that redirects index.html can be visited twice, and then offline", async (context) => {
  const own = await ownServer(context, (request, response) => request.url.endsWith("index.html") && response.writeHead(308, { location: "./" }).end());
  const page = await visitor(context);
  await open(page, `${own.address}index.html`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  own.close();
  await open(page, `${own.address}index.html`);
  await placeOf(page, "Share");
});

test("a lost picture is explained, and the work comes back", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  await addClock(page);
  await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload the page" }).click()]);
  await page.waitForSelector("#message", { state: "hidden" });
  assert.match(await brain(page), /"clock"/);
});

test("over plain HTTP the link is copied, and where nothing may copy, it says so", async (context) => {
  const page = await visitor(context);
  await open(page, site.plainAddress);
  await clicks(page, "Share", "Copy the link");
  await says(page, "Copied");
  const link = await shownLink(page);
  const reader = await page.context().newPage();
  await reader.setContent("<textarea autofocus></textarea>");
  await reader.press("textarea", "Control+v");
  assert.equal(await reader.inputValue("textarea"), link);
  await reader.close();

  await page.evaluate(() => void (document.execCommand = () => false));
  await click(page, "Copied");
  await says(page, "The link was not copied");
  assert.equal(await page.inputValue("dialog[open] textarea"), link);
});

test("petworld.html makes no link to itself", async (context) => {
  const page = await visitor(context);
  await open(page, new URL("petworld.html", dist).href);
  await click(page, "Share");
  assert.match(await shownLink(page), /^#pw2=/);
});

test("a link opens the world alone, again after a reload, and keeps nothing", async (context) => {
  const page = await visitor(context);
  await open(page, desktop("link", "classic", "--site", site.address, "--short", "--world-alone"));
  await reload(page);
  await brainHas(page, 'name: "Classic"');
  await placeOf(page, "The world");
  assert.equal(await page.getByRole("button", { name: "My pets" }).count(), 0);
  assert.deepEqual(await kept(page), []);
  await click(page, "See its brain");
  await placeOf(page, "My pets");
  assert.equal(page.url(), site.address);
});

test("Save as asks for a name", async (context) => {
  const page = await visitor(context);
  await open(page, site.address);
  await press(page, "Control+Shift+S");
  await placeOf(page, "File name");
  await press(page, "Control+a");
  await type(page, "maze runner");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  assert.equal(download.suggestedFilename(), "maze-runner.ron");
  await says(page, "downloads");
});

test("a font is fetched only when a name needs it", async (context) => {
  const [page, own] = [await visitor(context), await ownServer(context)];
  const fonts = () => [...new Set(own.asked.filter((path) => path.includes("/fonts/")).map((path) => path.split("/").pop()))].sort();
  await open(page, own.address);
  await click(page, "Pet's name");
  assert.deepEqual(fonts(), []);
  await type(page, "小明 مريم आरव\n");
  await isKept(page, "小明 مريم आरव");
  await until("three fonts", async () => (await page.evaluate(() => wasm_bindgen.fonts())).filter((name) => /^[A-Z]/.test(name)).length === 3);
  assert.deepEqual(fonts(), ["Arabic.bin", "Devanagari.bin", "Han.bin"]);
});

test("the window follows the browser's language, until another is chosen", async (context) => {
  const page = await visitor(context, { locale: "es-MX" });
  const language = () => page.getAttribute("html", "lang");
  await open(page, site.address);
  await placeOf(page, "Compartir");
  assert.equal(await language(), "es");
  await clicks(page, "Idioma", "Deutsch");
  await reload(page);
  await placeOf(page, "Teilen");
  assert.equal(await language(), "de");
});
