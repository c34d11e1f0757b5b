// Reads stored boards: see docs/figure-format-boards.md.

import { integer, list, must, record, text } from "../check.js";
import { LIMITS } from "../table.js";

export const GRID = 0;
export const CHEQUERED = 1;
export const WALLED = 2;
export const TILES = 3;
export const GRAPH = 4;

export const QUEEN = 1;
export const KNIGHT = 2;
export const START = 3;
export const EXIT = 4;

export const CHOSEN = 1;
export const EXCLUDED = 2;
export const CLASH = 3;

const { squares: MAX_SQUARES, tiles: MAX_TILES, marked: MAX_LIST } = LIMITS;

/** @typedef {{text: string, corner: string, piece: number, mark: number, blocked: boolean, given: boolean, walls: number, colour: number}} Square */
/** @typedef {Square[]} Key the different squares of a figure, by number */
/** @typedef {{at: number, text: string, piece: number, colour: number}} Entry what a move puts in one cell */
/** @typedef {"refused" | "cut" | "made" | "undone" | "asked"} Outcome */
/** @typedef {{target: bigint, terms: bigint[], name?: string, unit?: string, remark?: string}} Sum with a name, the target is a limit */
/** @typedef {{entries: Entry[], outcome: Outcome, blame: number[]}} Move */

/**
 * @typedef {object} Network The geometry of a graph. It never changes.
 * @property {{x: number, y: number}[]} places of the vertices, from 0
 * @property {{x: number, y: number}} extent
 * @property {number} spacing between a vertex and its nearest neighbour, as a rule
 * @property {number} colours to choose from
 * @property {{from: number, to: number, label: string}[]} edges
 */

/**
 * @typedef {object} Scene A board, and perhaps a move on it. Cells count row by row from 0.
 * @property {Key} key
 * @property {number} rows 0 if there is no board
 * @property {number} cols
 * @property {number} style
 * @property {number} boxRows
 * @property {number} boxCols
 * @property {number} origin the number of the first row and column
 * @property {Uint32Array} cells numbers in the key
 * @property {Uint32Array} choices what may still go in each cell, a bit for each number; empty if there are none
 * @property {Network | null} network
 * @property {number[]} path
 * @property {Sum | null} sum
 * @property {Move} move
 */

/** @typedef {{edits: ((scene: Scene) => number)[], move: Move}} Change each edit returns the work that it did */

/**
 * The entries of a move that is turned down, by a rule or by the bound; otherwise none.
 * @param {Move} move
 */
export const refused = ({ outcome, entries }) => (outcome === "refused" || outcome === "cut" ? entries : []);

/** @type {Move} */
const NO_MOVE = { entries: [], outcome: "refused", blame: [] };

/**
 * @param {unknown} stored
 * @returns {Key}
 */
export function readKey(stored) {
  const squares = list(stored, "key", MAX_SQUARES);
  return (squares.length ? squares : [{}]).map((each) => {
    const square = record(each, "square");
    return {
      text: text(square.text, "square", Infinity).slice(0, 100),
      corner: text(square.corner, "square", Infinity).slice(0, 100),
      piece: integer(square.piece, "piece", 0, EXIT),
      mark: integer(square.mark, "mark", 0, CLASH),
      blocked: square.blocked === true,
      given: square.given === true,
      walls: integer(square.walls, "walls", 0, 15),
      colour: integer(square.colour, "colour"),
    };
  });
}

/** @param {number} squares */
const blank = (squares) => ({ cells: new Uint32Array(squares), choices: new Uint32Array(), network: null, path: [], sum: null });

/**
 * @param {Key} key
 * @returns {Scene}
 */
export function emptyScene(key) {
  return { key, rows: 0, cols: 0, style: GRID, boxRows: 0, boxCols: 0, origin: 1, ...blank(0), move: NO_MOVE };
}

/**
 * @param {Scene} scene
 * @returns {Scene}
 */
export function copyScene(scene) {
  const { cells, choices, path, sum } = scene;
  return { ...scene, cells: cells.slice(), choices: choices.slice(), path: path.slice(), sum: sum && { ...sum, terms: sum.terms.slice() } };
}

