// What tiles look like. Each is drawn once at the size in use, and copied from then on.

/**
 * @typedef {object} Tile
 * @property {"square" | "blob" | "token" | "disc" | "badge"} shape
 * @property {string} [fill]
 * @property {string} [edge]
 * @property {{ path: string, is_filled: boolean }} [icon]
 * @property {string} [text]
 * @property {string} [color]
 * @property {string} [name]
 */

/** Bits for the neighbours that a blob joins. */
export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
/** A hexagon is this much taller than it is wide, and its rows lie this far apart. */
export const HEX_HEIGHT = 2 / Math.sqrt(3);
export const HEX_PITCH = 0.75 * HEX_HEIGHT;

const ICON_BOX = 24;
/** Below this many pixels, an icon or a letter is only a blur. */
const LEGIBLE = 9;
const MOST_SPRITES = 4000;
/** How much of a square each shape's icon takes. */
const CONTENT = { square: 0.78, blob: 0.72, token: 0.74, disc: 0.62, badge: 0.3 };

/** @type {Map<string, OffscreenCanvas>} */
const sprites = new Map();

/** @type {(size: number) => Path2D} */
function hexagon(size) {
  const path = new Path2D();
  for (let corner = 0; corner < 6; corner++) {
    // A little too large, so that no seam shows between two.
    const [angle, radius] = [((corner + 0.5) * Math.PI) / 3, (HEX_HEIGHT * size + 1) / 2];
    path.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
  }
  path.closePath();
  return path;
}

/** Its joined sides run on past the sprite's edge, so that only its coasts are outlined. @type {(size: number, joins: number, inset: number) => Path2D} */
function blob(size, joins, inset) {
  const [top, right, bottom, left] = [NORTH, EAST, SOUTH, WEST].map((side) => (joins & side ? size : size / 2 - inset));
  const radii = [NORTH | WEST, NORTH | EAST, SOUTH | EAST, SOUTH | WEST].map((sides) => (joins & sides ? 0 : 0.42 * size));
  const path = new Path2D();
  path.roundRect(-left, -top, left + right, top + bottom, radii);
  return path;
}

/** A shape about the origin. @type {(shape: string, size: number, joins: ?number, inset: number) => Path2D} */
function outline(shape, size, joins, inset) {
  const path = new Path2D();
  if (shape === "token") path.roundRect(-0.44 * size, -0.44 * size, 0.88 * size, 0.88 * size, 0.2 * size);
  else if (shape === "disc") path.arc(0, 0, 0.44 * size, 0, 2 * Math.PI);
  else if (shape === "badge") path.arc(0, 0, 0.2 * size, 0, 2 * Math.PI);
  else if (joins === null) return hexagon(size - 2 * inset);
  else if (shape === "blob") return blob(size, joins, inset);
  else path.rect(inset - size / 2, inset - size / 2, size - 2 * inset, size - 2 * inset);
  return path;
}

/** @type {(context: any, tile: Tile, room: number) => void} */
function drawContent(context, { icon, text }, room) {
  if (icon) {
    context.scale(room / ICON_BOX, room / ICON_BOX);
    context.translate(-ICON_BOX / 2, -ICON_BOX / 2);
    Object.assign(context, { lineWidth: 2, lineCap: "round", lineJoin: "round" });
    if (icon.is_filled) context.fill(new Path2D(icon.path), "evenodd");
    else context.stroke(new Path2D(icon.path));
  } else if (text) {
    Object.assign(context, { font: `600 ${room}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    context.fillText(text, 0, 0.06 * room, 1.15 * room);
  }
}

/** @type {(tile: Tile, size: number, joins: ?number, ink: string) => OffscreenCanvas} */
function drawSprite(tile, size, joins, ink) {
  const canvas = new OffscreenCanvas(joins === null ? size + 2 : size, joins === null ? Math.ceil(size * HEX_HEIGHT) + 2 : size);
  const context = canvas.getContext("2d");
  const paint = (color) => (color === undefined || color === "currentColor" ? ink : color);
  const edgeWidth = tile.edge ? Math.max(1, 0.07 * size) : 0;
  const corner = tile.shape === "badge" ? 0.27 * size : 0;
  const shape = outline(tile.shape, size, joins, edgeWidth / 2);
  context.translate(canvas.width / 2 + corner, canvas.height / 2 - corner);
  Object.assign(context, { fillStyle: paint(tile.fill), strokeStyle: paint(tile.edge), lineWidth: edgeWidth });
  if (tile.fill) context.fill(shape);
  if (tile.edge) context.stroke(shape);
  context.fillStyle = context.strokeStyle = paint(tile.color);
  if (size >= LEGIBLE) drawContent(context, tile, size * CONTENT[tile.shape]);
  else if (!tile.fill && (tile.icon || tile.text?.trim())) context.fillRect(-size / 4, -size / 4, size / 2, size / 2);
  return canvas;
}

/**
 * @param {Tile & { key?: string }} tile
 * @param {number} size A square's width, in whole pixels of the device.
 * @param {?number} joins The neighbours that a blob joins; null for a hexagon.
 * @param {string} ink The colour of the page's text.
 * @returns {OffscreenCanvas}
 */
export function sprite(tile, size, joins, ink) {
  tile.key ??= JSON.stringify(tile);
  const key = `${size} ${joins} ${tile.key}`;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  if (!sprites.has(key)) sprites.set(key, drawSprite(tile, size, joins, ink));
  return sprites.get(key);
}
