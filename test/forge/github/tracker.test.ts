import { describe, expect, it } from "vitest";
import { PassingError, SystemicError } from "../../../src/core/errors.ts";
import { ACTIONS_BOT, STRANGER } from "../../support/github/repository.ts";
import { BAD_GATEWAY, BRANCH, startForge, storedButFailed } from "./harness.ts";

const NOT_FOUND = { status: 404, body: { message: "Not Found" } };
const numbers = (items) => items.map(({ number }) => number);

describe("a create that answered 502", () => {
  it.each([
    ["listed", false],
    ["not listed yet", true],
  ])("is adopted if the issue or PR is %s", async (_, unlisted) => {
    const w = await startForge();
    const store = (apply) => {
      apply();
      w.repo.items.at(-1).unlisted = unlisted;
      return BAD_GATEWAY;
    };
    w.on("POST issues", store);
    w.on("POST pulls", store);
    await w.commit();
    expect(await w.issue({ body: "Body\r\n" })).toMatchObject({ number: 1 });
    expect(await w.pull()).toMatchObject({ number: 2, labels: ["x"] });
    expect([w.sent("POST issues").length, w.sent("POST pulls").length]).toEqual([1, 1]);
  });

  it("is adopted if it takes effect only later", async () => {
    const w = await startForge();
    w.on("POST issues", (apply) => {
      w.on("GET issues", (list) => (w.sent("GET issues").length === 3 ? apply() && list() : list()), 3);
      return BAD_GATEWAY;
    });
    expect(await w.issue()).toMatchObject({ number: 1 });
    expect(w.clock.sleeps).toEqual([1000, 2000]);
  });

  it("takes neither an older twin nor a stranger's copy for its own", async () => {
    const w = await startForge();
    w.repo.open({ title: "An issue", body: "Body" }, ACTIONS_BOT).created_at = "2020-01-01T00:00:00Z";
    w.on("POST issues", (_, { body }) => w.repo.open(body, STRANGER) && BAD_GATEWAY);
    await expect(w.issue()).rejects.toThrow(PassingError);
    await w.issue();
    w.on("POST issues", () => BAD_GATEWAY);
    await expect(w.issue()).rejects.toThrow(PassingError);
    expect(w.sent("POST issues")).toHaveLength(3);
  });

  it("is adopted if it is a comment or a label, and only if it was stored", async () => {
    const w = await startForge();
    await w.issue();
    w.on("POST issues/1/comments", storedButFailed);
    w.on("POST labels", storedButFailed);
    await w.tracker.comment(1, "Hello");
    await w.tracker.createLabel({ name: "a b/c", description: "d".repeat(200) });
    w.on("POST issues/1/comments", () => BAD_GATEWAY);
    await expect(w.tracker.comment(1, "Hello")).rejects.toThrow(PassingError);
    expect([w.repo.comments.length, w.repo.labels.map(({ name }) => name)]).toEqual([1, ["x", "a b/c"]]);
  });

  it("is sent again if it is a label or a PR, of which GitHub refuses a second", async () => {
    const w = await startForge();
    await w.commit();
    w.on("POST labels", () => BAD_GATEWAY);
    w.on("POST pulls", () => BAD_GATEWAY);
    await w.tracker.createLabel({ name: "z", description: "" });
    expect(await w.pull()).toMatchObject({ number: 1 });
    expect([w.repo.pulls.length, w.repo.labels.map(({ name }) => name)]).toEqual([1, ["z", "x"]]);
  });
});

