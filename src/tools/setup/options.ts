import { InputError } from "../../core/errors.ts";

/** All that the generated workflows depend on. */
export interface SetupOptions {
  readonly defaultBranch: string;
  /** `owner/repo@ref`, whose actions are used. Without it they are copied into the repository. */
  readonly from?: string;
  /** `provider:model-id`, for as long as the repository's variable is not set. */
  readonly model?: string;
  /** How many jobs judge pages side by side. */
  readonly shards?: number;
  /** Write as a GitHub App, so that CI runs on our PRs. */
  readonly appToken?: boolean;
  /** Add the workflow that marks what a pull request breaks. */
  readonly prCheck?: boolean;
}

/** GitHub's limit on a matrix. */
const MAX_SHARDS = 256;

/** These values go into YAML and into expressions, where a quote or a brace would be code. */
export function assertValidOptions({ defaultBranch, from, model, shards }: SetupOptions): void {
  if (!/^[^\s~^:?*[\\\p{Cc}]+$/u.test(defaultBranch) || defaultBranch.includes("${"))
    throw new InputError(`"${defaultBranch}" cannot be a workflow's branch. Name the default branch with --branch.`);
  if (from !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./-]*$/.test(from))
    throw new InputError(`--from is "${from}". Give it as owner/repo@ref, or as "copy" to copy the actions in.`);
  if (model !== undefined && !/^[\w.:/@+-]+$/.test(model))
    throw new InputError(
      "--model holds a space or a sign that a workflow would misread. " +
        "Give provider:model-id, or set the repository variable CONTENTHAWK_MODEL instead.",
    );
  if (shards !== undefined && !(Number.isInteger(shards) && shards >= 1 && shards <= MAX_SHARDS))
    throw new InputError(`--shards is ${shards}. Give a number from 1 to ${MAX_SHARDS}.`);
}

export function usesCopilot({ model = "" }: Pick<SetupOptions, "model">): boolean {
  return /^copilot(:|$)/i.test(model);
}

export interface RepositorySetting {
  readonly kind: "variable" | "secret";
  readonly name: string;
}

/** What the workflows cannot do without, among the repository's Actions secrets and variables. */
export function neededSettings({ model = "", appToken }: Partial<SetupOptions>): RepositorySetting[] {
  const settings: [boolean | undefined, RepositorySetting["kind"], string][] = [
    [/^(azure|openai-compatible|ollama):/i.test(model), "variable", "CONTENTHAWK_MODEL_URL"],
    [/^(openai|anthropic|google|azure):/i.test(model), "secret", "CONTENTHAWK_MODEL_KEY"],
    [appToken, "variable", "CONTENTHAWK_APP_CLIENT_ID"],
    [appToken, "secret", "CONTENTHAWK_APP_PRIVATE_KEY"],
  ];
  return settings.filter(([isNeeded]) => isNeeded).map(([, kind, name]) => ({ kind, name }));
}
