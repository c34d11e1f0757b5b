// Draws a board that is a graph. This repeats render/internal/boards/graph.go.

import { baseline, clamp, clip, d, textWidth } from "../canvas.js";
import { COLOURS, OUTLINES } from "../table.js";
import { LOOKS } from "./move.js";
import { UNIT } from "./pieces.js";
import { CHOSEN, CLASH, hasChoice, refused, squareAt } from "./scene.js";
import { LEGIBLE, Surface, plus, widestText } from "./surface.js";
import { arrowhead } from "./thread.js";
import { TILE_LOOKS } from "./tiles.js";

/** @typedef {import("../canvas.js").Canvas} Canvas */
/** @typedef {import("../canvas.js").Label} Label */
/** @typedef {import("../board.js").Layout} Layout */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Network} Network */
/** @typedef {import("./scene.js").Square} Square */
/** @typedef {import("./surface.js").Point} Point */
/** @typedef {{surface: Surface, network: Network, places: Point[], shown: Square[]}} Graph a scene being drawn, each vertex a unit wide */

const NAME_SIZE = 40;
const NAME_WIDTH = 300;
const WIDEST_NAME = 1.8;
const CHOICE_SIZE = 34;
const KEY_WIDTH = 5.2;
const LEAST_APART = 1.8;
const FEW_EDGES = 21;
const DASH = "20 14";

/**
 * Sizes the vertices by the distance between them, and spreads them over the rest of the room.
 * @type {(scene: Scene, network: Network, width: number, height: number, keyed: boolean) => Layout}
 */
export function fitGraph(scene, { extent, spacing, colours }, width, height, keyed) {
  const listed = Math.min(colours, COLOURS.length);
  const numbers = listed && keyed ? clamp(Math.min(width, height) / 22, 12, 16) : 0;
  const across = numbers && Math.min(listed, Math.floor(width / (KEY_WIDTH * numbers)));
  const below = numbers && Math.ceil(listed / across) * numbers * 1.5;
  const widest = widestText(scene);
  const named = widest > WIDEST_NAME;
  const side = Math.max(0.7, (listed * CHOICE_SIZE) / 2 / UNIT + 0.1, named ? Math.min(widest * NAME_SIZE, NAME_WIDTH) / 2 / UNIT + 0.1 : 0);
  const [top, bottom] = [named ? 1.15 : 0.7, listed ? 1.1 : 0.7];
  const apart = Math.max(LEAST_APART, 2 * side);
  const roomy = Math.min(width / ((extent.x / spacing) * apart + 2 * side), (height - below) / ((extent.y / spacing) * apart + top + bottom), 44);
  const cell = Math.max(roomy, Math.min(width, height) / 60);
  const spread = Math.min((width - 2 * side * cell) / Math.max(extent.x, 1), (height - below - (top + bottom) * cell) / Math.max(extent.y, 1), (5 * cell) / spacing);
  const w = Math.max(extent.x * spread + 2 * side * cell, across * KEY_WIDTH * numbers);
  const h = extent.y * spread + (top + bottom) * cell + below;
  return { w, h, left: (w - extent.x * spread) / 2, top: top * cell, cell, aspect: 1, across, numbers, sum: 0, spread };
}

/** @type {(canvas: Canvas, scene: Scene, network: Network, layout: Layout) => void} */
export function drawGraph(canvas, scene, network, layout) {
  const { left, top, cell, spread = 1 } = layout;
  const places = network.places.map(({ x, y }) => ({ x: Math.round((x * spread * UNIT) / cell), y: Math.round((y * spread * UNIT) / cell) }));
  const shown = Array.from(scene.cells, (n) => ({ ...scene.key[n] }));
  for (const { at, colour } of offeredColours(scene)) shown[at].colour = colour;
  for (const at of scene.path) shown[at].mark ||= CHOSEN;
  const graph = { surface: new Surface(canvas.group(left, top, cell / UNIT), scene, cell), network, places, shown };
  for (const draw of [drawEdges, drawTour, drawLengths, drawVertices, drawRings, drawNames, drawColoursLeft]) draw(graph);
  if (layout.numbers) drawColourKey(canvas, layout, COLOURS.slice(0, network.colours));
}

/**
 * The colours that a move offers, which are shown though they are not on the board.
 * @param {Scene} scene
 */
