import { InputError } from "../core/errors.ts";
import type { Log } from "../core/log.ts";
import { createCache } from "./cache.ts";
import { createMeter, type Meter } from "./meter.ts";
import type { AnswerStore, Model } from "./model.ts";
import { type Account, adoptModel, openModel } from "./open-model.ts";
import type { Search } from "./search/search.ts";
import { openTavily } from "./search/tavily.ts";
import { firstSet, readModelSettings } from "./settings.ts";

/** A fifth of the searches that Tavily's free plan gives in a month. */
const SEARCHES_PER_RUN = 200;

/** The models and the search of one run, cached and under one budget. Null where none is configured. */
export interface Models extends Pick<Meter, "usage" | "limitCalls" | "hasBudget"> {
  readonly judge: Model | null;
  readonly fixer: Model | null;
  readonly search: Search | null;
}

export interface ModelsOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly model?: string;
  readonly modelUrl?: string;
  readonly maxModelCalls?: number;
  readonly maxTokens?: number;
  readonly store: AnswerStore;
  readonly signal: AbortSignal;
  readonly log: Log;
  /** Stands in for both models. */
  readonly override?: Model;
}

/** Loads no provider and sends nothing until a question is asked that the store cannot answer. */
export function openModels(options: ModelsOptions): Models {
  const { env, maxModelCalls: maxCalls, maxTokens, store, signal, log } = options;
  const meter = createMeter({ maxCalls, maxTokens, maxSearches: maxSearchesOf(env) });
  const account = { cache: createCache(store, log), meter, signal };
  const { usage, limitCalls, hasBudget } = meter;
  return { ...modelsFor(options, account), search: openTavily(env, account), usage, limitCalls, hasBudget };
}

export function requireModel(model: Model | null): Model {
  if (model) return model;
  throw new InputError("This needs a model, and none is set. Set CONTENTHAWK_MODEL to provider:model-id.");
}

function modelsFor(options: ModelsOptions, account: Account): Pick<Models, "judge" | "fixer"> {
  if (options.override) {
    const model = adoptModel(options.override, account);
    return { judge: model, fixer: model };
  }
  const settings = readModelSettings(options.env, options);
  if (!settings) return { judge: null, fixer: null };
  const judge = openModel(settings.judge, account);
  return { judge, fixer: settings.fixer === settings.judge ? judge : openModel(settings.fixer, account) };
}

function maxSearchesOf(env: NodeJS.ProcessEnv): number {
  const setting = firstSet(env, ["CONTENTHAWK_MAX_SEARCHES"]);
  if (!setting) return SEARCHES_PER_RUN;
  if (!/^\d+$/.test(setting.value)) throw new InputError(`${setting.name} must be a whole number, such as 500.`);
  return Number(setting.value);
}
