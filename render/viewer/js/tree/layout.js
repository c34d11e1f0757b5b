// Lays out items in rows, within a width, so that no two touch. This repeats render/internal/tree/layout.go, as a test checks.

import { TREE } from "../table.js";
import { tidy } from "../tidy.js";
import { heightOf } from "./items.js";

/** @typedef {import("./items.js").Item} Item */

/**
 * @typedef {object} Picture
 * @property {Item} root
 * @property {Item[][]} rows
 * @property {number[]} tops of the rows, and of one more
 * @property {number} gap between rows
 * @property {number} width
 * @property {number} height
 * @property {number} squeezed how many times wider it would be with all the room that it wants
 * @property {boolean} fits it is within the width that was asked for
 */

export const { squeeze: SQUEEZE } = TREE;
/** Between closer rows, lines could not be followed. */
const LEAST_GAP = 16;

/**
 * Squeezes the tree into width, unless it is more than squeeze times as wide.
 * @param {Item} root
 * @param {number} width
 * @returns {Picture}
 */
export function lay(root, width, squeeze = SQUEEZE) {
  const { xs, width: wanted } = tidy(root, { children: (it) => it.children, reach: (it) => it.reach, cousinGap: TREE.cousinGap });
  for (const [it, x] of xs) it.x = x;
  const rows = [];
  for (let row = [root]; row.length; row = row.flatMap((it) => it.children)) rows.push(row);
  const needed = rows.map((row) => row.reduce((sum, it) => sum + 2 * it.reach, 0));
  const taken = Math.max(wanted <= squeeze * width ? Math.min(wanted, width) : wanted, ...needed);
  for (const row of rows) fit(row, taken / wanted, taken);
  return { root, rows, ...stack(rows, TREE.rowGap), width: taken, fits: taken <= width, squeezed: wanted / taken };
}

/**
 * Brings a picture's rows closer, as far as it takes to be no taller than height.
 * @type {(picture: Picture, height: number) => Picture}
 */
export function shorten(picture, height) {
  const { rows, gap } = picture;
  const excess = Math.max(picture.height - height, 0);
  return { ...picture, ...stack(rows, Math.max(Math.floor(gap - excess / rows.length), LEAST_GAP)) };
}

/** @type {(rows: Item[][], gap: number) => Pick<Picture, "tops" | "gap" | "height">} */
function stack(rows, gap) {
  const tops = [0];
  for (const row of rows) tops.push(tops[tops.length - 1] + Math.max(...row.map(heightOf)) + gap);
  return { tops, gap, height: tops[rows.length] - gap };
}

/**
 * Scales a row's positions, then nudges apart the items that touch.
 * @type {(row: Item[], scale: number, width: number) => void}
 */
function fit(row, scale, width) {
  let edge = 0;
  for (const it of row) {
    it.x = Math.max(it.x * scale, edge + it.reach);
    edge = it.x + it.reach;
  }
  edge = width;
  for (const it of row.toReversed()) {
    it.x = Math.min(it.x, edge - it.reach);
    edge = it.x - it.reach;
  }
}
