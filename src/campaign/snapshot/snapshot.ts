import type { Inputs } from "../../plan/plan.ts";
import type { Row } from "./row.ts";

/** The rows of the configuration table, in the order that they are written. */
export const FIELDS = {
  intent: "Intent",
  scope: "Search Scope",
  priority: "Processing Priority",
  issuePreferences: "Issue Preferences",
  prPreferences: "PR Preferences",
  check: "Check",
  options: "Check Options",
  include: "Include",
  exclude: "Exclude",
  codeSince: "Code Since",
  /** Comma-separated. A page that has none of them is not shown to the model. */
  words: "Required Words",
  label: "Label",
  created: "Created",
  /** "GitHub" or "local": whose issue numbers the rows hold. The original wrote no such row. */
  tracker: "Tracker",
  /** The commit that was catalogued, from which moved pages are followed. */
  commit: "Catalogued At",
  /** It goes up with each merge of progress: see revision.ts. */
  revision: "Revision",
  /** The latest commits at which rows followed their pages, from which those are followed further. */
  followed: "Moves Seen At",
  /** Present once a person has edited the priority, as rows keep their places. */
  order: "Row Order",
  usage: "Model Usage",
} as const;

export type Field = keyof typeof FIELDS;
export type Fields = Readonly<Partial<Record<Field, string>>>;

/** What a snapshot says. */
export interface Contents {
  readonly fields: Fields;
  readonly rows: readonly Row[];
  /** The compiled plan, as JSON. */
  readonly plan: string | null;
}

/** A snapshot as read, with where each thing stands, so that writing can leave every other line alone. */
export interface Snapshot extends Contents {
  /** With their endings: joined, they are the file. */
  readonly lines: readonly string[];
  readonly layout: Layout;
  readonly warnings: readonly string[];
}

/** Indexes into `lines`. */
export interface Layout {
  readonly fields: Readonly<Partial<Record<Field, number>>>;
  readonly lastField: number;
  readonly rows: readonly number[];
  /** Where each of the six columns is among the header's cells, or -1. */
  readonly columns: readonly number[];
  readonly width: number;
  /** The lines between the plan's fences. */
  readonly plan: { readonly start: number; readonly end: number } | null;
}

export function inputsOf(fields: Fields): Inputs {
  const { intent = "", scope = "", priority = "", issuePreferences = "", prPreferences = "" } = fields;
  const choices = (["check", "options", "include", "exclude", "codeSince"] as const).filter(
    (key) => fields[key] !== undefined,
  );
  return {
    intent,
    scope,
    priority,
    issuePreferences,
    prPreferences,
    ...Object.fromEntries(choices.map((key) => [key, fields[key]])),
  };
}

/** Lays a line's cells out as the header's: a missing cell is empty, and an unescaped pipe stays in the second. */
export function fitCells(cells: readonly string[], width: number): string[] {
  if (cells.length === width) return [...cells];
  const used = cells.slice(0, Math.max(width, cells.findLastIndex((cell) => cell.trim() !== "") + 1));
  const extra = used.length - width;
  if (extra <= 0) return [...used, ...Array<string>(-extra).fill(" ")];
  return used.toSpliced(1, extra + 1, used.slice(1, extra + 2).join("|"));
}
