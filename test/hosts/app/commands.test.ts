import { expect, it } from "vitest";
import { APP_BOT, STRANGER } from "../../support/github/repository.ts";
import { post, world } from "./harness.ts";

async function judged(...stages: string[]) {
  const w = await world();
  await w.campaign("judge", "pr-creator", ...stages);
  const replies = () =>
    w.repo.comments.filter(({ user }) => user === APP_BOT).map(({ body }) => body.replace(/^<!--.*\n/, ""));
  return Object.assign(w, { replies });
}

it("spends one request on a stranger's command, and does not reply", async () => {
  const w = await judged();
  const app = await w.app();
  const cancel = w.events.comment(w.audits()[0], "/contenthawk cancel", STRANGER);
  expect(await w.cost(() => app.hear(cancel))).toEqual(["GET collaborators/stranger/permission"]);
});

it("retries a refused fix", async () => {
  const w = await judged("fixer");
  w.repo.close(w.open("fixer")[0]);
  const app = await w.app();
  const [issue] = w.audits();
  expect(w.dispatched()).toEqual([]);
  await app.hear(w.events.comment(issue, "/contenthawk retry"));
  expect([w.dispatched(), w.replies()]).toEqual([
    ["content-fixer.yml"],
    [`- #${issue.number}: it will be tried again.`],
  ]);
});

it("skips an issue once, however often and to whichever replica the command is delivered", async () => {
  const w = await judged();
  const [first, second] = [await w.app(), await w.app()];
  const [issue] = w.audits();
  const skip = w.events.comment(issue, "/contenthawk skip the kiosks still need it");
  await first.hear(skip, skip);
  expect([issue.state, issue.state_reason]).toEqual(["closed", "not_planned"]);
  w.repo.reopen(issue);
  await second.hear(skip);
  await first.hear(skip);
  expect([issue.state, w.replies()]).toEqual(["open", [expect.stringContaining(`#${issue.number} is closed`)]]);
});

it("starts nothing while paused, and lets no late command undo a later one", async () => {
  const w = await judged();
  const app = await w.app();
  const [dashboard] = w.dashboards();
  const late = w.events.comment(dashboard, "/contenthawk resume entra");
  w.repo.dispatches.length = 0;
  await app.hear(w.events.comment(dashboard, "/contenthawk pause entra"));
  await w.run("fixer");
  await app.hear(late, w.events.push());
  expect([dashboard.body.includes("(paused)"), w.dispatched()]).toEqual([true, []]);

  await app.hear(w.events.comment(dashboard, "/contenthawk resume"));
  expect(w.dispatched()).toEqual(["content-fixer.yml"]);
  expect(w.replies()).toEqual([
    "- `entra`: it is paused.",
    expect.stringContaining("arrived after a later one"),
    "- `entra`: it is resumed.",
  ]);
});

it.each([[[]], [["pause"]]])(
  "lets no older resume on one issue undo a newer pause on another, after %j",
  async (earlier) => {
    const w = await judged();
    const app = await w.app();
    const [one, other] = w.audits();
    for (const verb of earlier) await app.hear(w.events.comment(one, `/contenthawk ${verb}`));
    const late = w.events.comment(one, "/contenthawk resume");
    await app.hear(w.events.comment(other, "/contenthawk pause"));
    await app.hear(late);
    expect(w.dashboards()[0].body).toContain("(paused)");
    expect(w.replies().at(-1)).toBe("- `entra`: a later command has paused it, which stands.");
  },
);

it("replies and dispatches once when two replicas get a command at the same moment", async () => {
  const w = await judged("fixer");
  w.repo.close(w.open("fixer")[0]);
  const replicas = [await w.app(), await w.app()];
  const retry = w.events.comment(w.audits()[0], "/contenthawk retry");
  await Promise.all(replicas.map((replica) => replica.hear(retry, w.events.push())));
  expect([w.replies().length, w.dispatched()]).toEqual([1, ["content-fixer.yml"]]);
});

it("cancels a campaign, and proposes to retire it in the same visit", async () => {
  const w = await judged("fixer");
  const app = await w.app();
  await app.hear(w.events.comment(w.open("fixer")[0], "/contenthawk cancel"));
  expect(w.audits().map(({ state_reason }) => state_reason)).toEqual(["not_planned", "not_planned"]);
  expect([w.open("fixer"), w.open("DONE").length, app.warnings()]).toEqual([[], 1, []]);
});

it("says why it did nothing", async () => {
  const w = await judged();
  const app = await w.app();
  for (const text of ["/contenthawk dance", "/contenthawk pause other", "/contenthawk skip"])
    await app.hear(w.events.comment(w.dashboards()[0], text));
  expect(w.replies()).toEqual([
    expect.stringMatching(/not a command.*`retry`, `skip`, `pause`, `resume`, `cancel`/),
    expect.stringMatching(/^Nothing was changed\. No campaign "other" is running\. These are: entra/),
    expect.stringMatching(/^Nothing was changed\..*is not an issue or a PR of a running campaign/),
  ]);
});

it("carries out a waiting command before it stops, and leaves the look to the next start", async () => {
  const w = await judged();
  const app = await w.app({ burstMs: 500 });
  w.repo.dispatches.length = 0;
  w.repo.close(w.audits()[1]);
  await post(app.url, ...w.events.comment(w.audits()[0], "/contenthawk skip"));
  await app.stop();
  expect([w.audits()[0].state, w.replies().length, w.open("DONE")]).toEqual(["closed", 1, []]);
  await w.app();
  expect(w.open("DONE")).toHaveLength(1);
});
