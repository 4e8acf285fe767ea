import { HOME_FOLDER } from "../config/config.ts";
import { InputError } from "../core/errors.ts";
import type { Day } from "../core/text.ts";
import { labelFrom } from "./text/intent.ts";

export { labelFrom };

export const STAGES = ["detective", "judge", "pr-creator", "fixer", "snapshot-done"] as const;
export type Stage = (typeof STAGES)[number];

export const TODO_FOLDER = `${HOME_FOLDER}/TODO`;
export const DONE_FOLDER = `${HOME_FOLDER}/DONE`;
export const BRANCH_PREFIX = "ContentHawk/";
export const NEEDS_HUMAN_LABEL = "needs-human";
export const DASHBOARD_LABEL = "contenthawk-dashboard";

const LABEL_LENGTH = 50;
const SNAPSHOT_NAME = /(?:^|\/)([^/]*)_Snapshot_([^/]+)\.md$/i;

export function branchOf(purpose: "TODO" | "judge" | "ledger" | "DONE", label: string): string {
  return `${BRANCH_PREFIX}${purpose}/${label}`;
}

export function fixBranchOf(label: string, serial: number): string {
  return `${BRANCH_PREFIX}fixer/${label}/${serial}`;
}

/** Null for any branch but one of this campaign's fixes. */
export function serialOfFixBranch(branch: string, label: string): number | null {
  const serial = Number(branch.slice(branch.lastIndexOf("/") + 1));
  return Number.isInteger(serial) && branch === fixBranchOf(label, serial) ? serial : null;
}

export function snapshotPathOf(created: Day, label: string): string {
  return `${TODO_FOLDER}/${created}_Snapshot_${label}.md`;
}

/** The label in a snapshot's file name, or null for any other file. */
export function labelInPath(path: string): string | null {
  return SNAPSHOT_NAME.exec(path)?.[2] ?? null;
}

/** Where another tool's findings are kept, beside the snapshot of the campaign that they started. */
export function findingsPathOf(snapshotPath: string): string {
  return snapshotPath.replace(/_Snapshot_([^/]+)\.md$/i, "_Findings_$1.json");
}

export function retiredPathOf(path: string): string {
  return DONE_FOLDER + path.slice(TODO_FOLDER.length);
}

export function assertValidLabel(label: string): void {
  if (label.length <= LABEL_LENGTH && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(label)) return;
  throw new InputError(
    `The label "${label}" is not kebab-case of at most ${LABEL_LENGTH} characters. ` +
      `Use one like "${labelFrom(label)}", or give none to have it derived from the intent.`,
  );
}

export const WORKFLOW_OF: Readonly<Record<Exclude<Stage, "detective">, string>> = {
  judge: "content-judge.yml",
  "pr-creator": "content-judge-pr.yml",
  fixer: "content-fixer.yml",
  "snapshot-done": "content-snapshot-done.yml",
};
