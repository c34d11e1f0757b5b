// A tree node by node, across the width that it is given.

import { clamp } from "../canvas.js";
import { filterOption } from "../chart/filter.js";
import { must } from "../check.js";
import { html } from "../dom.js";
import { followWidth, heightInView, heightToFill, replaceChart, startChart } from "../frame.js";
import { TREE } from "../table.js";
import { Folding } from "./folding.js";
import { itemsOf } from "./items.js";
import { SQUEEZE, lay, shorten } from "./layout.js";
import { entriesFor, legend } from "./looks.js";
import { teachLayout, treeOption } from "./series.js";

/** The width of a still picture's tree, which its open nodes were chosen to fit. */
const STILL_WIDTH = TREE.width;
/** A tree that the reader has unfolded is shrunk further, to keep all of it in view. */
const UNFOLDED_SCALE = 0.55;
/** A tree is enlarged only on a full screen or a slide. */
const LARGEST_SCALE = 2;
/** At this scale its labels can be read in a hall. */
const READABLE_SCALE = 1.2;
const EDGE = 4;

export class Diagram {
  /** Holds the chart at the size that it is shown. */
  frame = html("div", { class: "clew-picture" });
  scroller = html("div", { class: "clew-scroller" }, this.frame);
  #legend = html("div");
  element = html("div", {}, this.scroller, this.#legend);
  /** Whether the reader has folded or unfolded anything. */
  touched = false;
  /** @type {(picture: import("./layout.js").Picture, scale: number) => void} */
  onDraw = () => {};

  #canvas = this.frame.appendChild(html("div", { class: "clew-tree-chart" }));
  #room = STILL_WIDTH;
  #squeeze = SQUEEZE;
  #middle = 0;
  #root;
  #series;
  #chart;
  #context;

  /**
   * @param {typeof import("echarts")} echarts
   * @param {import("./nodes.js").TreeNode[]} nodes
   * @param {Record<string, unknown>} stored
   * @param {import("../kinds.js").Context} context
   */
  constructor(echarts, nodes, stored, context) {
    [this.#series] = filterOption(stored.chart).series;
    must(this.#series.type === "tree", "type of chart");
    this.folding = new Folding(nodes, stored.open);
    this.#root = nodes[0];
    this.#context = context;
    teachLayout(echarts);
    this.#chart = startChart(echarts, this.#canvas, context);
  }

  /** Draws the tree, and keeps it fitted. Call it once the element is in its place. */
  start() {
    if (this.scroller.clientWidth === 0) this.draw();
    followWidth(this.scroller, this.#context, (width) => {
      this.#room = Math.max(width - 2 * EDGE, 100);
      this.draw();
    });
  }

  draw() {
    const room = this.#room;
    // A pane a little narrower than the still picture shows the same tree, smaller.
    const width = Math.max(room, Math.min(room / TREE.smallestScale, STILL_WIDTH));
    if (!this.touched) this.folding.reset(width < STILL_WIDTH ? width : undefined);
    const root = itemsOf(this.#root);
    must(root, "number of open nodes");
    // The way to a solution is squeezed in as hard as it takes, and stays so for the reader's first clicks.
    let picture = lay(root, width, this.touched ? this.#squeeze : Infinity);
    if (this.touched && !picture.fits) picture = lay(root, room / UNFOLDED_SCALE);
    // One that must scroll anyway gets all the room that it wants, or its lines would tangle.
    if (this.touched && !picture.fits) picture = lay(root, Infinity);
    if (!this.touched) this.#squeeze = SQUEEZE * picture.squeezed;
    this.#legend.replaceChildren(legend(entriesFor(picture.rows.flat())));
    this.#show(picture);
  }

  /**
   * Fits the tree to the pane, and also to the height in view if it then stays legible.
   * @param {import("./layout.js").Picture} laid
   */
  #show(laid) {
    const [room, filled] = [this.#room, heightToFill(this.frame)];
    const height = filled ?? heightInView();
    const least = this.touched && laid.width * UNFOLDED_SCALE <= room + 1 ? UNFOLDED_SCALE : TREE.smallestScale * 0.9;
    const across = clamp(room / laid.width, least, filled ? LARGEST_SCALE : 1);
    // The gaps between rows give way before the text does.
    const picture = filled || height / laid.height >= least ? shorten(laid, height / Math.min(across, READABLE_SCALE)) : laid;
    const down = height / picture.height;
    const scale = Math.min(across, down >= least ? down : 1);

    replaceChart(this.#chart, { width: Math.ceil(picture.width), height: picture.height }, treeOption(this.#series, picture));
    this.#canvas.style.transform = `scale(${scale})`;
    Object.assign(this.frame.style, { width: `${Math.floor(scale * picture.width)}px`, height: `${scale * picture.height}px` });
    this.#middle = scale * picture.root.x;
    if (!this.touched && scale * picture.width > room) this.centre();
    this.onDraw(picture, scale);
  }

  /** Scrolls a tree that is wider than its pane to its root. */
  centre() {
    this.scroller.scrollLeft = this.#middle - this.#room / 2;
  }
}
