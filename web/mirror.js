// @ts-check
// A canvas is a blank to a screen reader, so each control is mirrored by an unseen element that lies over it.
// The canvas keeps the keyboard, and names the element that stands for the focused control.
"use strict";

/**
 * One of src/app/platform/aria.rs's elements.
 * @typedef {{ id: string, text: string, place: number[], attributes: Record<string, string>, children: Mirrored[] }} Mirrored
 */

var mirror = (() => {
  const [canvas, root, spoken] = ["editor", "mirror", "spoken"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

  /** What each element was last given, so that only changes touch the page. @type {WeakMap<HTMLElement, Mirrored>} */
  const given = new WeakMap();

  /** @param {HTMLElement} element @param {Mirrored} wanted @returns {void} */
  function update(element, wanted) {
    const old = given.get(element);
    given.set(element, wanted);
    for (const name of Object.keys(old?.attributes ?? {})) if (!(name in wanted.attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted.attributes)) if (old?.attributes[name] !== value) element.setAttribute(name, value);
    if (String(old?.place) !== String(wanted.place)) {
      const [left, top, width, height] = wanted.place.map((pixels) => `${pixels}px`);
      Object.assign(element.style, { left, top, width, height });
    }
    if ((old?.text ?? "") !== wanted.text) element.textContent = wanted.text;
    arrange(element, wanted.children);
  }

  /** Elements that stay are not moved, or a screen reader would lose its place. @param {HTMLElement} parent @param {Mirrored[]} children @returns {void} */
  function arrange(parent, children) {
    const ids = new Set(children.map((child) => child.id));
    for (const element of [...parent.children]) if (!ids.has(element.id)) element.remove();
    const known = new Map([...parent.children].map((element) => [element.id, /** @type {HTMLElement} */ (element)]));
    let next = parent.firstElementChild;
    for (const child of children) {
      const element = known.get(child.id) ?? Object.assign(document.createElement("div"), { id: child.id });
      update(element, child);
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  /** While a field is typed in, the keyboard is in eframe's own input, which then takes the field's name. @param {string | null} id @returns {void} */
  function focus(id) {
    if (id === null) canvas.removeAttribute("aria-activedescendant");
    else if (canvas.getAttribute("aria-activedescendant") !== id) canvas.setAttribute("aria-activedescendant", id);
    const field = id === null ? null : root.querySelector(`#${id}:is([role=textbox], [role=spinbutton])`);
    const input = /** @type {HTMLElement} */ (document.querySelector("#editor + input"));
    input.setAttribute("aria-label", field?.getAttribute("aria-label") ?? "Petworld");
    input.setAttribute("aria-description", field?.textContent ?? "");
    input.tabIndex = -1;
  }

  /** @param {Event} event @param {(id: string) => void} act @returns {void} */
  function pass(event, act) {
    act(/** @type {HTMLElement} */ (event.target).id);
    canvas.focus();
  }

  root.addEventListener("click", (event) => pass(event, wasm_bindgen.click_control));
  root.addEventListener("focusin", (event) => pass(event, wasm_bindgen.focus_control));

  return {
    /** @param {string} json @returns {void} */
    show(json) {
      /** @type {{ language: string, elements: Mirrored[], focus: string | null }} */
      const tree = JSON.parse(json);
      document.documentElement.lang = tree.language;
      arrange(root, tree.elements);
      focus(tree.focus);
    },

    /** @param {string} words @returns {void} */
    speak: (words) => spoken.replaceChildren(words),
  };
})();
