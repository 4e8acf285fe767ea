export type Result =
  | { readonly kind: "pending" | "skipped"; readonly note: string }
  | { readonly kind: "issue"; readonly number: number; readonly note: string };

/** One page of a campaign. Cells other than the result are text as written, with "-" for none. */
export interface Row {
  readonly path: string;
  readonly categories: string;
  readonly created: string;
  readonly lastUpdated: string;
  readonly checked: string;
  readonly result: Result;
}

export const COLUMNS = ["Path", "CategoryList", "Created", "LastUpdated", "CheckedDate", "CheckResult"] as const;

export const PENDING: Result = { kind: "pending", note: "" };

export const CANCELLED: Result = { kind: "skipped", note: "cancelled" };

export function skipped(note: string): Result {
  return { kind: "skipped", note };
}

export function filedAs(number: number): Result {
  return { kind: "issue", number, note: "" };
}

export function failedAttempt(attempts: number, reason: string): Result {
  return { kind: "pending", note: `attempt ${attempts}: ${reason}` };
}

/** How many runs have tried this page and got no verdict. */
export function attemptsOf({ result }: Row): number {
  return Number(/^attempt (\d+)/.exec(result.note)?.[1] ?? 0);
}

export function isPending(row: Row): boolean {
  return row.result.kind === "pending";
}

/** Whether its page was looked at. Cancelling a campaign ends its rows without that. */
export function wasJudged({ result }: Row): boolean {
  return result.kind === "issue" || (result.kind === "skipped" && result.note !== CANCELLED.note);
}

export function isUnsure({ result }: Row): boolean {
  return result.kind === "skipped" && result.note.startsWith("unsure");
}

/** Null for anything but the three results. */
export function parseResult(text: string): Result | null {
  if (text === "pending") return PENDING;
  const match = /^(?:(pending)|(skipped)|issue[\s:#]*(\d{1,9}))\s*(?:\((.*)\))?$/is.exec(text);
  if (!match) return null;
  const [, pending, , number, note = ""] = match;
  return number ? { kind: "issue", number: Number(number), note } : { kind: pending ? "pending" : "skipped", note };
}

function formatResult(result: Result): string {
  const head = result.kind === "issue" ? `Issue #${result.number}` : result.kind;
  return result.note ? `${head} (${result.note})` : head;
}

/** In the order of `COLUMNS`. */
export function cellsOf(row: Row): string[] {
  return [row.path, row.categories, row.created, row.lastUpdated, row.checked, formatResult(row.result)];
}

export function sameRow(a: Row, b: Row): boolean {
  if (a === b) return true;
  const theirs = cellsOf(b);
  return cellsOf(a).every((cell, column) => cell === theirs[column]);
}
