// The controls' input fields. Each reports what was entered, and shows only what the host confirms.
import { make } from "../player/shell/page.js";

/** @param {string} label @param {boolean} checked @param {(isOn: boolean) => void} change */
export function checkBox(label, checked, change) {
  const box = Object.assign(make("input"), { type: "checkbox", checked });
  box.addEventListener("change", () => change(box.checked));
  return make("label", "check", box, label);
}

/** @param {string} label @param {number} value @param {number} most @param {(value: number) => void} change */
export function numberField(label, value, most, change) {
  const field = Object.assign(make("input"), { type: "number", min: 0, max: most, step: "any", value });
  field.addEventListener("change", () => change(Math.max(0, Number(field.value))));
  return make("label", "", label, field);
}

/** @param {string} label @param {string} value @param {(value: string) => void} change */
export function textField(label, value, change) {
  const field = Object.assign(make("input"), { value });
  field.setAttribute("aria-label", label);
  field.addEventListener("change", () => change(field.value));
  return field;
}

/**
 * @param {string} label @param {string[][]} options Value and text. @param {string} value
 * @param {(value: string) => void} change
 */
export function choiceField(label, options, value, change) {
  const menu = make("select");
  menu.setAttribute("aria-label", label);
  options.forEach(([each, text]) => menu.add(new Option(text, each, false, each === value)));
  menu.addEventListener("change", () => change(menu.value));
  return menu;
}

/** The field in the same place keeps the focus. @param {HTMLElement} parent @param {(Node | string)[]} children */
export function refill(parent, ...children) {
  const fields = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("input, select, button")]);
  const focused = fields().findIndex((field) => field === document.activeElement);
  parent.replaceChildren(...children);
  fields()[focused]?.focus({ preventScroll: true });
}
