import { expect, it } from "vitest";
import { storedButFailed } from "../../forge/github/harness.ts";
import { INSTALLATION, PERMISSIONS } from "../../support/github/json.ts";
import { pages } from "../../support/pages.ts";
import { WORKFLOWS, world } from "./harness.ts";

const CONFIG = ".github/ContentHawk/config.yml";
const { workflows: _, ...WITHOUT_WORKFLOWS } = PERMISSIONS;
const repositories = [{ id: 1, name: "docs", full_name: "acme/docs" }];
const installed = (permissions: object = PERMISSIONS, action = "created") => [
  "installation",
  { action, installation: { ...INSTALLATION, permissions }, repositories },
];
const added = [
  "installation_repositories",
  { action: "added", installation: INSTALLATION, repositories_added: repositories },
];

it("opens one PR, whose text names all that it adds, and starts nothing", async () => {
  const w = await world({
    ...pages(1),
    [CONFIG]: "maxOpenIssues: 3\n",
    ".mcp.json": '{ "mcpServers": { "theirs": {} } }',
  });
  const app = await w.app();
  await app.hear(installed());
  await app.hear(installed(), added);
  expect(w.repo.items).toMatchObject([{ title: "Set up ContentHawk", head: "ContentHawk/setup", base: "trunk" }]);

  const [pull] = w.repo.pulls;
  const named = [...pull.body.matchAll(/^\| `([^`*]+)/gm)].map(([, start]) => start);
  const paths = w.repo.changes("trunk", pull.head).map(({ filename }) => filename);
  expect(paths).toEqual(expect.arrayContaining([...Object.keys(WORKFLOWS), ".github/workflows/content-campaign.yml"]));
  expect(paths.filter((path) => !named.some((start) => path.startsWith(start)))).toEqual([]);
  expect(paths).not.toContain(CONFIG);
  expect(Object.keys(JSON.parse(w.repo.read(".mcp.json", pull.head)).mcpServers)).toEqual(["theirs", "contenthawk"]);

  w.repo.merge(pull);
  await app.hear(w.events.push(), w.events.pull("closed", pull), installed());
  expect([w.repo.items.length, w.dispatched(), app.warnings()]).toEqual([1, [], []]);
});

it("does not propose again what was declined", async () => {
  const w = await world(pages(1));
  const app = await w.app();
  await app.hear(added);
  w.repo.close(w.repo.pulls[0]);
  await app.hear(installed(), installed(WITHOUT_WORKFLOWS));
  expect(w.repo.items).toHaveLength(1);
});

it("offers nothing where the workflows are", async () => {
  const w = await world();
  await (await w.app()).hear(installed());
  expect(w.github.writes).toEqual([]);
});

it("files one issue without the workflows permission, and replaces it with the PR once that is granted", async () => {
  const w = await world(pages(1));
  const app = await w.app();
  w.on("POST issues", storedButFailed);
  await app.hear(installed(WITHOUT_WORKFLOWS));
  await app.hear(installed(WITHOUT_WORKFLOWS));
  expect(w.repo.items).toMatchObject([{ body: expect.stringContaining("```sh\ncontenthawk init\n```") }]);
  await app.hear(installed(PERMISSIONS, "new_permissions_accepted"));
  expect(w.repo.items).toMatchObject([{ state: "closed" }, { state: "open", head: "ContentHawk/setup" }]);
});

it("takes a closed issue for a refusal", async () => {
  const w = await world(pages(1));
  const app = await w.app();
  await app.hear(installed(WITHOUT_WORKFLOWS));
  w.repo.close(w.repo.issues[0]);
  await app.hear(installed());
  expect(w.repo.items).toHaveLength(1);
});

it("files the issue if GitHub refuses the workflows after all", async () => {
  const w = await world(pages(1));
  const message = "refusing to allow a GitHub App to create or update workflow `x.yml` without `workflows` permission";
  w.on("POST git/refs", () => ({ status: 403, body: { message } }));
  await (await w.app()).hear(installed());
  expect([w.repo.issues.length, w.repo.pulls]).toEqual([1, []]);
});

it.each([
  ["PR", PERMISSIONS],
  ["issue", WITHOUT_WORKFLOWS],
])("leaves one %s open when two replicas race", async (_, permissions) => {
  const w = await world(pages(1));
  const replicas = [await w.app(), await w.app()];
  await Promise.all(replicas.map((replica) => replica.hear(installed(permissions))));
  expect(w.repo.items.filter(({ state }) => state === "open")).toHaveLength(1);
});

it.each([
  [1, 1],
  [25, 0],
])("makes up for the lost webhook of an installation %i hours old with %i PR", async (hours, pulls) => {
  const w = await world(pages(1));
  const created_at = new Date(Date.now() - hours * 3_600_000).toISOString();
  w.on("GET /app/installations", () => ({ status: 200, body: [{ ...INSTALLATION, created_at }] }));
  await w.app();
  expect(w.repo.pulls).toHaveLength(pulls);
});
