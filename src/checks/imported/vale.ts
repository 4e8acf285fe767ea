import type { Page } from "../../site/page.ts";
import type { Severity } from "../finding.ts";
import { integer, list, record, string, webAddress } from "./json.ts";
import { findOnLine, isWholeWord } from "./positions.ts";
import type { Place, ToolReport } from "./report.ts";

const SEVERITIES: Readonly<Record<string, Severity>> = { error: "blocker", suggestion: "suggestion" };

/** Vale offers "use" for "Utilize" too. */
function inCaseOf(match: string, word: string): string {
  const keepsCapital = /^\p{Lu}[^\p{Lu}]*$/u.test(match) && word === word.toLowerCase() && word !== match.toLowerCase();
  return keepsCapital ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

function choicesFor(match: string, action: Readonly<Record<string, unknown>>): string[] {
  const parameters = list(action.Params).map(string);
  if (action.Name === "replace") return parameters.map((word) => inCaseOf(match, word));
  if (action.Name === "remove") return [""];
  const [edit, separator] = parameters;
  return action.Name === "edit" && edit === "truncate" && separator ? match.split(separator, 1) : [];
}

function readAlert(file: string, alert: Readonly<Record<string, unknown>>): ToolReport {
  const match = string(alert.Match);
  const choices = choicesFor(match, record(alert.Action));
  const locate = ({ text }: Page): Place[] => {
    const range = findOnLine(text, match, integer(alert.Line) ?? 1, integer(list(alert.Span)[0]) ?? 1);
    if (range === null) return [];
    // Vale sometimes points at the same letters inside another word.
    return [{ ...range, ...(choices.length === 1 && isWholeWord(text, range) && { replacement: choices[0] }) }];
  };
  return {
    file,
    problem: `${string(alert.Message)} (${string(alert.Check)})`,
    suggestion: choices.some(Boolean) ? `Choose one of: ${choices.join(", ")}.` : string(alert.Description),
    severity: SEVERITIES[string(alert.Severity).toLowerCase()] ?? "warning",
    sources: webAddress(alert.Link),
    ...(match !== "" && { locate }),
  };
}

/** Reads `vale --output=JSON`, which maps each file to its alerts. Null if it is something else. */
export function readVale(json: unknown): ToolReport[] | null {
  if (record(json) !== json) return null;
  const files = Object.entries(record(json));
  const isAlerts = (alerts: unknown): boolean =>
    Array.isArray(alerts) && alerts.every((alert) => "Check" in record(alert));
  if (!files.every(([, alerts]) => isAlerts(alerts))) return null;
  return files.flatMap(([file, alerts]) => list(alerts).map((alert) => readAlert(file, record(alert))));
}
