// The view of a tree by subtree size. This repeats render/internal/tree/icicle.go, and can zoom.

import { Canvas, baseline, d, textWidth } from "../canvas.js";
import { button, html, svg } from "../dom.js";
import { followWidth, guarded, heightInView, heightToFill } from "../frame.js";
import { commas } from "../text.js";
import { Inspector } from "./inspector.js";
import { toneOf } from "./items.js";
import { LOOKS, broadLook, legend, meaning, swatch } from "./looks.js";
import { REST, UNFINISHED, isRefused, nounOf, pathTo } from "./nodes.js";
import { describe } from "./words.js";

/** @typedef {import("./nodes.js").TreeNode} TreeNode */
/** @typedef {{node: TreeNode, box: import("../canvas.js").Rect, folded: boolean, depth: number}} Bar */

const FONT = { size: 14 };
/** The height that a bar's label needs. */
const LABEL_ROOM = 19;

/**
 * @param {TreeNode} root
 * @param {import("../board/scene.js").Key} key
 * @param {import("../kinds.js").Context} context
 * @returns {import("../tree.js").View}
 */
export function icicle(root, key, context) {
  const picture = svg("svg", { "aria-hidden": "true" });
  const frame = html("div", { class: "clew-picture clew-icicle" }, picture);
  const below = html("div");
  const element = html("div", {}, frame, below);
  const inspector = new Inspector(frame, element, context);
  let top = root;

  /** @param {TreeNode} node */
  const zoom = (node) => {
    top = node;
    return draw();
  };
  const reset = button("Reset", guarded(context, () => zoom(root)));

  const draw = () => {
    const filled = heightToFill(frame);
    const row = Math.min(filled ? 64 : 40, (filled ?? Math.min(heightInView(), 460)) / (top.height + 1));
    const bars = barsOf(top, frame.clientWidth, row);
    picture.replaceChildren();
    picture.setAttribute("width", "100%");
    picture.setAttribute("height", String(row * (top.height + 1)));
    const entries = paint(new Canvas(picture), bars, row);
    const where = top === root ? "" : ` This is the subtree after ${pathTo(top).slice(1).slice(-12).map((node) => node.label).join(", ")}.`;
    const note = `Each bar is a ${nounOf(root)}, as wide as its subtree is large.${root.call ? "" : " Rejected moves are not drawn."} Click a bar to zoom.${where}`;
    below.replaceChildren(legend(entries), html("div", { class: "clew-remark" }, note));
    reset.setAttribute("aria-disabled", String(top === root));

    /** @type {Map<TreeNode | undefined, import("./inspector.js").Spot>} */
    const spots = new Map();
    for (const { node, box, folded } of bars) {
      if (folded && node.kind !== REST) continue;
      const to = node === top ? node.parent : node.nodes > 1 && node.children.length > 0 && node;
      const verb = to ? `zoom ${node === top ? "out" : "in"}` : undefined;
      const activate = to ? () => inspector.visit(zoom(to)) : undefined;
      spots.set(node, { box, parent: spots.get(node.parent), describe: () => describe(node, key, verb), activate });
    }
    inspector.replace([...spots.values()]);
    return spots.get(top);
  };
  return { element, buttons: [reset], start: () => followWidth(frame, context, draw) };
}

/**
 * The bars that are wide enough to see, row by row.
 * @type {(top: TreeNode, width: number, row: number) => Bar[]}
 */
function barsOf(top, width, row) {
  const perNode = width / top.nodes;
  /** @type {Bar[]} */
  const bars = [];
  const queue = [{ node: top, x: 0, depth: 0 }];
  for (const { node, x, depth } of queue) {
    const y = depth * row;
    const needed = node.solutions > 0 || node.kind === UNFINISHED;
    const w = node.nodes * perNode;
    if (w < 0.4 && !needed) continue;
    if (node.kind === REST) {
      bars.push({ node, box: { x, y, w, h: row * (node.height + 1) }, folded: true, depth });
      continue;
    }
    bars.push({ node, box: { x, y, w: needed ? Math.max(w, 2) : w, h: row }, folded: false, depth });
    let left = x + perNode / 2;
    if (node.children.length === 0 && node.nodes > 1) bars.push({ node, box: { x: left, y: y + row, w: w - perNode, h: row * node.height }, folded: true, depth });
    for (const child of node.children.filter((each) => !isRefused(each))) {
      queue.push({ node: child, x: left, depth: depth + 1 });
      left += child.nodes * perNode;
    }
  }
  return bars;
}

/**
 * Returns the legend of the paints that it used.
 * @type {(canvas: Canvas, bars: Bar[], row: number) => import("./looks.js").Entry[]}
 */
function paint(canvas, bars, row) {
  const layers = Object.values(LOOKS).flatMap((each) =>
    [false, true].flatMap((folded) => {
      const some = bars.filter((bar) => bar.folded === folded && broadLook(toneOf(bar.node)) === each);
      if (some.length === 0) return [];
      const look = broadLook(toneOf(some[0].node));
      return [{ some, look, folded, style: folded ? look.folded : look.bar }];
    }),
  );
  for (const { some, style } of layers.toReversed()) {
    canvas.path(some.map(({ box: { x, y, w, h } }) => d`M${x} ${y}h${w - Math.min(1.5, w / 4)}v${h - Math.min(1.5, row / 6)}H${x}z`).join(""), style);
  }
  for (const { some, look } of layers.filter(({ folded }) => !folded)) label(canvas, some, look, row);
  return layers.map(({ some, look, folded, style }) => swatch((folded ? "folded: " : "") + (meaning(look, some[0].node) || "a call"), style));
}

/**
 * Where rows are thin, only one in every few has labels, which cover the bars below.
 * @type {(canvas: Canvas, bars: Bar[], look: ReturnType<typeof broadLook>, row: number) => void}
 */
function label(canvas, bars, look, row) {
  const [every, height] = [Math.ceil(LABEL_ROOM / row), Math.max(row, LABEL_ROOM) - 1.5];
  const labels = bars.flatMap(({ node, box, depth }) => {
    const texts = node.call ? [node.label, node.label.split(" → ")[0]] : [`${node.label} · ${commas(node.nodes)}`, node.label];
    const text = depth % every === 0 && node.height + 1 >= every && texts.find((each) => textWidth(FONT, each) + 6 <= box.w);
    if (!text) return [];
    const [x, w] = [box.x + box.w / 2, textWidth(FONT, text) + 4];
    if (every > 1) canvas.rect({ x: x - w / 2, y: box.y, w, h: height }, look.bar);
    return [{ x, y: baseline(FONT, box.y + height / 2), text }];
  });
  canvas.texts(labels, { ...FONT, anchor: "middle", color: look.barInk });
}
