// Gives a filtered option the figure's colours and type, and lays out its parts.

import { textWidth } from "../canvas.js";
import { commas } from "../text.js";
import { dressScale, widthOf } from "./scale.js";

/** @typedef {import("./filter.js").Option} Option */

const FONT_SIZE = 14;
const LEGEND_ROW = 26;
const MOST_LEGEND_ROWS = 5;
/** Neighbours differ in lightness, so that they print apart in grey. */
const PALETTE = ["clew-accent", "#e59a2f", "clew-good", "#c79be0", "clew-bad", "#6cc3dd", "clew-muted", "#e58fb1"];
const SHAPES = ["circle", "rect", "triangle", "diamond"];

/**
 * @param {Option} option
 * @param {number} width
 * @param {CSSStyleDeclaration} style of an element in the figure
 * @returns {{option: Option, height: number}}
 */
export function dress(option, width, style) {
  const { legend, below } = dressLegend(option, width);
  const upright = !option.xAxis;
  const given = option.visualMap?.[0] ?? (option.series.some((/** @type {Option} */ s) => s.type === "heatmap") ? {} : undefined);
  const scale = given && dressScale(given, option.series);
  const named = (/** @type {Option[] | undefined} */ axes) => axes?.some((axis) => axis.name);
  const dressed = {
    ...option,
    animation: false,
    color: option.color ?? PALETTE,
    textStyle: { fontFamily: style.getPropertyValue("--clew-sans"), fontSize: FONT_SIZE },
    legend,
    grid: { containLabel: true, left: 12, right: scale ? widthOf(scale) : 24, top: named(option.yAxis) ? 40 : 20, bottom: below + (named(option.xAxis) ? 30 : 6) },
    xAxis: option.xAxis?.map((/** @type {Option} */ axis) => dressAxis({ nameLocation: "middle", nameGap: 32, ...axis })),
    yAxis: option.yAxis?.map(dressAxis),
    visualMap: scale,
    series: option.series.map((/** @type {Option} */ s, /** @type {number} */ i) => dressSeries(s, i, upright ? below : undefined)),
    tooltip: {
      ...option.tooltip,
      renderMode: "richText", // the other mode parses markup
      confine: true,
      backgroundColor: "clew-paper",
      borderColor: "clew-faint",
      textStyle: { color: "clew-ink" },
    },
  };
  return { option: paint(dressed, style), height: Math.round(Math.min(Math.max(0.48 * width, 300), 460)) + below };
}

/** @type {(option: Option, width: number) => {legend: Option, below: number}} */
function dressLegend({ legend, series }, width) {
  /** @type {unknown[]} */
  const entries = series.flatMap((/** @type {Option} */ s) => (s.type === "pie" ? s.data.map((/** @type {Option} */ slice) => slice?.name) : s.name));
  const names = [...new Set(entries)].filter((name) => typeof name === "string" && name !== "").map(String);
  const show = legend?.show !== false && names.length > 0 && series.some((/** @type {Option} */ s) => s.type !== "tree" && s.type !== "heatmap");
  let rows = 1;
  let x = 0;
  for (const name of names) {
    const taken = textWidth({ size: FONT_SIZE }, name) + 46;
    if (x > 0 && x + taken > width) [rows, x] = [rows + 1, 0];
    x += taken;
  }
  const type = rows > MOST_LEGEND_ROWS ? "scroll" : "plain";
  const textStyle = { color: "clew-ink", fontSize: FONT_SIZE };
  return {
    legend: { show, type, data: names.map((name) => ({ name, icon: iconOf(series.find((/** @type {Option} */ s) => s.name === name)) })), left: 0, bottom: 0, itemGap: 12, textStyle, pageTextStyle: textStyle, pageIconColor: "clew-accent" },
    below: show ? LEGEND_ROW * (type === "plain" ? rows : 1) + 8 : 0,
  };
}

/**
 * ECharts would show a line that has no markers with one, and without its dashes.
 * @param {Option | undefined} series
 */
