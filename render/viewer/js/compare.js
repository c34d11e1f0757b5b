// Searches side by side, each with its counts and the outline of its tree.

import { Canvas } from "./canvas.js";
import { list, must, number, record } from "./check.js";
import { html, svg } from "./dom.js";
import { followWidth, heightToFill } from "./frame.js";
import { remarks, textLine } from "./text.js";
import { LIMITS } from "./table.js";
import { legend } from "./tree/looks.js";
import { UNFINISHED, readNodes } from "./tree/nodes.js";
import { drawOutline, outlineEntries } from "./tree/outline.js";

const MAX_NODES = 5000;
/** Of a tree, with room for its root above and its stars below. */
const TREE_HEIGHT = 238;
const NOTE = "Bars compare the numbers of nodes. Within a tree, each subtree is as wide as it is large; rejected moves are not drawn.";

/** @type {import("./kinds.js").Kind} */
export function drawCompare(element, data, context) {
  const body = record(data, "comparison");
  const panels = list(body.panels, "panels", LIMITS.rivals).map((each) => {
    const stored = record(each, "panel");
    return { stored, nodes: readNodes(stored, MAX_NODES), share: number(stored.share, "share", 0, 1), room: html("div") };
  });
  must(panels.length > 0, "panels");
  const depth = Math.max(...panels.map(({ nodes }) => nodes[0].height));
  const folded = panels.some(({ nodes }) => nodes.some((node) => node.nodes > 1 && node.children.length === 0));
  const stopped = panels.some(({ nodes }) => nodes[0].kind === UNFINISHED);

  const grid = html("div", { class: "clew-rivals" }, ...panels.map(({ stored, share, room }) => drawPanel(stored, share, room)));
  grid.style.setProperty("--clew-columns", String(panels.length === 4 ? 2 : Math.min(panels.length, 3)));
  const heading = [textLine("clew-title", body.title), textLine("clew-totals", body.totals)];
  element.append(html("div", { class: "clew-card clew-wide" }, context.edit ?? "", ...heading, grid, legend(outlineEntries(folded, stopped, body.best === true)), ...remarks([NOTE])));

  for (const { nodes, share, room } of panels) {
    followWidth(room, context, (width) => {
      // A smaller tree is drawn narrower, though not in proportion, or it would vanish.
      const w = (width - 12) * (0.6 + 0.4 * Math.sqrt(share));
      const height = heightToFill(room) ?? TREE_HEIGHT;
      const picture = svg("svg", { width: "100%", height, display: "block", "aria-hidden": "true" });
      drawOutline(new Canvas(picture), nodes[0], { x: (width - w) / 2, y: 16, w, h: height - 28 }, depth);
      room.replaceChildren(picture);
    });
  }
}

/** @type {(stored: Record<string, unknown>, share: number, room: HTMLElement) => HTMLElement} */
function drawPanel(stored, share, room) {
  const bar = html("div");
  bar.style.width = `max(${100 * share}%, 2px)`;
  return html(
    "div",
    { class: "clew-rival" },
    html("div", {}, textLine("clew-heading", stored.name), textLine("clew-remark", stored.about)),
    html("div", {}, textLine("clew-count", stored.count)),
    html("div", {}, html("div", { class: "clew-share" }, bar), textLine("", stored.others)),
    html("div", {}, room, ...remarks(stored.notes)),
  );
}
