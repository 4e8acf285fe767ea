import { expect, it } from "vitest";
import { BAD_GATEWAY, storedButFailed } from "../../forge/github/harness.ts";
import { faultsOf } from "../../support/github/openapi.ts";
import { ALICE, APP_BOT } from "../../support/github/repository.ts";
import { listing, post, runOf, until, world } from "./harness.ts";

const JUDGE_RUNS = "GET actions/workflows/content-judge.yml/runs";
const LOOK = "GET git/matching-refs/heads/ContentHawk";

it("takes a campaign from its merged catalog to its end, and keeps the dashboard", async () => {
  const w = await world();
  const app = await w.app();
  await w.campaign();
  await app.hear(w.events.push());
  expect(w.repo.dispatches).toEqual([{ workflow: "content-judge.yml", ref: "trunk" }]);
  const [dashboard] = w.dashboards();
  expect(dashboard.body).toContain("`entra`");

  await w.run("judge");
  await app.hear(w.events.runEnded("content-judge.yml", "success"));
  expect(w.dispatched().slice(1)).toEqual(["content-judge-pr.yml", "content-fixer.yml"]);

  await w.run("pr-creator", "fixer");
  w.repo.merge(w.open("fixer")[0]);
  await app.hear(...w.audits().map((issue) => w.events.issue("closed", issue)));
  const [closing] = w.open("DONE");
  expect([closing.user, w.open("judge")]).toEqual([APP_BOT, []]);
  expect(dashboard.body).toContain(`merge the closing PR: #${closing.number}`);

  w.repo.merge(closing);
  await app.hear(w.events.pull("closed", closing));
  expect(dashboard.body).toContain("No campaign is running.");
  expect(w.repo.git(["branch", "--list", "ContentHawk/*"])).toBe("");
  expect([w.dispatched().length, w.dashboards().length, app.warnings()]).toEqual([3, 1, []]);
  expect(w.github.writes.flatMap(faultsOf)).toEqual([]);
});

it("withdraws the closing PR when an issue is reopened, and is not woken by its own writes", async () => {
  const w = await world();
  await w.campaign("judge");
  for (const issue of w.audits()) w.repo.close(issue);
  const app = await w.app();
  const [[closing], [issue]] = [w.open("DONE"), w.audits()];
  w.repo.reopen(issue);
  await app.hear(w.events.issue("reopened", issue));
  expect(closing.state).toBe("closed");

  const [name, closed] = w.events.pull("closed", closing);
  const own = [
    [name, { ...closed, sender: APP_BOT }],
    w.events.issue("closed", issue, { sender: APP_BOT }),
    w.events.issue("edited", w.dashboards()[0], { sender: APP_BOT }),
    w.events.push({ ref: "refs/heads/ContentHawk/DONE/entra", sender: APP_BOT }),
    w.events.comment(issue, "/contenthawk skip", APP_BOT),
  ];
  expect(await w.cost(() => app.hear(...own))).toEqual([]);
  const writes = w.github.writes.length;
  await app.hear(w.events.push());
  expect(w.github.writes.slice(writes)).toEqual([]);
});

it("spends nothing on unrelated events, and one request on a push without a campaign", async () => {
  const w = await world();
  const app = await w.app();
  const bug = w.repo.open({ title: "A bug", body: "It crashes." }, ALICE);
  const unrelated = [
    w.events.issue("closed", bug),
    w.events.issue("unlabeled", bug, { label: { name: "bug" } }),
    w.events.comment(bug, "Try this:\n```\n/contenthawk cancel\n```"),
    w.events.push({ ref: "refs/heads/feature" }),
    w.events.push({ ref: "refs/tags/trunk" }),
    w.events.pull("closed", w.repo.openForkPull({ title: "From a fork", head: "ContentHawk/fixer/entra/1" })),
    w.events.runEnded("ci.yml", "success"),
    w.events.runEnded("content-snapshot-done.yml", "skipped"),
    ["ping", { zen: "Hello" }],
  ];
  expect(await w.cost(() => app.hear(...unrelated))).toEqual([]);
  expect(await w.cost(() => app.hear(w.events.push()))).toEqual(["GET contents/.github/ContentHawk"]);
});

it("corrects the dashboard when a push deletes the last snapshot", async () => {
  const w = await world();
  await w.campaign();
  const app = await w.app();
  const removed = w.repo.paths().filter((path) => path.includes("/TODO/"));
  w.repo.push({ [removed[0]]: null });
  await app.hear(w.events.push({ commits: [{ removed }] }));
  expect(w.dashboards()[0].body).toContain("No campaign is running.");
});

it("dispatches once, though GitHub does not list the run yet", async () => {
  const w = await world();
  await w.campaign();
  w.on(JUDGE_RUNS, () => listing());
  const app = await w.app();
  await app.hear(w.events.push());
  await app.hear(w.events.push());
  expect([w.sent(LOOK).length > 3, w.dispatched()]).toEqual([true, ["content-judge.yml"]]);
});

it("dispatches what fell due during a run only when that has ended", async () => {
  const w = await world();
  await w.campaign();
  let run = runOf("in_progress", 10);
  w.on(JUDGE_RUNS, () => listing(run));
  const app = await w.app();
  await app.hear(w.events.push());
  expect(w.dispatched()).toEqual([]);
  run = runOf("success", 10);
  await app.hear(w.events.runEnded("content-judge.yml", "success"));
  expect(w.dispatched()).toEqual(["content-judge.yml"]);
});

