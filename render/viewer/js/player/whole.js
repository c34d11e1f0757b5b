// The whole tree, growing in place: with every label if it is small, or else in outline.

import { clamp, d } from "../canvas.js";
import { tidy } from "../tidy.js";
import { CROSS, Layer, PILL, dot, drawPill, naturalWidth, pillWidth, star, toneAt } from "./marks.js";

/** @typedef {import("./history.js").History} History */
/** @typedef {import("./history.js").TreeNode} TreeNode */
/** @typedef {import("./marks.js").Spot} Spot */
/** @typedef {import("./marks.js").TreeView} TreeView */

const TOP = 17;
const BOTTOM = PILL + 14;
const MARGIN = 8;
const MOST_LABELLED = 400;
const LEAST_PITCH = 36;
const LEAST_SCALE = 0.75;

/**
 * Returns the view with every label, if they can all be read in the pane.
 * @type {(history: History, width: number, height: number) => TreeView | undefined}
 */
export function labelledView({ root, nodes, deepest }, width, height) {
  if (nodes.length > MOST_LABELLED || root.inherited) return undefined;
  const { xs, width: packed } = tidy(root, { children: (node) => node.children, reach: (node) => naturalWidth(node) / 2 + (node.sort === "made" ? 2.5 : 0), cousinGap: 6 });
  const span = Math.max(packed, ...nodes.map((node) => (xs.get(node) ?? 0) + (node.refused ? pillWidth(node) - CROSS / 2 : 0)));
  const scale = Math.min(1.3, (width - 2 * MARGIN) / span, height / (TOP + deepest * LEAST_PITCH + BOTTOM));
  if (scale < LEAST_SCALE) return undefined;
  const pitch = Math.min((height / scale - TOP - BOTTOM) / Math.max(deepest, 1), 96);
  const stretch = Math.min((width - 2 * MARGIN) / scale / span, 1.4);
  /** @type {(node: TreeNode) => Spot} */
  const spotOf = (node) => ({ node, x: width / scale / 2 + ((xs.get(node) ?? 0) - span / 2) * stretch, y: TOP + node.depth * pitch });

  /** @type {TreeView["draw"]} */
  function draw(canvas, frame) {
    const [focus, reach] = [spotOf(frame.focus), frame.focus.refused ? pillWidth(frame.focus) + 4 : 0];
    /** @param {Spot} spot */
    const due = ({ node, x, y }) => (node.parent?.born ?? 0) <= frame.now && !(y === focus.y && x < focus.x + reach);
    const spots = nodes.map(spotOf).filter((spot) => spot.node.born <= frame.index || due(spot));
    const [lines, shapes] = [canvas.group(0, 0), canvas.group(0, 0)];
    const [edges, dots] = [new Layer(), new Layer()];
    for (const spot of spots) {
      const { node } = spot;
      const tone = toneAt(node, frame);
      const pill = node === frame.focus || (node.sort === "made" && tone !== "untried");
      // A rejected move's label needs more room than its cross: it borrows from moves not yet tried.
      if (pill) spot.x += (pillWidth(node) - naturalWidth(node)) / 2;
      if (node.parent) edges.add(tone, curve(spotOf(node.parent), spot.x, spot.y - (pill ? PILL / 2 : 7)));
      if (pill) drawPill(shapes, spot, frame);
      else dots.add(tone, dot(spot, tone));
    }
    edges.draw(lines, "edge");
    dots.draw(lines, "shape");
    return spots;
  }
  return { scale, draw };
}

/** @type {(from: Spot, x: number, y: number) => string} */
function curve(from, x, y) {
  const top = from.y + PILL / 2;
  return d`M${from.x} ${top}C${from.x} ${(top + y) / 2} ${x} ${(top + y) / 2} ${x} ${y}`;
}

/**
 * Returns the view of every move made, as lines. Only the present one has a label.
 * @type {(history: History, width: number, height: number) => TreeView}
 */
