// Requests, sent one at a time and again until they are answered, and the stream that tells of changes.

/**
 * What the server answers with. See `update.rs`.
 * @typedef {object} Update
 * @property {string} [screen]
 * @property {string} [stamp]
 * @property {string} [toast]
 * @property {string} [said]
 * @property {string} [sound]
 * @property {string} [place]
 * @property {string} [pass]
 */

export const BASE = new URL("../../", import.meta.url);
const ANSWER_WITHIN = 15_000;
const UPLOAD_WITHIN = 120_000;
/** The server writes to an idle stream every 15 s. */
const SILENT_AT_MOST = 35_000;
const SLOWEST_RETRY = 3_000;

/** Who is asking, and about which chat. */
export const visitor = { authorization: "", place: "" };

/** Gets `lost` and `found` as the connection comes and goes. */
export const connection = new EventTarget();

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {AbortController | undefined} */
let watching;

/**
 * Runs `work` once all that was asked before it is done.
 * @param {() => Promise<void>} work
 */
export function inTurn(work) {
  queue = queue.then(work).catch(reportError);
}

export function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function headers() {
  return { Authorization: visitor.authorization, "X-Place": visitor.place };
}

/** @param {number} failures */
function pause(failures) {
  const wait = Math.min(250 * 2 ** failures, SLOWEST_RETRY) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/**
 * Every try has the same id, so a move counts once however often it arrives.
 * @param {string} route
 * @param {object | File} content
 * @returns {Promise<Update | File>}
 */
export async function post(route, content) {
  const isFile = content instanceof File;
  const request = {
    method: "POST",
    headers: { ...headers(), "X-Move": randomId() },
    body: isFile ? content : JSON.stringify(content),
  };
  for (let failures = 0; ; failures++) {
    try {
      const signal = AbortSignal.timeout(isFile ? UPLOAD_WITHIN : ANSWER_WITHIN);
      const response = await fetch(new URL(route, BASE), { ...request, signal });
      if (response.status < 500) {
        const answer = await read(response);
        connection.dispatchEvent(new Event("found"));
        return answer;
      }
    } catch {
      // The network has failed, or the server is starting again.
    }
    if (failures > 0) connection.dispatchEvent(new Event("lost"));
    await pause(failures);
  }
}

/**
 * @param {Response} response
 * @returns {Promise<Update | File>}
 */
async function read(response) {
  const type = response.headers.get("Content-Type") ?? "";
  const name = response.headers.get("X-File-Name");
  if (name) return new File([await response.blob()], decodeURIComponent(name.replaceAll("+", " ")), { type });
  if (type.startsWith("audio/")) return new File([await response.blob()], "", { type });
  return type.includes("json") ? response.json() : { toast: `${response.status} ${response.statusText}` };
}

/**
 * Calls `onStamp` whenever what the visitor would see has changed, in place of any earlier watch.
 * @param {(stamp: string) => void} onStamp
 */
export async function watch(onStamp) {
  stopWatching();
  const mine = new AbortController();
  watching = mine;
  let failures = 0;
  while (!mine.signal.aborted) {
    try {
      await listen(mine.signal, onStamp, () => (failures = 0));
    } catch {
      if (failures > 0 && !mine.signal.aborted) connection.dispatchEvent(new Event("lost"));
    }
    await pause(failures++);
  }
}

export function stopWatching() {
  watching?.abort();
}

/**
 * @param {AbortSignal} stopped
 * @param {(stamp: string) => void} onStamp
 * @param {() => void} onOpen
 */
async function listen(stopped, onStamp, onOpen) {
  const stream = new AbortController();
  const end = () => stream.abort();
  let silence = setTimeout(end, SILENT_AT_MOST);
  stopped.addEventListener("abort", end);
  try {
    const response = await fetch(new URL("changes", BASE), { headers: headers(), signal: stream.signal });
    // With no stream to be had, the page asks now and then.
    if (response.status >= 400 && response.status < 500) return onStamp("");
    if (!response.ok || !response.body) throw new Error(response.statusText);
    onOpen();
    connection.dispatchEvent(new Event("found"));
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(end, SILENT_AT_MOST);
      const lines = (unread + part.value).split("\n");
      unread = lines.pop() ?? "";
      for (const line of lines) {
        if (line.startsWith("data:")) onStamp(line.slice("data:".length).trim());
      }
    }
  } finally {
    clearTimeout(silence);
    stopped.removeEventListener("abort", end);
  }
}