const offeredColours = ({ move }) => (move.outcome === "asked" ? move.entries : refused(move)).filter(({ colour }) => colour);

/** @type {(a: Point, b: Point) => string} */
const segment = (a, b) => d`M${a.x} ${a.y}L${b.x} ${b.y}`;

/** @type {(at: Point, outline: string) => string} */
const stamp = ({ x, y }, outline) => `M${x} ${y}${outline}`;

/** @param {Graph} graph */
function drawEdges({ surface, network, places }) {
  const { canvas, scene } = surface;
  const [offered, blamed] = [new Set(offeredColours(scene).map(({ at }) => at)), new Set(scene.move.blame)];
  const lines = ["", ""];
  for (const { from, to } of network.edges) {
    const { colour } = squareAt(scene, from);
    const clash = colour > 0 && colour === squareAt(scene, to).colour;
    lines[Number(clash || (offered.has(from) && blamed.has(to)) || (offered.has(to) && blamed.has(from)))] += segment(places[from], places[to]);
  }
  canvas.path(lines[0], { stroke: "faint", width: surface.stroke(3.5, 0.6) });
  canvas.path(lines[1], { stroke: "bad", width: surface.stroke(12, 2) });
}

/** @param {Graph} graph */
function drawTour({ surface, places }) {
  const { canvas, scene } = surface;
  const points = scene.path.map((at) => places[at]);
  let [lines, heads] = ["", ""];
  points.slice(1).forEach((to, i) => {
    lines += segment(points[i], to);
    const { x, y } = plus(to, points[i], -1);
    const length = Math.hypot(x, y);
    const ahead = { x: x / length, y: y / length };
    if (length > 1.5 * UNIT) heads += arrowhead(plus(to, ahead, -72), ahead, 22);
  });
  canvas.path(lines, { stroke: "accent", width: surface.stroke(11, 1.8), round: true });
  canvas.path(heads, { fill: "accent" });
  const [{ entries, outcome }, end] = [scene.move, points.at(-1)];
  if (end && entries.length === 1 && outcome !== "made") {
    canvas.path(segment(end, places[entries[0].at]), { stroke: LOOKS[outcome].ink, width: surface.stroke(9, 1.5), dash: DASH });
  }
}

/** @param {Graph} graph */
function drawLengths({ surface, network: { edges }, places }) {
  const { path } = surface.scene;
  const walked = new Set(path.slice(1).flatMap((to, i) => [`${path[i]} ${to}`, `${to} ${path[i]}`]));
  const labelled = edges.filter(({ from, to, label }) => label && (edges.length <= FEW_EDGES || walked.has(`${from} ${to}`)));
  const labels = labelled.map(({ from, to, label }) => ({ ...plus(places[from], plus(places[to], places[from], -1), 0.43), text: label }));
  drawTags(surface, labels, { size: 34, color: "muted" });
}

/**
 * Writes labels, each centred on its point, on a patch of paper that hides the edges behind it.
 * @type {(surface: Surface, labels: Label[], font: import("../canvas.js").Font) => void}
 */
function drawTags({ canvas, pixels }, labels, font) {
  if ((font.size * pixels) / UNIT < LEGIBLE) return;
  const clipped = labels.map((label) => ({ ...label, text: clip(font, label.text, NAME_WIDTH) }));
  for (const { x, y, text } of clipped) {
    const w = textWidth(font, text) + 10;
    canvas.rect({ x: x - w / 2, y: y - font.size * 0.55, w, h: font.size * 1.1 }, { fill: "paper", radius: 10 });
  }
  canvas.texts(clipped.map((label) => ({ ...label, y: baseline(font, label.y) })), { ...font, anchor: "middle" });
}

/** @param {Square} square */
function vertexLook({ colour, mark }) {
  if (!colour) return { ...TILE_LOOKS[mark], outline: OUTLINES.vertex };
  const { name, outline } = COLOURS[(colour - 1) % COLOURS.length];
  return { fill: name, ink: "on-colour", outline };
}

/** @param {Graph} graph */
function drawVertices({ surface, places, shown }) {
  /** @type {Map<string, string>} by fill */
  const paths = new Map();
  shown.map(vertexLook).forEach(({ fill, outline }, i) => paths.set(fill, (paths.get(fill) ?? "") + stamp(places[i], outline)));
  for (const [fill, path] of paths) surface.canvas.path(path, { fill, stroke: "frame", width: surface.stroke(4, 0.7), round: true });
}

