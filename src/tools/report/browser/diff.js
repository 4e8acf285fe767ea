/** @import { Hunk } from "../data.ts" */
import { element } from "./dom.js";

/**
 * The hunk that holds the finding's line, or all of them if the fix is elsewhere in the page.
 * @param {readonly Hunk[]} hunks
 * @param {number | null} line
 * @returns {HTMLElement}
 */
export function diffOf(hunks, line) {
  const near = hunks.filter(({ start, lines }) => {
    const before = lines.filter((text) => !text.startsWith("+")).length;
    return line !== null && line >= start && line < start + before;
  });
  return element("div.diff", ...(near.length > 0 ? near : hunks).map((hunk) => element("div.hunk", ...linesOf(hunk))));
}

/**
 * @param {Hunk} hunk
 * @returns {HTMLElement[]}
 */
function linesOf({ start, lines }) {
  const signs = lines.map((text) => text[0]).join("");
  /** @type {Map<number, string | undefined>} */
  const counterparts = new Map();
  for (const { index, 1: removed = "", 2: added = "" } of signs.matchAll(/(-+)(\+*)/g)) {
    for (let i = index; removed.length === added.length && i < index + removed.length; i++) {
      counterparts.set(i, lines[i + removed.length]).set(i + removed.length, lines[i]);
    }
  }
  let number = start;
  return lines.map((text, index) => {
    const sign = signs.charAt(index);
    return element(
      sign === "-" ? "del" : sign === "+" ? "ins" : "div",
      element("small", sign === "+" ? "" : String(number++)),
      element("small", sign),
      element("span", ...marked(text.slice(1), counterparts.get(index)?.slice(1))),
    );
  });
}

/**
 * Marks the words between what two lines share at their start and at their end.
 * @param {string} text
 * @param {string | undefined} other
 * @returns {(string | HTMLElement)[]}
 */
function marked(text, other) {
  if (other === undefined) return [text];
  const [own = [], others = []] = [text, other].map((line) => line.match(/[\p{L}\p{N}]+|./gsu) ?? []);
  const shared = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shared && own[head] === others[head]) head++;
  while (head + tail < shared && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const end = own.length - tail;
  return [own.slice(0, head).join(""), element("mark", own.slice(head, end).join("")), own.slice(end).join("")];
}
