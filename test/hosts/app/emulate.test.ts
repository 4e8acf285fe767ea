// Somebody else's emulator checks the App's JWT, gives it tokens, and builds and signs the webhooks.
import { createEmulator } from "emulate";
import { expect, it, onTestFinished } from "vitest";
import { createClient } from "../../../src/forge/github/client.ts";
import { PERMISSIONS } from "../../support/github/json.ts";
import { freePort, launch, PEM, SECRET, until } from "./harness.ts";

const SNAPSHOT = `## Agent Configuration

| Field | Value |
|---|---|
| Intent | Find placeholder text |
| Label | \`tidy\` |

## Files to Review

| Path | CategoryList | Created | LastUpdated | CheckedDate | CheckResult |
|---|---|---|---|---|---|
| README.md | uncategorized | - | - | 2026-01-05 | Issue #1 |
`;

/** A campaign whose one issue is open, and an App. The emulator lists no repositories, so no sweep finds it. */
async function emulated(webhookSecret: string) {
  const [githubPort, appPort] = [await freePort(), await freePort()];
  const registration = {
    app_id: 1,
    slug: "contenthawk",
    name: "ContentHawk",
    private_key: PEM,
    permissions: PERMISSIONS,
    events: ["issues", "issue_comment", "pull_request", "push"],
    webhook_url: `http://127.0.0.1:${appPort}/api/github/webhooks`,
    webhook_secret: webhookSecret,
    installations: [{ installation_id: 100, account: "alice" }],
  };
  const users = [{ login: "alice" }, { login: "stranger" }];
  const seed = {
    tokens: Object.fromEntries(users.map(({ login }) => [login, { login, scopes: ["repo"] }])),
    github: { users, repos: [{ owner: "alice", name: "docs", auto_init: true }], apps: [registration] },
  };
  const baseUrl = `http://127.0.0.1:${githubPort}`;
  const emulator = await createEmulator({ service: "github", hostname: "127.0.0.1", port: githubPort, baseUrl, seed });
  onTestFinished(() => emulator.close());
  const as = (token: string) => async (method: string, path: string, data?: object) =>
    (await createClient({ token, apiUrl: baseUrl }).request({ method, url: `/repos/alice/docs/${path}`, data })).data;
  const alice = as("alice");

  const body = '<!-- contenthawk {"v":1,"kind":"audit","label":"tidy","path":"README.md"} -->';
  await alice("POST", "issues", { title: "🦅 ContentHawk - Content Audit: README.md", body, labels: ["tidy"] });
  const file = { message: "Start a campaign", content: Buffer.from(SNAPSHOT).toString("base64") };
  await alice("PUT", "contents/.github/ContentHawk/TODO/2026-01-05_Snapshot_tidy.md", file);
  const app = await launch(baseUrl, { address: { host: "127.0.0.1", port: appPort } });
  await until(() => app.lines.some((line) => line.includes("sweep")));
  return { app, alice, stranger: as("stranger") };
}

it("retires a campaign when the emulator tells of its last closed issue", async () => {
  const { app, alice } = await emulated(SECRET);
  await alice("PATCH", "issues/1", { state: "closed" });
  await until(async () => (await alice("GET", "pulls")).length);
  await app.drained();
  expect(await alice("GET", "pulls")).toMatchObject([{ head: { ref: "ContentHawk/DONE/tidy" } }]);
});

it("obeys a writer's comment, and not a stranger's", async () => {
  const { app, alice, stranger } = await emulated(SECRET);
  await stranger("POST", "issues/1/comments", { body: "/contenthawk cancel" });
  await alice("POST", "issues/1/comments", { body: "/contenthawk pause" });
  await until(async () => (await alice("GET", "issues/1/comments")).length > 2);
  await app.drained();
  const [, , ...replies] = await alice("GET", "issues/1/comments");
  expect(replies).toMatchObject([{ body: expect.stringContaining("`tidy`: it is paused.") }]);
  expect(await alice("GET", "issues/1")).toMatchObject({ state: "open" });
});

it("refuses the same webhook when it is signed with another secret", async () => {
  const { app, alice } = await emulated("another secret");
  await alice("PATCH", "issues/1", { state: "closed" });
  await until(() => app.warnings().some((line) => line.includes("signature is wrong")));
  await app.drained();
  expect(await alice("GET", "pulls")).toEqual([]);
});