it("does not restart a stage that has just failed, even after a restart of its own", async () => {
  const w = await world();
  await w.campaign();
  w.on(JUDGE_RUNS, () => listing(runOf("failure", 1.5)));
  for (const app of [await w.app(), await w.app()]) {
    await app.hear(w.events.runEnded("content-judge.yml", "failure"));
    expect(app.lines).toContain(
      "acme/docs: content-judge.yml is left for 4 minutes, after 1 run that failed or got nowhere.",
    );
  }
  expect(w.dispatched()).toEqual([]);
});

it("answers while GitHub is silent, and merges what arrives meanwhile into one visit", async () => {
  const w = await world();
  const app = await w.app();
  const probe = "GET contents/.github/ContentHawk";
  const held: (() => void)[] = [];
  w.on(probe, (apply) => new Promise((resolve) => held.push(() => resolve(apply()))), 1);
  const requests = await w.cost(async () => {
    await post(app.url, ...w.events.push());
    await until(() => held.length);
    const statuses = await Promise.all(Array.from({ length: 20 }, () => post(app.url, ...w.events.push())));
    expect(statuses).toEqual(Array(20).fill(200));
    held[0]();
    await app.drained();
  });
  expect(requests).toEqual([probe, probe]);
});

it("starts a standing campaign that is due, at most once a day, and names a file that it cannot read", async () => {
  const folder = ".github/ContentHawk/campaigns";
  const w = await world({
    ".github/workflows/content-campaign.yml": "on: workflow_dispatch\n",
    [`${folder}/links.yml`]: "intent: Fix broken links\nevery: 1 month\n",
    [`${folder}/typo.yml`]: "intnet: Fix broken links\n",
  });
  const app = await w.app();
  expect([w.dispatched(), app.warnings()]).toEqual([["content-campaign.yml"], [expect.stringContaining("typo.yml")]]);
  await w.repo.runs.perform("content-campaign.yml", async () => ({}));
  w.repo.git(["update-ref", "-d", "refs/contenthawk/claims"]);
  await app.hear(w.events.push());
  expect(w.dispatched()).toHaveLength(1);
  w.repo.runs.of("content-campaign.yml")[0].created_at = runOf("success", 25 * 60).created_at;
  await app.hear(w.events.push());
  expect(w.dispatched()).toHaveLength(2);
});

it("never sends a create again", async () => {
  const w = await world();
  await w.campaign();
  const dispatch = "POST actions/workflows/content-judge.yml/dispatches";
  w.on(dispatch, storedButFailed);
  const app = await w.app();
  expect([w.sent(dispatch).length, ...app.warnings()]).toEqual([1, expect.stringContaining("was not sent again")]);

  await w.run("judge");
  for (const issue of w.audits()) w.repo.close(issue);
  const creates = ["POST git/refs", "POST pulls", `POST issues/${w.dashboards()[0].number}/comments`];
  w.repo.git(["branch", "ContentHawk/ledger/entra"]);
  for (const name of creates) w.on(name, storedButFailed);
  const requests = await w.cost(async () => {
    await app.hear(w.events.push());
    await app.hear(w.events.comment(w.dashboards()[0], "/contenthawk resume"));
  });
  expect(requests.filter((name) => creates.includes(name))).toEqual(creates);
  expect([w.open("DONE").length, app.warnings().length]).toEqual([1, 1]);
});

it("leaves one closing PR and one dashboard when two replicas race", async () => {
  const w = await world();
  const replicas = [await w.app(), await w.app()];
  await w.campaign("judge");
  for (const issue of w.audits()) w.repo.close(issue);
  w.dashboards()[0].deleted = true;
  // Neither writes until both have decided to.
  const arrived: (() => void)[] = [];
  const together = (apply) =>
    new Promise((resolve) => {
      if (arrived.push(() => resolve(apply())) === 2) for (const release of arrived) release();
    });
  w.on("POST git/refs", together, 2);
  await Promise.all(replicas.map((replica) => replica.hear(w.events.push())));
  await replicas[0].hear(w.events.push());
  expect(w.repo.pulls.filter(({ head }) => head.includes("/DONE/"))).toMatchObject([{ state: "open" }]);
  expect(w.dashboards().filter(({ deleted }) => !deleted)).toHaveLength(1);
  w.repo.merge(w.open("DONE")[0]);
  expect(w.repo.paths().filter((path) => path.includes("_Snapshot_"))).toEqual([expect.stringContaining("/DONE/")]);
});

it("outlives a visit that fails, and names the repository and the remedy", async () => {
  const w = await world();
  await w.campaign();
  w.repo.push({ ".github/ContentHawk/config.yml": "maxOpenIssues: many\n" });
  const app = await w.app();
  expect(app.warnings()).toEqual([expect.stringMatching(/^warning: acme\/docs: .*maxOpenIssues/s)]);
  w.repo.push({ ".github/ContentHawk/config.yml": null });
  w.on("GET pulls", () => BAD_GATEWAY, 1);
  await app.hear(w.events.push());
  expect(w.dispatched()).toEqual(["content-judge.yml"]);
});

it("refuses what is unsigned, badly signed, too large or sent elsewhere, and asks GitHub nothing", async () => {
  const w = await world();
  const app = await w.app();
  const [event, payload] = w.events.push();
  const requests = await w.cost(async () => {
    expect(await post(app.url, event, payload, "another secret")).toBe(400);
    expect(await post(app.url, event, payload, null)).toBe(400);
    expect(await post(app.url, event, { ...payload, padding: "x".repeat(25 * 2 ** 20) })).toBe(413);
    expect(await post(`${app.url}/elsewhere`, event, payload)).toBe(404);
    await app.drained();
  });
  expect([requests, app.warnings()]).toEqual([[], [expect.stringContaining("WEBHOOK_SECRET differs")]]);
});
