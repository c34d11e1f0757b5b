// The shapes of the player's tree, which are those of the tree figures.

import { baseline, clip, d, textWidth } from "../canvas.js";
import { commas } from "../text.js";

/** @typedef {import("../canvas.js").Canvas} Canvas */
/** @typedef {import("../canvas.js").Style} Style */
/** @typedef {import("./history.js").TreeNode} TreeNode */
/** @typedef {import("./recording.js").Frame} Frame */
/** @typedef {keyof typeof PAINTS} Tone */
/** @typedef {{node: TreeNode, x: number, y: number}} Spot where a node is drawn */

/**
 * @typedef {object} TreeView A way to draw the tree in a pane of one size.
 * @property {number} scale of its coordinates
 * @property {(canvas: Canvas, frame: Frame) => Spot[]} draw returns the nodes that can be clicked
 */

export const PILL = 22;
export const CROSS = 13;
export const WEDGE = 14;
const LABEL = { size: 14, bold: true };
const SMALL = /** @type {const} */ ({ size: 12, anchor: "middle" });
/** @param {TreeNode} node */
const longestLabel = (node) => (node.call ? 165 : 130);

const THIN = { stroke: "faint", width: 1.5 };
const GOOD = { stroke: "good", width: 3, round: true };
const OPEN = { stroke: "accent", width: 3.5, round: true };

/** How each tone is painted, the last on top. Weight, dashes and fill tell them apart without colour. */
export const PAINTS = {
  untried: { ink: "muted", edge: { stroke: "faint", width: 0.8 }, shape: { fill: "paper", stroke: "faint" } },
  omitted: { ink: "muted", edge: { stroke: "faint", dash: "2 3" }, shape: { stroke: "muted", width: 3, round: true } },
  rejected: { ink: "bad", edge: { stroke: "bad", dash: "2 3" }, shape: { stroke: "bad", width: 2.2, round: true } },
  cut: { ink: "note", edge: { stroke: "note", dash: "2 3" }, shape: { stroke: "note", width: 2.6, round: true } },
  failed: { ink: "ink", edge: THIN, shape: { fill: "paper", stroke: "faint", width: 1.5, radius: 9 } },
  dead: { ink: "ink", edge: THIN, shape: { fill: "rule", stroke: "muted", width: 1.5 } },
  repeated: { ink: "ink", edge: THIN, shape: { fill: "note-soft", stroke: "note", width: 1.5, dash: "5 2", radius: 9 } },
  fruitful: { ink: "ink", edge: GOOD, shape: { fill: "good-soft", stroke: "good", width: 2.5, radius: 9 } },
  solution: { ink: "paper", edge: GOOD, shape: { fill: "good", stroke: "good", width: 2.5, radius: 9 } },
  refusal: { ink: "bad", edge: { stroke: "bad", width: 2, dash: "4 3" }, shape: { fill: "bad-soft", stroke: "bad", width: 2, radius: 9 } },
  cutting: { ink: "ink", edge: { stroke: "note", width: 2, dash: "4 3" }, shape: { fill: "note-soft", stroke: "note", width: 2, radius: 9 } },
  asked: { ink: "ink", edge: { stroke: "note", width: 2, dash: "4 3" }, shape: { fill: "note-soft", stroke: "note", width: 2, dash: "4 3", radius: 9 } },
  open: { ink: "paper", edge: OPEN, shape: { fill: "accent", stroke: "accent", width: 2, radius: 9 } },
};

/** @type {(node: TreeNode, frame: Frame) => Tone} */
export function toneAt(node, { now, kind, focus }) {
  if (node.sort === "omitted") return "omitted";
  if (node.born > now) return node === focus ? "asked" : "untried";
  if (node.sort === "rejected") return node === focus ? "refusal" : "rejected";
  if (node.sort === "cut") return node === focus ? "cutting" : "cut";
  if (node.end > now && kind !== "solve") return "open";
  if (node.solved <= now) return "solution";
  if (node.end > now || node.fruitful) return "fruitful";
  if (node.call?.repeated) return "repeated";
  return node.size > 0 || node.partial || node.call ? "failed" : "dead";
}

/** @param {TreeNode} node */
export const pillWidth = (node) => (node.width ||= Math.max(PILL, Math.min(textWidth(LABEL, node.label), longestLabel(node)) + 10));

/**
 * A label that is too long keeps a short last word, such as a colour or a slot, which tells it from its siblings.
 * @param {TreeNode} node
 */
function shortLabel(node) {
  const [, start = node.label, end = ""] = /^(.+)( \S{1,6})$/.exec(node.label) ?? [];
  return clip(LABEL, start, longestLabel(node) - textWidth(LABEL, end)) + end;
}

/** @param {TreeNode} node */
export const naturalWidth = (node) => (node.sort === "made" ? pillWidth(node) : CROSS);

/** Gathers edges or dots by tone, so that each tone is one path. */
export class Layer {
  /** @type {Partial<Record<Tone, string>>} */
  #paths = {};

  /** @type {(tone: Tone, data: string) => void} */
  add(tone, data) {
    this.#paths[tone] = (this.#paths[tone] ?? "") + data;
  }

