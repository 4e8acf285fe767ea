// What the page shows. The browser's script imports this file too, so it holds only types and words.

/** Where a campaign's row stands, in the order of its progress bar. */
export const OUTCOMES = {
  fixed: "Fixed",
  skipped: "No issue",
  closed: "Closed",
  declined: "Declined",
  cancelled: "Cancelled",
  review: "Fix in review",
  open: "Open",
  stuck: "Needs a person",
  pending: "To judge",
} as const;

export const PAGE_STATES = {
  fresh: "Recently audited",
  changed: "Changed since",
  stale: "Stale",
  queued: "Queued",
  never: "Never audited",
} as const;

export const SEVERITIES = { blocker: "Blocker", warning: "Warning", suggestion: "Suggestion" } as const;

export type Outcome = keyof typeof OUTCOMES;
export type PageState = keyof typeof PAGE_STATES;

export interface ReportData {
  readonly site: string;
  readonly today: string;
  readonly staleAfterDays: number;
  readonly health: ReportHealth;
  readonly campaigns: readonly ReportCampaign[];
  /** Snapshots that could not be read. */
  readonly broken: readonly { readonly path: string; readonly problem: string }[];
  readonly pages: readonly ReportPage[];
  readonly issues: readonly ReportIssue[];
}

/** The part that the browser draws, because it is too large to draw all at once. */
export type BrowserData = Pick<ReportData, "pages" | "issues">;

/** As much of `health`'s result as the page shows. */
export interface ReportHealth {
  readonly pages: number;
  readonly affected: number;
  readonly findings: number;
  readonly fixable: number;
  readonly checks: readonly ReportCheck[];
  readonly folders: readonly { path: string; pages: number; affected: number; findings: number }[];
}

export interface ReportCheck {
  readonly id: string;
  readonly intent: string;
  readonly description: string;
  readonly findings: number;
  readonly pages: number;
  readonly fixable: number;
  readonly examples: readonly { path: string; line: number; problem: string }[];
  readonly notChecked: readonly { what: string; count: number }[];
  readonly skipped?: string;
}

export interface ReportCampaign {
  readonly label: string;
  readonly intent: string;
  readonly scope: string;
  readonly created: string | null;
  readonly state: "proposed" | "running" | "done" | "cancelled";
  /** What it waits for, in sentences. */
  readonly next: readonly string[];
  readonly rows: readonly ReportRow[];
}

export interface ReportRow {
  readonly outcome: Outcome;
  readonly checked: string | null;
  /** The day that its issue was closed. */
  readonly closed: string | null;
}

export interface ReportPage {
  readonly path: string;
  readonly state: PageState;
  readonly lastAudited: string | null;
  readonly auditedFor: readonly string[];
  /** A released version or a translation of another page. */
  readonly isCopy: boolean;
}

export interface Reference {
  readonly number: number;
  readonly url: string | null;
}

export interface ReportIssue extends Reference {
  readonly campaign: string;
  readonly path: string;
  readonly outcome: Outcome;
  readonly findings: readonly ReportFinding[];
  /** How many more findings it has than its marker had room for. */
  readonly unlisted: number;
  readonly fix: (Reference & { readonly hunks: readonly Hunk[] }) | null;
}

export interface ReportFinding {
  readonly line: number | null;
  readonly quote: string;
  readonly problem: string;
  readonly suggestion: string;
  readonly severity: keyof typeof SEVERITIES;
}

export interface Hunk {
  /** The first line's number before the fix. */
  readonly start: number;
  /** Each starts with a space, "-" or "+". */
  readonly lines: readonly string[];
}

export function isUnresolved(outcome: Outcome): boolean {
  return outcome === "open" || outcome === "review" || outcome === "stuck";
}

export function findingsIn(issues: readonly ReportIssue[]): number {
  return issues.reduce((total, { findings, unlisted }) => total + findings.length + unlisted, 0);
}

export function keysOf<Key extends string>(names: Readonly<Record<Key, string>>): Key[] {
  return Object.keys(names) as Key[];
}
