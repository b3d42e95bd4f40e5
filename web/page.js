// @ts-check
// Starts the editor, and does for it the few things that only a page can.
"use strict";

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
};

/** @param {string} words @returns {void} */
function say(words) {
  const message = /** @type {HTMLElement} */ (document.getElementById("message"));
  message.textContent = words;
  message.hidden = words === "";
}

/** The program, from beside the page or from inside it. @returns {Promise<ArrayBuffer>} */
async function loadProgram() {
  const packed = document.getElementById("program")?.textContent;
  if (!packed) {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    return (await fetch("petworld_bg.wasm")).arrayBuffer();
  }
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Keeps the browser from acting on the editor's shortcuts too. F5 still reloads. @param {KeyboardEvent} event @returns {void} */
function claimShortcut(event) {
  // As the editor does, it goes by the key's place where the layout's own letter means nothing to it.
  const name = /^[ -~]$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && wasm_bindgen.is_shortcut(name, event.shiftKey);
  if (isOurs || event.key === "F1") event.preventDefault();
}

/** @returns {Promise<void>} */
async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("editor"));
  await wasm_bindgen({ module_or_path: await loadProgram() });
  // The fragment is dropped once it is read, so that a reload keeps the edits made since.
  const address = location.href;
  history.replaceState(null, "", address.split("#")[0]);
  await wasm_bindgen.start(canvas, address);
  canvas.focus();
  say("");
  navigator.storage?.persist?.().then((isPromised) => (page.isPersistent = isPromised), () => {});
  addEventListener("beforeunload", (event) => wasm_bindgen.has_loose_work() && event.preventDefault());
  // A tablet may end a hidden page with no further word.
  document.addEventListener("visibilitychange", () => wasm_bindgen.has_loose_work());
  addEventListener("keydown", claimShortcut, { capture: true });
  setInterval(() => wasm_bindgen.has_crashed() && say("Petworld has stopped. Reload the page to get your work back."), 1000);
}

addEventListener("hashchange", () => location.reload());

start().catch((error) => say(`Petworld could not start. It needs an up-to-date browser with WebGL. (${error})`));