  /** @type {(canvas: Canvas, look: "edge" | "shape", weight?: number) => void} */
  draw(canvas, look, weight = 1) {
    for (const tone of /** @type {Tone[]} */ (Object.keys(PAINTS))) {
      /** @type {Style} */
      const style = PAINTS[tone][look];
      canvas.path(this.#paths[tone] ?? "", { ...style, width: (style.width ?? 1) * (tone === "open" ? 1 : weight) });
    }
  }
}

/**
 * Draws a node as a labelled pill, ringed if the step is about it.
 * @type {(canvas: Canvas, spot: Spot, frame: Frame) => void}
 */
export function drawPill(canvas, { node, x, y }, frame) {
  const tone = toneAt(node, frame);
  const { ink, shape } = PAINTS[tone];
  const w = pillWidth(node);
  const box = { x: x - w / 2, y: y - PILL / 2, w, h: PILL };
  if (node === frame.focus && (frame.kind === "place" || frame.kind === "undo")) {
    const ring = frame.kind === "undo" ? { stroke: "ink", dash: "4 3" } : { stroke: "accent" };
    canvas.rect({ x: box.x - 4, y: box.y - 4, w: w + 8, h: PILL + 8 }, { ...ring, width: 1.5, radius: 12 });
  }
  canvas.rect(box, shape);
  const bold = !["failed", "dead", "repeated"].includes(tone);
  canvas.text(x, baseline(LABEL, y), shortLabel(node), { ...LABEL, bold, color: ink, anchor: "middle" });
  if (tone === "refusal") {
    canvas.circle(box.x + w, box.y, 7, { fill: "bad" });
    canvas.path(cross(box.x + w, box.y, 5), { stroke: "paper", width: 1.8, round: true });
  }
  if (tone === "cutting") canvas.path(d`M${box.x + 2} ${box.y + PILL + 4}h${w - 4}`, { ...PAINTS.cut.shape, width: 3.5 });
  if (node.end <= frame.now && node.call?.result) drawResult(canvas, box, node.call.result);
  if (node.solved > frame.now) return;
  const inner = node.children.length > 0;
  canvas.path(inner ? star(box.x + w, box.y, 10) : star(x, y + PILL, 10), { fill: "good", stroke: "paper" });
}

/**
 * Writes what a call returned on the corner of its pill.
 * @type {(canvas: Canvas, pill: import("../canvas.js").Rect, result: string) => void}
 */
function drawResult(canvas, pill, result) {
  const font = /** @type {const} */ ({ ...SMALL, bold: true, color: "paper" });
  const text = clip(font, result, pill.w - 6);
  const w = Math.max(textWidth(font, text) + 6, 15);
  const [x, y] = [pill.x + pill.w + 2 - w, pill.y - 4];
  canvas.rect({ x, y: y - 7.5, w, h: 15 }, { fill: "ink", stroke: "paper", radius: 7.5 });
  canvas.text(x + w / 2, baseline(font, y), text, font);
}

/**
 * The outline of a node for which there is no label, or no room for one.
 * @type {(at: {x: number, y: number}, tone: Tone) => string}
 */
export function dot({ x, y }, tone) {
  if (tone === "rejected") return cross(x, y, CROSS - 5);
  if (tone === "cut") return d`M${x} ${y - 6}v7m-5 0h10`;
  if (tone === "omitted") return d`M${x - 5} ${y}h.01m5 0h.01m5 0h.01`;
  if (tone === "solution") return star(x, y, 6);
  if (tone === "dead") return d`M${x - 4.5} ${y - 4.5}h9v9h-9z`;
  return tone === "untried" ? d`M${x} ${y - 3.5}a3.5 3.5 0 1 1-.1 0z` : d`M${x} ${y - 4.5}a4.5 4.5 0 1 1-.1 0z`;
}

/**
 * Draws a finished subtree, folded into a count of its nodes, under its pill.
 * @type {(canvas: Canvas, spot: Spot) => void}
 */
export function drawWedge(canvas, { node, x, y }) {
  const count = commas(node.size) + (node.partial ? "+" : "");
  const w = Math.min(Math.max(textWidth(SMALL, count) + 18, 32), pillWidth(node) + 4);
  const style = node.fruitful ? { fill: "good-soft", stroke: "good", width: 1.5 } : { fill: "panel", stroke: "faint" };
  canvas.path(wedge(x, y + PILL / 2, w), { ...style, round: true });
  canvas.text(x, baseline(SMALL, y + (PILL + WEDGE + 1) / 2), count, SMALL);
}

/**
 * Draws words that stand for nodes left out.
 * @type {(canvas: Canvas, x: number, y: number, words: string) => void}
 */
export function drawGap(canvas, x, y, words) {
  const w = textWidth(SMALL, words) + 12;
  canvas.rect({ x: x - w / 2, y: y - PILL / 2, w, h: PILL }, { fill: "paper", stroke: "muted", dash: "2 3", radius: PILL / 2 });
  canvas.text(x, baseline(SMALL, y), words, SMALL);
}

/** @type {(x: number, top: number, w: number) => string} */
export const wedge = (x, top, w) => d`M${x - w / 2 + 7} ${top}h${w - 14}l7 ${WEDGE}h${-w}z`;

/** @type {(x: number, y: number, side: number) => string} */
const cross = (x, y, side) => d`M${x - side / 2} ${y - side / 2}l${side} ${side}m0 ${-side}l${-side} ${side}`;

/** @type {(x: number, y: number, radius: number) => string} */
export function star(x, y, radius) {
  const points = Array.from({ length: 10 }, (_, i) => {
    const reach = i % 2 ? radius * 0.45 : radius;
    return d`${x + reach * Math.sin((i * Math.PI) / 5)} ${y - reach * Math.cos((i * Math.PI) / 5)}`;
  });
  return `M${points.join(" ")}z`;
}
