// Replicas of the App share nothing but the repository. They agree on who does a thing through one git ref, which
// GitHub moves only by a fast-forward. It is no branch, so it starts no CI and an ordinary clone does not fetch it.
import { randomUUID } from "node:crypto";
import { ContentHawkError, Interrupted } from "../../core/errors.ts";
import { isRecord, parseRecord } from "../../core/json.ts";
import type { Log } from "../../core/log.ts";
import type { Api } from "./api.ts";
import { isRefusal, nullOn } from "./refusal.ts";

const REF = "contenthawk/claims";
const TRIES = 5;
const NOTE = "Each commit's message lists what a ContentHawk process has just taken on. This ref can be deleted.\n";

/** True for the first who asks for a key, and false for anyone else until `ms` have passed. */
export type Claim = (key: string, ms: number) => Promise<boolean>;

interface Holder {
  readonly by: string;
  readonly until: number;
}

/** If GitHub will not keep a claim, it is granted: to do a thing twice is better than never. */
export function openClaims(api: Api, log: Log): Claim {
  return async (key, ms) => {
    const holder = { by: randomUUID(), until: Date.now() + ms };
    try {
      for (let tries = 0; tries < TRIES; tries++) {
        const winner = await tryToClaim(api, key, holder);
        if (winner) return winner.by === holder.by;
      }
    } catch (error) {
      if (!(error instanceof ContentHawkError) || error instanceof Interrupted) throw error;
      log.warn(`Another replica may do the same work, as refs/${REF} could not be used. ${error.message}`);
    }
    return true;
  };
}

/** Whoever holds the key afterwards, or null if the ref moved meanwhile. */
async function tryToClaim(api: Api, key: string, holder: Holder): Promise<Holder | null> {
  const ref = await api.read(`git/ref/${REF}`).catch(nullOn(404));
  const last = ref && (await api.read(`git/commits/${ref.object.sha}`));
  const held = holdersIn(last?.message ?? "");
  if (held[key]) return held[key];

  const note = { path: "README", mode: "100644", type: "blob", content: NOTE } as const;
  const tree = last?.tree ?? (await api.write("POST", "git/trees", { tree: [note] }));
  const commit = {
    message: JSON.stringify({ ...held, [key]: holder }),
    tree: tree.sha,
    parents: last ? [last.sha] : [],
  };
  const { sha } = await api.write("POST", "git/commits", commit);
  try {
    if (last) await api.write("PATCH", `git/refs/${REF}`, { sha, force: false });
    else await api.write("POST", "git/refs", { ref: `refs/${REF}`, sha });
    return holder;
  } catch (error) {
    if (isRefusal(error, [409, 422])) return null;
    throw error;
  }
}

function holdersIn(message: string): Record<string, Holder> {
  const isLive = (entry: [string, unknown]): entry is [string, Holder] =>
    isRecord(entry[1]) && Number(entry[1].until) > Date.now();
  return Object.fromEntries(Object.entries(parseRecord(message) ?? {}).filter(isLive));
}
