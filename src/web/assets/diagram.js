// `<satrap-diagram>`: a map that the server draws as SVG, and that can be moved and zoomed here.

import { morph } from "./morph.js";
import { pick, Viewport } from "./viewport.js";

const MOST_ZOOM = 60;
/** A label is taken to be this many pixels to a letter, and this high. */
const LETTER = 6.6;
const LABEL_HEIGHT = 14;
/** A minor spot's label needs this many times its own room. */
const MINOR_ROOM = 1.7;
const PAN_PIXELS = 60;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(spot: any) => [number, number]} */
function placeOf(spot) {
  const { e, f } = spot.parentNode.transform.baseVal[0].matrix;
  return [e, f];
}

customElements.define("satrap-diagram", class extends HTMLElement {
  /** The area and the focus that were last looked at. */
  #framed = "";
  /** The scale at which the labels were last sorted out. */
  #labelled = 0;

  connectedCallback() {
    this.tabIndex = 0;
    this.viewport ??= this.#begin();
  }

  /** @returns {Viewport} */
  #begin() {
    const viewport = new Viewport(this, () => this.#show());
    new ResizeObserver(() => this.#frame()).observe(this);
    this.addEventListener("click", (event) => event.target.closest(".spot[role]") || this.#pickPoint(viewport.pointAt(event), event));
    this.addEventListener("keydown", (event) => this.#press(event));
    this.addEventListener("focusin", ({ target }) => {
      if (target.matches(".spot:focus-visible") && !viewport.shows(...placeOf(target), 20)) viewport.lookAt(...placeOf(target));
    });
    return viewport;
  }

  /** Becomes like a newer one. @param {Element} fresh */
  take(fresh) {
    morph(this.querySelector(".world"), fresh.querySelector(".world"));
    this.#labelled = 0;
    this.#frame();
  }

  /** It stays where the player has put it, unless its area changes or a new focus is out of sight. */
  #frame() {
    const { area, focus } = (this.settings = JSON.parse(this.dataset.settings));
    const viewport = this.viewport;
    if (viewport.width === 0) return;
    viewport.area = area;
    viewport.largestScale = viewport.fittingScale * MOST_ZOOM;
    const [x, y, width] = focus ?? [area[0] + area[2] / 2, area[1] + area[3] / 2, null];
    const [wasArea, wasWidth, wasFocus] = this.#framed.split(";");
    this.#framed = `${area};${width};${focus}`;
    const scale = width ? Math.min(viewport.width, 1.3 * viewport.height) / width : 0.94 * viewport.fittingScale;
    if (wasArea !== String(area) || wasWidth !== String(width)) viewport.lookAt(x, y, scale);
    else if (wasFocus !== String(focus) && !viewport.shows(x, y, 30)) viewport.lookAt(x, y);
    else viewport.lookAt(viewport.x, viewport.y);
  }

  #show() {
    const { x, y, scale, width, height } = this.viewport;
    const world = this.querySelector(".world");
    world.setAttribute("transform", `translate(${width / 2 - x * scale} ${height / 2 - y * scale}) scale(${scale})`);
    if (scale === this.#labelled) return;
    world.style.setProperty("--pixel", 1 / scale);
    this.#sortLabels((this.#labelled = scale));
  }

  /** Hides each label that would run into a more important one. @param {number} scale */
  #sortLabels(scale) {
    const rank = (spot) => (spot.matches(".chosen") ? 0 : spot.matches(".minor") ? 2 : 1);
    const taken = [];
    for (const spot of [...this.querySelectorAll(".spot:has(.label)")].sort((one, other) => rank(one) - rank(other))) {
      const labels = [...spot.querySelectorAll(".label")];
      const offset = labels[0].parentNode.transform.baseVal[0]?.matrix ?? { e: 0, f: 0 };
      const [x, y] = placeOf(spot).map((value) => value * scale);
      const width = LETTER * Math.max(...labels.map(({ textContent }) => textContent.length));
      const height = LABEL_HEIGHT * labels.length;
      const box = { x: x + offset.e, y: y + offset.f + Number(labels[0].getAttribute("y")) + height / 2, width, height };
      const room = (rank(spot) === 2 ? MINOR_ROOM : 1) / 2;
      const overlaps = (other) => Math.abs(other.x - box.x) < room * (other.width + width) && Math.abs(other.y - box.y) < room * (other.height + height);
      if (!spot.classList.toggle("crowded", taken.some(overlaps))) taken.push(box);
    }
  }

  /** @type {(point: [number, number], event: Event) => void} */
  #pickPoint([x, y], event) {
    const fill = (text) => text.replaceAll("{x}", Math.round(x)).replaceAll("{y}", Math.round(y));
    if (this.settings.click) pick(this, this.settings.click, fill, event);
  }

  /** Arrows move the map, and Enter picks what is in its middle. @param {KeyboardEvent} event */
  #press(event) {
    const { x, y, scale } = this.viewport;
    const [across, down] = ARROWS[event.key] ?? [];
    if (event.key === "Enter" && event.target === this) this.#pickPoint([x, y], event);
    if (across === undefined) return;
    event.preventDefault();
    this.viewport.lookAt(x + (across * PAN_PIXELS) / scale, y + (down * PAN_PIXELS) / scale);
  }
});
