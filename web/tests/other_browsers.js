// The site in Firefox, and in WebKit, which is Safari's engine.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, site } from "./driver.js";
import { passFirstLessons } from "./first_lessons.js";
import { BROWSER_NAMES, CONTROL, launch, until } from "./webdriver.js";

for (const name of BROWSER_NAMES) {
  test(`${name}: an edit, a reload, Save, Open, a link and the hash`, async (context) => {
    const browser = await launch(name, context);
    await browser.open(site.address);
    await browser.press("Palette: Sense");
    await browser.press("Add Clock");
    await until("the edit to be kept", () => browser.run(() => Object.keys(localStorage).some((key) => key.includes("/kept/pets/"))));
    await browser.reload();
    await browser.brainHas('"clock"');

    // WebDriver cannot work a browser's own file windows, so a download is read as it leaves the page.
    await browser.run(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = [this.download, await (await fetch(this.href)).text()];
      };
    });
    await browser.chord(CONTROL, "s");
    const [file, text] = await until("the download", () => browser.run(() => window.saved));
    assert.deepEqual([file, text], ["forager.ron", await browser.run(() => wasm_bindgen.open_project())]);

    await browser.press("Share");
    await browser.press("Copy the link");
    await until("the copy", () => browser.run(() => Boolean(wasm_bindgen.place_of("Copied"))));
    const link = await browser.run(() => document.querySelector("#mirror [aria-label=Link]").textContent);
    await browser.press("Close");

    // As in an older Safari, where Open shows a button in place of opening that window itself.
    await browser.run(() => void Object.defineProperty(navigator, "userActivation", { value: { isActive: false } }));
    await browser.chord(CONTROL, "o");
    const input = await until("the file box", () => browser.run(() => document.querySelector("input[type=file]")));
    writeFileSync(join(browser.folder, "v.ron"), desktop("fmt", "vrlla"));
    await browser.ask(`element/${Object.values(input)[0]}/value`, { text: join(browser.folder, "v.ron") });
    await browser.brainHas('name: "Vrlla"');

    await browser.open(link);
    await browser.brainHas('"clock"');
    for (const [brain, world] of [["classic", "meadow"], ["bird", "sky"]]) {
      const here = await browser.run((brain, world) => wasm_bindgen.run(brain, world, 1, 500), brain, world);
      assert.deepEqual(JSON.parse(here), JSON.parse(desktop("run", brain, "--world", world, "--ticks", "500", "--json")));
    }
  });

  test(`${name}: lessons 1 and 2`, async (context) => {
    const browser = await launch(name, context);
    await browser.open(site.address);
    await passFirstLessons(browser);
  });
}
