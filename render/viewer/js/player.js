// The step player: board, tree, stack and code, all drawn from one frame.

import { GRAPH, TILES } from "./board/scene.js";
import { tileStretch } from "./board/tiles.js";
import { record } from "./check.js";
import { html } from "./dom.js";
import { guarded } from "./frame.js";
import { controlsPart, modesPart } from "./player/controls.js";
import { takeKeys } from "./player/keys.js";
import { boardPart, codePart, headingPart, stackPart } from "./player/parts.js";
import { Playback } from "./player/playback.js";
import { outputPart, sourcePart } from "./player/program.js";
import { Recording } from "./player/recording.js";
import { storyPart } from "./player/story.js";
import { timelinePart } from "./player/timeline.js";
import { isStrip, treePart } from "./player/tree.js";

/** @type {import("./kinds.js").Kind} */
export function drawPlayer(element, data, context) {
  const { playerFrom, signal } = context;
  const stored = new Recording(data);
  const player = html("section", { class: "clew-card clew-player", tabindex: 0, "aria-label": `Step player${stored.title && ": "}${stored.title}` });
  /** @type {import("./player/playback.js").Recorder | undefined} */
  const recorder = playerFrom && (async (step) => (stored.holds(step) ? stored : new Recording(record(await playerFrom(step), "figure").body)));
  /** @type {{recording: Recording, parts: import("./player/parts.js").Part[]} | undefined} */
  let built;

  const measure = () => built?.parts.filter(({ pane }) => pane?.measure()).length;
  const show = guarded(context, () => {
    if (built?.recording !== playback.recording) build();
    const frame = playback.frame();
    for (const part of built?.parts ?? []) part.show(frame);
  });
  const playback = new Playback(stored, show, recorder);
  const resizing = new ResizeObserver(() => measure() && show());

  function build() {
    const { layout, parts } = layOut(playback, context.edit);
    if (player.contains(document.activeElement)) player.focus({ preventScroll: true });
    player.replaceChildren(layout);
    built = { recording: playback.recording, parts };
    resizing.disconnect();
    for (const { pane } of parts) if (pane) resizing.observe(pane.element);
    measure();
  }

  takeKeys(player);
  element.append(player);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    playback.pause();
  });
  show();
}

/**
 * Makes the parts that a recording needs. player_layout.css places them.
 * @param {Playback} playback
 * @param {HTMLElement} [edit]
 */
function layOut(playback, edit) {
  const { board, notes, source, prints } = playback.recording;
  const size = source && isStrip(board) ? "strip" : sizeOf(board);
  const makers = [headingPart, modesPart, storyPart, source ? sourcePart : codePart, size !== "none" && boardPart, treePart, stackPart, prints && outputPart, timelinePart, controlsPart];
  const parts = makers.flatMap((make) => (make ? make(playback) : []));
  const traits = { class: `clew-layout ${source ? "clew-program" : "clew-search"}`, "data-board": size, "data-notes": notes.size > 0 };
  const layout = html("div", traits, ...parts.map((part) => part.element));
  layout.querySelector(".clew-modes")?.prepend(edit ?? "", ...parts.flatMap(({ mode }) => mode ?? []));
  return { layout, parts };
}

/** @param {import("./board.js").Scene} board */
function sizeOf(board) {
  const { rows, cols, style } = board;
  if (rows === 0) return "none";
  const side = Math.max(rows, cols);
  if (side <= (style === TILES ? 30 / tileStretch(board) ** 2 : 6)) return "small";
  return side <= (style === GRAPH ? 11 : 14) ? "medium" : "large";
}
