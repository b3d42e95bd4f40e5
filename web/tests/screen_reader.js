// The site as a screen reader gets it: Chromium's accessibility tree, and the keyboard. Nothing here asks the program.
import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, open, site, visitor } from "./driver.js";
import { until } from "./webdriver.js";

async function listener(context) {
  const page = await visitor(context, { viewport: { width: 1024, height: 600 } });
  await open(page, site.address);
  const tools = await page.context().newCDPSession(page);
  const tree = async () => (await tools.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored);
  const property = (node, name) => node?.properties?.find((it) => it.name === name)?.value;
  const said = (node) => `${node?.role.value}: ${node?.name?.value}`;

  async function focus() {
    const nodes = await tree();
    const holder = nodes.findLast((node) => property(node, "focused")?.value);
    const active = property(holder, "activedescendant")?.relatedNodes[0].backendDOMNodeId;
    return said(active ? nodes.find((node) => node.backendDOMNodeId === active) : holder);
  }
  const key = async (name) => (await page.keyboard.press(name), frames(page, 3));

  /** What the live region holds. */
  async function spoken() {
    const nodes = await tree();
    const region = nodes.find((node) => property(node, "live")?.value === "polite");
    return nodes.filter((node) => node.parentId === region.nodeId).map((node) => node.name.value).join(" ");
  }
  const hears = (words) => until(`"${words}" to be spoken`, async () => (await spoken()).includes(words));

  async function use(wanted, step = "Tab") {
    await frames(page, 4);
    for (const passed = [await focus()]; !passed.at(-1).startsWith(wanted); passed.push(await focus())) {
      assert.ok(passed.length < 100, `${step} never reached ${wanted}: ${passed.join(" | ")}`);
      await page.keyboard.press(step);
      // The tree follows the page a moment later.
      for (let waits = 0; waits < 8 && (await focus()) === passed.at(-1); waits++) await frames(page, 1);
    }
    await key("Enter");
  }
  async function pick(words) {
    await until("a box to type in", async () => (await focus()).startsWith("textbox: "));
    await page.keyboard.type(words, { delay: 60 });
    await frames(page, 4);
    await hears(", 1 of ");
    await key("Enter");
  }
  return { page, key, focus, use, pick, hears, lines: async () => (await tree()).map(said) };
}

test("lessons 1 and 2 are passed by keyboard, through the accessibility tree alone", async (context) => {
  const { key, use, pick, hears, lines } = await listener(context);
  await key("Space");
  await use("radio: Lessons");
  await use("button: Lesson 1: ");
  await until("the story", async () => (await lines()).some((line) => line.startsWith("StaticText: This is a tiny brain")));
  await use("button: No, it walks straight on");
  await hears("You guessed right.");
  await use("button: Check my brain");
  await hears("Not yet.");
  await key("Control+e");
  await use("button: Line 2, things");
  await pick("line 1");
  await key("Escape");
  await use("button: Check my brain");
  await hears("It worked every time");

  await use("button: Next lesson");
  await use("button: It will starve");
  await key("Control+e");
  await key("Control+e");
  await use("button: Line 2, rule 1, then 1");
  await pick("eat");
  await key("Escape");
  await use("button: Check my brain");
  await hears("It worked every time");
});

test("controls have their true roles, a dialog hides the rest, and a reader's click works", async (context) => {
  const { page, key, use, hears, lines } = await listener(context);
  const editor = await lines();
  for (const line of ["navigation: Menus and pages", "region: World and pet", "image: The world", "slider: Timeline", "textbox: Pet's name"]) {
    assert.ok(editor.includes(line), `${line} is not among ${editor.join(" | ")}`);
  }
  await key("Period");
  await hears("I'm ");

  await page.getByRole("button", { name: "Share", exact: true }).dispatchEvent("click");
  await until("the dialog", async () => (await lines()).includes("heading: Send a link"));
  assert.ok(!(await lines()).includes("image: The world"));
  await key("Escape");

  await page.getByRole("textbox", { name: "Pet's name" }).first().focus();
  await frames(page, 6);
  await key("Control+a");
  await page.keyboard.type("Pip\n", { delay: 60 });
  await use("button: My pets");
  await until("the pet's card", async () => (await lines()).includes("button: Open Pip"));
});
