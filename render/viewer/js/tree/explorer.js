// The view of a tree node by node, which folds and unfolds.

import { button, html } from "../dom.js";
import { guarded } from "../frame.js";
import { commas, count } from "../text.js";
import { actionOf } from "./folding.js";
import { Inspector } from "./inspector.js";
import { heightOf } from "./items.js";
import { REST, nounOf } from "./nodes.js";
import { describe } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./inspector.js").Spot} Spot */

/**
 * @param {import("./diagram.js").Diagram} diagram
 * @param {import("../board/scene.js").Key} key
 * @param {import("../kinds.js").Context} context
 * @returns {import("../tree.js").View}
 */
export function explore(diagram, key, context) {
  const status = html("div", { class: "clew-remark", role: "status" });
  const element = html("div", {}, diagram.element, status);
  const inspector = new Inspector(diagram.frame, element, context);
  /** @type {Map<Item, Spot>} */
  let spots = new Map();

  /** @param {() => void} change */
  const attempt = (change) => {
    if (!diagram.folding.attempt(change)) {
      status.textContent = "That is too much to draw at once. Fold something first.";
      return;
    }
    diagram.touched = true;
    diagram.draw();
  };

  /** @type {(it: Item, change: () => void) => void} */
  const activate = (it, change) => {
    const middle = (/** @type {Spot | undefined} */ spot) => diagram.frame.offsetLeft + (spot ? spot.box.x + spot.box.w / 2 : 0);
    const before = middle(spots.get(it)) - diagram.scroller.scrollLeft;
    attempt(change);
    // A run gives way to its first rejection, and a rejection to its run.
    const heir = [it.node, it.node.children[0], it.node.parent].flatMap((node) => [...spots].filter(([each]) => each.node === node))[0]?.[1];
    diagram.scroller.scrollLeft = middle(heir) - before;
    inspector.visit(heir);
  };

  const folded = () => [...spots.keys()].filter((it) => it.tail === "wedge" || it.shape === "gap").flatMap((it) => actionOf(it) ?? []);
  const unfold = button("Unfold a level", guarded(context, () => {
    if (folded().length) attempt(() => folded().forEach(({ change }) => change()));
    diagram.centre();
  }));
  const reset = button("Reset", guarded(context, () => {
    diagram.touched = false;
    diagram.draw();
  }));

  diagram.onDraw = ({ root, rows, tops }, scale) => {
    /** @type {Map<Item, Item>} */
    const parents = new Map(rows.flat().flatMap((it) => it.children.map((child) => [child, it])));
    spots = new Map();
    rows.forEach((row, i) => {
      for (const it of row) {
        const action = actionOf(it);
        const parent = parents.get(it);
        spots.set(it, {
          box: { x: scale * (it.x - it.reach), y: scale * (tops[i] - 3), w: scale * 2 * it.reach, h: scale * (heightOf(it) + 6) },
          parent: parent && spots.get(parent),
          describe: () => (it.shape === "gap" ? describeGap(it) : describe(it.node, key, action?.verb)),
          activate: action && (() => activate(it, action.change)),
        });
      }
    });
    inspector.replace([...spots.values()]);
    status.textContent = leftOut(root.node, rows.flat());
    unfold.setAttribute("aria-disabled", String(folded().length === 0));
    reset.setAttribute("aria-disabled", String(!diagram.touched));
  };
  return { element, buttons: [unfold, reset], start: () => diagram.start() };
}

/** @param {Item} gap */
const describeGap = (gap) => [html("div", {}, html("b", {}, `${gap.lines[0]} left out`), html("div", { class: "clew-remark" }, "Click or press Enter to show more levels."))];

/** @type {(root: import("./nodes.js").TreeNode, items: Item[]) => string} */
function leftOut(root, items) {
  const uncounted = root.call ? 1 : 0; // the root of a call tree is no call
  const [all, noun] = [root.nodes - uncounted, nounOf(root)];
  const shown = items.filter((it) => it.shape === "pill" && it.node.kind !== REST).length - uncounted;
  if (shown === all) return `Every ${noun} is drawn. Point at one to see more about it.`;
  const others = `The other ${commas(all - shown)}${root.call ? "" : ", with their rejections,"} are folded.`;
  return `Drawn: ${commas(shown)} of ${count(all, noun)}. ${others} Click a ${noun} to fold or unfold it.`;
}
