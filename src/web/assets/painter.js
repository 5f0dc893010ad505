// Painting a board on a canvas, whole as a minimap or in part as the map.

import { sprite } from "./tiles.js";

/** @typedef {import("./board.js").Board} Board */

const FOG = { shape: "square", fill: "#05080f66" };
const MINIMAP_SHARE = 0.2;
const SMALLEST_MINIMAP = 84;

/** One painting of the map. Squares are a whole number of pixels wide, so that no seam shows between them. */
export class Painting {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Board} board
   * @param {import("./viewport.js").Viewport} viewport
   */
  constructor(canvas, board, viewport) {
    const [width, height] = [viewport.width, viewport.height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.board = board;
    this.context = canvas.getContext("2d");
    this.style = getComputedStyle(canvas);
    this.ink = this.style.color;
    this.exact = viewport.scale * devicePixelRatio;
    this.size = Math.ceil(this.exact);
    [this.left, this.top] = [width / 2 - viewport.x * this.exact, height / 2 - viewport.y * this.exact];
    const span = (start, pixels, pitch, count) =>
      [Math.max(0, Math.floor(-start / pitch) - 1), Math.min(count, Math.ceil((pixels - start) / pitch) + 1)];
    this.rows = span(this.top, height, this.exact * board.pitch, board.rows);
    this.columns = span(this.left, width, this.exact, board.columns);
    this.context.clearRect(0, 0, width, height);
  }

  /** @type {(square: number) => [number, number]} */
  #pixelOf(square) {
    const [x, y] = this.board.middleOf(square);
    return [this.left + x * this.exact, this.top + y * this.exact];
  }

  /** Squares take exactly the pixels up to the next, so that fog never lies twice. @type {(image: OffscreenCanvas, row: number, column: number) => void} */
  #stamp(image, row, column) {
    const { board, exact, context } = this;
    const [x, y] = [this.left + (column + board.indent(row)) * exact, this.top + row * board.pitch * exact];
    if (board.indents) return context.drawImage(image, x + (exact - image.width) / 2, y + (exact * board.pitch - image.height) / 2);
    const [left, top] = [Math.round(x), Math.round(y)];
    const [width, height] = [Math.round(x + exact) - left, Math.round(y + exact) - top];
    context.drawImage(image, 0, 0, width, height, left, top, width, height);
  }

  /** @param {{ cells: Uint32Array, tiles: any[] }} layer */
  #layer(layer) {
    const images = [];
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let column = this.columns[0]; column < this.columns[1]; column++) {
        const value = layer.cells[row * this.board.columns + column];
        if (!layer.tiles[value]) continue;
        const joins = this.board.joins(layer, row, column);
        this.#stamp((images[16 * value + joins] ??= sprite(layer.tiles[value], this.size, joins, this.ink)), row, column);
      }
    }
  }

  /** @param {{ from: number, to: number, color: string }} route */
  #arrow({ from, to, color }) {
    const [[x0, y0], [x1, y1]] = [from, to].map((square) => this.#pixelOf(square));
    const [context, length, head] = [this.context, Math.hypot(x1 - x0, y1 - y0), Math.max(5, 0.36 * this.size)];
    if (length === 0) return;
    context.save();
    context.translate(x1, y1);
    context.rotate(Math.atan2(y1 - y0, x1 - x0));
    Object.assign(context, { strokeStyle: color, fillStyle: color, lineWidth: Math.max(1.5, 0.08 * this.size) });
    context.setLineDash([2.5 * context.lineWidth, 1.8 * context.lineWidth]);
    context.stroke(new Path2D(`M${-head} 0H${Math.min(-head, 0.45 * this.size - length)}`));
    context.fill(new Path2D(`M0 0l${-head} ${head / 2}v${-head}z`));
    context.restore();
  }

  /** @type {(square: number, color: string, weight: number) => void} */
  #frame(square, color, weight) {
    const [[x, y], context, side] = [this.#pixelOf(square), this.context, Math.max(10, 1.1 * this.size)];
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, side / 4);
    for (const [strokeStyle, lineWidth] of [["#000a", (weight + 2) * devicePixelRatio], [color, weight * devicePixelRatio]]) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke();
    }
  }

  /** @param {?number} pointed The square under the pointer. */
  paint(pointed) {
    const { layers, dim, marks, routes, cursor, indents } = this.board;
    layers.forEach((layer) => this.#layer(layer));
    if (dim) this.#layer({ cells: dim, tiles: [null, FOG] });
    routes.forEach((route) => this.#arrow(route));
    for (const [square, tile] of marks) {
      this.#stamp(sprite(tile, this.size, indents ? null : 0, this.ink), ...this.board.rowAndColumn(square));
    }
    if (pointed !== null) this.#frame(pointed, "#fff9", 1);
    if (cursor !== null) this.#frame(cursor, this.style.getPropertyValue("--accent"), 2.5);
  }
}

/**
 * The whole board, a pixel to a square, each in the colour of its top tile.
 * @type {(board: Board) => OffscreenCanvas}
 */
export function overview(board) {
  const canvas = new OffscreenCanvas(board.columns, board.rows);
  const context = canvas.getContext("2d");
  for (const { cells, tiles } of board.layers) {
    const colors = tiles.map((tile) => (tile?.text?.trim() && tile.shape === "square" ? tile.color : tile?.fill));
    for (let start = 0, end = 1; start < cells.length; start = end++) {
      while (end % board.columns !== 0 && cells[end] === cells[start]) end++;
      if (!colors[cells[start]] || tiles[cells[start]].shape === "badge") continue;
      context.fillStyle = colors[cells[start]];
      context.fillRect(start % board.columns, Math.floor(start / board.columns), end - start, 1);
    }
  }
  return canvas;
}

/**
 * It is hidden while the whole map is in sight anyway.
 * @type {(canvas: HTMLCanvasElement, image: OffscreenCanvas, viewport: import("./viewport.js").Viewport) => void}
 */
export function paintMinimap(canvas, image, viewport) {
  const [, , across, down] = viewport.area;
  const room = Math.max(SMALLEST_MINIMAP, MINIMAP_SHARE * viewport.width);
  const scale = Math.min(room / across, (0.3 * viewport.height) / down);
  Object.assign(canvas, { width: across * scale, height: down * scale, hidden: viewport.scale <= 1.05 * viewport.fittingScale });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#05080f", strokeStyle: "#fff", imageSmoothingEnabled: scale < 1 });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [width, height] = [viewport.width, viewport.height].map((pixels) => (pixels / viewport.scale) * scale);
  context.strokeRect(viewport.x * scale - width / 2, viewport.y * scale - height / 2, width, height);
}
