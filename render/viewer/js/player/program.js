// The parts that only a traced program has: its source, the words of its frames, and its output.

import { html } from "../dom.js";
import { commas } from "../text.js";
import { pane } from "./pane.js";

/** @typedef {import("./parts.js").MakePart} MakePart */

/** The most characters of output on show. */
const OUTPUT_SHOWN = 20_000;

/** @type {MakePart} */
export function sourcePart({ recording: { source, steps } }) {
  const { name, lines } = /** @type {import("./stored.js").Source} */ (source);
  const room = pane("clew-source-pane");
  const rows = lines.map((tokens, i) => {
    const code = html("code", {}, ...tokens.map(({ text, colour }) => (colour ? html("span", { "data-colour": colour }, text) : text)));
    code.style.setProperty("--indent", String(Math.max(code.textContent.search(/\S/), 0)));
    return html("li", { "data-line": i + 1 }, code);
  });
  room.element.append(html("ol", { "aria-label": `The source of ${name}` }, ...rows));
  const element = html("div", { class: "clew-source" }, room.element);
  element.style.setProperty("--digits", String(String(lines.length).length));
  element.style.setProperty("--letters", String(Math.max(...rows.map((row) => row.textContent.length))));
  const firstLit = rows[(steps.find(({ line }) => line)?.line ?? 1) - 1];
  /** @type {HTMLElement[]} */
  let marked = [];

  return {
    element,
    pane: room,
    show({ line, kind, top, index }) {
      for (const row of marked) for (const mark of ["aria-current", "data-kind", "data-calling"]) row.removeAttribute(mark);
      const calling = new Set();
      for (let node = top; node.parent; node = node.parent) calling.add(node.call?.from);
      marked = [...calling].flatMap((from) => rows[from - 1] ?? []);
      for (const row of marked) row.toggleAttribute("data-calling", true);
      const lit = rows.at(line > 0 ? line - 1 : Infinity);
      if (lit) {
        lit.setAttribute("aria-current", "step");
        lit.dataset.kind = kind;
        marked.push(lit);
      }
      reveal(room.element, lit ?? (index === 0 ? firstLit : undefined));
    },
  };
}

/**
 * Scrolls a line to the middle, unless it is well in view: text that holds still is easier to follow.
 * @type {(scroller: HTMLElement, row: HTMLElement | undefined) => void}
 */
function reveal(scroller, row) {
  if (!row) return;
  const [above, spare] = [row.offsetTop - scroller.scrollTop, scroller.clientHeight - row.offsetHeight];
  if (above < spare * 0.05 || above > spare * 0.95) scroller.scrollTop = row.offsetTop - spare / 2;
}

/**
 * A call as a frame shows it, with its result once it has returned. Given other calls of its
 * function, it leaves out the arguments that are the same in them all.
 * @type {(call: import("./stored.js").Call, returned: boolean, others?: import("./stored.js").Call[]) => HTMLElement}
 */
export function callWords({ name, args, result, repeated }, returned, others = []) {
  const telling = args.filter(([, value], i) => others.some((other) => other.args[i]?.[1] !== value));
  const shown = telling.length > 0 ? telling : args;
  const values = shown.flatMap(([parameter, value], i) => [i ? ", " : "", html("var", {}, `${parameter}=`), value]);
  if (shown.length < args.length) values.unshift("…, ");
  const words = html("code", {}, html("b", {}, name), html("wbr"), "(", ...values, ")", returned && result ? html("strong", {}, ` → ${result}`) : "");
  words.title = words.textContent;
  if (repeated) words.append(" ", html("mark", { title: "The same call was made before" }, "again"));
  return words;
}

/** @type {MakePart} */
export function outputPart({ recording }) {
  const room = pane("clew-output-pane");
  const [earlier, fresh] = [document.createTextNode(""), html("mark")];
  room.element.append(html("samp", {}, earlier, fresh));
  const element = html("div", { class: "clew-output", role: "group", "aria-label": "Output so far" }, html("div", { class: "clew-label" }, "Output"), room.element);
  element.style.setProperty("--lines", String(recording.printedBefore(Infinity, 400).match(/.{1,40}/g)?.length ?? 1));
  return {
    element,
    pane: room,
    show({ now }) {
      const before = recording.printedBefore(now, OUTPUT_SHOWN);
      const text = before.length < OUTPUT_SHOWN ? before : `⋯ only the last ${commas(OUTPUT_SHOWN)} characters are shown\n${before}`;
      const { printed } = recording.steps[now];
      if (earlier.data === text && fresh.textContent === printed) return;
      [earlier.data, fresh.textContent] = [text, printed];
      room.element.scrollTop = room.element.scrollHeight;
    },
  };
}
