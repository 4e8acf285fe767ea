import * as prompts from "@clack/prompts";
import { Interrupted, messageOf } from "../../core/errors.ts";
import { readModelSettings } from "../../model/settings.ts";
import { assertValidOptions, type SetupOptions, usesCopilot } from "./options.ts";

/** Asks for what the flags left open. The present options are the defaults. */
export async function askOptions(present: SetupOptions, given: Partial<SetupOptions>): Promise<SetupOptions> {
  prompts.intro("Set ContentHawk up in this repository");
  const fault = (options: Partial<SetupOptions>): string | undefined => {
    try {
      assertValidOptions({ ...present, ...options });
      readModelSettings({}, options);
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  };
  const ask = async (option: "defaultBranch" | "model", message: string, initialValue?: string): Promise<string> => {
    const validate = (text = ""): string | undefined => (text.trim() ? fault({ [option]: text.trim() }) : "Type one.");
    return answer(await prompts.text({ message, initialValue, validate })).trim();
  };
  const askModel = async (): Promise<string | undefined> => {
    const route = await askRoute(present);
    if (route === "none") return undefined;
    const kept = usesCopilot(present) === (route === "copilot") ? present.model : undefined;
    return route === "copilot" ? (kept ?? "copilot") : ask("model", "Its name, as provider:model-id", kept);
  };

  return {
    ...present,
    defaultBranch: given.defaultBranch ?? (await ask("defaultBranch", "The default branch", present.defaultBranch)),
    model: "model" in given ? given.model : await askModel(),
    appToken: given.appToken ?? (await askAppToken(present)),
    prCheck: given.prCheck ?? (await askPrCheck()),
  };
}

async function askRoute(present: SetupOptions): Promise<"none" | "copilot" | "key"> {
  const choice = await prompts.select<"none" | "copilot" | "key">({
    message: "Which model should judge pages in GitHub Actions?",
    initialValue: present.model ? (usesCopilot(present) ? "copilot" : "key") : "none",
    options: [
      { value: "none", label: "None for now", hint: "renames, broken links and the other built-in checks need none" },
      { value: "copilot", label: "GitHub Copilot", hint: "needs no secret, and is billed as Copilot use" },
      { value: "key", label: "A provider's, with my own key", hint: "OpenAI, Anthropic, Google, Azure and others" },
    ],
  });
  return answer(choice);
}

async function askAppToken({ appToken = false }: SetupOptions): Promise<boolean> {
  const message = "Open PRs with a GitHub App's token, so that CI runs on them? You need its private key.";
  return answer(await prompts.confirm({ message, initialValue: appToken }));
}

async function askPrCheck(): Promise<boolean> {
  const message = "Check each pull request for the links and references to code that it breaks?";
  return answer(await prompts.confirm({ message, initialValue: true }));
}

function answer<Value>(value: Value | typeof prompts.CANCEL_SYMBOL): Value {
  if (prompts.isCancel(value)) throw new Interrupted("Nothing was written.");
  return value as Value;
}
