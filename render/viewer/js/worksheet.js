// Questions about a search, or their key.

import { drawScene, readScene } from "./board.js";
import { bulk, emptyScene, readKey } from "./board/scene.js";
import { list, must, record, text } from "./check.js";
import { html } from "./dom.js";
import { textLine } from "./text.js";
import { Diagram } from "./tree/diagram.js";
import { readNodes } from "./tree/nodes.js";
import { drawForm } from "./worksheet_form.js";

const MAX_PARTS = 13;
const MAX_ANSWERS = 12;
const MAX_MOVES = 400;
const MAX_NODES = 1000;
const MAX_BULK = 10_000;
const BOARD_WIDTH = 260;
const BOARD_HEIGHT = 190;

/** @type {import("./kinds.js").Kind} */
export async function drawWorksheet(element, data, context) {
  const body = record(data, "worksheet");
  const blank = emptyScene(readKey(body.key));
  const parts = list(body.parts, "questions", MAX_PARTS).map((each) => record(each, "question"));
  const moves = list(body.moves, "moves", MAX_MOVES).map((each) => text(each, "move"));
  const forms = parts.map((part) => drawForm(part, moves));
  const questions = parts.map((part, i) => drawQuestion(part, blank, forms[i]));
  must(parts.slice(1).every((part) => !part.tree), "questions");

  const stored = parts[0]?.tree ? record(parts[0].tree, "tree") : undefined;
  const diagram = stored && new Diagram(await context.echarts(), readNodes(stored, MAX_NODES), stored, context);
  if (diagram) {
    // A tree with gaps is the question, so none of it may fold away in a narrow pane.
    diagram.folding.reset();
    diagram.touched = true;
    diagram.frame.setAttribute("role", "img");
    diagram.frame.setAttribute("aria-label", "The search tree, with lettered gaps");
    questions[0].append(diagram.element, forms[0] ?? "");
  }
  element.append(html("div", { class: "clew-card clew-wide" }, textLine("clew-title", body.title), textLine("clew-totals", body.rules), ...questions));
  diagram?.start();
}

const ruledLines = () => [html("div", { class: "clew-ruled" }), html("div", { class: "clew-ruled" })];

/** @type {(part: Record<string, unknown>, blank: import("./board.js").Scene, form?: HTMLElement) => HTMLElement} */
function drawQuestion(part, blank, form) {
  const scene = readScene(blank, part.board);
  must(bulk(scene) + scene.move.entries.length + scene.move.blame.length <= MAX_BULK, "size of board");
  const answers = list(part.answers, "answers", MAX_ANSWERS).map((each) => textLine("clew-reply", each));
  const lines = answers.length || part.tree ? [] : [form ?? ruledLines()].flat();
  const words = html("div", {}, textLine("clew-heading", part.heading), textLine("", part.text), ...answers, ...lines);
  const board = scene.cells.length ? drawScene(scene, BOARD_WIDTH, BOARD_HEIGHT) : "";
  return html("div", { class: "clew-question" }, html("div", { class: "clew-beside" }, board, words));
}
