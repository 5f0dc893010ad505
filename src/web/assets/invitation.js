// Links to give to friends.

import { asReached, copy, make } from "./dom.js";

const { link, private: isPrivate } = document.body.dataset;
const base = asReached(link);

/** `<satrap-link>` shows the world's address, with the invitation whose code it has in `data-code`, if any. */
customElements.define("satrap-link", class extends HTMLElement {
  connectedCallback() {
    const address = this.dataset.code ? `${base}#~invited/${this.dataset.code}` : base;
    const field = make("input", { value: address, readOnly: true, ariaLabel: "Link", onfocus: () => field.select() });
    const button = make("button", { type: "button", onclick: () => copy(address, button) }, "Copy");
    const advice = isPrivate === undefined
      ? `From a terminal: satrap join ${base}`
      : "It works only on this machine, until the server is started with --listen or --public-url.";
    this.replaceChildren(field, button, this.dataset.code ? "" : make("p", { className: "dim" }, advice));
  }
});

/**
 * Turns the codes that `world invite` shows into links.
 * @param {ParentNode} root
 */
export function linkInvitations(root) {
  for (const cell of root.querySelectorAll("table[data-name=invitations] td:not(:has(*))")) {
    const shown = make("satrap-link");
    shown.dataset.code = cell.textContent;
    cell.append(shown);
  }
}
