// Draws a laid-out tree as an ECharts tree series.
//
// ECharts spaces a tree's nodes evenly whatever their labels, which makes labels collide.
// So each datum carries its own place, and a layout stage of ours moves it there.

import { d } from "../canvas.js";
import { TREE } from "../table.js";
import { LABEL_FONT, SMALL_FONT, TAIL_HEIGHT, shapeHeight, shapeWidth, tailWidth } from "./items.js";
import { GAP, LOOKS, REFUSALS, STAR, broadLook, wedgePath } from "./looks.js";

/** @typedef {import("../canvas.js").Style} Style */
/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../chart/filter.js").Option} Option */

/** @type {WeakSet<object>} */
const taught = new WeakSet();

/** @param {typeof import("echarts")} echarts */
export function teachLayout(echarts) {
  if (taught.has(echarts)) return;
  taught.add(echarts);
  echarts.registerLayout(echarts.PRIORITY.VISUAL.LAYOUT + 1, (model) =>
    model.eachSeriesByType("tree", (series) => {
      const data = series.getData();
      data.each((i) => {
        const { place } = Object(data.getRawDataItem(i));
        if (place) data.setItemLayout(i, { ...place });
      });
    }),
  );
}

/**
 * @param {Option} stored the series from go-echarts, filtered
 * @param {import("./layout.js").Picture} picture
 * @returns {Option}
 */
export function treeOption({ type, name, layout, orient, left, top, right, bottom }, picture) {
  const data = [datum(picture.root, picture, 0)];
  const fixed = { silent: true, expandAndCollapse: false, symbolKeepAspect: true, label: { show: false, position: "inside" } };
  return { animation: false, textStyle: { fontFamily: "Helvetica, Arial, Liberation Sans, sans-serif" }, series: [{ type, name, layout, orient, left, top, right, bottom, ...fixed, data }] };
}

/**
 * An item's edges start from a datum with no symbol at the foot of its row, so they cross no label.
 * @type {(it: Item, picture: import("./layout.js").Picture, row: number) => Option}
 */
function datum(it, picture, row) {
  const [{ x, tone }, { tops, gap }] = [it, picture];
  const children = tail(it, tops[row] + shapeHeight(it));
  if (it.children.length) {
    children.push({
      place: { x, y: tops[row + 1] - gap },
      symbol: "none",
      lineStyle: line(broadLook(it.tail === "star" && !it.node.children.some(({ solutions }) => solutions) ? "failed" : tone).edge),
      children: it.children.map((child) => datum(child, picture, row + 1)),
    });
  }
  return { place: { x, y: tops[row] }, lineStyle: line(LOOKS[tone].edge), children, ...shape(it) };
}

/** @type {(it: Item) => Option} */
function shape(it) {
  const { ink, bold, shape: style } = LOOKS[it.tone];
  if (it.shape === "cross") return { ...symbol(REFUSALS[it.tone], 10, 7, style), ...label(it.tailText, SMALL_FONT.size, ink, false, 15) };
  const [width, height] = [shapeWidth(it), shapeHeight(it)];
  const painted = it.shape === "gap" ? GAP : style;
  const r = painted.radius ?? 0;
  const outline = r
    ? d`M${r} 0H${width - r}a${r} ${r} 0 0 1 ${r} ${r}V${height - r}a${r} ${r} 0 0 1 ${-r} ${r}H${r}a${r} ${r} 0 0 1 ${-r} ${-r}V${r}a${r} ${r} 0 0 1 ${r} ${-r}z`
    : d`M0 0H${width}V${height}H0z`;
  const text = it.shape === "gap" ? label(it.lines[0], SMALL_FONT.size, "ink") : label(it.lines.join("\n"), LABEL_FONT.size, ink, bold);
  return { ...symbol(outline, Math.max(width, height), height / 2, painted), ...text };
}

/** @type {(it: Item, y: number) => Option[]} */
function tail(it, y) {
  const hung = { place: { x: it.x, y }, lineStyle: { width: 0 } };
  if (it.tail === "star") return [{ ...hung, ...symbol(STAR, 21, 13, { fill: "good" }) }];
  if (it.tail !== "wedge") return [];
  const [width, height] = [tailWidth(it), TAIL_HEIGHT - 2];
  const wedge = symbol(wedgePath(width, height), width, height / 2, broadLook(it.tone).folded);
  return [{ ...hung, ...wedge, ...label(it.tailText, SMALL_FONT.size, "ink", false, 3) }];
}

/** @param {string | undefined} name */
const colour = (name) => (name ? `var(--clew-${name})` : "none");

/** @param {Style} style */
const dashes = ({ dash }) => dash?.split(" ").map(Number) ?? "solid";

/** @param {Style} style */
const line = (style) => ({ color: colour(style.stroke), width: style.width ?? 1, type: dashes(style), opacity: style.opacity ?? 1 });

/** @type {(path: string, size: number, drop: number, style: Style) => Option} */
function symbol(path, size, drop, style) {
  const border = { borderColor: colour(style.stroke), borderWidth: style.width ?? 1, borderType: dashes(style) };
  const ends = style.round && { borderCap: "round", borderJoin: "round" };
  return { symbol: `path://${path}`, symbolSize: size, symbolOffset: [0, drop], itemStyle: { color: colour(style.fill), ...border, ...ends } };
}

/** @type {(text: string, size: number, ink: string, bold?: boolean, drop?: number) => Option} */
function label(text, size, ink, bold = false, drop = 0) {
  return { name: text, label: { show: text !== "", fontSize: size, lineHeight: TREE.lineHeight, color: colour(ink), fontWeight: bold ? 600 : 400, offset: [0, drop] } };
}
