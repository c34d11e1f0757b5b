// The parts of the player that only show a frame: heading, board, pseudocode and stack.

import { drawScene, fit } from "../board.js";
import { html } from "../dom.js";
import { commas, count } from "../text.js";
import { addCloseUp } from "./closeup.js";
import { pane } from "./pane.js";
import { callWords } from "./program.js";

/** @typedef {import("./recording.js").Frame} Frame */
/** @typedef {(playback: import("./playback.js").Playback) => Part} MakePart */

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(frame: Frame) => void} show
 * @property {ReturnType<typeof pane>} [pane] holds a picture that is drawn to fit
 * @property {HTMLElement[]} [mode] buttons for the player's top corner
 */

/** More moves than the stack's panel has room for, in any layout. */
const STACK_SHOWN = 24;

/** @type {MakePart} */
export function headingPart({ recording }) {
  const all = recording.history.totals(recording.last);
  const totals = html("div", { class: "clew-totals" });
  const record = html("div", { class: "clew-best", hidden: !all.best });
  const searches = !recording.source; // a program may be no search, and reject and solve nothing
  return {
    element: html("div", { class: "clew-heading" }, html("div", { class: "clew-title" }, recording.title), totals, record),
    show({ now, kind }) {
      const { placed, rejected, cut, solutions, best } = recording.history.totals(now);
      const words = [
        searches ? count(placed + 1, "node") : count(placed, "recursive call"),
        (searches || all.rejected) && `${commas(rejected)} rejected`,
        all.cut && `${commas(cut)} cut`,
        (searches || all.solutions) && !all.best && count(solutions, "solution"),
      ];
      totals.textContent = words.filter(Boolean).join(" · ");
      record.textContent = `${kind === "end" ? "Best" : "Best so far"}: ${best || "none"}`;
    },
  };
}

/** @type {MakePart} */
export function boardPart() {
  const room = pane("clew-board-pane");
  return {
    element: room.element,
    pane: room,
    show({ scene }) {
      const picture = drawScene(scene, room.width, room.height);
      const layout = fit(scene, room.width, room.height);
      addCloseUp(picture, scene, layout);
      // A small board is enlarged to use its pane. One that nearly fills it keeps its whole pixels.
      const spare = Math.min(room.width / layout.w, room.height / layout.h, 1.6);
      picture.style.width = `${Number(picture.getAttribute("width")) * room.zoom * (spare > 1.1 ? spare : 1)}px`;
      room.element.replaceChildren(picture);
    },
  };
}

/** @type {MakePart} */
export function codePart({ recording: { outline, history, last } }) {
  /** @param {string} word */
  const keyword = (word) => html("b", {}, word);
  /** @type {(indent: number, ...words: (Node | string)[]) => HTMLElement} */
  const line = (indent, ...words) => html("li", { "data-indent": indent }, ...words);
  const { best, cut: cuts } = history.totals(last);
  const start = line(0, keyword("search"), "():");
  const solve = line(1, keyword("if"), ` ${outline.solved}: `, keyword(best ? "keep the best" : "report"));
  const reject = line(2, keyword("if"), ` ${outline.check}: `, keyword("skip"));
  const cut = line(2, keyword("if"), " it cannot beat the best: ", keyword("skip"));
  const [place, undo] = [line(2, outline.do), line(2, outline.undo)];
  const lines = [start, solve, line(1, keyword("for each"), ` ${outline.moves}:`), reject, ...(cuts ? [cut] : []), place, line(2, keyword("search"), "()"), undo];
  /** @type {Partial<Record<Frame["kind"], HTMLElement>>} the line that each kind of frame runs */
  const runs = { start, solve, ask: reject, reject, cut, place, undo };
  return {
    element: html("ol", { class: "clew-code", "aria-label": "Pseudocode" }, ...lines),
    show({ kind }) {
      for (const each of lines) for (const name of ["aria-current", "data-kind"]) each.removeAttribute(name);
      const lit = runs[kind];
      lit?.setAttribute("aria-current", "step");
      lit?.setAttribute("data-kind", kind);
    },
  };
}

/** @type {MakePart} */
export function stackPart({ recording: { source, history } }) {
  const moves = html("ol", { "aria-label": `The stack of ${source ? "calls" : "choices"}, the latest first` });
  /** @type {(node: import("./history.js").TreeNode, kind?: Frame["kind"]) => HTMLElement} */
  const item = ({ depth, label, call }, kind) =>
    html("li", { "data-kind": kind }, html("small", {}, commas(depth)), call ? callWords(call, kind !== undefined) : html("span", {}, label));
  const element = html("div", { class: "clew-stack" }, html("div", { class: "clew-label" }, source ? "Call stack" : "Stack"), moves);
  const calls = [...new Set(history.nodes.map(({ call }) => call))].slice(0, 200);
  element.style.setProperty("--letters", String(Math.max(...calls.map((call) => (call ? callWords(call, true).textContent.length : 0)))));
  return {
    element,
    show({ top, focus, kind }) {
      const nodes = focus === top ? [] : [focus];
      for (let node = top; node.parent && nodes.length < STACK_SHOWN; node = node.parent) nodes.push(node);
      moves.replaceChildren(...nodes.map((node, i) => item(node, i === 0 && focus !== top ? kind : undefined)));
      // A frame that would be cut short keeps the arguments that tell it from the others.
      const frames = nodes.flatMap(({ call }) => call ?? []);
      const cut = [...moves.querySelectorAll("code")].map((code, i) => ({ code, call: frames[i] })).filter(({ code }, i) => i > 0 && code.scrollWidth > code.clientWidth);
      for (const { code, call } of cut) code.replaceChildren(...callWords(call, false, frames.filter(({ name }) => name === call.name)).childNodes);
    },
  };
}
