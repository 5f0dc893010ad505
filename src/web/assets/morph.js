// Changing a page into a newer one in place, so that focus, typing and the position of maps are kept.

/** Marks what the browser has added, and the server knows nothing of. */
export const OWN = "data-own";

/** Set by scripts, and so missing from whatever the server sends. */
const OWN_ATTRIBUTES = ["style", "aria-busy"];

/**
 * Nodes with the same identity can be changed into each other. A form or a field never becomes another one.
 * @param {any} node
 * @returns {string}
 */
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const key = node.getAttribute("data-command") ?? node.getAttribute("name") ?? "";
  const kind = node.matches("div, section") ? node.className : "";
  return `${node.nodeName} ${kind} ${key}`;
}

/** @type {(element: Element) => boolean} */
const isCustom = (element) => element.localName.includes("-");

/** @type {(old: Element, fresh: Element) => void} */
function copyAttributes(old, fresh) {
  for (const { name } of isCustom(old) ? [] : [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !OWN_ATTRIBUTES.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** @type {(old: any, fresh: any) => void} */
function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const chosen = old.localName === "select" && old.isEdited ? old.value : null;
  copyAttributes(old, fresh);
  if (isCustom(old)) return old.take?.(fresh);
  morph(old, fresh);
  if (chosen !== null && [...old.options].some((option) => option.value === chosen)) old.value = chosen;
}

/**
 * Makes an element's children like those of another, which are used up.
 * @param {Element} parent
 * @param {ParentNode} model
 */
export function morph(parent, model) {
  const old = [...parent.childNodes].filter((node) => !node.hasAttribute?.(OWN));
  const identities = old.map(identity);
  let next = 0;
  for (const fresh of [...model.childNodes]) {
    const found = identities.indexOf(identity(fresh), next);
    if (found < 0) {
      parent.insertBefore(fresh, old[next] ?? null);
      continue;
    }
    old.slice(next, found).forEach((node) => node.remove());
    update(old[found], fresh);
    next = found + 1;
  }
  old.slice(next).forEach((node) => node.remove());
}
