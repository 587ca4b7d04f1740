// The controls' fields. Each reports what was entered, and goes on showing what the host has accepted.
import { make, textButton, words } from "../player/shell/page.js";

/** @template Value @typedef {{element: HTMLElement, show: (value: Value) => void}} Field */

/** A node that is replaced under a finger loses its click. @param {HTMLElement} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @param {string} label @param {(isOn: boolean) => void} change @returns {Field<boolean>} */
export function checkBox(label, change) {
  const box = Object.assign(make("input"), { type: "checkbox" });
  box.addEventListener("click", (event) => {
    event.preventDefault();
    change(box.checked);
  });
  return { element: make("label", "check", box, label), show: (isOn) => (box.checked = isOn) };
}

/**
 * What is being typed is left alone, until Enter or leaving the field sends it.
 * @param {HTMLInputElement | HTMLSelectElement} input @param {string} label @param {(value: string) => void} change
 * @returns {Field<string | number>}
 */
function entry(input, label, change) {
  let [accepted, isTyping] = ["", false];
  function settle() {
    isTyping = false;
    input.value = accepted;
  }
  input.setAttribute("aria-label", label);
  input.addEventListener("input", () => (isTyping = true));
  input.addEventListener("blur", settle);
  input.addEventListener("change", () => [change(input.value), settle()]);
  return { element: make("label", "field", make("span", "", label), input), show(value) {
    accepted = String(value);
    if (!isTyping && input.value !== accepted) {
      input.value = accepted;
    }
  } };
}

/** @param {string} label @param {(value: string) => void} change */
export const textField = (label, change) => entry(make("input"), label, change);

/** @param {string} label @param {(value: number) => void} change */
export const numberField = (label, change) =>
  entry(Object.assign(make("input"), { type: "number", min: 0, step: "any" }), label,
    (typed) => typed !== "" && change(Math.max(0, Math.min(1e6, Number(typed)))));

/** @param {string} label @param {(value: string) => void} change */
export function choiceField(label, change) {
  const menu = make("select");
  const field = entry(menu, label, change);
  let listed = "";
  /** @param {string | number} value @param {string[][]} options Value and text. */
  function show(value, options) {
    if (listed !== JSON.stringify(options)) {
      listed = JSON.stringify(options);
      menu.replaceChildren(...options.map(([each, text]) => new Option(text, each)));
    }
    field.show(value);
  }
  return { element: field.element, show };
}

/**
 * Rows that stay for as long as their keys do, so that a list changes without disturbing a click or a caret.
 * @template Key, Item
 * @param {HTMLElement} parent @param {(key: Key) => Field<Item>} makeRow @returns {(items: [Key, Item][]) => void}
 */
export function rowsIn(parent, makeRow) {
  /** @type {Map<Key, Field<Item>>} */
  const rows = new Map();
  return (items) => {
    const wanted = new Map(items);
    [...rows].filter(([key]) => !wanted.has(key)).forEach(([key, row]) => [row.element.remove(), rows.delete(key)]);
    for (const [key, item] of wanted) {
      const row = rows.get(key) ?? makeRow(key);
      if (!rows.has(key)) {
        rows.set(key, row);
        parent.append(row.element);
      }
      row.show(item);
    }
  };
}

/**
 * Unlike `confirm`, it lets the page go on hearing the host.
 * @param {string} question @param {string} yes @param {() => void} then
 */
export function ask(question, yes, then) {
  const dialog = document.body.appendChild(make("dialog", "", make("p", "", question), make("div", "buttons",
    textButton(words.cancel, () => dialog.close()), textButton(yes, () => [dialog.close(), then()], "primary"))));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}
