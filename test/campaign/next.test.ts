import { expect, it } from "vitest";
import { steerCampaign } from "../../src/stages/steer.ts";
import { A, type Rehearsal, rehearse, type Setting, SNAPSHOT } from "../stages/rehearsal.ts";
import { MODERNISE } from "../support/toy-site.ts";

const judged = (site: Rehearsal) => site.runAll("judge", "pr-creator");
/** With the default setting: issues #2 and #3, the progress PR #4, and the fix #5. */
const fixed = (site: Rehearsal) => site.runAll("judge", "pr-creator", "fixer");
const completed = (site: Rehearsal) => site.complete();
const REFUSED = "close the issue, or ask for a retry of its refused fix";

type Case = [when: string, setting: Setting, acts: ((site: Rehearsal) => unknown)[], next: string[]];

it.each<Case>([
  ["the catalog is merged", {}, [], ["judge"]],
  [
    "the catalog is only proposed",
    {},
    [(site) => site.push({ [SNAPSHOT]: null }), (site) => site.edit(1, { state: "open" })],
    ["merge the catalog PR #1"],
  ],
  ["issues are filed", {}, [(site) => site.run("judge")], ["pr-creator", "fixer"]],
  ["the open issues are at their cap", { config: { maxOpenIssues: 1 } }, [judged], ["fixer"]],
  ["a run's share of issues is open", { issuePreferences: "1 issue per run" }, [judged], ["fixer"]],
  [
    "the judge must wait for its PR",
    { config: { maxOpenIssues: 1, waitForJudgePr: true } },
    [judged, (site) => site.close(2)],
    ["merge the progress PR #3"],
  ],
  ["the campaign only reports", { prPreferences: "report only" }, [judged], ["mend the page or close the issue #2 #3"]],
  ["the progress PR was closed", {}, [judged, (site) => site.close(4)], ["fixer"]],
  ["a fix is open", {}, [fixed], ["merge or close the fix #5"]],
  ["a fix is refused", {}, [fixed, (site) => site.close(5)], [`${REFUSED} #2 #3`]],
  [
    "a retry is asked for",
    {},
    [fixed, (site) => site.close(5), (site) => site.comment(2, "/contenthawk retry")],
    ["fixer", `${REFUSED} #3`],
  ],
  ["a fix conflicts", {}, [fixed, (site) => site.rewrite(A, "Sign in", "Log on")], ["fixer"]],
  ["one of a fix's issues is closed", {}, [fixed, (site) => site.close(2)], ["fixer"]],
  [
    "a person's fix conflicts",
    {},
    [
      fixed,
      (site) => site.push({ "n.txt": "n" }, "ContentHawk/fixer/x/1"),
      (site) => site.rewrite(A, "Sign in", "Log on"),
    ],
    ["resolve the conflict #5"],
  ],
  [
    "another campaign's fix holds the pages",
    {},
    [fixed, (site) => site.start({ label: "y", intent: MODERNISE }), judged],
    ["merge or close the fix #5", "merge or close another fix of the same page #5"],
  ],
  [
    "the scope is edited",
    {},
    [fixed, (site) => site.setField("Search Scope", "docs")],
    ["judge", "pr-creator", "merge or close the fix #5"],
  ],
  ["the last fix is merged", {}, [fixed, (site) => site.merge(5)], ["snapshot-done"]],
  ["the closing PR is open", {}, [completed], ["merge the closing PR #6"]],
  ["an issue reopens under it", {}, [completed, (site) => site.reopen(2)], ["fixer", "snapshot-done"]],
  [
    "the closing PR is refused",
    {},
    [completed, (site) => site.close(6)],
    ["reopen the closing PR, or ask for a retry on it #6"],
  ],
  ["the closing PR is merged", {}, [completed, (site) => site.merge(6)], ["snapshot-done"]],
  ["it is cleaned up", {}, [completed, (site) => site.merge(6), (site) => site.run("snapshot-done")], []],
  ["it is paused", {}, [(site) => steerCampaign(site.context(), "pause")], ["resume it"]],
  [
    "its issues are local",
    {},
    [(site) => site.setField("Tracker", "local")],
    ["run it in the clone that started it, which holds its issues"],
  ],
  ["its snapshot is deleted", {}, [fixed, (site) => site.push({ [SNAPSHOT]: null })], ["snapshot-done"]],
])("says what is next when %s", async (_, setting, acts, next) => {
  const site = await rehearse(setting);
  for (const act of acts) await act(site);
  expect(await site.next()).toEqual(next);
});