/** @param {Graph} graph */
function drawRings({ surface, places }) {
  const { entries, outcome, blame } = surface.scene.move;
  const culprits = new Set([...blame, ...surface.find((q) => q.mark === CLASH)]);
  const moved = new Set(entries.map(({ at }) => at).filter((at) => !culprits.has(at)));
  /** @param {Set<number>} vertices */
  const halos = (vertices) => [...vertices].map((at) => stamp(places[at], OUTLINES.halo)).join("");
  const width = surface.stroke(7, 1.5);
  surface.canvas.path(halos(culprits), { stroke: "bad", width });
  surface.canvas.path(halos(moved), { stroke: LOOKS[outcome].ink, width, dash: outcome === "made" ? undefined : DASH });
}

/** @param {Graph} graph */
function drawNames({ surface, places, shown }) {
  const widest = widestText(surface.scene);
  const size = Math.min(56 / widest, 46);
  const vertices = shown.map((q, i) => ({ ...places[i], ...vertexLook(q), text: q.text, corner: q.colour > COLOURS.length ? `#${q.colour}` : q.corner }));
  const named = vertices.filter(({ text }) => text);
  if (widest > WIDEST_NAME) {
    drawTags(surface, named.map(({ x, y, text }) => ({ x, y: y - 90, text })), { size: NAME_SIZE });
  } else if ((size * surface.pixels) / UNIT >= LEGIBLE) {
    for (const { x, y, text, ink } of named) surface.canvas.text(x, baseline({ size }, y), text, { size, color: ink, anchor: "middle", bold: true });
  }
  drawTags(surface, vertices.filter(({ corner }) => corner).map(({ x, y, corner }) => ({ x, y: y + 72, text: corner })), { size: 32, color: "muted" });
}

/** @param {Graph} graph */
function drawColoursLeft({ surface, network: { colours }, places, shown }) {
  const { canvas, scene } = surface;
  if (!colours || surface.pixels < 14) return;
  const open = places.map(({ x, y }, at) => ({ x, y: y + 84, at })).filter(({ at }) => scene.choices[at] && !shown[at].colour);
  if (colours > COLOURS.length) {
    const counts = open.map(({ x, y, at }) => ({ x, y, text: `${scene.choices[at].toString(2).replaceAll("0", "").length} left` }));
    return drawTags(surface, counts, { size: 32, color: "muted" });
  }
  const [w, scale, hairline] = [colours * CHOICE_SIZE, (CHOICE_SIZE * 0.8) / UNIT, surface.stroke(2, 0.6)];
  const trays = open.map(({ x, y }) => ({ x: x - w / 2 - 4, y: y - CHOICE_SIZE / 2 - 3, w: w + 8, h: CHOICE_SIZE + 6 }));
  canvas.rects(trays, { fill: "paper", stroke: "rule", width: hairline, radius: 12 });
  const small = canvas.group(0, 0, scale);
  COLOURS.slice(0, colours).forEach(({ name, outline }, n) => {
    const slots = open.filter(({ at }) => hasChoice(scene, at, n + 1));
    const marks = slots.map(({ x, y }) => stamp({ x: Math.round((x - w / 2 + (n + 0.5) * CHOICE_SIZE) / scale), y: Math.round(y / scale) }, outline));
    small.path(marks.join(""), { fill: name, stroke: "frame", width: hairline / scale, round: true });
  });
}

/** @type {(canvas: Canvas, layout: Layout, listed: typeof COLOURS) => void} */
function drawColourKey(canvas, { w, h, across, numbers: size }, listed) {
  const lines = Math.ceil(listed.length / across);
  const names = listed.map(({ name, outline }, n) => {
    const x = (w - across * KEY_WIDTH * size) / 2 + ((n % across) * KEY_WIDTH + 1) * size;
    const y = h - (lines - Math.floor(n / across) - 0.5) * size * 1.5;
    canvas.group(x, y, size / UNIT).path(`M0 0${outline}`, { fill: name, stroke: "frame", width: 7, round: true });
    return { x: x + size * 0.9, y: baseline({ size }, y), text: name };
  });
  canvas.texts(names, { size, color: "muted" });
}
