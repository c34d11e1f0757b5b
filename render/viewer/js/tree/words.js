// What a tree says about one of its nodes.

import { drawScene } from "../board.js";
import { html } from "../dom.js";
import { commas, count } from "../text.js";
import { toneOf } from "./items.js";
import { REJECTED, REPEAT, REST, RUN, pathTo, sceneAt } from "./nodes.js";

/** @typedef {import("./nodes.js").TreeNode} TreeNode */

const BOARD_SIZE = 180;
const MOST_LISTED = 6;

/**
 * The board at a node, and how it turned out.
 * @param {TreeNode} node
 * @param {import("../board/scene.js").Key} key
 * @param {string | undefined} verb what a click does
 * @returns {Element[]}
 */
export function describe(node, key, verb) {
  const only = node.kind === RUN && node.children.length === 1 ? node.children[0] : node;
  const grouped = only.kind === RUN || only.kind === REST;
  const scene = sceneAt((grouped && only.parent) || only, key);
  const [heading, ...lines] = only.call ? callSentences(only) : sentences(only);
  if (!scene && !only.call && pathTo(only).length > 2) lines.push(`After ${lastMoves(only)}.`);
  const words = html("div", {}, html("b", {}, heading), ...lines.map((line) => html("div", {}, line)));
  if (verb) words.append(html("div", { class: "clew-remark" }, `Click or press Enter to ${verb}.`));
  return scene ? [drawScene(scene, BOARD_SIZE, BOARD_SIZE), words] : [words];
}

/** @param {TreeNode} node */
function lastMoves(node) {
  const labels = pathTo(node).slice(1, -1).map((each) => each.label);
  return (labels.length > MOST_LISTED ? ["…", ...labels.slice(-MOST_LISTED)] : labels).join(", ");
}

/** @type {(node: TreeNode) => string[]} */
function sentences(node) {
  const { label, rule, nodes, rejections, cuts, solutions, children } = node;
  /** @param {number} moves */
  const inside = (moves) => `${count(moves, "node")}, ${count(rejections - cuts, "rejection")}, ${cuts ? `${commas(cuts)} cut by the bound, ` : ""}${count(solutions, "solution")}.`;
  if (node.kind === REJECTED && cuts) return [label, `Legal, but cut by the bound: ${rule}.`];
  if (node.kind === RUN && cuts) return [`${count(cuts, "move")} cut by the bound`, ...reasons(children)];
  if (node.kind === REJECTED) return [label, rule ? `Rejected, because ${rule}.` : "Rejected."];
  if (node.kind === RUN) return [count(rejections, "rejected move"), ...reasons(children)];
  if (node.kind === REST) return ["The other moves", `Together: ${inside(nodes)}`, "The figure holds only their counts."];
  const outcome = {
    best: "The best solution.",
    solution: "A solution.",
    fruitful: "It leads to a solution.",
    unfinished: "The search stopped with this move standing.",
    dead: rejections ? `A dead end: ${rejections === 1 ? "its one move is" : `all ${count(rejections, "move")} are`} rejected${cuts ? " or cut by the bound" : ""}.` : "A dead end: no move follows it.",
  };
  const lines = [label, Object(outcome)[toneOf(node)] ?? "It leads nowhere."];
  if (nodes > 1) lines.push(`Below it: ${inside(nodes - 1)}`);
  if (nodes > 1 && children.length === 0) lines.push("The figure holds only their counts.");
  return lines;
}

/** @type {(node: TreeNode) => string[]} */
function callSentences(node) {
  const { kind, label, rule, nodes, rejections, solutions, repeats, children, parent } = node;
  /** @type {(calls: number, repeated: number) => string} */
  const inside = (calls, repeated) =>
    [count(calls, "call"), repeated && `${commas(repeated)} repeated`, rejections && count(rejections, "failed check"), solutions && count(solutions, "solution")].filter(Boolean).join(", ");
  if (kind === REJECTED) return [label, rule ? `A failed check: ${rule}.` : "A failed check."];
  if (kind === RUN) return [count(rejections, "failed check"), ...reasons(children)];
  if (kind === REST) return ["The other calls", `Together: ${inside(nodes, repeats)}.`, "The figure holds only their counts."];
  const outcome = {
    solution: "A solution.",
    fruitful: "It leads to a solution.",
    unfinished: parent && "It had not returned when the tree ends.",
    repeated: "It repeats an earlier call.",
    dead: "It makes no recursive call.",
  };
  const below = nodes > 1 && `Below it: ${inside(nodes - 1, repeats - Number(kind === REPEAT))}.`;
  return [label, ...[rule, Object(outcome)[toneOf(node)], below, below && children.length === 0 && "The figure holds only their counts."].filter(Boolean)];
}

/** @param {TreeNode[]} rejected */
function reasons(rejected) {
  if (rejected.length === 0) return ["The figure holds only their count."];
  const listed = rejected.slice(0, MOST_LISTED).map(({ label, rule }) => `${label}: ${rule}`);
  return rejected.length > MOST_LISTED ? [...listed, `and ${rejected.length - MOST_LISTED} more`] : listed;
}
