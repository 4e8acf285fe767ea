import type { ItemJson } from "./item-json.ts";
import { isRefusal, nullOn } from "./refusal.ts";
import type { Tracking } from "./tracking.ts";

const MAX_ASSIGNEES = 10;

/** Assignees and reviewers. One whom GitHub turns down costs one warning, and is not tried again. */
export interface People {
  assignable(logins: readonly string[] | undefined): string[];
  /** Warns of those whom a reply does not show as assigned. */
  checkAssigned(json: ItemJson, logins: readonly string[]): void;
  assign(number: number, logins: readonly string[]): Promise<void>;
  askForReview(number: number, reviewers: readonly string[] | undefined): Promise<void>;
}

export function openPeople({ api, log }: Tracking): People {
  const unassignable = new Set<string>();
  const unaskable = new Set<string>();

  function checkAssigned(json: ItemJson | null, logins: readonly string[]): void {
    const assigned = new Set(json?.assignees?.map((user) => user?.login.toLowerCase()));
    for (const login of logins.filter((wanted) => !assigned.has(wanted.toLowerCase()))) {
      unassignable.add(login);
      log.warn(`${login} cannot be assigned in ${api.repository}. Check the name, and their access.`);
    }
  }

  async function ask(number: number, names: readonly string[]): Promise<void> {
    const reviewers = names.filter((name) => !name.includes("/"));
    const teams = names.filter((name) => name.includes("/")).map((name) => name.slice(name.indexOf("/") + 1));
    try {
      await api.write("POST", `pulls/${number}/requested_reviewers`, { reviewers, team_reviewers: teams });
    } catch (error) {
      if (!isRefusal(error, [403, 404, 422])) throw error;
      // One bad name fails them all, and GitHub does not say which.
      if (names.length > 1) for (const name of names) await ask(number, [name]);
      else for (const name of names) giveUpAsking(name);
    }
  }

  function giveUpAsking(name: string): void {
    unaskable.add(name);
    log.warn(`${name} cannot be asked for a review in ${api.repository}. Check the name, and their access.`);
  }

  return {
    checkAssigned,
    assignable: (logins) => remaining(logins, unassignable).slice(0, MAX_ASSIGNEES),
    async assign(number, assignees) {
      if (assignees.length === 0) return;
      const assigning = api.write("POST", `issues/${number}/assignees`, { assignees });
      checkAssigned(await assigning.catch(nullOn([403, 404, 422])), assignees);
    },
    async askForReview(number, reviewers) {
      const names = remaining(reviewers, unaskable);
      if (names.length > 0) await ask(number, names);
    },
  };
}

function remaining(names: readonly string[] | undefined, turnedDown: ReadonlySet<string>): string[] {
  return [...new Set(names?.map((name) => name.replace(/^@/, "")))].filter((name) => !turnedDown.has(name));
}
