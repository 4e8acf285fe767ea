// The built App, as a process.
import { spawn } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "../../support/github/serve.ts";
import { bareEnv, cli, inProject, type node } from "../../support/product.ts";
import { scratch, writeFiles } from "../../support/repository.ts";
import { freePort, PEM, post, SECRET, until, world } from "./harness.ts";

const LOOPBACK = { HOST: "127.0.0.1", PORT: "0" };
const SETTINGS = { ...LOOPBACK, APP_ID: "1", PRIVATE_KEY: PEM, WEBHOOK_SECRET: SECRET };

function watched(run: ReturnType<typeof node>) {
  let log = "";
  run.child.stderr.on("data", (text) => {
    log += text;
  });
  onTestFinished(() => void run.child.kill("SIGKILL"));
  return Object.assign(run, { says: async (pattern: RegExp) => (await until(() => pattern.exec(log)))[1] });
}

const started = (env: object) => watched(cli(scratch(), ["serve"], { ...SETTINGS, ...env }));

it("serves, and on SIGTERM finishes a command and exits 0", async () => {
  const w = await world();
  await w.campaign("judge");
  const app = started({ GITHUB_API_URL: w.github.url });
  const url = await app.says(/Listening on (http:\/\/[^/]+)/);
  await app.says(/Looked at/);
  expect(await (await fetch(`${url}/ping`)).text()).toBe("PONG");
  await post(url, ...w.events.comment(w.audits()[0], "/contenthawk skip"));
  app.child.kill("SIGTERM");
  const { code, stderr } = await app;
  expect([code, w.audits()[0].state]).toEqual([0, "closed"]);
  expect(stderr).toMatch(/Stopped\.\n$/);
  expect(stderr).not.toMatch(/warning|error/);
});

it("is started by npm start, and stops when npm is told to", async () => {
  const w = await world();
  const env = { ...bareEnv(), ...SETTINGS, GITHUB_API_URL: w.github.url, npm_config_update_notifier: "false" };
  const npm = spawn("npm", ["start", "--", "-C", scratch()], { cwd: inProject(""), env, detached: true });
  let [log, closed] = ["", false];
  npm.stderr.on("data", (text) => {
    log += text;
  });
  // The App holds npm's pipes open for as long as it lives.
  npm.on("close", () => {
    closed = true;
  });
  onTestFinished(() => void (closed || process.kill(-npm.pid, "SIGKILL")));
  await until(() => log.includes("Looked at"));
  npm.kill("SIGTERM");
  await until(() => closed);
  expect(log).toContain("Stopped.");
});

it("exits 2 if GitHub refuses its credentials, or its port is taken", async () => {
  const github = await serve(() => ({ status: 401, body: { message: "A JSON web token could not be decoded" } }));
  onTestFinished(github.close);
  const env = { GITHUB_API_URL: github.url };
  expect(await Promise.all([started(env), started({ ...env, PORT: new URL(github.url).port })])).toMatchObject([
    { code: 2, stderr: expect.stringContaining("GitHub does not accept APP_ID with PRIVATE_KEY") },
    { code: 2, stderr: expect.stringMatching(/cannot listen on .*Change HOST or PORT/) },
  ]);
});

it("registers a private App by its manifest, saves the credentials, and goes on to serve", async () => {
  const registered = { id: 7, pem: PEM, webhook_secret: SECRET, html_url: "https://github.example/apps/hawk" };
  const replies = { "/app-manifests/abc/conversions": registered, "/app": { slug: "hawk" }, "/app/installations": [] };
  const github = await serve(({ path }) => ({ status: 200, body: replies[path.replace("/api/v3", "")] }));
  onTestFinished(github.close);
  const directory = writeFiles(scratch(), { ".env": "OTHER=kept" });
  const env = { ...LOOPBACK, PORT: String(await freePort()), GITHUB_API_URL: `${github.url}/api/v3` };
  const app = watched(cli(directory, ["serve", "--register", "https://hawk.example/", "--org", "acme"], env));

  const url = await app.says(/open (\S+)\/probot/);
  const page = await (await fetch(`${url}/probot`)).text();
  expect(page).toContain(`action="${github.url}/organizations/acme/settings/apps/new"`);
  expect(JSON.parse(/name="manifest"[^>]* value='([^']+)'/.exec(page)[1])).toMatchObject({
    public: false,
    hook_attributes: { url: "https://hawk.example/api/github/webhooks" },
    redirect_url: `${url}/probot/setup`,
    default_events: ["issue_comment", "issues", "pull_request", "push", "workflow_run"],
    default_permissions: { actions: "write", workflows: "write" },
  });

  const back = await fetch(`${url}/probot/setup?code=abc`, { redirect: "manual", headers: { connection: "close" } });
  expect(back.headers.get("location")).toBe(`${registered.html_url}/installations/new`);
  await app.says(/Looked at 0/);
  expect(await post(url, "ping", {})).toBe(200);
  const saved = join(directory, ".env");
  expect([readFileSync(saved, "utf8"), statSync(saved).mode & 0o777]).toEqual([
    expect.stringMatching(/^OTHER=kept\nAPP_ID=7\n/),
    0o600,
  ]);
  app.child.kill("SIGTERM");
  expect(await app).toMatchObject({ code: 0, output: expect.not.stringMatching(/PRIVATE KEY|a secret/) });
});

it.each([
  [[], {}, "The App needs APP_ID, PRIVATE_KEY, WEBHOOK_SECRET"],
  [["--org", "acme"], {}, "--org goes with --register"],
  [["--register", "hawk.example"], {}, "--register needs the address"],
  [["--register", "https://hawk.example"], { APP_ID: "1" }, "APP_ID is set already"],
])("refuses serve %j with %j", async (args, env, message) => {
  const refusal = await cli(scratch(), ["serve", ...args], { ...LOOPBACK, ...env });
  expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
