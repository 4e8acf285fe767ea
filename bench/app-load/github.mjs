// A GitHub of many repositories, in a thread of its own so that it slows no delivery. It has only what a look needs,
// and gives each list in one page.
import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { auditOf, BOT, ROWS, recordOf, SNAPSHOT } from "./fleet.mjs";

const { fleet, latencyMs } = workerData;
const byName = new Map(fleet.map((repo) => [repo.name, { ...repo, dashboard: null, runs: {} }]));
const byInstallation = new Map(fleet.map(({ installation }) => [installation, []]));
for (const repo of fleet) byInstallation.get(repo.installation).push(recordOf(repo));
const [COMMIT, BLOB] = ["c", "b"].map((digit) => digit.repeat(40));
const tally = { requests: 0, visits: 0, dispatches: 0, unserved: [], lastAt: 0 };
const audits = Array.from({ length: ROWS.issues }, (_, index) => auditOf(index + 1));

function keepDashboard(repo, { body }) {
  repo.dashboard = { ...auditOf(999), body, labels: [{ name: "contenthawk-dashboard" }], user: BOT };
  return repo.dashboard;
}

const OF_REPOSITORY = {
  "GET ": (repo) => recordOf(repo),
  "GET /contents/.github/ContentHawk": (repo) => (repo.running ? [{ path: ".github/ContentHawk/TODO" }] : undefined),
  "GET /git/ref/contenthawk/claims": () => undefined,
  "POST /git/trees": () => ({ sha: BLOB }),
  "POST /git/commits": () => ({ sha: COMMIT }),
  "POST /git/refs": () => ({}),
  "GET /git/ref/heads/main": () => ({ ref: "refs/heads/main", object: { sha: COMMIT } }),
  [`GET /git/trees/${COMMIT}`]: () => ({ truncated: false, tree: SNAPSHOT.tree(BLOB) }),
  [`GET /git/blobs/${BLOB}`]: () => ({ encoding: "base64", content: SNAPSHOT.base64, size: SNAPSHOT.size }),
  "GET /git/matching-refs/heads/ContentHawk": () => [],
  "GET /pulls": () => [],
  "GET /issues": (repo, _, query) => (query.get("labels") === "entra" ? audits : [repo.dashboard ?? []].flat()),
  "POST /issues": keepDashboard,
  "PATCH /issues/999": keepDashboard,
};

function workflow(repo, file, route) {
  if (route === "runs") return { workflow_runs: repo.runs[file] ?? [] };
  tally.dispatches++;
  const now = new Date().toISOString();
  repo.runs[file] = [{ id: 1, status: "in_progress", conclusion: null, created_at: now, updated_at: now }];
  return {};
}

function answer(method, { pathname, searchParams }, body, authorization) {
  if (pathname === "/app") return { slug: "contenthawk" };
  if (pathname === "/app/installations") return [...byInstallation.keys()].map((id) => ({ id, permissions: {} }));
  if (pathname.endsWith("/access_tokens"))
    return { token: pathname.split("/")[3], expires_at: "2099-01-01T00:00:00Z", permissions: {} };
  if (pathname === "/installation/repositories") {
    const repositories = byInstallation.get(Number(authorization.split(" ")[1]));
    return { total_count: repositories.length, repositories };
  }

  const [, name, path] = /^\/repos\/([^/]+\/[^/]+)(.*)/.exec(pathname) ?? [];
  const repo = byName.get(name);
  const [, file, route] = /^\/actions\/workflows\/(.+)\/(runs|dispatches)$/.exec(path) ?? [];
  if (file) return workflow(repo, file, route);
  // Every visit asks for exactly one of these.
  if (repo?.running ? path.startsWith("/git/matching-refs") : path?.startsWith("/contents")) tally.visits++;
  const handle = OF_REPOSITORY[`${method} ${path}`];
  if (!handle) tally.unserved.push(`${method} ${pathname}`);
  return handle?.(repo, body, searchParams);
}

const server = createServer(async (request, response) => {
  const text = Buffer.concat(await request.toArray()).toString();
  const url = new URL(request.url, "http://127.0.0.1");
  const reply = answer(request.method, url, text && JSON.parse(text), request.headers.authorization);
  Object.assign(tally, { requests: tally.requests + 1, lastAt: Date.now() });
  await delay(latencyMs);
  response.writeHead(reply ? 200 : 404, { "content-type": "application/json" });
  response.end(JSON.stringify(reply ?? { message: "Not Found" }));
});
server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}`));
parentPort.on("message", () => parentPort.postMessage(tally));
