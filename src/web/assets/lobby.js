// The lobby works without this. It adds each game's colours, copying, and asking before a game is put away.

import { asReached, copy } from "./dom.js";

for (const element of document.querySelectorAll("[data-colors]")) {
  for (const [name, value] of JSON.parse(element.dataset.colors)) element.style.setProperty(name, value);
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => copy(asReached(button.dataset.copy), button));
}

for (const form of document.querySelectorAll("form[data-confirm]")) {
  form.addEventListener("submit", (event) => confirm(form.dataset.confirm) || event.preventDefault());
}
