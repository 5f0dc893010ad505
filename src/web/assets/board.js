// A map of tiles as the server sends it: where its squares are, and what is on them.

import { EAST, HEX_PITCH, NORTH, SOUTH, WEST } from "./tiles.js";

/** @typedef {import("./tiles.js").Tile} Tile */

/** @type {(runs: number[], length: number) => Uint32Array} */
function unpack(runs, length) {
  const cells = new Uint32Array(length);
  for (let index = 0, start = 0; index < runs.length; index += 2) {
    cells.fill(runs[index], start, (start += runs[index + 1]));
  }
  return cells;
}

/** Its units are the width of a square. */
export class Board {
  /** @param {Record<string, any>} data */
  constructor({ rows, columns, indents, layers, dim, marks, routes, cursor, focus, clicks }) {
    const cellsOf = (runs) => runs && unpack(runs, rows * columns);
    Object.assign(this, { rows, columns, indents, marks, routes, cursor, focus });
    /** @type {{ cells: Uint32Array, tiles: (?Tile)[] }[]} */
    this.layers = layers.map(({ cells, tiles }) => ({ cells: cellsOf(cells), tiles }));
    this.dim = cellsOf(dim);
    this.clicks = clicks.map(({ mask, target }) => ({ mask: cellsOf(mask), target }));
    this.pitch = indents ? HEX_PITCH : 1;
    this.area = [0, 0, columns + (indents ? 0.5 : 0), rows * this.pitch];
  }

  /** @type {(row: number) => number} */
  indent(row) {
    return this.indents?.[row & 1] ? 0.5 : 0;
  }

  /** @type {(square: number) => [number, number]} */
  rowAndColumn(square) {
    return [Math.floor(square / this.columns), square % this.columns];
  }

  /** @type {(square: number) => [number, number]} */
  middleOf(square) {
    const [row, column] = this.rowAndColumn(square);
    return [column + 0.5 + this.indent(row), (row + 0.5) * this.pitch];
  }

  /** @type {(row: number, column: number) => ?number} */
  square(row, column) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns ? row * this.columns + column : null;
  }

  /** @type {(point: [number, number]) => ?number} */
  squareAt([x, y]) {
    const row = Math.floor(y / this.pitch);
    return this.square(row, Math.floor(x - this.indent(row)));
  }

  /** The neighbours in a layer that are blobs too; null for hexagons. @type {(layer: any, row: number, column: number) => ?number} */
  joins({ cells, tiles }, row, column) {
    if (this.indents) return null;
    const square = row * this.columns + column;
    if (tiles[cells[square]].shape !== "blob") return 0;
    const bit = (isInside, other, side) => (!isInside || tiles[cells[other]]?.shape === "blob" ? side : 0);
    return bit(row > 0, square - this.columns, NORTH) | bit(column + 1 < this.columns, square + 1, EAST)
      | bit(row + 1 < this.rows, square + this.columns, SOUTH) | bit(column > 0, square - 1, WEST);
  }

  /** What is on a square, from the top down. @type {(square: number) => Tile[]} */
  tilesOn(square) {
    const marks = this.marks.filter(([marked]) => marked === square).map(([, tile]) => tile);
    return [...this.layers.map(({ cells, tiles }) => tiles[cells[square]]), ...marks].filter(Boolean).reverse();
  }

  /** What a click on a square does, if anything. @type {(square: ?number) => any} */
  targetOf(square) {
    return square === null ? undefined : this.clicks.findLast(({ mask }) => !mask || mask[square])?.target;
  }

  /** As commands spell it, and as the game's messages do. @type {(square: number) => string} */
  label(square) {
    const padded = (index, count) => String(index).padStart(Math.max(2, String(count - 1).length), "0");
    const [row, column] = this.rowAndColumn(square);
    return padded(row, this.rows) + padded(column, this.columns);
  }
}