describe("a list that lags", () => {
  /** Makes a list go on answering as it does now. */
  async function freeze(w, name, list) {
    let frozen: unknown;
    w.on(name, (apply) => (frozen ??= structuredClone(apply())), Infinity);
    await list();
  }

  it("still shows what we created, but not what a person has since deleted or unlabelled", async () => {
    const w = await startForge();
    await freeze(w, "GET issues", () => w.tracker.items("x"));
    for (const title of "ABC") await w.issue({ title });
    w.repo.item(2).labels = [];
    w.repo.item(3).deleted = true;
    w.on("GET issues/1", () => NOT_FOUND);
    expect(numbers(await w.tracker.items("x"))).toEqual([1]);
    expect(await w.tracker.items("y")).toEqual([]);
  });

  it.each([
    ["is dated earlier", "2020-01-01T00:00:00Z", 0],
    ["is dated the same second, by asking", "2020-01-01T00:00:01Z", 1],
  ])("still shows our edit if the list %s", async (_, listedAt, questions) => {
    const w = await startForge();
    w.repo.open({ title: "A", labels: ["x"] }, ACTIONS_BOT).updated_at = listedAt;
    await freeze(w, "GET issues", () => w.tracker.items("x"));
    w.on("PATCH issues/1", (apply) => ({ status: 200, body: { ...apply().body, updated_at: "2020-01-01T00:00:01Z" } }));
    await w.tracker.update(1, { close: "duplicate", addLabels: ["y"] });
    expect(await w.tracker.items("x")).toMatchObject([{ state: "closed", reason: "duplicate", labels: ["x", "y"] }]);
    expect(w.sent("GET issues/1")).toHaveLength(questions);
  });

  it("still shows our PR, its new head, and that we closed it", async () => {
    const w = await startForge();
    const first = await w.commit();
    await w.pull();
    await freeze(w, "GET pulls", () => w.tracker.pulls("open"));
    const second = await w.commit({ expected: first, parents: [first], changes: [{ path: "b", content: "b" }] });
    await w.commit({ branch: `${BRANCH}0` });
    await w.pull({ branch: `${BRANCH}0` });
    expect(await w.tracker.pulls("open")).toMatchObject([
      { number: 1, head: second },
      { number: 2, labels: ["x"] },
    ]);
    await w.tracker.update(1, { close: "not_planned" });
    expect(numbers(await w.tracker.pulls("open"))).toEqual([2]);
  });

  it("still shows our comment and our branch", async () => {
    const w = await startForge();
    await w.issue();
    await freeze(w, "GET issues/1/comments", () => w.tracker.comments(1));
    await freeze(w, "GET git/matching-refs/heads/ContentHawk", () => w.code.branches("ContentHawk"));
    await w.tracker.comment(1, "Hello");
    const commit = await w.commit();
    expect(await w.tracker.comments(1)).toMatchObject([{ body: "Hello" }]);
    expect(await w.code.branches("ContentHawk")).toEqual([{ name: BRANCH, commit }]);
    w.repo.git(["update-ref", "-d", `refs/heads/${BRANCH}`]);
    expect(await w.code.branches("ContentHawk")).toEqual([]);
  });

  it("does not hide a PR that another run opened", async () => {
    const w = await startForge();
    await w.commit();
    w.repo.openPull({ title: "Theirs", head: BRANCH, base: "trunk" }, ACTIONS_BOT).unlisted = true;
    expect(await w.pull()).toMatchObject({ title: "Theirs", labels: ["x"] });
  });
});

describe("what people do", () => {
  it.each(["deleted", "transferred"])("a %s issue is gone, and nothing is written to it", async (fate) => {
    const w = await startForge();
    await w.issue();
    w.repo.items[0][fate] = true;
    await w.tracker.update(1, { close: "completed" });
    await w.tracker.comment(1, "Hello");
    expect([await w.tracker.item(1), await w.tracker.items("x"), await w.tracker.comments(1)]).toEqual([null, [], []]);
    expect([w.repo.items[0].state, w.repo.comments, w.log.warnings.length]).toEqual(["open", [], 2]);
  });

  it.each([301, 404])("a repository that answers %i throughout is not taken for deleted issues", async (status) => {
    const w = await startForge();
    await w.code.defaultBranch();
    w.github.intercept = () => ({ status, body: {} });
    await expect(w.tracker.item(1)).rejects.toThrow(SystemicError);
  });

  it("a fork's PR is left out, though its branch has our name, and though the fork is deleted", async () => {
    const w = await startForge();
    w.repo.openForkPull({ title: "Fork", head: BRANCH, labels: ["x"] });
    await w.commit();
    const ours = await w.pull();
    expect(numbers([...(await w.tracker.pulls("open")), ...(await w.tracker.pulls({ branch: BRANCH }))])).toEqual([
      ours.number,
      ours.number,
    ]);
    w.on("GET pulls", (apply) => ({
      status: 200,
      body: apply().body.map((pull) => ({ ...pull, user: null, head: { ...pull.head, repo: null } })),
    }));
    expect(await w.reopen().tracker.pulls("open")).toEqual([]);
  });

  it("write access is asked for once a person", async () => {
    const w = await startForge();
    w.on("GET collaborators/nobody/permission", () => NOT_FOUND);
    const answers = await Promise.all(["alice", "Alice", "stranger", "nobody"].map(w.tracker.canWrite));
    expect([answers, w.github.requests.length]).toEqual([[true, true, false, false], 3]);
  });
});

