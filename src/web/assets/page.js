// Sends what the player does, and shows what comes back. It knows no rule of the game.

import { announce, find, findAll, part, show, toast } from "./screen.js";
import { BASE, connection, inTurn, post, stopWatching, visitor, watch } from "./server.js";
import * as telegram from "./telegram.js";

const launch = new URLSearchParams(location.hash.slice(1));
const query = new URLSearchParams(location.search);
const speaker = new Audio();

/** Stands for what the player would see if they looked now, as far as we know. */
let stamp = "";
let isLooking = false;
/** @type {string | undefined} */
let watchedPlace;

/**
 * Posts to a route under `/app/`, and shows its answer.
 * @param {string} route
 * @param {object | File} content
 * @param {HTMLElement | null} [pressed]
 */
export function send(route, content, pressed) {
  pressed?.classList.add("is-sent");
  inTurn(async () => {
    const answer = await post(route, content);
    pressed?.classList.remove("is-sent");
    if (answer instanceof File) save(answer);
    else apply(answer);
  });
}

/** @param {import("./server.js").Update} update */
function apply(update) {
  if (update.pass) keepPass(update.pass, update.place ?? "");
  if (update.place !== undefined) goTo(update.place);
  if (update.stamp !== undefined) stamp = update.stamp;
  if (update.screen) show(update.screen);
  if (update.toast) toast(update.toast);
  if (update.said) announce(update.said);
  if (update.sound) play(update.sound).catch(reportError);
  find("[data-at-once]")?.click();
  find("[data-at-once]")?.removeAttribute("data-at-once");
  followChanges();
}

/** A hidden tab gives up its stream, since a browser has only six connections for a host. */
function followChanges() {
  if (document.hidden || part("screen").dataset.id === "door") {
    watchedPlace = undefined;
    stopWatching();
  } else if (watchedPlace !== visitor.place) {
    watchedPlace = visitor.place;
    watch(lookIfChanged);
  }
}

/** @param {string} latest */
function lookIfChanged(latest) {
  if (isLooking) return;
  isLooking = true;
  inTurn(async () => {
    isLooking = false;
    if (latest === stamp) return;
    const update = await post("look", {});
    if (update instanceof File) return;
    const isNews = update.stamp !== stamp || find("[data-left]");
    // Whoever is reading a page is not torn away from it.
    if (isNews && "follows" in part("screen").dataset) apply(update);
  });
}

/** @param {File} file */
function save(file) {
  const address = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * This does not wait its turn, and no move waits for it.
 * @param {string} sound
 */
async function play(sound) {
  const answer = await post("listen", { sound });
  if (!(answer instanceof File)) return apply(answer);
  URL.revokeObjectURL(speaker.src);
  speaker.src = URL.createObjectURL(answer);
  // The next sound may cut this one off, and a browser may want a tap first.
  await speaker.play().catch(() => {});
}

/**
 * The place goes into the address, so that a reload comes back to it.
 * @param {string} place
 */
function goTo(place) {
  visitor.place = place;
  launch.set("place", place);
  history.replaceState(null, "", `${location.pathname}#${launch}`);
}

/**
 * @param {string} pass
 * @param {string} room
 */
function keepPass(pass, room) {
  visitor.authorization = `Guest ${pass}`;
  withStorage((storage) => storage.setItem("guest", JSON.stringify({ pass, room })));
}

/**
 * A browser may refuse to store anything. A guest then only loses their seat at a reload.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const pressed = event.target instanceof Element ? event.target.closest("button, a") : null;
  if (pressed instanceof HTMLAnchorElement && telegram.openLink(new URL(pressed.href))) event.preventDefault();
  if (!(pressed instanceof HTMLButtonElement) || pressed.classList.contains("is-sent")) return;
  const { key, route, value, typing, opens } = pressed.dataset;
  if (key) send("move", { key }, pressed);
  else if (route) send(route, { value }, pressed);
  else if (opens) location.assign(new URL(opens, BASE));
  else if (typing !== undefined) toggleTyping();
}

function toggleTyping() {
  const isTyping = document.body.classList.toggle("is-typing");
  find(isTyping ? ".entry .field" : "h1")?.focus();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (find(".is-sent[type=submit]")) return;
  send(form.dataset.route ?? "move", Object.fromEntries(new FormData(form)), event.submitter);
  if ("clears" in form.dataset) form.reset();
  if (document.body.classList.contains("is-typing")) toggleTyping();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const letters = find(".letters");
  const isShortcut = event.metaKey || (event.ctrlKey !== event.altKey && !event.getModifierState("AltGraph"));
  if (!letters || isShortcut || event.repeat) return;
  if (document.body.classList.contains("is-typing")) {
    if (event.key === "Escape") toggleTyping();
  } else if (/^\p{L}$/u.test(event.key)) {
    const key = letters.dataset.prefix + event.key;
    const button = findAll(".letters button").find((one) => one.dataset.key === key || one.textContent === event.key);
    if (button) button.click();
    else send("move", { key });
  } else if (event.key === "Enter" && !document.activeElement?.matches("button, a")) {
    event.preventDefault();
    find("[data-typing]")?.click();
  }
}

/** @param {File | undefined} file */
function upload(file) {
  const chooser = find("input[type=file]");
  if (!file || !(chooser instanceof HTMLInputElement)) return;
  if (file.size > Number(chooser.dataset.most)) toast(chooser.dataset.tooBig ?? "");
  else send(`upload?${new URLSearchParams({ name: file.name })}`, file, chooser.closest("label"));
  chooser.value = "";
}

function enter() {
  const code = launch.get("code") ?? launch.get("place");
  if (find("[data-route=join]")) {
    const kept = withStorage((storage) => JSON.parse(storage.getItem("guest") ?? "null"));
    find("[name=code]")?.setAttribute("value", code ?? "");
    if (!kept || (code && code !== kept.room)) return find(code ? "[name=nickname]" : "[name=code]")?.focus();
    visitor.authorization = `Guest ${kept.pass}`;
    visitor.place = kept.room;
  } else if (telegram.initData) {
    visitor.authorization = `tma ${telegram.initData}`;
    visitor.place = launch.get("place") ?? query.get("place") ?? new URLSearchParams(telegram.initData).get("start_param") ?? "";
  } else if (launch.has("secret")) {
    visitor.authorization = `Bearer ${launch.get("secret")}`;
    visitor.place = launch.get("place") ?? "";
  } else {
    return part("door").removeAttribute("hidden");
  }
  send("open", { value: query.get("live") });
}

connection.addEventListener("lost", () => {
  part("connection").textContent = part("screen").dataset.lost ?? "";
});
connection.addEventListener("found", () => {
  if (!part("connection").textContent) return;
  part("connection").textContent = "";
  toast(part("screen").dataset.found ?? "");
  lookIfChanged("");
});
document.addEventListener("click", onClick);
document.addEventListener("submit", onSubmit);
document.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", followChanges);
document.addEventListener("change", (event) => {
  if (event.target instanceof HTMLInputElement) upload(event.target.files?.[0]);
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  upload(event.dataTransfer.files[0]);
});
addEventListener("hashchange", () => location.reload());

telegram.start(() => find("[data-back]")?.click());
enter();
