// A chart from go-echarts: the growth of a search, or a user's own.

import { dress } from "./chart/dress.js";
import { filterOption } from "./chart/filter.js";
import { record } from "./check.js";
import { html } from "./dom.js";
import { followWidth, guarded, heightInView, heightToFill, replaceChart, startChart } from "./frame.js";
import { remarks, textLine } from "./text.js";

/** @type {import("./kinds.js").Kind} */
export async function drawChart(element, data, context) {
  const body = record(data, "chart");
  const option = filterOption(body.chart);
  const echarts = await context.echarts();
  const room = html("div", { role: "img", "aria-label": context.alt });
  const heading = [textLine("clew-title", body.title), textLine("clew-totals", body.subtitle)];
  element.append(html("div", { class: "clew-card clew-wide" }, ...heading, room, ...remarks(body.notes)));
  showChart(echarts, room, option, context);
}

/**
 * Draws a filtered option across room, and again when the width or the theme changes.
 * @param {typeof import("echarts")} echarts
 * @param {HTMLElement} room
 * @param {import("./chart/filter.js").Option} filtered
 * @param {import("./kinds.js").Context} context
 */
export function showChart(echarts, room, filtered, context) {
  room.classList.add("clew-chart");
  const chart = startChart(echarts, room, context);
  let width = 0;
  const draw = () => {
    // Off the page an element has no colours.
    if (width === 0 || !room.isConnected) return;
    const { option, height } = dress(filtered, width, getComputedStyle(room));
    replaceChart(chart, { width, height: heightToFill(room) ?? Math.min(height, heightInView()) }, option);
  };
  followWidth(room, context, (now) => {
    width = now;
    draw();
  });
  context.onTheme(guarded(context, draw));
}
