// Boards side by side under a sentence: a puzzle, its solutions, or a filmstrip.

import { drawScene, readScene } from "./board.js";
import { bulk, emptyScene, readKey } from "./board/scene.js";
import { list, must, number, record } from "./check.js";
import { html } from "./dom.js";
import { textLine } from "./text.js";
import { LIMITS } from "./table.js";

const { panels: MAX_PANELS, fewPanels: FEW_PANELS, gallerySquares: MAX_SQUARES } = LIMITS;

/** @type {import("./kinds.js").Kind} */
export function drawGallery(element, data, { alt, edit }) {
  const body = record(data, "gallery");
  const size = number(body.size, "size", 50, 1000);
  const stored = list(body.panels, "panels", MAX_PANELS);
  let scene = emptyScene(readKey(body.key));
  const panels = stored.map((each) => {
    const panel = record(each, "panel");
    scene = readScene(scene, panel.board);
    const held = bulk(scene) + scene.move.entries.length + scene.move.blame.length;
    must(stored.length <= FEW_PANELS || (scene.cells.length * stored.length <= MAX_SQUARES && held * stored.length <= 10 * MAX_SQUARES), "number of boards");
    return { panel, scene };
  });
  const row = html("div", { class: "clew-panels", role: "img", "aria-label": alt }, ...panels.map(({ panel, scene }) => drawPanel(panel, scene, size)));
  const heading = [textLine("clew-title", body.title), textLine("clew-summary", body.summary)];
  element.append(html("div", { class: "clew-card clew-gallery" }, edit ?? "", ...heading, row));
}

/** @type {(panel: Record<string, unknown>, scene: import("./board.js").Scene, size: number) => HTMLElement} */
function drawPanel(panel, scene, size) {
  const picture = drawScene(scene, size, size);
  const words = [textLine("clew-moves", panel.moves), textLine("clew-sentence", panel.text), textLine("clew-note", panel.note)];
  const element = html("div", { class: "clew-panel" }, textLine("clew-label", panel.label), picture, ...words);
  element.style.width = `${words.some(Boolean) ? size : picture.getAttribute("width")}px`;
  return element;
}
