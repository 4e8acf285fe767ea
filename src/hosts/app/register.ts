// Probot's manifest flow. It takes its settings from the working directory and the process's environment alone.

import { appendFileSync, chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Probot, run, type Server } from "probot";
import { parse } from "yaml";
import { InputError, messageOf } from "../../core/errors.ts";
import { packageFile } from "../../core/package-files.ts";
import { setGlobalProxyFor } from "../../http/proxy.ts";
import type { Shell } from "../cli/command.ts";
import { cannotListen, WEBHOOK_PATH } from "./server.ts";
import { ENV_FILE, type Settings } from "./settings.ts";
import { untilAborted } from "./waiting.ts";

export interface Registration extends Pick<Settings, "address" | "apiUrl"> {
  /** Where GitHub will reach the App. */
  readonly publicUrl: string;
  /** Who will own the App. The person who registers it, if there is none. */
  readonly organisation: string | undefined;
}

/** Serves the page that registers the App, until it is registered and its credentials are in `.env`, or the signal. */
export async function register(registration: Registration, { directory, log, signal }: Shell): Promise<void> {
  const [manifest, variables] = [manifestFor(registration.publicUrl), variablesFor(registration)];
  const envFile = join(directory, ENV_FILE);
  // GitHub shows the key once, so a file that cannot take it must be known of first.
  save(envFile, {});
  const [home, stage] = [process.cwd(), mkdtempSync(join(tmpdir(), "contenthawk-"))];
  const registered = new AbortController();
  try {
    writeFileSync(join(stage, "app.yml"), JSON.stringify(manifest));
    writeFileSync(join(stage, "package.json"), JSON.stringify({ name: "ContentHawk" }));
    process.chdir(stage);
    Object.assign(process.env, variables);
    await setGlobalProxyFor(registration.apiUrl);
    const server = await serveFlow(registration, (credentials) => {
      save(envFile, credentials);
      log.info(`The App is registered, and its credentials are in ${envFile}. Install it on your repositories.`);
      registered.abort();
    });
    log.info(`To register the App, open http://${server.host}:${server.port}/probot`);
    await Promise.race([untilAborted(registered.signal), untilAborted(signal)]);
    // The port is free at once. A browser may keep its connection for longer, and GitHub's first webhook is on its way.
    server.stop().catch(() => {});
  } finally {
    process.chdir(home);
    rmSync(stage, { recursive: true, force: true });
  }
}

async function serveFlow({ address }: Registration, keep: (values: NodeJS.ProcessEnv) => void): Promise<Server> {
  const { log } = await new Probot({ githubToken: "unused", logLevel: "error" }).ready();
  const updateEnv = (values: NodeJS.ProcessEnv): NodeJS.ProcessEnv => {
    keep(values);
    return values;
  };
  const env = { HOST: address.host, PORT: String(address.port) };
  return run(() => {}, { env, log, updateEnv }).catch((error) => {
    throw cannotListen(address, error);
  });
}

/** Left to itself, Probot would send webhooks to the root, where nothing listens. */
function manifestFor(publicUrl: string): object {
  if (!/^https?:\/\/[^\s'"?#@]+$/.test(publicUrl) || !URL.canParse(publicUrl))
    throw new InputError(
      "--register needs the address where GitHub will reach the App, like https://hawk.example.com.",
    );
  const url = publicUrl.replace(/\/+$/, "").replace(WEBHOOK_PATH, "");
  return { url, ...parse(readFileSync(packageFile("app.yml"), "utf8")), hook_attributes: { url: url + WEBHOOK_PATH } };
}

function variablesFor({ apiUrl, organisation = "" }: Registration): NodeJS.ProcessEnv {
  if (!/^[\w-]*$/.test(organisation))
    throw new InputError(`"${organisation}" is not an organisation's name on GitHub.`);
  const { host, protocol, pathname } = new URL(apiUrl);
  const enterprise = pathname === "/api/v3";
  if (!enterprise && host !== "api.github.com")
    throw new InputError(
      "--register works with github.com and Enterprise Server. Elsewhere, register the App by hand.",
    );
  // In production Probot refuses the flow, and out of it, it downloads a client for a public webhook relay.
  const flow = { NODE_ENV: "development", NO_SMEE_SETUP: "true", GH_ORG: organisation } as const;
  return { ...flow, ...(enterprise && { GHE_HOST: host, GHE_PROTOCOL: protocol.slice(0, -1) }) };
}

/** Appends, so that nothing in the file is lost. Probot has put the key in quotes. */
function save(path: string, { APP_ID, PRIVATE_KEY, WEBHOOK_SECRET }: NodeJS.ProcessEnv): void {
  const lines = Object.entries({ APP_ID, PRIVATE_KEY, WEBHOOK_SECRET }).flatMap(([name, value]) =>
    value ? `\n${name}=${String(value).replace(/\r?\n/g, "\\n")}` : [],
  );
  try {
    appendFileSync(path, lines.length > 0 ? `${lines.join("")}\n` : "");
    chmodSync(path, 0o600);
  } catch (error) {
    throw new InputError(`${path} cannot be written (${messageOf(error)}). Name a folder of your own with -C.`);
  }
  if (readFileSync(path).includes(0))
    throw new InputError(`${path} is UTF-16, and cannot be added to. Save it as UTF-8.`);
}
