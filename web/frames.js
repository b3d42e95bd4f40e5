// Times the page's frames with 28 classic pets, in Chromium with its processor slowed four times.
// Usage: node web/frames.js PATH_TO_PETWORLD, after web/build.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();
const site = new URL("../dist/petworld.html", import.meta.url).href;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? output("which", "chromium"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
await page.addInitScript(() => {
  const request = window.requestAnimationFrame;
  window.costs = [];
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const started = performance.now();
      frame(time);
      window.costs.push(performance.now() - started);
    });
});
await page.goto(output(process.argv[2], "link", "classic", "--pets", "28", "--site", site));
await page.waitForSelector("#message", { state: "hidden", timeout: 90_000 });
await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
await page.waitForFunction(() => window.costs.length >= 360, null, { polling: 1000, timeout: 300_000 });
const costs = (await page.evaluate(() => window.costs.slice(60, 360))).sort((a, b) => a - b);
console.log(`| A frame in Chromium, slowed 4×: 28 \`classic\` pets | ${costs[150].toFixed(1)} ms (${costs[285].toFixed(1)}) |`);
await browser.close();
