import type { Author, Item, Pull } from "../forge.ts";
import type { Data } from "./routes.ts";

type IssueJson = Data<"issues", "get">;
type ListedPullJson = Data<"pulls", "list">[number];
type SideJson = Pick<ListedPullJson["head"], "ref" | "sha"> & {
  repo: Pick<ListedPullJson["head"]["repo"], "id"> | null;
};
type Shared = "number" | "title" | "body" | "state" | "created_at" | "updated_at" | "closed_at" | "html_url";

/** Null once the account is deleted. */
export type UserJson = Pick<NonNullable<IssueJson["user"]>, "login" | "type"> | null;

/** An issue or a PR, as either family of routes gives it. Only fields that both API versions have. */
export type ItemJson = Pick<IssueJson, Shared | "labels"> &
  Partial<Pick<IssueJson, "state_reason" | "comments" | "pull_request">> &
  Partial<Pick<Data<"pulls", "get">, "merged_at" | "mergeable">> & {
    user: UserJson;
    assignees?: UserJson[] | null;
    head?: SideJson;
    base?: SideJson;
  };

export type PullJson = ItemJson & { head: SideJson };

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
  return labelsOf(json).some((label) => label.toLowerCase() === name.toLowerCase());
}

function labelsOf({ labels }: Pick<ItemJson, "labels">): string[] {
  return labels.flatMap((label) => (typeof label === "string" ? label : (label.name ?? [])));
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
    labels: labelsOf(json),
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
