import { visibleText } from "../../campaign/marker.ts";
import type { Marked } from "../../campaign/trust.ts";
import type { Item } from "../../forge/forge.ts";
import { keysOf, type ReportFinding, type ReportIssue, SEVERITIES } from "./data.ts";

const QUOTE = /^(`{3,})text\n.*?\n\1$/gms;
const NUMBERED_FINDING = /^\*\*(\d+)\. \[?Line \d/gm;
const SUGGESTION = /^- (?:Lines? ([\d, ]+)|On [\d,]+ lines): (.*)$/gm;
const ESCAPE = /(`+)([^`]+)\1|\\(.)|&(lt|gt|amp|grave);|\u2060/g;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&", grave: "`" };

/** The marker holds an issue's first findings. Their suggestions are only in its text. */
export function findingsOf({ title, body, marker }: Marked<Item>): Pick<ReportIssue, "findings" | "unlisted"> {
  const text = visibleText(body).replace(QUOTE, "");
  const [described = "", suggested = ""] = text.split(/^### Suggestions$/m);
  const suggestions = [...suggested.matchAll(SUGGESTION)].map(([, lines, words = ""]) => ({
    lines: lines?.split(",").map(Number),
    words: plain(words),
  }));
  const findings = (marker.findings ?? []).map(({ line, quote, problem, severity }): ReportFinding => {
    const onLine = suggestions.filter(({ lines }) => lines?.includes(line));
    const fitting = onLine.length > 0 ? onLine : suggestions.length === 1 ? suggestions : [];
    return {
      line: Number.isInteger(line) ? line : null,
      quote,
      problem,
      suggestion: fitting.map(({ words }) => words).join(" "),
      severity: keysOf(SEVERITIES).find((known) => known === severity) ?? "warning",
    };
  });
  const unlisted = marker.unlisted ?? Math.max(0, totalIn(described) - findings.length);
  if (findings.length > 0) return { findings, unlisted };
  const problem = title.replace(/^.*?Content Audit: /, "");
  return { findings: [{ line: null, quote: "", problem, suggestion: "", severity: "warning" }], unlisted: 0 };
}

/** Issues of older releases number every finding, and their markers count none. */
function totalIn(described: string): number {
  const last = [...described.matchAll(NUMBERED_FINDING)].at(-1)?.[1] ?? 0;
  const more = /and ([\d,]+) more\W*$/.exec(described.slice(-100))?.[1] ?? "0";
  return Number(last) + Number(more.replaceAll(",", ""));
}

/** Undoes what made the words inert in Markdown. */
function plain(markdown: string): string {
  return markdown.replace(ESCAPE, (_, _ticks, code, escaped, entity) => code ?? escaped ?? ENTITIES[entity] ?? "");
}
