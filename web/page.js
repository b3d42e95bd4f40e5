// @ts-check
// Starts the editor, and does for it the few things that only a page can.
"use strict";

/** Each has a font of its name in `fonts`. */
const SCRIPTS = ["Arabic", "Armenian", "Bengali", "Devanagari", "Ethiopic", "Georgian", "Gujarati", "Gurmukhi", "Hebrew", "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Sinhala", "Tamil", "Telugu", "Thai"];

/** Each font, with the letters that it is fetched for. @type {[string, RegExp][]} */
const FONTS = [
  ...SCRIPTS.map((script) => /** @type {[string, RegExp]} */ ([script, new RegExp(`\\p{Script=${script}}`, "u")])),
  ["Han", /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u],
  ["Emoji", /\p{Symbol}/u],
  ["Symbols", /\p{Symbol}/u],
];

/** @param {string} selector @returns {any} */
const element = (selector) => document.querySelector(selector);

/** What the program calls. */
var page = {
  /** Whether the browser has promised not to clear this site's storage. */
  isPersistent: false,

  /** @returns {boolean} */
  mayForget: () => !page.isPersistent,

  /** @param {string} name @param {Uint8Array} bytes @returns {void} */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  /** Gives whether the clipboard took it. If not, the text stays up to be copied by hand. @param {string} text @returns {Promise<boolean>} */
  async copy(text) {
    // There is no clipboard object over plain HTTP, and a frame may be refused it.
    if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
    const words = pageWords();
    element("dialog p").textContent = words.copy_by_hand;
    element("dialog button").textContent = words.close;
    element("dialog textarea").value = text;
    element("dialog").showModal();
    element("dialog textarea").select();
    const isCopied = document.execCommand("copy");
    if (isCopied) element("dialog").close();
    return isCopied;
  },

  /** @returns {void} */
  forgetLink: () => history.replaceState(null, "", location.href.split("#")[0]),

  /** @param {string} letters @returns {string[]} */
  fontsFor: (letters) => FONTS.filter(([, pattern]) => pattern.test(letters)).map(([name]) => name),

  /** @param {string} name @returns {Promise<Uint8Array>} */
  font: async (name) => new Uint8Array(await unpack(`fonts/${name}`)),
};

/** In the learner's language. @returns {Record<string, string>} */
const pageWords = () => JSON.parse(wasm_bindgen.page_words());

/**
 * A file that web/build has packed, from beside the page or, in petworld.html, from inside it.
 * @param {string} name @param {(bytes: number) => void} onArrival @returns {Promise<ArrayBuffer>}
 */
async function unpack(name, onArrival = () => {}) {
  const inside = document.getElementById(`${name}.bin`)?.textContent;
  const response = inside ? new Response(Uint8Array.from(atob(inside), (letter) => letter.charCodeAt(0))) : await fetch(`${name}.bin`);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), /** @type {Uint8Array[]} */ ([])];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onArrival(read.value.length);
  }
  return new Response(new globalThis["xz-decompress"].XzReadableStream(new Blob(chunks).stream())).arrayBuffer();
}

/** Covers the page with a message, and a button that reloads it. @param {string} words @param {string} reload @returns {void} */
function stop(words, reload) {
  element("#message p").textContent = words;
  element("#message button").textContent = reload;
  element("#message button").onclick = () => location.reload();
  element("#message").hidden = element("#message button").hidden = false;
  element("progress").hidden = element("#mirror").hidden = true;
}

/** Keeps the browser from acting on the editor's shortcuts too. F5 still reloads. @param {KeyboardEvent} event @returns {void} */
function claimShortcut(event) {
  // As the editor does, it goes by the key's place where the layout's own letter means nothing to it.
  const name = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && wasm_bindgen.is_shortcut(name, event.shiftKey);
  if ((isOurs || event.key === "F1") && !element("dialog").open) event.preventDefault();
}

/** @param {HTMLCanvasElement} canvas @returns {void} */
function watchForTrouble(canvas) {
  // A program that has crashed cannot be asked for its words.
  let words = pageWords();
  const check = setInterval(() => {
    if (!wasm_bindgen.has_crashed()) return (words = pageWords());
    clearInterval(check);
    stop(words.stopped, words.reload);
  }, 1000);
  canvas.addEventListener("webglcontextlost", () => {
    wasm_bindgen.has_loose_work();
    stop(words.stopped, words.reload);
  });
}

/** @returns {Promise<void>} */
async function start() {
  const [canvas, address] = [element("#editor"), location.href];
  await wasm_bindgen({ module_or_path: await unpack("petworld", (bytes) => (element("progress").value += bytes)) });
  // egui smooths its own edges, so the browser's smoothing only slows a weak machine. The first asking decides.
  canvas.getContext("webgl2", { antialias: false });
  try {
    await wasm_bindgen.start(canvas, address);
  } catch (error) {
    return stop(`${pageWords().needs_webgl} (${error})`, pageWords().reload);
  }
  // The fragment is dropped once it is read, so that a reload keeps the edits made since.
  if (!wasm_bindgen.shows_world_alone()) page.forgetLink();
  element("#message").hidden = true;
  // In a frame, taking the keyboard would scroll the page around it.
  if (window === top) canvas.focus();
  if (location.protocol !== "file:") navigator.serviceWorker?.register("offline.js").catch(() => {});
  navigator.storage?.persist?.().then((isPromised) => (page.isPersistent = isPromised), () => {});
  addEventListener("beforeunload", (event) => wasm_bindgen.has_loose_work() && event.preventDefault());
  // A tablet may end a hidden page with no further word.
  document.addEventListener("visibilitychange", () => wasm_bindgen.has_loose_work());
  addEventListener("keydown", claimShortcut, { capture: true });
  watchForTrouble(canvas);
}

// The file dialog's library reads this, which Safari before 16.4 and Firefox before 120 lack. Told "no", it shows a button.
if (!navigator.userActivation) Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });

addEventListener("hashchange", () => location.reload());

// The translations are in the program, so this one message has none.
start().catch((error) => stop(`Petworld could not load. Check the network, or try a newer browser. (${error})`, "Try again"));
