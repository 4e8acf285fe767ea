import pLimit from "p-limit";
import { Interrupted, PassingError } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { clip } from "../../core/text.ts";
import type { GitHubClient } from "./client.ts";
import { type Call, complaintOf, exchange, type Reply } from "./exchange.ts";
import type { Pacer, Traffic } from "./pacer.ts";
import { limitPause, reservePause, retryAfter } from "./rate-limit.ts";
import { explainRefusal, notGitHub } from "./refusal.ts";
import type { Reads, Writes } from "./routes.ts";

const TIMEOUT_MS = 30_000;
const MAX_READS_IN_FLIGHT = 8;
const MAX_LIMITS_IN_A_ROW = 5;
const BACK_OFF_MS = [1000, 2000, 4000] as const;

export interface ApiOptions {
  readonly octokit: GitHubClient;
  readonly owner: string;
  readonly repo: string;
  readonly pacer: Pacer;
  /** It ends waits, never requests: progress is saved after it is aborted. */
  readonly signal: AbortSignal;
  readonly log: Log;
  readonly timeoutMs?: number;
}

export type Query = Readonly<Record<string, string | number>>;

/** Looks for what a write would have made. Null if it is not there. */
export type Finder<T> = () => Promise<T | null>;

/**
 * Every request about one repository. A path is under the repository's own, such as `issues/7`, and already escaped.
 * A refusal is thrown with its remedy (see `isRefusal`), an outage as `PassingError`, a long wait as `Interrupted`.
 */
export interface Api {
  /** `owner/repo` */
  readonly repository: string;
  read<Path extends keyof Reads>(path: Path, query?: Query): Promise<Reads[Path]>;
  readWithHeaders<Path extends keyof Reads>(path: Path): Promise<{ body: Reads[Path]; headers: Reply["headers"] }>;
  /** All pages of a list. */
  list<Path extends keyof Reads>(path: Path, query?: Query): Promise<Reads[Path]>;
  /** A write whose repeat is harmless, or refused. If `find` finds its effect after a failure, it is not repeated. */
  write<Method extends keyof Writes, Path extends keyof Writes[Method] & string, Found = never>(
    method: Method,
    path: Path,
    body?: object,
    find?: Finder<Found>,
  ): Promise<Writes[Method][Path] | NoInfer<Found>>;
  /** A POST that is never repeated. If its outcome is unknown, what `find` finds is adopted. */
  create<Path extends keyof Writes["POST"], Found = never>(
    path: Path,
    body: object,
    find?: Finder<Found>,
  ): Promise<Writes["POST"][Path] | NoInfer<Found>>;
  /** Asks a few times, with growing pauses, for something that GitHub may be slow to show. */
  lookFor<T>(find: Finder<T>): Promise<T | null>;
}

