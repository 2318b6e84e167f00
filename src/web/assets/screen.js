// Shows what the server has drawn.

import { morph } from "./morph.js";
import * as telegram from "./telegram.js";

const LOW_ON_TIME = 10;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;
let shownAt = 0;

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function find(selector) {
  return part("screen").querySelector(selector);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(selector) {
  return Array.from(part("screen").querySelectorAll(selector));
}

/**
 * The same game or page is changed in place, and any other takes its place. The document then gets `shown`.
 * @param {string} html
 */
export function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = /** @type {HTMLElement} */ (template.content.firstElementChild);
  const shown = part("screen");
  const focused = document.activeElement;
  const isSame = shown.dataset.id === fresh.dataset.id;
  if (isSame) {
    fresh.querySelector(".picture")?.setAttribute("data-from", find(".picture")?.dataset.stage ?? "0");
    const feeling = feelingOf(shown, fresh);
    if (feeling) telegram.vibrate(feeling);
    morph(shown, fresh);
  } else {
    document.body.classList.remove("is-typing");
    shown.replaceWith(fresh);
  }

  document.documentElement.lang = part("screen").lang;
  document.title = find("h1")?.textContent ?? document.title;
  for (const sized of findAll("[data-across]")) sized.style.setProperty("--across", sized.dataset.across ?? "");
  // The focus rests on the title while letters are typed, and moves on to `Next word` when that appears.
  const keepsFocus = isSame && focused?.isConnected && !focused.matches("h1");
  if (!keepsFocus) (find("[data-focus]") ?? find("h1"))?.focus({ preventScroll: true });
  telegram.showBackButton(find("[data-back]") !== null);
  shownAt = performance.now();
  countDown();
  document.dispatchEvent(new Event("shown"));
}

/**
 * @param {HTMLElement} before
 * @param {HTMLElement} after
 */
function feelingOf(before, after) {
  return ["won", "lost", "miss", "hit"].find(
    (kind) => after.getElementsByClassName(kind).length > before.getElementsByClassName(kind).length,
  );
}

function countDown() {
  for (const clock of findAll("[data-left]")) {
    const left = Math.max(0, Math.ceil((Number(clock.dataset.left) - (performance.now() - shownAt)) / 1000));
    clock.textContent = String(left);
    clock.closest(".clock")?.classList.toggle("is-low", left <= LOW_ON_TIME);
  }
}

/** @param {string} text */
export function toast(text) {
  part("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (part("toast").textContent = ""), 2_000 + 50 * text.length);
}

/**
 * Has a screen reader say this.
 * @param {string} text
 */
export function announce(text) {
  if (part("said").textContent !== text) part("said").textContent = text;
}

setInterval(countDown, 250);