/**
 * How much a scene holds, and so what it costs to copy.
 * @param {Scene} scene
 */
export const bulk = (scene) => scene.cells.length + scene.choices.length + scene.path.length + (scene.network?.edges.length ?? 0) + (scene.sum?.terms.length ?? 0);

/** @type {(scene: Scene, at: number) => Square} */
export const squareAt = (scene, at) => scene.key[scene.cells[at]];

/** @type {(scene: Scene, at: number, choice: number) => boolean} */
export const hasChoice = (scene, at, choice) => ((scene.choices[at] >>> (choice - 1)) & 1) === 1;

/**
 * Makes a change to a scene, in place, and returns how much work that was.
 * @param {Scene} scene
 * @param {Change} change
 */
export function apply(scene, { edits, move }) {
  let work = 1 + move.entries.length + move.blame.length;
  for (const edit of edits) work += edit(scene);
  for (const { at } of move.entries) must(at < scene.cells.length, "move");
  for (const at of move.blame) must(at < scene.cells.length, "blame");
  must(scene.style !== GRAPH || scene.network, "graph");
  scene.move = move;
  return work;
}

/**
 * @param {Key} key
 * @param {unknown} stored
 * @returns {Change}
 */
export function readChange(key, stored) {
  /** @type {Change} */
  const change = { edits: [], move: { ...NO_MOVE } };
  const parts = text(stored, "board", 20_000_000).split(" ", 12);
  must(parts.length < 12, "board");
  for (const part of parts.filter(Boolean)) {
    const [name, value = ""] = part.split(":", 2);
    if (name === "refused" || name === "cut" || name === "made" || name === "undone") {
      change.move.outcome = name;
      change.move.entries = pairs(key, value, MAX_LIST).map(([at, n]) => ({ at, text: key[n].text, piece: key[n].piece, colour: key[n].colour }));
    } else if (name === "blame") {
      change.move.blame = numbers(value, "blame", MAX_LIST);
    } else {
      must(Object.hasOwn(editors, name), "board");
      change.edits.push(editors[name](value, key));
    }
  }
  return change;
}

