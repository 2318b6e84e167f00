// A list's table: a row is sent when it is left or confirmed, and a dropped file is added to the list.

import { send } from "./page.js";
import { find, findAll } from "./screen.js";

/**
 * What each row held when it was last sent.
 * @type {WeakMap<HTMLElement, string>}
 */
const sent = new WeakMap();

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null}
 */
function rowOf(target) {
  return target instanceof Element ? target.closest(".entry-row") : null;
}

/** @param {HTMLElement} row */
function fieldsOf(row) {
  return Array.from(row.querySelectorAll("textarea"));
}

/** @param {HTMLElement} row */
function textOf(row) {
  return JSON.stringify(fieldsOf(row).map((field) => field.value));
}

/** @param {HTMLElement} row */
function isChanged(row) {
  return fieldsOf(row).some((field) => field.value !== field.defaultValue);
}

/** @param {HTMLElement} row */
function mark(row) {
  row.classList.toggle("is-changed", isChanged(row));
}

/** @param {HTMLElement} row */
function undo(row) {
  for (const field of fieldsOf(row)) field.value = field.defaultValue;
  sent.delete(row);
  mark(row);
}

/** @param {HTMLElement} row */
function save(row) {
  const [word, clue] = fieldsOf(row);
  const key = /** @type {HTMLElement} */ (row.querySelector(".save"));
  if (!word || !clue || !isChanged(row) || key.classList.contains("is-sent")) return;
  sent.set(row, textOf(row));
  const list = row.closest("table")?.dataset.list;
  send("row", { list, replaces: row.dataset.replaces, word: word.value, clue: clue.value }, key);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const row = rowOf(event.target);
  if (!row || !(event.target instanceof HTMLTextAreaElement) || event.isComposing) return;
  if (event.key === "Escape") undo(row);
  if (event.key !== "Enter") return;
  event.preventDefault();
  const [word, clue] = fieldsOf(row);
  if (!row.dataset.replaces && event.target === word) clue?.focus();
  else save(row);
}

/**
 * A row that was refused is not sent again until it changes, and a new one only when it is confirmed.
 * @param {FocusEvent} event
 */
function onLeave(event) {
  const row = rowOf(event.target);
  const hasLeft = row?.isConnected && rowOf(event.relatedTarget) !== row && document.hasFocus();
  if (row && hasLeft && row.dataset.replaces && sent.get(row) !== textOf(row)) save(row);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const row = rowOf(event.target);
  if (!row || !(event.target instanceof Element) || !event.target.closest(".save")) return;
  if (isChanged(row)) save(row);
  else fieldsOf(row)[0]?.focus();
}

function onShown() {
  const saved = find(".is-saved");
  if (saved && sent.get(saved) === textOf(saved)) undo(saved);
  findAll(".entry-row").forEach(mark);
  const question = find(".question");
  question?.focus({ preventScroll: true });
  const isAdding = document.activeElement?.closest(".new-row");
  (question ?? (isAdding ? saved : null))?.scrollIntoView({ block: "nearest" });
}

/**
 * This runs before the file is sent, which then answers the question that the key has opened.
 * @param {FileList | null | undefined} files
 */
function beforeUpload(files) {
  document.body.classList.remove("is-dropping");
  const key = find("[data-before-upload]")?.dataset.beforeUpload;
  const most = Number(find("input[type=file]")?.dataset.most);
  if (key && files?.[0] && files[0].size <= most) send("move", { key });
}

document.addEventListener("keydown", onKey);
document.addEventListener("focusout", onLeave);
document.addEventListener("click", onClick);
document.addEventListener("shown", onShown);
document.addEventListener("input", (event) => {
  const row = rowOf(event.target);
  if (row) mark(row);
});
document.addEventListener("change", (event) => {
  if (event.target instanceof HTMLInputElement) beforeUpload(event.target.files);
  if (event.target instanceof HTMLSelectElement && event.target.closest(".turning")) send("move", { key: event.target.value });
}, { capture: true });
document.addEventListener("drop", (event) => beforeUpload(event.dataTransfer?.files), { capture: true });
document.addEventListener("dragover", (event) => {
  document.body.classList.toggle("is-dropping", event.dataTransfer?.types.includes("Files") ?? false);
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.body.classList.remove("is-dropping");
});
