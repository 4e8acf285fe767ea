import type { Comment } from "../../forge/forge.ts";

/** A flood of comments must not fill the memory. One that is dropped gets no reply, and can be given again. */
const MAX_COMMANDS = 100;

/** A repository, and the installation whose token reaches it. */
export interface Target {
  readonly installation: number;
  /** `owner/repo` */
  readonly repository: string;
}

export interface CommandComment extends Pick<Comment, "id" | "author" | "body"> {
  /** The issue or PR that it is on. */
  readonly number: number;
}

/** What a visit to a repository is for. Events only wake the App: what is due is read from the repository. */
export interface Work {
  /** `if-running` first asks, in one request, whether there is a campaign at all. */
  readonly look?: "if-running" | "always";
  /** Oldest first. */
  readonly commands?: readonly CommandComment[];
  /** `pull` needs the workflows permission. */
  readonly setUp?: "pull" | "issue";
}

export function mergeWork(earlier: Work, later: Work): Work {
  const commands = new Map([...(earlier.commands ?? []), ...(later.commands ?? [])].map((one) => [one.id, one]));
  return {
    look: earlier.look === "always" ? "always" : (later.look ?? earlier.look),
    commands: [...commands.values()].sort((a, b) => a.id - b.id).slice(0, MAX_COMMANDS),
    setUp: later.setUp ?? earlier.setUp,
  };
}

export function setUpBy(permissions: { readonly workflows?: string } | undefined): NonNullable<Work["setUp"]> {
  return permissions?.workflows === "write" ? "pull" : "issue";
}