/** @type {Record<string, (value: string, key: Key) => (scene: Scene) => number>} */
const editors = {
  new(value) {
    const [rows, cols, style, boxRows, boxCols, origin = 1] = numbers(value, "size of board", 6);
    must(origin <= 1 && style <= GRAPH && boxRows <= rows && boxCols <= cols && (rows === 0) === (cols === 0), "size of board");
    must(rows * cols <= ({ [TILES]: MAX_TILES, [GRAPH]: LIMITS.vertices }[style] ?? MAX_SQUARES), "size of board");
    return (scene) => {
      Object.assign(scene, { rows, cols, style, boxRows, boxCols, origin, ...blank(rows * cols) });
      return rows * cols;
    };
  },

  set(value, key) {
    const changed = pairs(key, value, MAX_SQUARES);
    return ({ cells }) => {
      for (const [at, n] of changed) {
        must(at < cells.length, "cell");
        cells[at] = n;
      }
      return changed.length;
    };
  },

  all(value, key) {
    /** @type {Uint32Array | undefined} */
    let all;
    return ({ cells }) => {
      all ??= unpack(value, cells.length, key.length, "squares");
      must(all.length === cells.length, "squares");
      cells.set(all);
      return all.length;
    };
  },

  choices(value) {
    const flat = numbers(value, "choices", 2 * MAX_SQUARES, 0, 2 ** 32 - 1);
    return (scene) => {
      const fresh = scene.choices.length === 0;
      if (fresh) scene.choices = new Uint32Array(scene.cells.length);
      for (let i = 0; i < flat.length; i += 2) {
        must(flat[i] < scene.cells.length && i + 1 < flat.length, "choices");
        scene.choices[flat[i]] = flat[i + 1];
      }
      return flat.length / 2 + (fresh ? scene.cells.length : 0);
    };
  },

  graph(value) {
    const [spacing, colours, ...flat] = numbers(value, "graph", 2 + 2 * LIMITS.vertices);
    const places = Array.from({ length: flat.length / 2 }, (_, i) => ({ x: flat[2 * i], y: flat[2 * i + 1] }));
    const extent = { x: Math.max(...places.map(({ x }) => x)), y: Math.max(...places.map(({ y }) => y)) };
    return (scene) => {
      must(scene.style === GRAPH && spacing > 0 && places.length > 0 && places.length === scene.cells.length, "graph");
      scene.network = { places, extent, spacing, colours, edges: [] };
      return places.length;
    };
  },

  edges(value, key) {
    const flat = numbers(value, "edges", 3 * LIMITS.edges);
    const edges = Array.from({ length: flat.length / 3 }, (_, i) => {
      return { from: flat[3 * i], to: flat[3 * i + 1], label: key[integer(flat[3 * i + 2], "edges", 0, key.length - 1)].text };
    });
    return (scene) => {
      must(scene.network && edges.every(({ from, to }) => Math.max(from, to) < scene.cells.length), "edges");
      scene.network = { ...scene.network, edges };
      return edges.length;
    };
  },

  path(value) {
    const [dropped, ...strides] = numbers(value, "path", MAX_SQUARES, -MAX_SQUARES);
    return ({ path, cells }) => {
      must(0 <= dropped && dropped <= path.length && path.length - dropped + strides.length <= MAX_SQUARES, "path");
      path.length -= dropped;
      let at = 0;
      for (const stride of strides) {
        at += stride;
        must(0 <= at && at < cells.length, "path");
        path.push(at);
      }
      return strides.length;
    };
  },

  sum(value) {
    const words = value ? value.split(",", MAX_LIST) : [];
    must(words.length !== 1 && words.length < MAX_LIST && words.every((word) => /^-?\d{1,19}$/.test(word)), "sum");
    const [target, dropped, ...added] = words.map(BigInt);
    return (scene) => {
      const terms = scene.sum?.terms ?? [];
      scene.sum = value ? { ...scene.sum, target, terms } : null;
      if (!value) return 0;
      must(0 <= dropped && dropped <= terms.length && terms.length + added.length <= MAX_LIST, "sum");
      terms.length -= Number(dropped);
      for (const term of added) terms.push(term);
      return added.length;
    };
  },

  limit(value, key) {
    const [name, unit, remark] = numbers(value, "limit", 3, 0, key.length - 1).map((n) => key[n].text);
    return (scene) => {
      must(scene.sum, "limit");
      scene.sum = { ...scene.sum, name, unit, remark };
      return 1;
    };
  },
};

/** @type {(value: string, what: string, most: number, least?: number, greatest?: number) => number[]} */
function numbers(value, what, most, least = 0, greatest = MAX_SQUARES) {
  return list(value.split(",", most + 1), what, most).map((word) => integer(Number(word), what, least, greatest));
}

/**
 * Reads cells, each followed by a number in the key.
 * @type {(key: Key, value: string, most: number) => [number, number][]}
 */
function pairs(key, value, most) {
  const flat = numbers(value, "square", 2 * most);
  must(flat.length % 2 === 0, "square");
  return Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], integer(flat[2 * i + 1], "square", 0, key.length - 1)]);
}

/**
 * Reads count packed numbers, each less than bound.
 * @type {(packed: string, count: number, bound: number, what: string) => Uint32Array}
 */
export function unpack(packed, count, bound, what) {
  const [digits, base64 = ""] = packed.split(",", 2);
  const width = integer(Number(digits), what, 1, 24);
  const size = Math.ceil((count * width) / 8);
  must(base64.length === 4 * Math.ceil(size / 3) && !/[^A-Za-z0-9+/=]|=[^=]|===/.test(base64), what);
  const bytes = atob(base64);
  must(bytes.length === size, what);
  const all = new Uint32Array(count);
  for (let i = 0, next = 0, held = 0, bits = 0; i < count; i++) {
    for (; bits < width; bits += 8) held = (held << 8) | bytes.charCodeAt(next++);
    bits -= width;
    all[i] = held >>> bits;
    held &= (1 << bits) - 1;
    must(all[i] < bound, what);
  }
  return all;
}
