// Moving and zooming a map, by mouse, wheel, one finger or two, and by its buttons.

import { make } from "./dom.js";
import { OWN } from "./morph.js";

/** A pointer that moves further than this is dragging, and does not click. */
const DRAG_PIXELS = 6;
const ZOOM_STEP = 1.4;

export class Viewport {
  /** The point of the map that is in the middle, and the pixels to one of its units. */
  x = 0;
  y = 0;
  scale = 1;
  /** Left, top, width and height. */
  area = [0, 0, 1, 1];
  largestScale = 1;
  /** @type {Map<number, [number, number]>} */
  #pointers = new Map();
  #travelled = 0;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChange
   */
  constructor(element, onChange) {
    this.element = element;
    this.onChange = onChange;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("click", (event) => this.#travelled > DRAG_PIXELS && event.detail > 0 && event.stopImmediatePropagation(), true);
    element.addEventListener("keydown", (event) => this.#key(event));
    for (const name of ["pointerup", "pointercancel", "pointerleave"]) element.addEventListener(name, (event) => this.#release(event));
    const button = (text, ariaLabel, onclick) => make("button", { type: "button", ariaLabel, title: ariaLabel, onclick }, text);
    const buttons = make("div", { className: "zoom", onclick: (event) => event.stopPropagation() });
    buttons.append(button("+", "Zoom in", () => this.zoom(ZOOM_STEP)), button("−", "Zoom out", () => this.zoom(1 / ZOOM_STEP)));
    buttons.setAttribute(OWN, "");
    element.append(buttons);
  }

  get width() {
    return this.element.clientWidth;
  }

  get height() {
    return this.element.clientHeight;
  }

  /** The scale at which the whole map just fits. */
  get fittingScale() {
    return Math.min(this.width / this.area[2], this.height / this.area[3]);
  }

  /** @type {(event: { clientX: number, clientY: number }) => [number, number]} */
  pointAt({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    return [this.x + (clientX - box.x - box.width / 2) / this.scale, this.y + (clientY - box.y - box.height / 2) / this.scale];
  }

  /** Whether a point is in sight, at least `margin` pixels from the edge. @type {(x: number, y: number, margin: number) => boolean} */
  shows(x, y, margin) {
    return Math.abs(x - this.x) * this.scale <= this.width / 2 - margin && Math.abs(y - this.y) * this.scale <= this.height / 2 - margin;
  }

  /** @type {(x: number, y: number, scale?: number) => void} */
  lookAt(x, y, scale = this.scale) {
    const [left, top, width, height] = this.area;
    const least = 0.9 * this.fittingScale;
    this.scale = Math.max(Math.min(scale, this.largestScale), Math.min(least, this.largestScale));
    // The map may be dragged until a fifth of the screen is past its edge.
    const within = (value, start, length, pixels) => {
      const inset = Math.min(length / 2, (0.3 * pixels) / this.scale);
      return Math.min(Math.max(value, start + inset), start + length - inset);
    };
    [this.x, this.y] = [within(x, left, width, this.width), within(y, top, height, this.height)];
    this.onChange();
  }

  /** Zooms about a point, which stays where it is. @type {(factor: number, point?: [number, number]) => void} */
  zoom(factor, [x, y] = [this.x, this.y]) {
    const kept = this.scale / Math.max(Math.min(this.scale * factor, this.largestScale), 0.9 * this.fittingScale);
    this.lookAt(x + (this.x - x) * kept, y + (this.y - y) * kept, this.scale * factor);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1))) / 450), this.pointAt(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (!factor || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.zoom(factor);
  }

  /** @param {any} event */
  #press(event) {
    if (this.#pointers.size === 0) this.#travelled = 0;
    if (!event.target.closest(".zoom, .minimap")) this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const [across, down] = [event.clientX - before[0], event.clientY - before[1]];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#travelled += Math.hypot(across, down);
    if (this.#travelled <= DRAG_PIXELS) return;
    this.element.setPointerCapture(event.pointerId);
    this.element.classList.add("dragging");
    if (!other) return this.lookAt(this.x - across / this.scale, this.y - down / this.scale);
    const apart = (x, y) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    this.zoom(apart(event.clientX, event.clientY) / apart(...before), this.pointAt({ clientX: other[0], clientY: other[1] }));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#pointers.delete(event.pointerId);
    if (this.#pointers.size === 0) this.element.classList.remove("dragging");
  }
}

/**
 * Tells the page that something on a map was picked.
 * @param {HTMLElement} map
 * @param {import("./controls.js").Target} target
 * @param {(text: string, isLink: boolean) => string} fill Puts the place into the target's text.
 * @param {Event} event
 */
export function pick(map, { command, link, then }, fill, event) {
  const filled = (text, isLink) => (typeof text === "string" ? fill(text, isLink) : undefined);
  const target = { command: filled(command, false), link: filled(link, true), then: filled(then, true) };
  map.dispatchEvent(new CustomEvent("satrap-pick", { bubbles: true, detail: { target, event } }));
}
