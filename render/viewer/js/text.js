// Numbers and lines of text, as every figure writes them.

import { list, text } from "./check.js";
import { html } from "./dom.js";

/**
 * A line of stored text, or nothing if it is empty.
 * @type {(name: string, stored: unknown) => HTMLElement | ""}
 */
export const textLine = (name, stored) => text(stored, "text") && html("div", { class: name }, text(stored, "text"));

/** @type {(stored: unknown) => (HTMLElement | "")[]} */
export const remarks = (stored) => list(stored, "notes", 20).map((each) => textLine("clew-remark", each));

/** @type {(n: number) => string} */
export const commas = (n) => n.toLocaleString("en-US");

/** @type {(n: number, noun: string) => string} */
export const count = (n, noun) => `${commas(n)} ${noun}${n === 1 ? "" : "s"}`;
