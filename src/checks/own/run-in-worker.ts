// A site's check runs in a thread of its own, so that one which hangs or exits can be stopped and named.
// That is no sandbox: see "Trust" in docs/own-checks.md.
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { InputError, Interrupted, messageOf, SystemicError } from "../../core/errors.ts";
import { decodeText, type FileSource } from "../../core/files.ts";
import { isRecord } from "../../core/json.ts";
import type { Page } from "../../site/page.ts";
import type { CheckContext, CheckEnvironment, Example, PageCheck } from "../define.ts";
import { CHECKS_FOLDER } from "./folder.ts";
import { EXAMPLES, validProblems } from "./valid-problems.ts";

/** For loading, for `create` and for each page. Time spent waiting for `http` or the site does not count. */
export const TIME_LIMIT = { seconds: 20 };

type Context = CheckContext<Record<string, unknown>>;

interface OwnCheck {
  readonly id: string;
  readonly path: string;
  /** The files that hold it. */
  readonly files: FileSource;
}

export interface WorkerData {
  readonly source: string;
  /** The context's data, and the paths of its methods, which the worker calls through `port`. */
  readonly values: object;
  readonly methods: readonly string[][];
  readonly port: MessagePort;
  readonly answered: Int32Array;
}

interface Reply {
  readonly value?: unknown;
  readonly error?: string;
  /** The options were wrong, and not the check. */
  readonly isRefusal?: boolean;
}

export async function runInWorker(check: OwnCheck, context: Context): Promise<PageCheck> {
  const ask = await startWorker(check, context);
  await ask("create");
  const oneAtATime = pLimit(1);
  return async (page) => {
    const problems = validProblems(await oneAtATime(() => ask("check", page)), page, context.site);
    if (typeof problems === "string") throw failure(check, page, problems);
    return problems;
  };
}

export async function examplesOf(id: string, environment: CheckEnvironment): Promise<Example[]> {
  const check = { id, path: `${CHECKS_FOLDER}${id}.mjs`, files: environment.site.files };
  const ask = await startWorker(check, {
    ...environment,
    options: {},
    history: null,
    wantsFixes: true,
    notChecked() {},
  });
  const { data } = EXAMPLES.safeParse(await ask("examples"));
  if (!data?.length) throw failure(check, undefined, "it needs a list of examples, each with a page and its lines");
  return data.map((example, index) => ({ name: `Example ${index + 1}`, ...example }));
}

/** Loads the check, and gives a function that sends the worker one request at a time. */
async function startWorker(
  check: OwnCheck,
  context: Context,
): Promise<(request: "examples" | "create" | "check", page?: Page) => Promise<unknown>> {
  const { site, options, pages, today, wantsFixes, history, log, signal } = context;
  const services = { site, history, http: context.http, log, notChecked: context.notChecked };
  const { port1, port2: port } = new MessageChannel();
  const workerData: WorkerData = {
    source: decodeText(check.files.read(check.path), check.path),
    values: {
      options,
      pages,
      today,
      wantsFixes,
      history: history && { shallow: history.shallow },
      site: { pages: site.pages, config: site.config, files: { paths: site.files.paths, links: site.files.links } },
    },
    methods: methodsOf({ ...services, site: { ...site, history: null } }),
    port,
    answered: new Int32Array(new SharedArrayBuffer(4)),
  };
  // The worker gets no environment, and what it prints must not mix with a command's result.
  const worker = new Worker(new URL("./worker.mjs", import.meta.url), {
    workerData,
    transferList: [port],
    env: {},
    execArgv: [],
    stdout: true,
  });

  let secondsLeft = 0;
  port1.on("message", async ({ method, args }: { method: string[]; args: unknown[] }) => {
    const left = secondsLeft;
    secondsLeft = Number.POSITIVE_INFINITY;
    try {
      port1.postMessage({ value: plain(await invoke(services, method, args)) });
    } catch (error) {
      port1.postMessage({ error: messageOf(error) });
    }
    secondsLeft = left;
    Atomics.store(workerData.answered, 0, 1);
    Atomics.notify(workerData.answered, 0);
  });

  let answer: (reply: Reply) => void = () => {};
  let ending: Reply | undefined;
  const end = (error: string): void => {
    ending ??= { error };
    answer(ending);
    void worker.terminate();
  };
  worker.on("message", (reply: Reply) => answer(reply));
  worker.on("error", (error) => end(messageOf(error)));
  worker.on("exit", (code) => end(`it exited with ${code}`));
  for (const handle of [worker, port1]) handle.unref();

  async function ask(request: string, page?: Page): Promise<unknown> {
    // Ticks are counted in place of the clock, so that a suspended process does not run out of time.
    secondsLeft = TIME_LIMIT.seconds;
    const timer = setInterval(() => {
      if (signal.aborted || --secondsLeft <= 0) end(`it gave no answer in ${TIME_LIMIT.seconds} seconds`);
    }, 1000);
    const replied = new Promise<Reply>((resolve) => {
      answer = resolve;
      worker.postMessage({ request, page: plain(page) });
    });
    const { value, error, isRefusal } = ending ?? (await replied);
    clearInterval(timer);
    if (error === undefined) return value;
    if (signal.aborted) throw new Interrupted("The run was asked to stop.");
    throw isRefusal ? new InputError(`The check ${check.id} ${error}`) : failure(check, page, error);
  }

  await ask("load");
  return ask;
}

/** It stops the run: a broken check says nothing about any page. */
function failure({ id, path }: OwnCheck, page: Page | undefined, reason: string): SystemicError {
  return new SystemicError(
    `The check ${id} failed${page ? ` on ${page.path}` : ""}: ${reason.replace(/\.$/, "")}. Mend ${path}.`,
  );
}

function methodsOf(object: object, parents: readonly string[] = []): string[][] {
  return Object.entries(object).flatMap(([name, value]) => {
    if (typeof value === "function") return [[...parents, name]];
    return isRecord(value) ? methodsOf(value, [...parents, name]) : [];
  });
}

function invoke(services: object, method: readonly string[], args: unknown[]): unknown {
  const at = (names: readonly string[]): unknown =>
    names.reduce<unknown>((parent, name) => Object(parent)[name], services);
  return Reflect.apply(at(method) as () => unknown, at(method.slice(0, -1)), args);
}

/** A page's front matter is parsed on demand, which a copy for another thread would lose. */
function plain(value: unknown): unknown {
  if (!isRecord(value) || !("frontMatter" in value)) return value;
  const { path, text, frontMatter, bodyStart } = value;
  return { path, text, frontMatter, bodyStart };
}
