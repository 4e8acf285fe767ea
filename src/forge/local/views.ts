// Stored records, in the port's words.
import type { Author, Comment, Item, Pull } from "../forge.ts";
import type { ItemRecord, PullRecord } from "./records.ts";

/** There are no accounts: whoever can reach the tracker can write to the repository. */
const AUTHOR: Author = { login: "local", isBot: false };
const COMMENT_IDS_PER_ITEM = 1_000_000;

export function itemOf(record: ItemRecord): Item {
  const { number, title, body, labels, state, reason, createdAt, closedAt, comments, pull } = record;
  const stored = { number, title, body, labels, state, reason, createdAt, closedAt };
  return { ...stored, kind: pull ? "pull" : "issue", author: AUTHOR, commentCount: comments.length, url: null };
}

export function pullOf(record: PullRecord): Pull {
  return { ...itemOf(record), branch: record.pull.branch, head: record.pull.head };
}

export function commentsOf({ number, comments }: ItemRecord): Comment[] {
  return comments.map(({ body, createdAt }, index) => ({
    id: number * COMMENT_IDS_PER_ITEM + index,
    author: AUTHOR,
    body,
    createdAt,
  }));
}
