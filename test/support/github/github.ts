// Serves a Repository as GitHub's REST API on loopback, logs every request, and lets a scenario inject faults.
import { ACTIONS_BOT, APP_BOT, Refusal, type Repository } from "./repository.ts";
import { routes } from "./routes.ts";
import { type Reply, type Request, serve } from "./serve.ts";

const table = Object.entries(routes).map(([key, handle]) => {
  const [method, path] = key.split(" ");
  return { method, handle, pattern: new RegExp(`^${path.startsWith("/") ? "" : "/repos/acme/docs/"}${path}/?$`) };
});

function userOf(authorization = "") {
  const token = authorization.split(" ")[1] ?? "";
  if (token === "actions-token") return ACTIONS_BOT;
  if (token === "app-token" || token.split(".").length === 3) return APP_BOT;
  throw new Refusal(401, "Bad credentials");
}

function paged(list, url) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", page + 1);
  const headers = page * size < list.length ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, body: list.slice((page - 1) * size, page * size) };
}

export async function serveGitHub(repo: Repository) {
  const github = {
    requests: [] as Request[],
    /** Requests that no route serves: search, GraphQL, or an endpoint that this stand-in lacks. */
    unserved: [] as string[],
    /** `(request, apply) => reply`. Replace it to fail, delay or drop requests; `apply()` performs one. */
    intercept: (_request: Request, apply: () => Reply): Reply | Promise<Reply> => apply(),
    get writes() {
      return this.requests.filter((r) => r.method !== "GET" && r.path.startsWith("/repos/"));
    },
  };

  function apply({ method, path, url, body, headers }) {
    const route = table.find((r) => r.method === method && r.pattern.test(path));
    if (!route) {
      github.unserved.push(`${method} ${path}`);
      return { status: 501, body: { message: `The stand-in does not serve ${method} ${path}` } };
    }
    try {
      const call = {
        repo,
        body,
        user: userOf(headers.authorization),
        query: Object.fromEntries(url.searchParams),
        raw: /\braw\b/.test(headers.accept),
      };
      const result = route.handle(call, ...path.match(route.pattern).slice(1));
      if (result === undefined) return { status: 204 };
      if (Array.isArray(result)) return paged(result, url);
      return { status: method === "POST" && !result.unpaged ? 201 : 200, body: result.unpaged ?? result };
    } catch (error) {
      if (error.status === 301)
        return {
          status: 301,
          headers: { location: `${url.origin}/repositories/2/issues/1` },
          body: { message: error.message },
        };
      return {
        status: error.status >= 400 ? error.status : 422,
        body: { message: error.message, errors: error.errors },
      };
    }
  }

  const server = await serve(async (request) => {
    github.requests.push(request);
    const reply = await github.intercept(request, () => apply(request));
    const reset = String(Math.floor(Date.now() / 1000) + 3600);
    return {
      ...reply,
      headers: {
        "x-ratelimit-limit": "1000",
        "x-ratelimit-remaining": "900",
        "x-ratelimit-reset": reset,
        ...reply.headers,
      },
    };
  });
  repo.api = server.url;
  return Object.assign(github, server);
}
