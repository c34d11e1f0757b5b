// The player's tree pane: a picture that can be clicked, its legend, and the choice of view.

import { TILES } from "../board/scene.js";
import { Canvas } from "../canvas.js";
import { button, html, svg } from "../dom.js";
import { PAINTS, dot, wedge } from "./marks.js";
import { nearView } from "./near.js";
import { pane } from "./pane.js";
import { labelledView, outlineView } from "./whole.js";

/** How far from a node, in pixels, a click still means it. */
const REACH = 40;

/**
 * Whether a board is a short list, which a program's player can set above its tree.
 * @param {import("../board.js").Scene} board
 */
export const isStrip = ({ style, cells, sum }) => style === TILES && !sum && cells.length > 0 && cells.length <= 12;

/** @type {import("./parts.js").MakePart} */
export function treePart(playback) {
  const { history, source, board } = playback.recording;
  const room = pane("clew-tree-pane");
  /** @type {boolean | undefined} the reader's choice; until then, whole if every label fits */
  let whole;
  /** @type {{for: string, view: import("./marks.js").TreeView, whole: boolean} | undefined} */
  let chosen;
  /** @type {import("./marks.js").Spot[]} */
  let spots = [];
  const toggle = button("Whole tree", () => {
    whole = !chosen?.whole;
    playback.changed();
  }, { "data-keys": "w", title: "Whole tree, or only the choices near the search (W)" });
  // A program's source leaves room for a large board or its tree, but not for both.
  const swap = button("Tree", () => swap.setAttribute("aria-pressed", String(swap.ariaPressed !== "true")), {
    "data-keys": "t", "aria-pressed": "false", title: "The tree of calls, in place of the board (T)",
  });

  /** @type {(width: number, height: number) => import("./marks.js").TreeView} */
  function viewFor(width, height) {
    const mode = whole ?? (playback.predicting ? false : undefined); // the room left for a subtree would give answers away
    const wanted = `${width} ${height} ${mode}`;
    if (chosen?.for !== wanted) {
      const all = mode === false ? undefined : (labelledView(history, width, height) ?? (mode ? outlineView(history, width, height) : undefined));
      chosen = { for: wanted, view: all ?? nearView(history, width, height), whole: all !== undefined };
      toggle.setAttribute("aria-pressed", String(chosen.whole));
    }
    return chosen.view;
  }

  /** @param {MouseEvent} event */
  function nodeAt({ clientX, clientY }) {
    const { left, top, width } = room.element.getBoundingClientRect();
    const scale = (width / room.width) * (chosen?.view.scale ?? 1); // a slide is scaled as a whole
    let [nearest, least] = [/** @type {import("./history.js").TreeNode | undefined} */ (undefined), REACH];
    for (const { node, x, y } of spots) {
      const distance = Math.hypot((clientX - left) / scale - x, 2 * ((clientY - top) / scale - y));
      if (distance < least && node.born >= 0) [nearest, least] = [node, distance];
    }
    return nearest;
  }
  room.element.addEventListener("click", (event) => playback.jump(nodeAt(event)?.born));
  room.element.addEventListener("mousemove", (event) => {
    const node = nodeAt(event);
    room.element.style.cursor = node ? "pointer" : "";
    room.element.title = node ? `Go to ${node.label}` : "";
  });

  return {
    element: html("div", { class: "clew-tree" }, room.element, legend(playback.recording)),
    mode: source && board.rows > 0 && !isStrip(board) ? [toggle, swap] : [toggle],
    pane: room,
    show(frame) {
      const { width, height } = room;
      const view = viewFor(width, height);
      const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `The ${source ? "tree of calls" : "search tree"}, at depth ${frame.top.depth}` });
      spots = view.draw(new Canvas(picture).group(0, 0, view.scale), frame);
      room.element.replaceChildren(picture);
    },
  };
}

/** @param {import("./recording.js").Recording} recording */
function legend({ source, history: { nodes } }) {
  /** @type {(words: string, draw: (canvas: Canvas) => void) => HTMLElement} */
  const entry = (words, draw) => {
    const mark = svg("svg", { viewBox: "0 0 22 18", "aria-hidden": "true" });
    draw(new Canvas(mark));
    return html("span", {}, mark, words);
  };
  /** @type {(tone: import("./marks.js").Tone) => (canvas: Canvas) => void} */
  const dotted = (tone) => (canvas) => canvas.path(dot({ x: 11, y: 9 }, tone), PAINTS[tone].shape);
  const swatch = { x: 2, y: 3, w: 18, h: 12 };
  /** @type {typeof dotted} */
  const pill = (tone) => (canvas) => canvas.rect(swatch, { ...PAINTS[tone].shape, radius: 5 });
  return html(
    "div",
    { class: "clew-tree-legend" },
    entry("on the stack", pill("open")),
    source ? entry("returned", pill("failed")) : entry("dead end", (canvas) => canvas.rect(swatch, PAINTS.dead.shape)),
    nodes.some(({ call }) => call?.repeated) ? entry("repeated", pill("repeated")) : "",
    !source || nodes.some(({ sort }) => sort === "rejected") ? entry("rejected", dotted("rejected")) : "",
    nodes.some(({ sort }) => sort === "cut") ? entry("cut by the bound", dotted("cut")) : "",
    !source || nodes.some(({ fruitful }) => fruitful) ? entry("solution", dotted("solution")) : "",
    entry(source ? "to come" : "to try", dotted("untried")),
    nodes.some(({ sort }) => sort === "omitted") ? entry("left out", dotted("omitted")) : "",
    entry("folded", (canvas) => canvas.path(wedge(11, 1.5, 20), { fill: "panel", stroke: "faint" })),
  );
}
