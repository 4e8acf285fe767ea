import { PassingError } from "../../core/errors.ts";
import type { NewPull, Pull, Tracker } from "../forge.ts";
import { headOf, pullFinder } from "./adopt.ts";
import type { Query } from "./api.ts";
import { issuesClosedBy } from "./closing-keywords.ts";
import { hasBranch, hasLabel, type ItemJson, isHomePull, type PullJson, toPull } from "./item-json.ts";
import { addLabels } from "./labels.ts";
import type { People } from "./people.ts";
import type { Refs } from "./refs.ts";
import { isRefusal } from "./refusal.ts";
import { fitted, type Tracking } from "./tracking.ts";

export function openPulls(
  tracking: Tracking,
  people: People,
  refs: Refs,
): Pick<Tracker, "pulls" | "createPull" | "assertCanPropose"> {
  const { api, items, repository } = tracking;

  /** GitHub moves a PR's head some seconds after its branch. */
  async function current(json: PullJson): Promise<Pull> {
    const pull = toPull(json);
    if (pull.state !== "open") return pull;
    const isToDefault = json.base?.ref === (await repository.defaultBranchName());
    const closes = isToDefault ? issuesClosedBy(pull.body, api.repository) : [];
    if (!isHomePull(json)) return { ...pull, closes, fromFork: true };
    return { ...pull, closes, head: await refs.latest(pull.branch, pull.head) };
  }

  return {
    async pulls(which, options) {
      const query: Query =
        which === "open" ? { state: "open" } : { state: "all", head: headOf(tracking, which.branch) };
      const belongs = (json: ItemJson): json is PullJson =>
        hasBranch(json) &&
        (options?.forks || isHomePull(json)) &&
        (which === "open" ? json.state === "open" : json.head.ref === which.branch);
      return Promise.all((await items.all("pulls", query, belongs)).filter(belongs).map(current));
    },
    assertCanPropose: () => probe(tracking),
    async createPull(pull) {
      const json = await open(tracking, pull);
      items.wrote(json.number, json);
      const missing = pull.labels.filter((name) => !hasLabel(json, name));
      const labels = missing.length > 0 ? await addLabels(tracking, json.number, missing) : json.labels;
      await people.assign(json.number, people.assignable(pull.assignees));
      await people.askForReview(json.number, pull.reviewers);
      return current({ ...json, labels });
    },
  };
}

/** A PR from a branch into itself can never open. It is refused as invalid if PRs are allowed, and as forbidden if not. */
async function probe({ api, repository }: Tracking): Promise<void> {
  const base = await repository.defaultBranchName();
  try {
    await api.create("pulls", { title: "ContentHawk permission check", head: base, base });
  } catch (error) {
    if (!(error instanceof PassingError || isRefusal(error, 422))) throw error;
  }
}

async function open(tracking: Tracking, pull: NewPull): Promise<PullJson> {
  const { api, repository, log } = tracking;
  const find = pullFinder(tracking, pull.branch);
  const fields = {
    title: fitted("title", pull.title, log),
    body: fitted("body", pull.body, log),
    head: pull.branch,
    base: await repository.defaultBranchName(),
    ...(pull.draft && { draft: true }),
  };
  try {
    return await api.write("POST", "pulls", fields, find);
  } catch (error) {
    if (pull.draft && isRefusal(error, 422, /draft pull requests/i)) {
      log.warn(`${api.repository} cannot have draft pull requests, so a normal one is opened.`);
      return open(tracking, { ...pull, draft: false });
    }
    if (!isRefusal(error, 422, /pull request already exists/i)) throw error;
    const existing = await api.lookFor(find);
    if (existing) return existing;
    throw new PassingError(`GitHub has a pull request from ${pull.branch}, but does not show it yet. Run again.`);
  }
}