export function openApi(options: ApiOptions): Api {
  const { octokit, owner, repo, pacer, timeoutMs = TIMEOUT_MS } = options;
  const repository = `${owner}/${repo}`;
  const inFlight = pLimit(MAX_READS_IN_FLIGHT);

  function urlOf(path: string, query: Query = {}): string {
    const search = Object.entries(query).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return `/repos/${escapePath(repository)}${path && `/${path}`}${search.length ? `?${search.join("&")}` : ""}`;
  }

  /** Returns a success, or a reply that leaves the outcome unknown. What a limit turned away is safe to send again. */
  async function attempt(path: string, call: Call): Promise<Reply> {
    const traffic = trafficOf(call.method, path);
    for (let limits = 0; limits < MAX_LIMITS_IN_A_ROW; limits++) {
      // The hold is set within the turn, so that no request behind this one slips through.
      const send = (): Promise<Reply | null> =>
        pacer.turn(traffic, options, async () => {
          const reply = await exchange(octokit, call, timeoutMs);
          const pause = limitPause(reply, limits);
          if (pause === null) return checkReply(path, call, reply);
          pacer.hold(traffic, pause);
          return null;
        });
      const reply = await (traffic === "read" ? inFlight(send) : send());
      if (reply) return reply;
    }
    throw new Interrupted("GitHub's rate limit did not lift. A later run carries on.");
  }

  function checkReply(path: string, call: Call, reply: Reply): Reply {
    pacer.hold("content", reservePause(reply) ?? 0);
    if (isOutage(reply)) pacer.hold("read", retryAfter(reply) ?? 0);
    else if (reply.status >= 300) throw explainRefusal(repository, call.method, path, reply);
    return reply;
  }

  async function persist(path: string, call: Call, find?: Finder<unknown>): Promise<Reply> {
    let reply = await attempt(path, call);
    for (const pause of BACK_OFF_MS) {
      if (!isOutage(reply)) break;
      await pacer.wait(pause, "GitHub is not answering", options);
      const found = await find?.();
      reply = found ? { ...reply, status: 200, body: found } : await attempt(path, call);
    }
    if (isOutage(reply)) throw outage(path, call, reply, remedyFor(reply));
    return reply;
  }

  async function lookFor<T>(find: Finder<T>): Promise<T | null> {
    let found = await find();
    for (const pause of BACK_OFF_MS) {
      if (found !== null) break;
      await pacer.wait(pause, "GitHub is slow to show a change", options);
      found = await find();
    }
    return found;
  }

  function outage(path: string, { method }: Call, reply: Reply, advice: string): PassingError {
    const said = [reply.status, clip(complaintOf(reply), 300)].filter(Boolean).join(": ");
    return new PassingError(`GitHub failed to answer ${method} ${repository}/${path} (${said}). ${advice}`);
  }

  return {
    repository,
    lookFor,
    read: async (path, query) => bodyOf(await persist(path, { method: "GET", url: urlOf(path, query) })),
    async readWithHeaders(path) {
      const reply = await persist(path, { method: "GET", url: urlOf(path) });
      return { body: bodyOf(reply), headers: reply.headers };
    },
    async list(path, query) {
      const pages: unknown[][] = [];
      // Lists of git data take no page size.
      let url: string | undefined = urlOf(path, path.startsWith("git/") ? query : { ...query, per_page: 100 });
      while (url) {
        const reply = await persist(path, { method: "GET", url });
        if (!Array.isArray(reply.body)) throw notGitHub(`${repository}/${path}`);
        pages.push(reply.body);
        url = nextPage(reply);
      }
      return bodyOf({ body: pages.flat() });
    },
    write: async (method, path, body, find) => bodyOf(await persist(path, { method, url: urlOf(path), body }, find)),
    async create(path, body, find) {
      const call: Call = { method: "POST", url: urlOf(path), body };
      const reply = await attempt(path, call);
      if (!isOutage(reply)) return bodyOf(reply);
      const found = find ? await lookFor(find) : null;
      if (found !== null) return found;
      throw outage(path, call, reply, "It was not sent again, in case it took effect. Run again to carry on.");
    },
  };
}

/** The one place where a reply is taken to be what routes.ts says. */
function bodyOf<Body>({ body }: Pick<Reply, "body">): Body {
  return body as Body;
}

/** For a name that may hold slashes, such as a branch's. */
export function escapePath(name: string): string {
  return name.split("/").map(encodeURIComponent).join("/");
}

function trafficOf(method: Call["method"], path: string): Traffic {
  if (method === "GET") return "read";
  // A dispatch creates no content, and must get through when the run has used up its share for that.
  return /^(git|actions)\//.test(path) ? "git" : "content";
}

function isOutage({ status }: Reply): boolean {
  return status === 0 || status === 408 || status >= 500;
}

function remedyFor(reply: Reply): string {
  return /certificate/i.test(complaintOf(reply))
    ? "If the server has a private certificate authority, name its file in NODE_EXTRA_CA_CERTS."
    : "Run again later.";
}

function nextPage({ headers }: Reply): string | undefined {
  const url = headers.get("link")?.match(/<([^<>]+)>;\s*rel="next"/)?.[1];
  // Octokit would take `:name` in the query for a placeholder.
  return url?.replace(/\?.*/, (query) => query.replaceAll(":", "%3A"));
}
