import type { Forge, Item, NewItem } from "./forge.ts";

/** Reads as the real forge does, and writes nothing. Whatever it pretends to create is number 0. */
export function dryForge({ kind, code, tracker }: Forge): Forge {
  const ignore = async (): Promise<void> => {};
  return {
    kind,
    code: { ...code, commit: async ({ parents }) => parents[0] ?? "", deleteBranch: ignore, assertCanCommit: ignore },
    tracker: {
      ...tracker,
      assertCanPropose: ignore,
      createLabel: ignore,
      update: ignore,
      comment: ignore,
      createIssue: async (issue) => pretended("issue", issue),
      createPull: async (pull) => ({ ...pretended("pull", pull), branch: pull.branch, head: "" }),
    },
  };
}

function pretended(kind: Item["kind"], { title, body, labels }: NewItem): Item {
  const author = { login: "", isBot: true };
  return {
    number: 0,
    kind,
    title,
    body,
    labels,
    author,
    state: "open",
    reason: null,
    commentCount: 0,
    createdAt: "",
    closedAt: null,
    url: null,
  };
}