describe("what GitHub turns down", () => {
  it("a label that it dropped is added again", async () => {
    const w = await startForge();
    w.on("POST issues", (apply, request) => delete request.body.labels && apply());
    expect((await w.issue()).labels).toEqual(["x"]);
  });

  it("a label that it keeps dropping stops the run, and leaves no stray issue open", async () => {
    const w = await startForge();
    w.on("POST issues", (apply, request) => delete request.body.labels && apply());
    w.on("POST issues/1/labels", () => ({ status: 200, body: [] }));
    await expect(w.issue()).rejects.toThrow(/dropped the label x.*issues: write/);
    expect(w.repo.item(1).state).toBe("closed");
  });

  it("a write that answers 404 for an issue that exists is a missing permission", async () => {
    const w = await startForge();
    await w.issue();
    w.on("PATCH issues/1", () => NOT_FOUND);
    await expect(w.tracker.update(1, { body: "New" })).rejects.toThrow(/issues: write/);
  });

  it("a draft becomes a normal PR", async () => {
    const w = await startForge();
    w.on("POST pulls", () => ({
      status: 422,
      body: { message: "Draft pull requests are not supported in this repository." },
    }));
    await w.commit();
    await w.pull({ draft: true });
    expect([w.repo.pulls.map(({ draft }) => draft), w.log.warnings.length]).toEqual([[false], 1]);
  });

  it("a reason that an older server lacks becomes another", async () => {
    const w = await startForge();
    await w.issue();
    w.on("PATCH issues/1", () => ({
      status: 422,
      body: { message: "Validation Failed", errors: [{ field: "state_reason", code: "invalid" }] },
    }));
    await w.tracker.update(1, { close: "duplicate" });
    expect(w.repo.item(1)).toMatchObject({ state: "closed", state_reason: "not_planned" });
  });

  it("a bad name costs one warning, and the others are still assigned and asked", async () => {
    const w = await startForge();
    await w.issue({ assignees: ["nobody", "@alice"] });
    expect(await w.cost(() => w.issue({ assignees: ["nobody", "alice"] }))).toEqual(["POST issues"]);
    await w.commit();
    await w.pull({ assignees: ["alice"], reviewers: ["ghost", "alice", "@acme/writers"] });
    expect(w.repo.items.map(({ assignees }) => assignees)).toEqual([["alice"], ["alice"], ["alice"]]);
    expect(w.repo.item(3).reviewers).toEqual(["alice", "acme/writers"]);
    expect(w.log.warnings).toEqual([expect.stringMatching(/^nobody /), expect.stringMatching(/^ghost /)]);
  });

  it("text past its limits is cut, with a warning", async () => {
    const w = await startForge();
    const { title, body } = await w.issue({ title: "t".repeat(300), body: "b".repeat(70_000) });
    expect([title.length, body.length, w.log.warnings.length]).toEqual([256, 65_536, 2]);
  });
});

describe("checking before a model is paid", () => {
  const READER = { permissions: { admin: false, push: false, pull: true } };

  it.each([
    ["issues", { archived: true }, {}, /archived/],
    ["issues", { has_issues: false }, {}, /Issues are disabled/],
    ["pulls", { has_pull_requests: false }, {}, /Pull requests are disabled/],
    ["pulls", READER, { "x-oauth-scopes": "repo" }, /needs write permission/],
    ["pulls", { has_issues: false, has_pull_requests: undefined }, {}, null],
    ["pulls", { pull_request_creation_policy: "collaborators_only" }, {}, null],
    ["issues", { permissions: { admin: false, push: false, pull: false } }, {}, null],
    ["issues", { permissions: undefined }, {}, null],
    ["issues", READER, {}, null],
  ])("%s, given %j and %j", async (what, settings, headers, refusal) => {
    const w = await startForge();
    w.repo.settings = settings;
    w.on("GET", (apply) => ({ ...apply(), headers }));
    const error = await w.tracker.assertCanCreate(what).catch((thrown) => thrown);
    expect(error instanceof SystemicError ? error.message : error).toEqual(
      refusal ? expect.stringMatching(refusal) : undefined,
    );
    expect(w.github.writes).toEqual([]);
  });
});