export function outlineView({ root, nodes }, width, height) {
  const { xs, width: span } = tidy(root, { children: (node) => node.children.filter(isMade), reach: () => 0.5, cousinGap: 0 });
  const branches = branchesOf(nodes.filter(isMade), xs);
  const slot = (width - 4 * MARGIN) / span;
  const pitch = Math.min((height - TOP - BOTTOM) / Math.max(branches[0].deepest, 1), 72);
  const dotted = Math.min(slot * 1.5, pitch) >= 10;
  /** @type {(branch: Branch) => Spot} */
  const spotOf = ({ node, x }) => ({ node, x: 2 * MARGIN + x * slot, y: TOP + node.depth * pitch });

  /** @type {TreeView["draw"]} */
  function draw(canvas, frame) {
    const [edges, dots] = [new Layer(), new Layer()];
    const spots = [];
    /** @type {Map<number, string>} by pixel, since thousands can share one */
    const stars = new Map();
    let lastSliver = "";
    for (let i = 0; i < branches.length && branches[i].node.born <= frame.now; i++) {
      const { node, parent, after, deepest, left, right } = branches[i];
      const spot = spotOf(branches[i]);
      const tone = toneAt(node, frame);
      const from = parent ? spotOf(parent) : spot;
      let line = `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${spot.x.toFixed(1)} ${spot.y.toFixed(1)}`;
      if ((right - left + 1) * slot < 2 && node.end < frame.now && !(node.fruitful && branches.length < 5000)) {
        line += `V${(TOP + deepest * pitch).toFixed(1)}`; // a subtree too thin to tell apart is one stroke
        i = after - 1;
        const sliver = `${Math.round(spot.x)} ${tone} ${node.depth} ${deepest}`;
        if (sliver === lastSliver) continue;
        lastSliver = sliver;
      }
      edges.add(tone, line);
      if (dotted && tone !== "solution") dots.add(tone, dot(spot, tone));
      if (node.solved <= frame.now) stars.set(Math.round(spot.x / 2) * 1e4 + Math.round(spot.y / 2), star(spot.x, spot.y, 7));
      spots.push(spot);
    }
    edges.draw(canvas, "edge", clamp(slot / 6, 0.4, 1));
    dots.draw(canvas, "shape");
    canvas.path([...stars.values()].join(""), { fill: "good", stroke: "paper", width: 0.6 });
    const here = spots.findLast(({ node }) => node === frame.focus || node === frame.top) ?? spots[0];
    const half = pillWidth(here.node) / 2 + MARGIN;
    drawPill(canvas, { ...here, x: clamp(here.x, half, width - half) }, frame);
    return spots;
  }
  return { scale: 1, draw };
}

/**
 * @typedef {object} Branch A node of the outline.
 * @property {TreeNode} node
 * @property {Branch | undefined} parent
 * @property {number} x
 * @property {number} left the least x below it
 * @property {number} right the greatest
 * @property {number} deepest the greatest depth below it
 * @property {number} after the index that follows its subtree
 */

/** @param {TreeNode} node */
const isMade = (node) => node.sort === "made";

/**
 * Measures the subtree of each node, so that one too thin to see can be drawn without visiting it.
 * @type {(nodes: TreeNode[], xs: Map<TreeNode, number>) => Branch[]}
 */
function branchesOf(nodes, xs) {
  /** @type {Branch[]} */
  const path = [];
  const branches = nodes.map((node, i) => {
    const x = xs.get(node) ?? 0;
    return (path[node.depth] = { node, parent: path[node.depth - 1], x, left: x, right: x, deepest: node.depth, after: i + 1 });
  });
  for (const branch of branches.toReversed()) {
    const { parent } = branch;
    if (!parent) continue;
    parent.left = Math.min(parent.left, branch.left);
    for (const extent of /** @type {const} */ (["right", "deepest", "after"])) parent[extent] = Math.max(parent[extent], branch[extent]);
  }
  return branches;
}
