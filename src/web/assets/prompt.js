// The prompt, with completion, hints and history.

import { byId, make } from "./dom.js";

/**
 * @typedef {object} Assistance
 * @property {string} line
 * @property {?[number, string[]]} completions
 * @property {?string} hint
 * @property {?number} secret_start
 */

const MOST_COMPLETIONS = 60;
const MOST_HISTORY = 200;

const [form, input, list, hint] = ["prompt", "line", "completions", "hint"].map(byId);

/** @type {(words: string[]) => string} */
function commonStart(words) {
  const [first, last] = [words.toSorted()[0], words.toSorted().at(-1)];
  const length = [...first].findIndex((letter, index) => letter !== [...last][index]);
  return length < 0 ? first : [...first].slice(0, length).join("");
}

export class Prompt {
  /** The part of the line that completions follow, and the completions. */
  #stem = "";
  /** @type {string[]} */
  #words = [];
  #chosen = -1;
  #recalled = 0;
  /** Whether Tab was pressed before the server had answered. */
  #wantsCompletion = false;
  #isCurrent = false;

  /**
   * @param {import("./line.js").Line} line
   * @param {import("./dom.js").Memory} memory
   */
  constructor(line, memory) {
    this.line = line;
    this.memory = memory;
    input.value = memory.get("typed") ?? "";
    line.addEventListener("assistance", ({ detail }) => this.#assist(detail));
    form.addEventListener("submit", (event) => (event.preventDefault(), this.#run(input.value)));
    input.addEventListener("input", () => this.#ask());
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("paste", (event) => this.#paste(event));
    input.addEventListener("blur", () => this.#offer([]));
    list.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      if (event.target.matches("li")) this.#set(`${this.#stem}${event.target.textContent} `);
    });
  }

  focus() {
    input.focus();
  }

  /** @param {string} text */
  #set(text) {
    input.value = text;
    this.#ask();
  }

  #ask() {
    this.#isCurrent = false;
    this.#chosen = -1;
    if (input.value) this.line.send({ assist: input.value });
    else this.#assist({ line: "", completions: null, hint: null, secret_start: null });
  }

  /** @param {Assistance} assistance */
  #assist({ line, completions, hint: usage, secret_start }) {
    if (line !== input.value) return;
    const bytes = new TextEncoder().encode(line);
    const isSecret = secret_start !== null && secret_start < bytes.length;
    const [start, words] = completions ?? [0, []];
    input.classList.toggle("secret", isSecret);
    this.memory.set("typed", isSecret ? "" : line);
    hint.textContent = usage ?? "";
    [this.#stem, this.#isCurrent] = [new TextDecoder().decode(bytes.slice(0, start)), true];
    this.#offer(document.activeElement === input ? words.filter((word) => this.#stem + word !== line) : []);
    if (this.#wantsCompletion) this.#complete(1);
  }

  /** @param {string[]} words */
  #offer(words) {
    this.#words = words.slice(0, MOST_COMPLETIONS);
    const item = (word, index) => make("li", { role: "option", ariaSelected: String(index === this.#chosen) }, word);
    list.replaceChildren(...this.#words.map(item));
    list.hidden = words.length === 0;
    input.ariaExpanded = String(!list.hidden);
  }

  /**
   * Completes as far as the words agree, and from there goes through them.
   * @param {number} step
   */
  #complete(step) {
    this.#wantsCompletion = !this.#isCurrent;
    if (!this.#isCurrent || this.#words.length === 0) return;
    const shared = this.#stem + commonStart(this.#words);
    if (this.#words.length === 1) return this.#set(`${shared} `);
    if (this.#chosen < 0 && shared.length > input.value.length) return this.#set(shared);
    this.#chosen = (Math.max(this.#chosen, step < 0 ? 0 : -1) + step + this.#words.length) % this.#words.length;
    input.value = this.#stem + this.#words[this.#chosen];
    this.#offer(this.#words);
  }

  /** @param {number} step */
  #recall(step) {
    const history = this.memory.get("history") ?? [];
    this.#recalled = Math.min(history.length, Math.max(0, this.#recalled + step));
    this.#set(history[history.length - this.#recalled] ?? "");
  }

  /** With nothing to complete, Tab leaves the prompt as it does any field. @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Tab" && input.value && (!list.hidden || !this.#isCurrent)) this.#complete(event.shiftKey ? -1 : 1);
    else if (event.key === "ArrowUp") this.#recall(1);
    else if (event.key === "ArrowDown") this.#recall(-1);
    else if (event.key === "Escape" && !list.hidden) (this.#offer([]), event.stopPropagation());
    else return;
    event.preventDefault();
  }

  /** Several pasted lines are several commands. @param {ClipboardEvent} event */
  #paste(event) {
    const lines = event.clipboardData.getData("text").trim().split(/\s*[\r\n]\s*/);
    if (lines.length < 2) return;
    event.preventDefault();
    lines[0] = input.value + lines[0];
    lines.forEach((text) => this.#run(text));
  }

  /**
   * Only the server knows which words are passwords, so history holds the line as it comes back.
   * @param {string} text
   */
  #run(text) {
    if (!text.trim()) return;
    const isSecret = !this.#isCurrent || input.classList.contains("secret");
    const done = ({ command }) => {
      const earlier = (this.memory.get("history") ?? []).filter((old) => old !== command);
      if (command) this.memory.set("history", [...earlier, command].slice(-MOST_HISTORY));
    };
    this.line.order({ line: text }, { isSecret, done });
    [this.#recalled, this.#wantsCompletion] = [0, false];
    this.#set("");
  }
}
