// The pack, and small tools for building the page. Users' text only ever becomes text nodes.
/** @import { Level, PackData, Point } from "../types.js" */

/** @type {PackData} */
export const pack = JSON.parse(document.getElementById("pack")?.textContent ?? "");
/** @type {Record<string, string>} In the language of the moment. */
export const words = {};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {string} name */
export function icon(name) {
  const svg = makeSvg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(makeSvg("use", { href: `#icon-${name}` }));
  return svg;
}

/** @param {string} name @param {string} label @param {() => void} action */
export function iconButton(name, label, action) {
  const button = make("button", "tool", icon(name));
  button.title = label;
  button.setAttribute("aria-label", label);
  button.addEventListener("click", action);
  return button;
}

/** @param {Element} button @param {boolean} isPressed */
export const showPressed = (button, isPressed) => button.setAttribute("aria-pressed", String(isPressed));

/** @param {string} label @param {() => void} action @param {string} className */
export function textButton(label, action, className = "") {
  const button = make("button", `text ${className}`, label);
  button.addEventListener("click", action);
  return button;
}

/** @param {string} pattern With %1 and %2. @param {(number | string)[]} values */
export const fill = (pattern, ...values) => pattern.replace(/%(\d)/g, (_, place) => String(values[place - 1]));

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Level} level @param {number} index */
export const titleOf = (level, index) => level.title || fill(words.level, index + 1);

/** An empty string if the text is blank. @param {string} className @param {string} text */
export const paragraph = (className, text) => (text.trim() ? make("p", className, text.trim()) : "");

/**
 * A CSS transform. Whole device pixels keep a picture sharp, and are quicker.
 * @param {Point} to @param {number} scale
 */
export function placement({ x, y }, scale) {
  const [left, top] = [x, y].map((length) => Math.round(length * devicePixelRatio) / devicePixelRatio);
  return `translate(${left}px, ${top}px) scale(${scale})`;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion)").matches;

/**
 * Calls `show` for each watched element when it first comes near the screen.
 * @param {(element: Element) => void} show
 */
export function whenSeen(show) {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      show(target);
    }
  }, { rootMargin: "200px" });
  return observer;
}

/** Runs `work` in the next frame, once however often it is asked for. @param {() => void} work */
export function oncePerFrame(work) {
  let request = 0;
  return () => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      work();
    });
  };
}

/** @param {Element} element @param {() => void} fit @param {AbortSignal} signal */
export function onResize(element, fit, signal) {
  const observer = new ResizeObserver(fit);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** The type is generic, so that no browser changes the suffix. @param {BlobPart} content @param {string} name */
export function download(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
}
