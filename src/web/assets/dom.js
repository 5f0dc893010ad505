// Small helpers for the document.

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

/**
 * Makes an element. Text among the children stays text.
 * @param {string} tag
 * @param {Record<string, any>} [properties]
 * @param {...(Node | string)} children
 * @returns {any}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Reads HTML that the server has made, and so has escaped.
 * @param {string} html
 * @returns {DocumentFragment}
 */
export function parse(html) {
  return make("template", { innerHTML: html }).content;
}

/**
 * Gives text its colours. The page's policy forbids styles in markup, but not those that a script sets.
 * @param {ParentNode} root
 */
export function tint(root) {
  for (const element of root.querySelectorAll("[data-tint]")) {
    element.style.setProperty("--tint", element.dataset.tint);
  }
}

/**
 * Copies text, and has the button say so. Over plain HTTP there is no clipboard, so the text is shown to be copied.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    window.prompt("Copy this:", text);
  }
}

/** What this tab keeps across a reload. */
export class Memory {
  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  /** @type {(name: string) => any} */
  get(name) {
    return JSON.parse(sessionStorage.getItem(`${this.prefix} ${name}`) ?? "null");
  }

  /** @type {(name: string, value: any) => void} */
  set(name, value) {
    sessionStorage.setItem(`${this.prefix} ${name}`, JSON.stringify(value));
  }
}

/**
 * One of the server's links, by the address that this browser knows it by, which the server may not know itself.
 * @param {string} link
 * @returns {string}
 */
export function asReached(link) {
  const { hostname, pathname } = new URL(link);
  return hostname === "localhost" ? location.origin + pathname : link;
}
