import { isDeepStrictEqual } from "node:util";
import type { Api, Query } from "./api.ts";
import { type ItemJson, toItem } from "./item-json.ts";
import { isRefusal } from "./refusal.ts";

/** For this long, a 404 about an item that we wrote to is more likely a slow replica than a deletion. */
const REPLICATION_MS = 60_000;

/** Reads issues and PRs, never showing one as it was before our own last write to it. */
export interface ItemReader {
  /** Null if it is gone. */
  one(number: number): Promise<ItemJson | null>;
  /** Oldest first. `belongs` says of any item what the query says to GitHub. */
  all(path: "issues" | "pulls", query: Query, belongs: Filter): Promise<ItemJson[]>;
  /** As we last saw it, with no request. */
  lastSeen(number: number): ItemJson | undefined;
  highestSeen(): number;
  /** Takes the reply to a write, or only the fields that it changed. */
  wrote(number: number, fields: Partial<ItemJson>): void;
  /** Whether a request about an item failed because it was deleted or transferred, or never existed. */
  isGone(error: unknown): Promise<boolean>;
}

type Filter = (json: ItemJson) => boolean;

export function openItemReader(api: Api): ItemReader {
  const seen = new Map<number, ItemJson>();
  const writtenAt = new Map<number, number>();

  /** The two families of routes know different fields, so an older reply still fills gaps. */
  function see(json: ItemJson): ItemJson {
    const last = seen.get(json.number);
    if (!last || !writtenAt.has(json.number)) {
      seen.set(json.number, json);
      return json;
    }
    const latest = age(json, last) < 0 ? { ...json, ...last } : { ...withoutCount(last), ...json };
    seen.set(json.number, latest);
    return latest;
  }

  async function isGone(error: unknown): Promise<boolean> {
    // A repository that was itself renamed or lost answers the same, and that must not pass for closed issues.
    if (isRefusal(error, [301, 307, 404])) await api.read("");
    return isRefusal(error, [301, 307, 404]) || isRefusal(error, 410, /^(?!.*disabled)/i);
  }

  async function one(number: number): Promise<ItemJson | null> {
    const last = seen.get(number);
    try {
      return see(await api.read(`${last?.head ? "pulls" : "issues"}/${number}`));
    } catch (error) {
      if (last && isRefusal(error, 404) && Date.now() - (writtenAt.get(number) ?? 0) < REPLICATION_MS) return last;
      if (!(await isGone(error))) throw error;
      seen.delete(number);
      writtenAt.delete(number);
      return null;
    }
  }

  /** A list that lacks our write may lag, or a person may have undone it since. Only the item itself can say. */
  function isInDoubt(ours: ItemJson, listed: ItemJson | undefined, belongs: Filter): boolean {
    return listed ? age(listed, ours) === 0 && !agree(listed, ours) : belongs(ours);
  }

  async function all(path: "issues" | "pulls", query: Query, belongs: Filter): Promise<ItemJson[]> {
    const page: ItemJson[] = await api.list(path, { ...query, sort: "created", direction: "asc" });
    const listed = new Map(page.map((json) => [json.number, json]));
    const doubted = [...writtenAt.keys()].filter((number) => {
      const ours = seen.get(number);
      return ours && isInDoubt(ours, listed.get(number), belongs);
    });
    for (const number of doubted) listed.delete(number);
    const current = [...[...listed.values()].map(see), ...(await Promise.all(doubted.map(one)))];
    return current.filter((json): json is ItemJson => json !== null && belongs(json)).sort(byNumber);
  }

  return {
    one,
    all,
    isGone,
    lastSeen: (number) => seen.get(number),
    highestSeen: () => [...seen.keys()].reduce((highest, number) => Math.max(highest, number), 0),
    wrote(number, fields) {
      const json = { ...seen.get(number), ...fields };
      if (json.number === undefined) return;
      seen.set(number, json as ItemJson);
      writtenAt.set(number, Date.now());
    },
  };
}

/** Negative if `json` is the older. GitHub's times are whole seconds, so 0 settles nothing. */
function age(json: ItemJson, other: ItemJson): number {
  return Date.parse(json.updated_at) - Date.parse(other.updated_at);
}

/** In the fields that both have. */
function agree(listed: ItemJson, ours: ItemJson): boolean {
  return isDeepStrictEqual(toItem({ ...ours, ...listed }), toItem({ ...listed, ...ours }));
}

/** A list of PRs does not count comments, and an old count is worse than none. */
function withoutCount({ comments: _, ...json }: ItemJson): ItemJson {
  return json;
}

function byNumber(a: ItemJson, b: ItemJson): number {
  return a.number - b.number;
}
