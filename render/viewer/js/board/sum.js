// Draws a running total: its terms end to end along a bar, towards a post at the target.

import { clamp, d, textWidth } from "../canvas.js";
import { LOOKS } from "./move.js";
import { refused } from "./scene.js";

/** @typedef {import("../canvas.js").Rect} Rect */
/** @typedef {import("../canvas.js").Font} Font */

/** The room, in ems, for the target's label, the bar and the equation. */
export const SUM_HEIGHT = 4.4;

/** How far along the bar the target stands, which leaves room to overshoot. */
const TARGET_AT = 0.8;

/** @param {bigint[]} terms */
const total = (terms) => terms.reduce((sum, term) => sum + term, 0n);

/**
 * @param {import("../canvas.js").Canvas} canvas
 * @param {import("./scene.js").Sum} sum
 * @param {import("./scene.js").Move} move the first number in a refused square is the last term, which shows the overshoot
 * @param {import("../board.js").Layout} layout
 */
export function drawSum(canvas, { target, terms, name, unit, remark }, move, { w, h, sum: em }) {
  const words = refused(move).length === 1 ? move.entries[0].text.split(/\s+/) : [];
  const excess = words.find((word) => /^[-+]?\d{1,19}$/.test(word));
  if (excess) terms = [...terms, BigInt(excess)];
  const reached = !name && !excess && total(terms) === target;
  const bar = { x: 4, y: h - em * 2.7, w: w - 8, h: em * 0.7 };
  canvas.rect(bar, { fill: "panel", stroke: "rule", radius: 2 });
  const parts = segments(bar, terms, target);
  if (excess) canvas.rects(parts.splice(-1), { fill: LOOKS[move.outcome].tint, stroke: LOOKS[move.outcome].ink, width: 1.5, dash: "4 2" });
  canvas.rects(parts.filter((part) => part.w > 0), { fill: reached ? "good" : "accent", stroke: "paper" });

  const post = bar.x + bar.w * (target ? TARGET_AT : 0.5);
  canvas.path(d`M${post} ${bar.y - em * 0.3}L${post} ${bar.y + bar.h + em * 0.3}`, { stroke: "ink", width: 2 });
  /** @type {Font} */
  const small = { size: em * 0.8, color: "muted", anchor: "middle" };
  const inUnits = name && unit ? ` ${unit}` : "";
  const label = `${name || "target"} ${target}${inUnits}`;
  const half = textWidth(small, label) / 2;
  canvas.text(clamp(post, half, w - half), bar.y - em * 0.55, label, small);
  const color = excess ? LOOKS[move.outcome].ink : reached ? "good" : "ink";
  const after = inUnits + (name && remark && !excess ? `, ${remark}` : "");
  const sum = equation(terms, Math.floor(w / (em * 0.56)) - after.length);
  canvas.text(w / 2, h - em * 0.45, (name ? sum.replace("sum ", "") : sum) + after, { size: em, color, anchor: "middle", bold: reached });
}

/** @type {(bar: Rect, terms: bigint[], target: bigint) => Rect[]} */
function segments(bar, terms, target) {
  if (!target) return [balance(bar, terms)];
  let shares = terms.map((term) => (Number(term) / Number(target)) * TARGET_AT);
  if (shares.length > 200 || shares.some((share) => share < 0)) shares = [shares.reduce((all, share) => all + share)];
  let x = bar.x;
  return shares.map((share) => {
    const part = { ...bar, x, w: Math.max(Math.min(share * bar.w, bar.x + bar.w - x), 0) };
    x += part.w;
    return part;
  });
}

/**
 * Shows a total that should be 0 as a lean to one side of the bar's middle.
 * @type {(bar: Rect, terms: bigint[]) => Rect}
 */
function balance(bar, terms) {
  const gross = terms.reduce((sum, term) => sum + Math.abs(Number(term)), 1);
  const lean = ((Number(total(terms)) / gross) * bar.w) / 2;
  return { ...bar, x: bar.x + bar.w / 2 + Math.min(lean, 0), w: Math.abs(lean) };
}

/**
 * Writes terms and their total in at most so many characters, if it can, by leaving out the first.
 * @type {(terms: bigint[], room: number) => string}
 */
function equation(terms, room) {
  if (terms.length < 2) return `sum ${total(terms)}`;
  let text = ` = ${total(terms)}`;
  for (let i = terms.length - 1; i >= 0; i--) {
    const word = i > 0 ? ` + ${terms[i] < 0 ? `(${terms[i]})` : terms[i]}` : String(terms[i]);
    if (word.length + text.length > room) return `…${text}`;
    text = word + text;
  }
  return text;
}