function iconOf(series) {
  if (series?.type !== "line" || series.symbol !== "none") return undefined;
  const dashes = { dashed: "M0 0h10v2H0zM15 0h10v2H15z", dotted: "M0 0h3v2H0zM7 0h3v2H7zM15 0h3v2h-3zM22 0h3v2h-3z" };
  return `path://${Object(dashes)[series.lineStyle?.type] ?? "M0 0h25v2H0z"}`;
}

/** @type {(axis: Option) => Option} */
function dressAxis(axis) {
  const logarithmic = axis.type === "log";
  const customValues = logarithmic ? decades(axis.min, axis.max) : undefined;
  return {
    ...axis,
    nameTextStyle: { color: "clew-muted", fontSize: FONT_SIZE },
    axisLabel: { color: "clew-muted", fontSize: FONT_SIZE, hideOverlap: true, customValues, formatter: logarithmic ? power : undefined, ...axis.axisLabel },
    axisLine: { lineStyle: { color: "clew-faint" } },
    axisTick: { alignWithLabel: true, customValues },
    splitLine: { ...axis.splitLine, lineStyle: { color: "clew-rule", opacity: 0.6, ...axis.splitLine?.lineStyle } },
  };
}

/**
 * Up to eleven evenly spaced powers of ten. ECharts would rule only every tenth.
 * @type {(min: number, max: number) => number[] | undefined}
 */
function decades(min, max) {
  const [first, last] = [min, max].map((end) => Math.round(Math.log10(end)));
  if (!(Number.isFinite(last - first) && last > first)) return undefined;
  const step = Math.ceil((last - first) / 10);
  return Array.from({ length: (last - first) / step + 1 }, (_, i) => Number(`1e${first + i * step}`));
}

/** @param {number} n */
function power(n) {
  const exponent = Math.round(Math.log10(n));
  if (exponent < 4 || Math.abs(Math.log10(n) - exponent) > 1e-9) return n < 1 ? String(n) : commas(n);
  return `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
}

/** @type {(series: Option, index: number, bottom: number | undefined) => Option} */
function dressSeries(series, index, bottom) {
  const { type, label } = series;
  const outside = type === "pie" || type === "tree" ? !label?.position?.startsWith("inside") : /^(top|bottom|left|right)/.test(label?.position ?? (type === "line" ? "top" : ""));
  const byType = {
    bar: { barMaxWidth: 80 },
    line: { symbol: SHAPES[index % SHAPES.length], symbolSize: 8 },
    scatter: { symbol: SHAPES[index % SHAPES.length] },
    pie: { bottom },
    tree: { itemStyle: { color: "clew-accent" }, lineStyle: { color: "clew-faint" } },
  };
  const text = { fontSize: FONT_SIZE, ...(outside && { color: "clew-ink" }), ...(type === "tree" && { position: "top" }), ...label };
  const markLine = series.markLine && { ...series.markLine, label: { color: "clew-ink", position: "insideEndTop", ...series.markLine.label } };
  /** @type {(value: unknown, index: number) => string} */
  const valueFormatter = (_, index) => series.data[index]?.reading ?? "–";
  const tooltip = series.data.some((/** @type {Option} */ point) => point?.reading) ? { valueFormatter } : undefined;
  return { ...Object(byType)[type], ...series, label: text, markLine, tooltip, progressive: 0 };
}

/**
 * Copies an option, with the theme's colours in place of their names.
 * @type {(value: any, style: CSSStyleDeclaration, key?: string) => any}
 */
function paint(value, style, key = "") {
  if (Array.isArray(value)) return value.map((each) => paint(each, style, key));
  if (typeof value === "object" && value !== null) {
    const given = Object.entries(value).filter(([, each]) => each !== undefined);
    return Object.fromEntries(given.map(([name, each]) => [name, paint(each, style, name)]));
  }
  return /color$/i.test(key) && value.startsWith("clew-") ? style.getPropertyValue(`--${value}`).trim() : value;
}
