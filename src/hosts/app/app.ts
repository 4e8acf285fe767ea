// The GitHub App. Webhooks and sweeps put work in a queue, and each visit decides afresh from the repository.
import { setMaxListeners } from "node:events";
import type { AddressInfo } from "node:net";
import { Interrupted } from "../../core/errors.ts";
import type { Log } from "../../core/log.ts";
import { clip } from "../../core/text.ts";
import type { Credentials } from "./credentials.ts";
import { listenTo } from "./events.ts";
import { logAbout } from "./log.ts";
import { openProbot, ownLogin } from "./open-probot.ts";
import { createQueue } from "./queue.ts";
import { close, serveWebhooks, WEBHOOK_PATH } from "./server.ts";
import type { Settings } from "./settings.ts";
import { keepSweeping } from "./sweep.ts";
import { createVisitor } from "./visit.ts";
import { untilAborted, waitAtMost } from "./waiting.ts";

/** Within the ten seconds that `docker stop` allows. */
const GRACE_MS = 8000;

export interface App {
  readonly url: string;
  /** Settles when the signal has stopped it. It rejects if GitHub refuses the credentials. */
  readonly stopped: Promise<void>;
  /** Settles once the queue is empty. */
  drained(): Promise<void>;
}

/** Resolves once it listens. */
export async function startApp(settings: Settings & Credentials, log: Log, signal: AbortSignal): Promise<App> {
  const { appId, privateKey, secret, apiUrl, address, burstMs, sweepMs, writeIntervalMs } = settings;
  const probot = await openProbot({ appId, privateKey, secret }, apiUrl);
  const halt = new AbortController();
  // Every visit that waits listens to it.
  setMaxListeners(0, halt.signal);
  const queue = createQueue(createVisitor({ probot, writeIntervalMs, log, closing: signal, signal: halt.signal }));
  let login: string | null = null;

  listenTo(probot, { wake: (target, work) => void queue.add(target, work, burstMs), isSelf: (name) => name === login });
  probot.onError(({ message }) => logAbout("webhook", log).warn(describeRefusal(message)));
  const server = await serveWebhooks(probot, address);
  const host = address.host.includes(":") ? `[${address.host}]` : address.host;
  const url = `http://${host}:${(server.address() as AddressInfo).port}`;
  log.info(`Listening on ${url}${WEBHOOK_PATH}`);

  async function serve(): Promise<void> {
    login = await ownLogin(probot, log);
    await keepSweeping({ probot, queue, intervalMs: sweepMs, log, signal });
  }

  async function stop(): Promise<void> {
    await waitAtMost(GRACE_MS, close(server).then(queue.drained));
    halt.abort(new Interrupted("The App was told to stop."));
    server.closeAllConnections();
  }

  return { url, drained: queue.drained, stopped: Promise.race([serve(), untilAborted(signal)]).finally(stop) };
}

function describeRefusal(message: string): string {
  return /signature/i.test(message)
    ? "A delivery's signature is wrong. If it came from GitHub, WEBHOOK_SECRET differs from the App's webhook secret."
    : `A delivery could not be read: ${clip(message.split("\n")[0] ?? "", 200)}`;
}
