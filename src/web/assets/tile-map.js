// `<satrap-map>`: a board on a canvas, with a minimap, that can be pointed at by mouse, finger or arrow keys.

import { Board } from "./board.js";
import { make } from "./dom.js";
import { overview, Painting, paintMinimap } from "./painter.js";
import { pick, Viewport } from "./viewport.js";

/** In pixels to a square. */
const USUAL_SCALE = 34;
const LARGEST_SCALE = 96;
/** The map follows a cursor that comes this many squares from its edge. */
const MARGIN = 1.5;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

customElements.define("satrap-map", class extends HTMLElement {
  /** @type {?Board} */
  board = null;
  /** @type {?number} */
  #pointed = null;
  /** The square that was last brought into sight; undefined until the map has been placed. @type {?number | undefined} */
  #followed = undefined;
  #source = "";
  #isPaintDue = false;

  connectedCallback() {
    if (!this.viewport) this.#begin();
    this.take();
  }

  #begin() {
    Object.assign(this, { tabIndex: 0, role: "application", ariaLabel: "Map. Arrows with Ctrl point at a square, and Enter picks it." });
    this.sheet = make("canvas", { className: "sheet" });
    this.minimap = make("canvas", { className: "minimap" });
    this.readout = make("p", { className: "readout", ariaLive: "polite" });
    this.append(this.sheet, this.minimap, this.readout);
    this.viewport = new Viewport(this, () => this.#repaint());
    this.viewport.largestScale = LARGEST_SCALE;
    new ResizeObserver(() => this.#follow()).observe(this);
    const squareUnder = (event) => this.board.squareAt(this.viewport.pointAt(event));
    this.sheet.addEventListener("click", (event) => this.#pick(squareUnder(event), event));
    this.sheet.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#point(squareUnder(event)));
    this.sheet.addEventListener("pointerleave", () => this.dropPointer());
    for (const name of ["pointerdown", "pointermove"]) this.minimap.addEventListener(name, (event) => this.#steer(event));
    this.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Takes up whatever its `data-map` now holds. */
  take(fresh = this) {
    this.toggleAttribute("data-keys", fresh.hasAttribute("data-keys"));
    if (this.dataset.map === undefined || this.dataset.map === this.#source) return;
    this.#source = this.dataset.map;
    this.show(JSON.parse(this.#source));
  }

  /** @param {Record<string, any>} data */
  show(data) {
    const before = this.board;
    this.board = new Board(data);
    this.overview = null;
    if (String(before?.area) !== String(this.board.area)) [this.#followed, this.#pointed] = [undefined, null];
    this.viewport.area = this.board.area;
    this.#describe();
    this.#follow();
  }

  dropPointer() {
    this.#point(null);
  }

  /** It stays where the player has put it until the cursor moves, and then only if that would leave its sight. */
  #follow() {
    const { viewport, board } = this;
    if (!board || viewport.width === 0) return;
    const square = board.cursor ?? board.focus;
    const [x, y] = square === null ? [board.area[2] / 2, board.area[3] / 2] : board.middleOf(square);
    const isLost = square !== null && square !== this.#followed && !viewport.shows(x, y, MARGIN * viewport.scale);
    if (this.#followed === undefined) viewport.lookAt(x, y, Math.max(square === null ? 0 : USUAL_SCALE, viewport.fittingScale));
    else if (isLost) viewport.lookAt(x, y);
    else viewport.lookAt(viewport.x, viewport.y);
    this.#followed = square;
  }

  #repaint() {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      if (!this.isConnected || this.viewport.width === 0) return;
      new Painting(this.sheet, this.board, this.viewport).paint(this.#pointed);
      paintMinimap(this.minimap, (this.overview ??= overview(this.board)), this.viewport);
      this.dispatchEvent(new CustomEvent("satrap-painted", { bubbles: true }));
    });
  }

  /** @param {?number} square */
  #point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.#describe();
    this.#repaint();
  }

  #describe() {
    const [square, target] = [this.#pointed, this.board.targetOf(this.#pointed)];
    const name = square === null ? null : this.board.tilesOn(square).find((tile) => tile.name)?.name;
    this.readout.textContent = square === null ? "" : [this.board.label(square), name, target?.hint].filter(Boolean).join(" · ");
    this.sheet.style.cursor = target?.command ? "crosshair" : target ? "pointer" : "";
  }

  /** @type {(square: ?number, event: Event) => void} */
  #pick(square, event) {
    const target = this.board.targetOf(square);
    const fill = (text, isLink) => text.replaceAll("{square}", isLink ? square : this.board.label(square));
    if (target) pick(this, target, fill, event);
  }

  /** @param {PointerEvent} event */
  #steer(event) {
    if (event.buttons === 0) return;
    const [, , width, height] = this.board.area;
    this.viewport.lookAt((width * event.offsetX) / this.minimap.clientWidth, (height * event.offsetY) / this.minimap.clientHeight);
  }

  /** Where the game has the arrows for itself, they point with Ctrl. @param {KeyboardEvent} event */
  #press(event) {
    const { board, viewport } = this;
    if (event.key === "Enter" && event.target === this && this.#pointed !== null) return (event.preventDefault(), this.#pick(this.#pointed, event));
    const step = ARROWS[event.key];
    if (!step || (this.hasAttribute("data-keys") && !event.ctrlKey)) return;
    event.preventDefault();
    const [row, column] = board.rowAndColumn(this.#pointed ?? board.cursor ?? board.squareAt([viewport.x, viewport.y]) ?? 0);
    this.#point(board.square(row + step[0], column + step[1]) ?? this.#pointed);
    const [x, y] = board.middleOf(this.#pointed ?? 0);
    if (!viewport.shows(x, y, viewport.scale)) viewport.lookAt(x, y);
  }
});
