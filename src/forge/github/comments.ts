import type { Comment, Tracker } from "../forge.ts";
import { toAuthor } from "./item-json.ts";
import type { Data } from "./routes.ts";
import { earliestNow, fitted, isSameText, mayBeOurs, type Tracking, unlessGone } from "./tracking.ts";

type CommentJson = Data<"issues", "createComment">;

export function openComments(tracking: Tracking): Pick<Tracker, "comments" | "comment"> {
  const { api, items, log } = tracking;
  const seenIds = new Set<number>();
  /** Our own, by item, until a list has shown them. */
  const unlisted = new Map<number, CommentJson[]>();

  async function listed(number: number): Promise<CommentJson[] | null> {
    try {
      return await api.list(`issues/${number}/comments`);
    } catch (error) {
      if (await items.isGone(error)) return null;
      throw error;
    }
  }

  async function post(number: number, body: string): Promise<void> {
    const path = `issues/${number}/comments` as const;
    const [seenBefore, since] = [new Set(seenIds), earliestNow().toISOString().replace(/\.\d+/, "")];
    const json = await api.create(path, { body }, async () => {
      for (const found of (await api.list(path, { since })).reverse()) {
        const isSame = !seenBefore.has(found.id) && isSameText(found.body, body);
        if (isSame && (await mayBeOurs(tracking, found.user))) return found;
      }
      return null;
    });
    seenIds.add(json.id);
    unlisted.set(number, [...(unlisted.get(number) ?? []), json]);
    items.wrote(number, { comments: (items.lastSeen(number)?.comments ?? 0) + 1 });
  }

  return {
    async comments(number) {
      const all = await listed(number);
      if (!all) return [];
      const missing = unlisted.get(number)?.filter((ours) => !all.some(({ id }) => id === ours.id)) ?? [];
      unlisted.set(number, missing);
      for (const { id } of all) seenIds.add(id);
      return [...all, ...missing].sort((a, b) => a.id - b.id).map(toComment);
    },
    comment: (number, body) => unlessGone(tracking, number, () => post(number, fitted("body", body, log))),
  };
}

function toComment({ id, user, body, created_at }: CommentJson): Comment {
  return { id, author: toAuthor(user), body: body ?? "", createdAt: created_at };
}
