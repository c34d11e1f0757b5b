// The tree near the search: one row of choices for each move on the stack, with
// finished subtrees folded. It stays readable however large the tree is.

import { clamp, d } from "../canvas.js";
import { CROSS, Layer, PILL, WEDGE, dot, drawGap, drawPill, drawWedge, naturalWidth, pillWidth, toneAt } from "./marks.js";
import { commas, count } from "../text.js";

/** @typedef {import("./history.js").TreeNode} TreeNode */
/** @typedef {import("./recording.js").Frame} Frame */
/** @typedef {import("./marks.js").Spot} Spot */

/**
 * @typedef {object} Row The choices at one node.
 * @property {{node: TreeNode, x: number, labelled: boolean}[]} places
 * @property {{x: number, words: string}} [gap] stands for earlier choices that are not drawn
 */

const TOP = 13;
/** The top row has no wedges under it, so the rest move up. */
const LIFT = 9;
const MARGIN = 8;
const SPACE = 7;
const LEAST_PITCH = PILL + WEDGE + 10;
/** The rows scroll by several at once, so that most steps move nothing. */
const SCROLL = 2;

/** @type {(history: import("./history.js").History, width: number, height: number) => import("./marks.js").TreeView} */
export function nearView(history, width, height) {
  const room = height - TOP - PILL / 2 - WEDGE + LIFT - 6;
  const rows = clamp(Math.floor(room / LEAST_PITCH), 2, Math.max(history.deepest, 2));
  const pitch = Math.min(room / rows, 72);

  /** @type {import("./marks.js").TreeView["draw"]} */
  function draw(canvas, frame) {
    const path = frame.focus.lineage();
    const parents = frame.focus.born > frame.now || !frame.focus.children.length ? path.slice(0, -1) : path;
    const hidden = Math.max(0, Math.ceil((parents.length - rows) / SCROLL) * SCROLL);
    const [lines, shapes] = [canvas.group(0, 0), canvas.group(0, 0)];
    const [edges, dots] = [new Layer(), new Layer()];
    /** @type {Spot} */
    let from = { node: path[hidden], x: width / 2, y: TOP };
    const spots = [from];
    if (hidden) drawGap(shapes, from.x, from.y, `${count(hidden, from.node.call ? "call" : "move")} above`);
    else drawPill(shapes, from, frame);

    parents.slice(hidden).forEach((parent, i) => {
      const y = TOP + (i + 1) * pitch - LIFT;
      const next = path[parent.depth + 1];
      const { places, gap } = arrange(parent, next, from.x, width, frame.now);
      const above = from;
      if (gap) {
        edges.add("failed", elbow(above, gap.x, y, PILL / 2));
        drawGap(shapes, gap.x, y, gap.words);
      }
      for (const { node, x, labelled } of places) {
        const spot = { node, x, y };
        const tone = toneAt(node, frame);
        const pill = node === next || (labelled && node.sort === "made" && tone !== "untried");
        edges.add(["rejected", "cut", "omitted"].includes(tone) ? "untried" : tone, elbow(above, x, y, pill ? PILL / 2 : 6)); // dots along a shared line would blur
        if (pill && node !== next && node.size > 0) drawWedge(shapes, spot);
        if (pill) drawPill(shapes, spot, frame);
        else dots.add(tone, dot(spot, tone));
        if (node === next) from = spot;
        spots.push(spot);
      }
    });
    edges.draw(lines, "edge");
    dots.draw(lines, "shape");
    return spots;
  }
  return { scale: 1, draw };
}

/**
 * A line down from a parent, along above its children, and down to one of them.
 * @type {(from: Spot, x: number, y: number, short: number) => string}
 */
function elbow(from, x, y, short) {
  const rail = y - PILL / 2 - 6;
  const bend = Math.min(5, Math.abs(x - from.x) / 2);
  const turn = Math.sign(x - from.x) * bend;
  return d`M${x} ${y - short}V${rail + bend}q0 ${-bend} ${-turn} ${-bend}H${from.x + turn}q${-turn} 0 ${-turn} ${-bend}V${from.y}`;
}

/**
 * Places a node's children under x, with as much detail as fits. Equal slots
 * are best, since nothing moves from step to step. No width gives an outcome away.
 * @type {(parent: TreeNode, chosen: TreeNode | undefined, x: number, width: number, now: number) => Row}
 */
function arrange(parent, chosen, x, width, now) {
  const room = width - 2 * MARGIN;
  let nodes = parent.children;
  let words = parent.inherited ? "earlier" : "";
  const gap = 44 + 7 * Math.max(commas(nodes.length).length, 2);
  const lead = () => (words ? gap : 0);
  /** @type {(widthOf: (node: TreeNode) => number) => number[]} */
  const slots = (widthOf) => nodes.map((node) => (node === chosen ? pillWidth(node) : widthOf(node)) + SPACE);
  const fits = (/** @type {number[]} */ widths) => lead() + total(widths) <= room;

  const label = Math.max(chosen ? pillWidth(chosen) : 0, ...nodes.slice(0, 40).map(labelWidth));
  const most = Math.max(1, Math.floor((room - gap - label) / (CROSS + SPACE)));
  if (nodes.length > most) {
    const first = Math.floor(Math.max(chosen ? nodes.indexOf(chosen) : 0, 0) / most) * most;
    nodes = nodes.slice(first, first + most);
    if (first > 0) words = `${commas(first)}${words && "+"} more`;
  }
  const widest = Math.max(...nodes.map(labelWidth));
  const roomy = [nodes.map(() => widest + SPACE), slots((node) => (node.born > now ? CROSS : naturalWidth(node)))].find(fits);
  const widths = roomy ?? slots(() => CROSS);
  const spare = clamp((room - lead() - total(widths)) / nodes.length, 0, nodes.length > 4 ? 50 : 22);
  const all = lead() + total(widths) + spare * nodes.length;
  const left = clamp(x - all / 2, MARGIN, width - MARGIN - all);
  let edge = left + lead();
  const places = nodes.map((node, i) => {
    edge += widths[i] + spare;
    return { node, x: edge - (widths[i] + spare) / 2, labelled: roomy !== undefined };
  });
  return { places, gap: words ? { x: left + gap / 2 - 3, words } : undefined };
}

/** @param {TreeNode} node */
const labelWidth = (node) => (node.sort === "omitted" ? CROSS : pillWidth(node));

/** @param {number[]} numbers */
const total = (numbers) => numbers.reduce((sum, n) => sum + n, 0);
