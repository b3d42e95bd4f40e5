// An upright tablet, by emulated touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, open, placeOf, shows, site, visitor } from "./driver.js";
import { passFirstLessons } from "./first_lessons.js";

test("lessons 1 and 2 are passed by a clumsy finger at 768 by 1024", async (context) => {
  const page = await visitor(context, { hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } });
  await open(page, site.address);
  const screen = await page.context().newCDPSession(page);
  async function touch(type, ...points) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await frames(page, 2);
  }
  await passFirstLessons({
    async press(label) {
      const [x, y] = await placeOf(page, label);
      await page.touchscreen.tap(x + 6, y + 12);
      await frames(page, 3);
    },
    async wire(from, to) {
      const [[fromX, fromY], [toX, toY]] = [await placeOf(page, from), await placeOf(page, to)];
      await touch("touchStart", [fromX + 14, fromY + 7]);
      for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", [fromX + (toX - 16 - fromX) * part, fromY + (toY + 10 - fromY) * part]);
      await touch("touchEnd");
    },
    sees: (words) => shows(page, words),
  });
  const [[, world], [, brain]] = [await placeOf(page, "The world"), await placeOf(page, "Rules node 3, output pin")];
  assert.ok(world < 400 && brain > 512, `the world is at ${world}, and the brain at ${brain}`);
});
