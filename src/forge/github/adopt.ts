import type { Finder } from "./api.ts";
import { hasBranch, type ItemJson, isHomePull, isPull, type PullJson } from "./item-json.ts";
import { isRefusal } from "./refusal.ts";
import { earliestNow, isSameText, mayBeOurs, type Tracking } from "./tracking.ts";

const MAX_UNLISTED = 10;

/** Made before an issue is sent, so that an older one with the same text is not taken for it. */
export function issueFinder(tracking: Tracking, sent: { title: string; body: string }): Finder<ItemJson> {
  const [highestBefore, earliest] = [tracking.items.highestSeen(), earliestNow()];
  return async () => {
    for await (const json of newestItems(tracking)) {
      const isNew = json.number > highestBefore && new Date(json.created_at) >= earliest;
      const isSame = !isPull(json) && isSameText(json.title, sent.title) && isSameText(json.body, sent.body);
      if (isNew && isSame && (await mayBeOurs(tracking, json.user))) return json;
    }
    return null;
  };
}

/** Finds the open PR from a branch. */
export function pullFinder(tracking: Tracking, branch: string): Finder<PullJson> {
  const { api } = tracking;
  const isIt = (json: ItemJson): json is PullJson =>
    hasBranch(json) && isHomePull(json) && json.head.ref === branch && json.state === "open";
  return async () => {
    const open: ItemJson[] = await api.list("pulls", { state: "open", head: headOf(tracking, branch) });
    const listed = open.find(isIt);
    if (listed) return listed;
    for await (const json of newestItems(tracking, 1)) {
      const pull = isPull(json) ? await api.read(`pulls/${json.number}`) : json;
      if (isIt(pull)) return pull;
    }
    return null;
  };
}

/** Without its owner, GitHub ignores a branch as a filter. */
export function headOf({ api }: Tracking, branch: string): string {
  return `${api.repository.split("/")[0]}:${branch}`;
}

/** The newest that are listed, then those that the list does not show yet: numbers run on, and each can be asked for. */
async function* newestItems({ api, items }: Tracking, most = 100): AsyncGenerator<ItemJson> {
  const listed = await api.read("issues", {
    state: "all",
    sort: "created",
    direction: "desc",
    per_page: most,
  });
  yield* listed;
  const highest = Math.max(items.highestSeen(), ...listed.map((json) => json.number));
  for (let number = highest + 1; number <= highest + MAX_UNLISTED; number++) {
    try {
      yield await api.read(`issues/${number}`);
    } catch (error) {
      if (isRefusal(error, 404)) return;
      if (!isRefusal(error, [301, 410])) throw error;
    }
  }
}
