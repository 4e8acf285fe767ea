import type { Author, Item, Pull } from "../forge.ts";

/** Null once the account is deleted. */
export type UserJson = { readonly login: string; readonly type: string } | null;

interface SideJson {
  readonly ref: string;
  readonly sha: string;
  readonly repo: { readonly id: number } | null;
}

/** An issue or a PR, as either family of routes gives it. Only fields that both API versions have. */
export interface ItemJson {
  readonly number: number;
  readonly title: string;
  readonly body?: string | null;
  readonly user: UserJson;
  readonly labels: readonly { readonly name: string }[];
  readonly assignees?: readonly { readonly login: string }[] | null;
  readonly state: string;
  readonly state_reason?: string | null;
  readonly comments?: number;
  readonly created_at: string;
  readonly updated_at: string;
  readonly closed_at: string | null;
  readonly html_url: string;
  /** Of a PR, from the routes for issues. */
  readonly pull_request?: { readonly merged_at?: string | null };
  /** Of a PR, from its own routes. */
  readonly merged_at?: string | null;
  readonly mergeable?: boolean | null;
  readonly head?: SideJson;
  readonly base?: SideJson;
}

export type PullJson = ItemJson & { readonly head: SideJson };

const REASONS = ["completed", "not_planned", "duplicate", "reopened"] as const;

export function isPull(json: ItemJson): boolean {
  return Boolean(json.pull_request ?? json.head);
}

/** Only a PR's own routes name its branch. */
export function hasBranch(json: ItemJson): json is PullJson {
  return json.head !== undefined;
}

/** A PR from one of the repository's own branches. A fork that was deleted has no `repo`. */
export function isHomePull(json: ItemJson): boolean {
  return Boolean(json.head?.repo) && json.head?.repo?.id === json.base?.repo?.id;
}

export function hasLabel(json: Pick<ItemJson, "labels">, name: string): boolean {
  return json.labels.some((label) => label.name.toLowerCase() === name.toLowerCase());
}

export function toAuthor(user: UserJson): Author {
  return { login: user?.login ?? "ghost", isBot: user?.type === "Bot" };
}

export function toItem(json: ItemJson): Item {
  const unmerged = json.state === "open" ? "open" : "closed";
  return {
    number: json.number,
    kind: isPull(json) ? "pull" : "issue",
    title: json.title,
    body: json.body ?? "",
    author: toAuthor(json.user),
    labels: json.labels.map((label) => label.name),
    state: (json.merged_at ?? json.pull_request?.merged_at) ? "merged" : unmerged,
    reason: isPull(json) ? null : (REASONS.find((reason) => reason === json.state_reason) ?? null),
    commentCount: json.comments ?? null,
    createdAt: json.created_at,
    closedAt: json.closed_at,
    url: json.html_url,
  };
}

export function toPull(json: PullJson): Pull {
  return { ...toItem(json), branch: json.head.ref, head: json.head.sha };
}
