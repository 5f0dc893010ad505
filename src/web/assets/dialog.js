// Asking the player something. Choices that have keys on a terminal have them here too.

import { byId, make, parse, tint } from "./dom.js";

/**
 * @typedef {object} Question
 * @property {string} label
 * @property {string} [expects]
 * @property {any} [default]
 * @property {string[]} choices
 * @property {Record<string, string>} keys
 * @property {boolean} [is_secret]
 */

/** More choices than this are typed, with suggestions. */
const MOST_BUTTONS = 16;

const dialog = byId("question");
/** @type {?(answer: ?string) => void} */
let respond = null;
/** @type {Record<string, string>} */
let keys = {};

/** @param {?string} answer */
function finish(answer) {
  const waiting = respond;
  dismiss();
  waiting?.(answer);
}

/** Closes the question without answering it. */
export function dismiss() {
  respond = null;
  dialog.close();
}

/** @type {(value: any) => string} */
const spelt = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? ""));

/** @type {(question: Question, word: string) => HTMLElement} */
function choice(question, word) {
  const key = Object.keys(question.keys).find((short) => question.keys[short] === word);
  const isUsual = word === spelt(question.default);
  const settings = { type: "button", className: isUsual ? "chosen" : "", autofocus: isUsual, onclick: () => finish(word) };
  return make("button", settings, word.replaceAll("_", " "), key ? make("kbd", {}, key) : "");
}

/** @type {(question: Question) => HTMLElement[]} */
function controls(question) {
  const words = question.choices.length > 0 ? question.choices : Object.values(question.keys);
  const cancel = make("button", { type: "button", className: "quiet", onclick: () => finish(null) }, "Cancel");
  if (words.length > 0 && words.length <= MOST_BUTTONS) {
    const buttons = words.map((word) => choice(question, word));
    return [make("div", { className: "toolbar" }, ...buttons, words.includes("no") ? "" : cancel)];
  }
  const type = question.is_secret ? "password" : "text";
  const input = make("input", { type, placeholder: spelt(question.default), autofocus: true, ariaLabel: question.label });
  input.setAttribute("list", "answers");
  const list = make("datalist", { id: "answers" }, ...words.map((value) => make("option", { value })));
  const onsubmit = (event) => (event.preventDefault(), finish(input.value));
  const buttons = make("div", { className: "toolbar" }, make("button", { className: "primary" }, "OK"), cancel);
  return [make("form", { onsubmit }, input, list, buttons)];
}

/**
 * @param {Question} question
 * @param {string} html What led up to it.
 * @param {(answer: ?string) => void} onAnswer Gets null if the player backs out.
 */
export function ask(question, html, onAnswer) {
  dialog.close();
  const lead = make("div", { className: "output" }, parse(html));
  dialog.replaceChildren(html ? lead : "", make("h2", { id: "question-text" }, question.label), ...controls(question));
  tint(dialog);
  [respond, keys] = [onAnswer, dialog.querySelector("input") ? {} : question.keys];
  dialog.showModal();
}

/** @type {(text: string) => Promise<boolean>} */
export function confirm(text) {
  const question = { label: text, default: false, choices: ["yes", "no"], keys: { y: "yes", n: "no" } };
  return new Promise((resolve) => ask(question, "", (answer) => resolve(answer === "yes")));
}

dialog.addEventListener("cancel", () => finish(null));
dialog.addEventListener("keydown", (event) => {
  event.stopPropagation();
  const key = event.key.toLowerCase();
  if (!Object.hasOwn(keys, key) || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  event.preventDefault();
  finish(keys[key]);
});
