// Buttons, forms, clicks on maps, and keys: each becomes an order, and a refusal appears beside what caused it.

import { confirm } from "./dialog.js";
import { byId, make } from "./dom.js";
import { fieldsOf } from "./drafts.js";
import { OWN } from "./morph.js";

/** @typedef {{ command?: ?string, link?: ?string, then?: ?string, confirm?: string, disabled?: string }} Target */

/** A second tap this soon after the first, on the same control, is part of a double tap. */
const DOUBLE_TAP_MS = 350;
const KEY_NAMES = { " ": "space", ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

export function clearRefusals() {
  document.querySelectorAll(`.refusal[${OWN}]`).forEach((note) => note.remove());
}

/** @type {(source: Element, message: string) => void} */
function refuse(source, message) {
  const note = make("p", { className: "refusal", role: "alert" }, message);
  note.setAttribute(OWN, "");
  const holder = source.closest("form, satrap-map, satrap-diagram");
  if (!source.isConnected || source.closest("#log")) byId("page").prepend(note);
  else if (holder) holder.append(note);
  else (source.closest(".tree") ?? source).after(note);
  note.scrollIntoView({ block: "nearest" });
}

export class Controls {
  /** The keys that mean something in the game's present mode. @type {string[]} */
  keys = [];
  #lastClick = { x: NaN, y: NaN, time: 0 };

  /**
   * @param {import("./line.js").Line} line
   * @param {import("./drafts.js").Drafts} drafts
   * @param {(address: string, isSelection?: boolean) => void} visit
   */
  constructor(line, drafts, visit) {
    Object.assign(this, { line, drafts, visit });
    document.addEventListener("click", (event) => this.#click(event));
    document.addEventListener("submit", (event) => this.#submit(event));
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("satrap-pick", ({ target, detail }) => this.#isRepeat(detail.event) || this.#follow(target, detail.target));
  }

  /**
   * Whether a click is the second of a double one. By then another control may stand under the pointer.
   * @param {any} event
   */
  #isRepeat(event) {
    const { x, y, time } = this.#lastClick;
    const isPointed = event.type !== "keydown" && event.detail !== 0;
    const isNear = Math.hypot(event.clientX - x, event.clientY - y) < 8;
    const isRepeat = isPointed && isNear && (event.detail === 2 || event.timeStamp - time < DOUBLE_TAP_MS);
    if (isPointed && !isRepeat) this.#lastClick = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    return isRepeat;
  }

  /** @param {any} event */
  #click(event) {
    const control = event.target.closest("button[data-command], form[data-command] button, .spot[role]");
    if (!control) return;
    if (this.#isRepeat(event)) return event.preventDefault();
    if (control.type !== "submit") this.#follow(control, control.dataset);
  }

  /** @type {(source: Element, target: Target) => void} */
  #follow(source, target) {
    if (target.command) this.#give(source, { line: target.command }, target);
    else if (typeof target.link === "string") this.visit(target.link, true);
  }

  /** @param {any} event */
  #submit(event) {
    const form = event.target;
    if (!form.matches("form[data-command]")) return;
    event.preventDefault();
    const fields = fieldsOf(form);
    const isSecret = fields.some(({ type }) => type === "password");
    this.#give(form, { form: [form.dataset.command, fields.map(({ value }) => value)] }, form.querySelector("button").dataset, isSecret);
  }

  /** @type {(source: Element, order: import("./line.js").Order, target: Target, isSecret?: boolean) => Promise<void>} */
  async #give(source, order, { then, confirm: question, disabled }, isSecret = false) {
    if (source.ariaBusy === "true") return;
    clearRefusals();
    if (disabled !== undefined) return refuse(source, disabled);
    if (question !== undefined && !(await confirm(question))) return;
    source.ariaBusy = "true";
    const done = ({ outcome, message }) => {
      source.ariaBusy = null;
      if (outcome !== "ok") return refuse(source, message);
      if (source.matches("form")) this.drafts.discard(source);
      if (typeof then === "string") this.visit(then, true);
    };
    this.line.order(order, { isSecret, done });
  }

  /** A control that has the focus keeps the keys that work it. @param {any} event */
  #press(event) {
    const isActivation = event.key === "Enter" || event.key === " ";
    if (isActivation && event.repeat && event.target.matches("button, input")) return event.preventDefault();
    if (isActivation && event.target.matches(".spot")) return (event.preventDefault(), this.#follow(event.target, event.target.dataset));
    const map = document.querySelector("satrap-map[data-keys]");
    const isTaken = event.target.matches("input, select, textarea") || (isActivation && event.target.matches("a, button:focus-visible"));
    if (!map || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab") return;
    const shift = event.shiftKey && event.key.startsWith("Arrow") ? "shift_" : "";
    const key = shift + (KEY_NAMES[event.key] ?? event.key.toLowerCase());
    if (!this.keys.includes(key)) return;
    event.preventDefault();
    clearRefusals();
    map.dropPointer();
    this.line.order({ key }, { done: ({ outcome, message }) => outcome === "ok" || refuse(map, message) });
  }
}
