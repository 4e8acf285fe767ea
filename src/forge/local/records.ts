// The stored format. A change to it needs a new version, and must still read the frozen samples of the old ones.
import { isObjectId } from "../../git/objects.ts";
import type { Item, Label } from "../forge.ts";

export const VERSION = 1;

export interface TrackerRecord {
  /** The one last used, for when the checkout does not say. */
  readonly defaultBranch: string | null;
  readonly labels: readonly Label[];
}

export interface ItemRecord
  extends Pick<Item, "number" | "title" | "body" | "labels" | "state" | "reason" | "createdAt" | "closedAt"> {
  readonly assignees: readonly string[];
  readonly comments: readonly { readonly body: string; readonly createdAt: string }[];
  /** Null for an issue. */
  readonly pull: Proposal | null;
}

export interface Proposal {
  readonly branch: string;
  /** The default branch when it was opened. */
  readonly base: string;
  /** The commit at which it left its base. What it proposes is the difference between this and `head`. */
  readonly fork: string;
  readonly head: string;
  /** The commit that `merge` made of it, which outlives a deleted branch. */
  readonly squash: string | null;
  readonly draft: boolean;
  readonly reviewers: readonly string[];
}

export interface PullRecord extends ItemRecord {
  readonly pull: Proposal;
}

export function isPull(record: ItemRecord): record is PullRecord {
  return record.pull !== null;
}

export function isOpenPull(record: ItemRecord): record is PullRecord & { readonly state: "open" } {
  return isPull(record) && record.state === "open";
}

type Test = (value: unknown) => boolean;
export type Shape<T> = { readonly [Key in keyof T]-?: Test };

/** The first field that does not fit. These few tests spare every local command the time that zod takes to load. */
export function misfit(value: unknown, shape: Readonly<Record<string, Test>>): string | undefined {
  const fields: Record<string, unknown> = Object(value);
  return Object.entries(shape).find(([key, test]) => !test(fields[key]))?.[0];
}

const text: Test = (value) => typeof value === "string";
const time: Test = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value);
const commit: Test = (value) => typeof value === "string" && isObjectId(value);

function orNull(test: Test): Test {
  return (value) => value === null || test(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

function oneOf(...choices: readonly unknown[]): Test {
  return (value) => choices.includes(value);
}

function shaped<T>(shape: Shape<T>): Test {
  return (value) => misfit(value, shape) === undefined;
}

export const TRACKER_SHAPE: Shape<TrackerRecord> = {
  defaultBranch: orNull(text),
  labels: listOf(shaped<Label>({ name: text, description: text })),
};

const PROPOSAL_SHAPE: Shape<Proposal> = {
  branch: text,
  base: text,
  fork: commit,
  head: commit,
  squash: orNull(commit),
  draft: oneOf(true, false),
  reviewers: listOf(text),
};

export function itemShape(number: number): Shape<ItemRecord> {
  return {
    number: oneOf(number),
    title: text,
    body: text,
    labels: listOf(text),
    assignees: listOf(text),
    state: oneOf("open", "closed", "merged"),
    reason: oneOf(null, "completed", "not_planned", "duplicate", "reopened"),
    createdAt: time,
    closedAt: orNull(time),
    comments: listOf(shaped({ body: text, createdAt: time })),
    pull: orNull(shaped(PROPOSAL_SHAPE)),
  };
}
