import type { Edit, Range } from "../page.ts";
import { type Child, type Collection, childrenOf, hasBrackets, lineEnd, lineStart, wholeLines } from "./children.ts";

const ONLY_A_LEAD = /^[ \t]*(?:-[ \t]+)?$/;
const ONLY_A_TAIL = /^[ \t]*,?[ \t]*(?:(?:#|\/\/).*)?$/;

/** Takes items out of a list, or entries out of a map, with their commas and lines. All else stays as it is. */
export function removeChildren(text: string, parent: Collection, isGone: (child: Child) => boolean): Edit[] {
  const children = childrenOf(text, parent);
  const lastKept = children.findLastIndex((child) => !isGone(child));
  const commaAfter = ({ end }: Range): Range => ({
    start: end,
    end: end + (/^\s*,/.exec(text.slice(end))?.[0].length ?? 0),
  });

  function rangeOf(child: Child, index: number): Range {
    const lead = text.slice(lineStart(text, child.start), child.start);
    // The dash before a map's first entry belongs to the list around it.
    const startsLine = child.key ? lead.trim() === "" : ONLY_A_LEAD.test(lead);
    if (startsLine && ONLY_A_TAIL.test(text.slice(child.end, lineEnd(text, child.end)))) return wholeLines(text, child);
    const [previous, next] = [children[index - 1], children[index + 1]];
    if (next && (index < lastKept || lastKept === -1)) return { start: child.start, end: next.start };
    return previous && lastKept !== -1
      ? { start: previous.end, end: child.end }
      : { start: child.start, end: commaAfter(child).end };
  }

  const ranges = children.flatMap((child, index) => (isGone(child) ? rangeOf(child, index) : []));
  const [kept, last] = [children[lastKept], children.at(-1)];
  // JSON allows no comma after what is now the last child.
  if (kept && last && kept !== last && hasBrackets(text, parent) && commaAfter(last).end === last.end)
    ranges.push(commaAfter(kept));

  let reached = 0;
  return ranges
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      const edit = { start: Math.max(start, reached), end, text: "" };
      reached = Math.max(reached, end);
      return edit.start < end ? edit : [];
    });
}
