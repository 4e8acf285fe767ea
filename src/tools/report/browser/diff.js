/** @import { Hunk, ReportFinding } from "../data.ts" */
import { oneLine } from "../../../core/text.ts";
import { element } from "./dom.js";

/**
 * The hunk that changes the finding's words, or else all of them. The finding's line only breaks ties, as the page may
 * have grown or shrunk since it was judged.
 * @param {readonly Hunk[]} hunks
 * @param {ReportFinding} finding
 * @returns {HTMLElement}
 */
export function diffOf(hunks, { quote, line }) {
  const quoted = quote.replace(/^…|…$/g, "").split("\n").map(oneLine).filter(Boolean);
  const [own] = hunks
    .filter(({ lines }) =>
      lines.some((text) => text[0] === "-" && quoted.some((part) => oneLine(text.slice(1)).includes(part))),
    )
    .sort((a, b) => Math.abs(a.start - (line ?? 0)) - Math.abs(b.start - (line ?? 0)));
  const diff = element("div.diff", ...(own ? [own] : hunks).map((hunk) => element("div.hunk", ...linesOf(hunk))));
  return own ? diff : element("div", element("p.next", "All that the pull request changes on this page:"), diff);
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
