import { InputError } from "../core/errors.ts";
import { withoutSecrets } from "../core/escape.ts";

interface Conventions {
  /** The provider's usual variables, tried after ours. */
  readonly keys: readonly string[];
  readonly urls?: readonly string[];
  readonly url?: string;
  /** Added to an address that is a bare host. */
  readonly path?: string;
}

const PROVIDERS = {
  openai: { keys: ["OPENAI_API_KEY"], urls: ["OPENAI_BASE_URL"], url: "https://api.openai.com", path: "/v1" },
  anthropic: {
    keys: ["ANTHROPIC_API_KEY"],
    urls: ["ANTHROPIC_BASE_URL"],
    url: "https://api.anthropic.com",
    path: "/v1",
  },
  google: {
    keys: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    url: "https://generativelanguage.googleapis.com",
    path: "/v1beta",
  },
  azure: { keys: ["AZURE_OPENAI_API_KEY", "AZURE_API_KEY"], urls: ["AZURE_OPENAI_ENDPOINT"], path: "/openai/v1" },
  // Not OPENAI_API_KEY, which was given for OpenAI and not for whoever runs this server.
  "openai-compatible": { keys: [] },
  ollama: { keys: ["OLLAMA_API_KEY"], urls: ["OLLAMA_HOST"], url: "http://127.0.0.1:11434" },
  // The second is an action's `github_token`. Without either, the Copilot CLI finds its own credentials.
  copilot: { keys: ["COPILOT_GITHUB_TOKEN", "INPUT_GITHUB_TOKEN"] },
  command: { keys: [] },
} as const satisfies Record<string, Conventions>;

type Provider = keyof typeof PROVIDERS;

export interface ModelSettings {
  /** `provider:model-id` */
  readonly name: string;
  readonly provider: Provider;
  readonly id: string;
  readonly url: string | null;
  /** The `api-version` in the URL as it was given, which Azure needs. */
  readonly apiVersion: string | null;
  readonly key: string | null;
  /** Where each setting came from, or belongs, for messages. */
  readonly variables: { readonly model: string; readonly url: string; readonly key: string };
  readonly env: NodeJS.ProcessEnv;
  readonly hideSecrets: (text: string) => string;
}

const JUDGE = "CONTENTHAWK_MODEL";
const FIXER = "CONTENTHAWK_FIXER_MODEL";

/** The judge's and the fixer's models. They are one object unless the fixer has its own. */
export function readModelSettings(
  variables: NodeJS.ProcessEnv,
  flags: { readonly model?: string; readonly modelUrl?: string },
): { judge: ModelSettings; fixer: ModelSettings } | null {
  const env = { ...variables };
  if (flags.model?.trim()) env[JUDGE] = flags.model;
  if (flags.modelUrl?.trim()) env[`${JUDGE}_URL`] = flags.modelUrl;
  if (!firstSet(env, [JUDGE])) return null;

  const judge = settingsOf(env, JUDGE, [JUDGE]);
  if (!firstSet(env, [FIXER])) return { judge, fixer: judge };
  // The judge's key goes only where the judge's questions go.
  const isSameService = parseName(env, FIXER).provider === judge.provider && !firstSet(env, [`${FIXER}_URL`]);
  return { judge, fixer: settingsOf(env, FIXER, isSameService ? [FIXER, JUDGE] : [FIXER]) };
}

/** Actions passes an unset secret as an empty string, and a pasted one often ends in a line break. */
export function firstSet(env: NodeJS.ProcessEnv, names: readonly string[]): { name: string; value: string } | null {
  return names.map((name) => ({ name, value: env[name]?.trim() ?? "" })).find(({ value }) => value !== "") ?? null;
}

/** A base URL with no slash at its end. The value is never shown, as it may be a key in the wrong place. */
export function readUrl({ name, value }: { name: string; value: string }, pathOfBareHost = ""): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InputError(`${name} must start with https:// or http://.`);
  if (url.username || url.password) throw new InputError(`${name} must not hold a password. Give the key by itself.`);
  return url.origin + (url.pathname.replace(/(\/chat\/completions)?\/?$/, "") || pathOfBareHost);
}

export function secretHider(env: NodeJS.ProcessEnv, key: string | null): (text: string) => string {
  // A key of a letter or two is a placeholder for a server that wants none, and hiding it would garble every word.
  return (text) => withoutSecrets(key && key.length > 3 ? text.replaceAll(key, "***") : text, env);
}

function settingsOf(env: NodeJS.ProcessEnv, variable: string, prefixes: readonly string[]): ModelSettings {
  const { provider, id } = parseName(env, variable);
  const usual: Conventions = PROVIDERS[provider];
  const key = firstSet(env, [...prefixes.map((prefix) => `${prefix}_KEY`), ...usual.keys]);
  const given = firstSet(env, [...prefixes.map((prefix) => `${prefix}_URL`), ...(usual.urls ?? [])]);
  const address = { name: given?.name ?? `${variable}_URL`, value: given?.value ?? usual.url ?? "" };
  if (address.name === "OLLAMA_HOST") address.value = ollamaHostAsUrl(address.value);
  const url = address.value && provider !== "command" && provider !== "copilot" ? readUrl(address, usual.path) : null;
  return {
    name: `${provider}:${id}`,
    provider,
    id,
    url,
    apiVersion: url && new URL(address.value).searchParams.get("api-version"),
    key: key?.value ?? null,
    variables: {
      model: variable,
      url: address.name,
      key: key?.name ?? [`${variable}_KEY`, ...usual.keys.slice(0, 1)].join(" or "),
    },
    env,
    hideSecrets: secretHider(env, key?.value ?? null),
  };
}

function parseName(env: NodeJS.ProcessEnv, variable: string): { provider: Provider; id: string } {
  const name = env[variable]?.trim() ?? "";
  const [first = "", ...rest] = name.split(":");
  const provider = first.trim().toLowerCase();
  const id = rest.join(":").trim() || (provider === "copilot" ? "auto" : "");
  if (Object.hasOwn(PROVIDERS, provider) && id) return { provider: provider as Provider, id };
  throw new InputError(
    `"${withoutSecrets(name, env)}" does not name a model. Write ${variable} as provider:model-id, ` +
      `where the provider is one of ${Object.keys(PROVIDERS).join(", ")}.`,
  );
}

/** Ollama takes `host` and `host:port` there, as well as a URL. */
function ollamaHostAsUrl(host: string): string {
  if (host.includes("://")) return host;
  return `http://${host.replace(/^(?=:)/, "127.0.0.1")}${/:\d+\/?$/.test(host) ? "" : ":11434"}`;
}
