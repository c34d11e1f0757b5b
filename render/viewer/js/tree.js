// A search tree or a call tree, in three views.

import { readKey } from "./board/scene.js";
import { showChart } from "./chart.js";
import { filterOption } from "./chart/filter.js";
import { oneOf, record } from "./check.js";
import { button, html } from "./dom.js";
import { guarded, isFullScreen } from "./frame.js";
import { remarks, textLine } from "./text.js";
import { Diagram } from "./tree/diagram.js";
import { explore } from "./tree/explorer.js";
import { icicle } from "./tree/icicle.js";
import { nounOf, readNodes } from "./tree/nodes.js";

/** @typedef {{element: HTMLElement, buttons: HTMLElement[], start: () => void}} View start draws it, once it is in its place */

const TITLES = { nodes: "Nodes", sizes: "By size", depths: "By depth" };
const NAMES = /** @type {const} */ (["nodes", "sizes", "depths"]);

/** @type {import("./kinds.js").Kind} */
export async function drawTree(element, data, context) {
  const body = record(data, "tree");
  const first = oneOf(body.view, "view", NAMES);
  const [nodes, key, depths] = [readNodes(body), readKey(body.key), filterOption(body.depths)];
  const echarts = await context.echarts();

  const chart = html("div", { role: "img", "aria-label": `A bar chart of ${nounOf(nodes[0])}s per depth` });
  /** @type {Record<typeof first, View>} */
  const views = {
    nodes: explore(new Diagram(echarts, nodes, body, context), key, context),
    sizes: icicle(nodes[0], key, context),
    depths: { element: chart, buttons: [], start: () => showChart(echarts, chart, depths, context) },
  };
  const actions = html("div", { class: "clew-buttons" });
  const started = new Set();
  /** @param {typeof first} chosen */
  const choose = (chosen) => {
    NAMES.forEach((name, i) => {
      views[name].element.hidden = name !== chosen;
      tabs[i].setAttribute("aria-pressed", String(name === chosen));
    });
    actions.replaceChildren(...views[chosen].buttons);
    if (!started.has(chosen)) views[chosen].start();
    started.add(chosen);
  };
  const tabs = NAMES.map((name) => button(name === "nodes" && nodes[0].call ? "Calls" : TITLES[name], guarded(context, () => choose(name))));

  const enlarge = button("Full screen", () => void (isFullScreen(card) ? document.exitFullscreen() : card.requestFullscreen()), { "aria-pressed": "false" });
  const choices = html("div", { class: "clew-buttons", role: "group", "aria-label": "View" }, ...tabs, context.edit ?? "", document.fullscreenEnabled ? enlarge : "");
  const controls = html("div", { class: "clew-tools" }, actions, choices);
  const head = html("div", { class: "clew-tree-head" }, textLine("clew-title", body.title), controls, textLine("clew-totals", body.totals));
  const card = html("div", { class: "clew-card clew-wide clew-search" }, head, ...NAMES.map((name) => views[name].element), ...remarks(body.notes));
  card.addEventListener("fullscreenchange", () => enlarge.setAttribute("aria-pressed", String(isFullScreen(card))));
  element.append(card);
  choose(first);
}
