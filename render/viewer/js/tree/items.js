// The marks that stand for a tree's open nodes. This repeats render/internal/tree/item.go.

import { clip, textWidth } from "../canvas.js";
import { commas, count } from "../text.js";
import { TREE } from "../table.js";
import { BLANK, REJECTED, REPEAT, REST, RUN, SOLVED, UNFINISHED, isRefused, nounOf, pathTo } from "./nodes.js";

/** @typedef {import("./nodes.js").TreeNode} TreeNode */
/** @typedef {"failed" | "dead" | "fruitful" | "solution" | "unfinished" | "repeated" | "refused" | "cut" | "best" | "blank"} Tone */

/**
 * @typedef {object} Item
 * @property {TreeNode} node
 * @property {"pill" | "cross" | "gap"} shape
 * @property {"" | "wedge" | "star" | "tag"} tail what hangs below the shape
 * @property {Tone} tone
 * @property {string[]} lines
 * @property {string} tailText
 * @property {Item[]} children
 * @property {number} x of its middle
 * @property {number} reach how far from its middle it keeps others away
 */

export const { pillHeight: PILL_HEIGHT, tailHeight: TAIL_HEIGHT } = TREE;
export const LABEL_FONT = { size: 16, bold: true };
export const SMALL_FONT = { size: 13 };
const LABEL_LETTERS = 80;
const MAX_MARKS = 1200;
const MAX_ROWS = 150;

/**
 * Returns the item of the root, or nothing if too much is open to draw.
 * @param {TreeNode} root
 */
export function itemsOf(root) {
  let room = MAX_MARKS;

  /** @type {(nodes: TreeNode[], row: number) => Item[]} */
  const items = (nodes, row) =>
    nodes.flatMap((node) => {
      if (node.kind === RUN && node.open) return items(node.children, row);
      if (row >= MAX_ROWS) room = 0;
      return --room < 0 ? [] : [item(node, row)];
    });

  /** @type {(node: TreeNode, row: number) => Item} */
  const item = (node, row) => {
    if (node.kind === REJECTED) return mark(node, { shape: "cross", tail: "tag", tailText: brief(SMALL_FONT, node.label, TREE.tagWidth) });
    if (node.kind === RUN) return mark(node, { shape: "cross", ...(node.rejections > 1 && { tail: "tag", tailText: commas(node.rejections) }) });
    if (node.kind === REST) return mark(node, { lines: ["others"], tail: "wedge", tailText: commas(node.nodes) });
    const lines = node.lines.map((line) => brief(LABEL_FONT, line, TREE.labelWidth));
    if (node.nodes > 1 && !node.open) return mark(node, { lines, tail: "wedge", tailText: commas(node.nodes - 1) });
    if (node.skipTo) return mark(node, { lines, children: [gap(node, node.skipTo, row)] });
    return mark(node, { lines, tail: node.kind === SOLVED ? "star" : "", children: items(node.children, row + 1) });
  };

  /** @type {(from: TreeNode, to: TreeNode, row: number) => Item} */
  const gap = (from, to, row) => {
    const text = `${count(pathTo(to).length - pathTo(from).length - 1, "level")}, ${count(from.nodes - 1 - to.nodes, nounOf(from))}`;
    return mark(from, { shape: "gap", tone: toneOf(to), lines: [text], children: items([to], row + 2) });
  };

  const [top] = items([root], 0);
  return room < 0 ? undefined : top;
}

/** @type {(font: import("../canvas.js").Font, text: string, width: number) => string} */
const brief = (font, text, width) => clip(font, text.trim().slice(0, LABEL_LETTERS), width);

/** @type {(node: TreeNode, parts: Partial<Item>) => Item} */
function mark(node, parts) {
  /** @type {Item} */
  const it = { node, shape: "pill", tail: "", tone: toneOf(node), lines: [""], tailText: "", children: [], x: 0, reach: 0, ...parts };
  it.reach = Math.max(shapeWidth(it), tailWidth(it)) / 2 + 3;
  return it;
}

/** @type {(node: TreeNode) => Tone} */
export function toneOf(node) {
  if (node.kind === BLANK) return "blank";
  if (isRefused(node)) return node.cuts ? "cut" : "refused";
  if (node.best) return "best";
  if (node.kind === SOLVED) return "solution";
  if (node.kind === UNFINISHED) return "unfinished";
  if (node.solutions > 0) return "fruitful";
  if (node.kind === REPEAT) return "repeated";
  return node.nodes === 1 && node.kind !== REST ? "dead" : "failed";
}

/** @param {Item} it */
export function shapeWidth({ shape, lines }) {
  if (shape === "cross") return TREE.crossSize;
  return shape === "gap" ? textWidth(SMALL_FONT, lines[0]) + 20 : Math.max(PILL_HEIGHT, ...lines.map((line) => textWidth(LABEL_FONT, line) + 12));
}

/** @param {Item} it */
export const tailWidth = ({ tail, tailText }) => textWidth(SMALL_FONT, tailText) + (tail === "wedge" ? 22 : 0);

/** @param {Item} it */
export const shapeHeight = ({ lines }) => PILL_HEIGHT + (lines.length - 1) * TREE.lineHeight;

/** @param {Item} it */
export const heightOf = (it) => shapeHeight(it) + (it.tail === "wedge" || it.tail === "star" ? TAIL_HEIGHT : 0);
