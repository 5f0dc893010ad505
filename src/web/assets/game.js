// A world's page. The server draws everything; this shows what it sends, and tells it what the player does.

import { clearRefusals, Controls } from "./controls.js";
import "./diagram.js";
import * as dialog from "./dialog.js";
import { byId, make, Memory, parse, tint } from "./dom.js";
import { Drafts } from "./drafts.js";
import { linkInvitations } from "./invitation.js";
import { Line } from "./line.js";
import * as log from "./log.js";
import { morph } from "./morph.js";
import "./movie.js";
import { Prompt } from "./prompt.js";
import "./tile-map.js";

/** A reload reconnects sooner than this, and so does a passing hiccup. */
const TROUBLE_MS = 1200;
const SHORTEST_STAY_MS = 100;

const { address: world, name: worldName } = document.body.dataset;
const memory = new Memory(world);
const line = new Line(world, memory, currentAddress);
const drafts = new Drafts(memory);
const prompt = new Prompt(line, memory);
const controls = new Controls(line, drafts, visit);
const otherTabs = new BroadcastChannel(world);
/** The address of the page that is shown; null until the first arrives. @type {?string} */
let shown = null;
let troubleTimer = 0;
let linkTimer = 0;

/** @returns {string} */
function currentAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

/** @type {(address: string) => string} */
const pageOf = (address) => address.split("/")[0];

/**
 * Picking things out on one page leaves no trail for Back to go through.
 * @type {(address: string, isSelection?: boolean) => void}
 */
function visit(address, isSelection = false) {
  const current = byId("navigation").querySelector("[aria-current]")?.hash.slice(1);
  const isSamePage = [pageOf(currentAddress()), current].includes(pageOf(address)) && document.querySelector(".spread");
  if (address !== currentAddress()) history[isSelection && isSamePage ? "replaceState" : "pushState"](null, "", `#${address}`);
  line.send({ watch: address });
}

/** @returns {Map<string, number>} Each tab's badge, by its address. */
function badges() {
  return new Map([...byId("navigation").querySelectorAll("a")].map((tab) => [tab.hash, Number(tab.dataset.badge)]));
}

/** @param {string} html */
function showNavigation(html) {
  const before = badges();
  morph(byId("navigation"), parse(html));
  for (const tab of byId("navigation").querySelectorAll("a")) {
    const count = Number(tab.dataset.badge);
    const title = tab.querySelector("span").textContent;
    if (count <= (before.get(tab.hash) ?? count)) continue;
    byId("toasts").querySelector(`a[href="${CSS.escape(tab.hash)}"]`)?.parentNode.remove();
    log.toast(make("a", { href: tab.hash }, `${title}: ${count} new`));
  }
}

/** Another page starts at its top. The focus moves with it, unless the player is typing. */
function arrive() {
  byId("main").scrollTop = 0;
  byId("navigation").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (document.activeElement !== byId("line")) byId("main").focus();
}

/** @param {Record<string, string>} regions Those that have changed. */
function showFrame({ address = shown, title, mode, keys, navigation, ...others }) {
  const isMoved = shown !== null && address !== shown;
  const hadMap = document.querySelector("#page .spread") !== null;
  const lastTitle = document.title;
  if (title !== undefined) document.title = `${title} · ${worldName}`;
  if (mode !== undefined) byId("mode").textContent = `${mode}>`;
  if (keys !== undefined) controls.keys = keys.split(" ");
  if (navigation !== undefined) showNavigation(navigation);
  const isOtherPage = document.title !== lastTitle;
  if (isMoved) clearRefusals();
  if (isOtherPage && others.page !== undefined) byId("page").replaceChildren();
  for (const [id, html] of Object.entries(others)) {
    morph(byId(id), parse(html));
    tint(byId(id));
    drafts.restore(byId(id));
  }
  if (shown !== null && (isOtherPage || (isMoved && !hadMap))) arrive();
  shown = address;
  showTimes();
  if (others.page !== undefined) timeLink();
}

/** A link may follow itself after a while, unless the player has gone elsewhere by then. */
function timeLink() {
  const [link, from] = [byId("page").querySelector("a[data-after]"), location.hash];
  clearTimeout(linkTimer);
  if (link) linkTimer = setTimeout(() => location.hash === from && visit(link.getAttribute("href").slice(1), true), Math.max(SHORTEST_STAY_MS, link.dataset.after));
}

/** @param {import("./line.js").Said & { isOurs: boolean }} said */
function hear(said) {
  const isLive = shown !== null;
  log.add(said, isLive);
  linkInvitations(byId("log"));
  if (said.token === null) return;
  byId("progress").hidden = said.progress === null;
  if (said.progress) Object.assign(byId("progress").firstChild, { max: said.progress[0] + said.progress[1], value: said.progress[0] });
  if (said.question === null) return dialog.dismiss();
  line.dropKeys();
  dialog.ask(said.question, said.html, (text) => line.answer(said.number, text));
}

/**
 * Has the server set or clear its cookie.
 * @param {boolean} isLoggedIn
 */
function keepSession(isLoggedIn) {
  fetch(`${world}/session`, { method: "POST", body: line.key, keepalive: true });
  if (isLoggedIn) return;
  log.clear();
  drafts.forget();
  memory.set("history", []);
  otherTabs.postMessage("logged out");
}

function showTimes() {
  for (const time of document.querySelectorAll("time[data-until]")) {
    const left = Math.max(0, Math.round(time.dataset.until - Date.now() / 1000));
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    time.textContent = hours > 0 ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds).padStart(2, "0")}`;
  }
}

/** @param {?string} text */
function showTrouble(text) {
  Object.assign(byId("trouble"), { hidden: text === null, textContent: text });
}

line.addEventListener("frame", ({ detail }) => showFrame(detail));
line.addEventListener("said", ({ detail }) => hear(detail));
line.addEventListener("session", ({ detail }) => keepSession(detail));
line.addEventListener("open", () => {
  clearTimeout(troubleTimer);
  troubleTimer = 0;
  showTrouble(null);
});
line.addEventListener("lost", () => {
  troubleTimer ||= setTimeout(() => showTrouble("Reconnecting. What you do meanwhile is sent once the server is back."), TROUBLE_MS);
});
otherTabs.onmessage = () => byId("navigation").firstChild && line.order({ line: "logout" });
addEventListener("hashchange", () => (log.setOpen(false), line.send({ watch: currentAddress() })));
byId("stop").addEventListener("click", () => line.stop());
byId("skip").addEventListener("click", () => byId("main").focus());
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, select, textarea");
  if (event.key === "Escape" && !byId("progress").hidden) line.stop();
  else if (event.key === "Escape" && (event.target === byId("line") || byId("dock").matches(".open"))) (log.setOpen(false), byId("main").focus());
  else if ((event.key === "/" || event.key === ":") && !isTyping && !event.defaultPrevented) (event.preventDefault(), prompt.focus());
});
setInterval(showTimes, 1000);
line.connect();
