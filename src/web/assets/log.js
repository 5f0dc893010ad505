// The log of commands and replies. Closed, it shows what has been said since the player last did something.

import { byId, make, parse, tint } from "./dom.js";

const MOST_ENTRIES = 200;
const MOST_LINES_OF_ONE = 500;
const MOST_TOASTS = 3;
const TOAST_MS = 6000;

const [dock, log, toggle, toasts] = ["dock", "log", "history", "toasts"].map(byId);

/** @param {boolean} isOpen */
export function setOpen(isOpen) {
  dock.classList.toggle("open", isOpen);
  toggle.ariaExpanded = String(isOpen);
  showLatest();
}

/** Closed, the log starts with the last command, unless news has come since. Its button says whether there is more to read. */
function showLatest() {
  const isOpen = dock.classList.contains("open");
  const hasMore = !isOpen && log.scrollHeight > log.clientHeight + 2;
  log.scrollTop = isOpen || !log.querySelector(".fresh:last-child .command") ? log.scrollHeight : 0;
  toggle.textContent = isOpen ? "Hide" : hasMore ? "More" : "Log";
  toggle.classList.toggle("chosen", hasMore);
}

export function clear() {
  log.replaceChildren();
}

/** @type {(...content: (Node | string)[]) => HTMLElement} */
export function toast(...content) {
  const note = toasts.appendChild(make("div", { onclick: () => note.remove() }, ...content));
  tint(note);
  setTimeout(() => note.remove(), TOAST_MS);
  if (toasts.children.length > MOST_TOASTS) toasts.firstChild.remove();
  return note;
}

/** @type {(said: import("./line.js").Said) => HTMLElement} */
function entryFor({ token, command }) {
  const last = log.lastElementChild;
  const entry = token !== null && last?.token === token ? last : make("article", { token, className: "fresh" });
  if (entry !== last) {
    if (token !== null) log.querySelectorAll(".fresh").forEach((old) => old.classList.remove("fresh"));
    log.append(entry);
  }
  // A key's command grows as its questions are answered.
  if (command) (entry.querySelector(".command") ?? entry.appendChild(make("p", { className: "command" }))).textContent = command;
  return entry;
}

/**
 * @param {import("./line.js").Said} said
 * @param {boolean} isLive False for what is only being shown again, after a reload.
 */
export function add(said, isLive) {
  if (!said.command && !said.html && !said.message) return;
  const entry = entryFor(said);
  entry.append(parse(said.html));
  if (said.message) entry.append(make("p", { className: "said failed" }, said.message));
  tint(entry);
  while (entry.children.length > MOST_LINES_OF_ONE) entry.children[1].remove();
  if (log.children.length > MOST_ENTRIES) log.firstChild.remove();
  showLatest();
  if (isLive && said.token === null) toast(parse(said.html), said.message);
  if (isLive && said.is_large && said.token !== null && said.question === null) {
    setOpen(true);
    entry.scrollIntoView({ block: "start" });
  }
}

toggle.addEventListener("click", () => setOpen(!dock.classList.contains("open")));
