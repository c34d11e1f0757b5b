// Draws a board of separate items.

import { baseline, clamp, clip, d, inset, textWidth } from "../canvas.js";
import { LOOKS } from "./move.js";
import { UNIT, outline } from "./pieces.js";
import { CHOSEN, CLASH, EXCLUDED, refused } from "./scene.js";
import { widestText } from "./surface.js";

/** @typedef {import("../canvas.js").Canvas} Canvas */
/** @typedef {import("../board.js").Layout} Layout */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Square & {r: import("../canvas.js").Rect}} Tile */

/** The sizes of a tile's text and of its small print, over its height. */
const [TILE_FONT, TILE_CORNER] = [0.42, 0.19];

/** The colours of a tile by its mark, and then of a blocked tile and of one whose move is cut. */
export const TILE_LOOKS = [
  { fill: "light", stroke: "faint", ink: "ink" },
  { fill: "accent", ink: "light" },
  { fill: "panel", ink: "muted" },
  { fill: "bad-soft", ink: "bad" },
  { fill: "wall", ink: "paper" },
  { fill: "note-soft", ink: "note" },
];
const [BLOCKED, CUT] = [CLASH + 1, CLASH + 2];

/** How many lines of text a tile can have. */
const MOST_LINES = 3;

/**
 * How many times the usual height the tiles are, for their lines of text.
 * @param {Scene} scene
 */
export const tileStretch = ({ cells, key }) => 1 + 0.45 * cells.reduce((most, n) => Math.max(most, key[n].text.split("\n", MOST_LINES).length - 1), 0);

/**
 * The shape of a tile, and how many go on a line.
 * @type {(scene: Scene, width: number, height: number) => {aspect: number, across: number}}
 */
export function wrapTiles(scene, width, height) {
  const corners = Array.from(scene.cells, (n) => textWidth({ size: TILE_CORNER }, scene.key[n].corner));
  const stretch = tileStretch(scene);
  const aspect = clamp(Math.max(widestText(scene) * TILE_FONT * 1.06, ...corners) + 0.4, 1, 6) / stretch;
  /** @param {number} n */
  const size = (n) => Math.min(width / (n * aspect), height / Math.ceil(scene.cols / n), 44 * Math.sqrt(stretch));
  let across = scene.cols;
  for (const n of [100, 50, 25, 20, 15, 10, 8, 5, 4, 3, 2]) {
    if (scene.rows === 1 && n < across && size(n) > size(across) * 1.25) across = n;
  }
  return { aspect, across };
}

/** @type {(canvas: Canvas, scene: Scene, layout: Layout) => void} */
export function drawTiles(canvas, { key, cells, move }, { w, top, cell: height, aspect, across, stretch = 1 }) {
  const width = height * aspect;
  const cell = height / stretch; // by which the text and the strokes go
  const tiles = Array.from(cells, (n, i) => {
    const place = { x: (w - across * width) / 2 + (i % across) * width, y: top + Math.floor(i / across) * height, w: width, h: height };
    return { ...key[n], mark: key[n].blocked ? BLOCKED : key[n].mark, r: inset(place, cell * 0.08) };
  });
  /** @param {Tile} tile */
  const halo = ({ r }) => inset(r, -cell * 0.05);
  const blamed = new Set(move.blame);
  const culprits = tiles.filter((_, i) => key[cells[i]].mark === CLASH || blamed.has(i)).map(halo);
  const refusal = move.outcome === "cut" ? CUT : CLASH;
  for (const { at, text, piece } of refused(move)) tiles[at] = { ...tiles[at], text: text || tiles[at].text, corner: "", piece, mark: refusal };
  TILE_LOOKS.forEach((_, mark) => drawMarked(canvas, tiles.filter((tile) => tile.mark === mark), mark, cell));
  const style = { stroke: "bad", width: Math.max(cell / 22, 1), radius: cell * 0.2 };
  canvas.rects(culprits, style);
  const dash = move.outcome === "made" ? undefined : d`${cell / 9} ${cell / 13}`;
  canvas.rects([...new Set(move.entries.map(({ at }) => tiles[at]))].map(halo), { ...style, stroke: LOOKS[move.outcome].ink, dash });
}

/** @type {(canvas: Canvas, tiles: Tile[], mark: number, cell: number) => void} */
function drawMarked(canvas, tiles, mark, cell) {
  const { fill, stroke, ink } = TILE_LOOKS[mark];
  /** @type {import("../canvas.js").Font} */
  const font = { size: cell * TILE_FONT, color: ink, anchor: "middle", bold: mark === CHOSEN || mark === CLASH || mark === CUT };
  const small = { size: cell * TILE_CORNER, color: ink };
  const hairline = Math.max(cell / 42, 0.6);
  canvas.rects(tiles.map(({ r }) => r), { fill, stroke, width: hairline, radius: cell * 0.15 });
  const texts = [];
  const corners = [];
  let strikes = "";
  for (const { r, text, corner, piece } of tiles) {
    if (mark === EXCLUDED) strikes += d`M${r.x + r.h * 0.15} ${r.y + r.h * 0.85}l${r.w - r.h * 0.3} ${-r.h * 0.7}`;
    if (piece) canvas.group(r.x + (r.w - r.h) / 2, r.y, r.h / UNIT).path(`M0 0${outline(piece, r.h)}`, { fill: ink });
    const lines = text && !piece && font.size >= 4 ? text.split("\n", MOST_LINES) : [];
    for (const [n, line] of lines.entries()) {
      const y = r.y + r.h / 2 + (n - (lines.length - 1) / 2) * font.size * 1.2;
      texts.push({ x: r.x + r.w / 2, y: baseline(font, y), text: clip(font, line, r.w) });
    }
    if (corner && r.h >= 28) corners.push({ x: r.x + r.h * 0.1, y: r.y + r.h * 0.26, text: clip(small, corner, r.w - r.h * 0.2) });
  }
  canvas.path(strikes, { stroke: "faint", width: hairline });
  canvas.texts(texts, font);
  canvas.texts(corners, small);
}
