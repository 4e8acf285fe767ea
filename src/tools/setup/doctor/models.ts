import * as z from "zod";
import type { Models } from "../../../model/models.ts";
import { ok, skipped, type Verdict } from "./result.ts";

/** One small call to each model: nothing less shows that the name, the address and the key all work. */
export async function checkModels({ judge, fixer }: Models): Promise<Verdict[]> {
  const models = [...new Set([judge, fixer])].filter((model) => model !== null);
  if (models.length === 0)
    return [skipped("None is set here. The built-in checks need none; for other intents, set CONTENTHAWK_MODEL.")];
  const question = {
    kind: "check",
    instructions: "This is a test of the connection.",
    prompt: 'Answer with {"ready": true}.',
    schema: z.object({ ready: z.boolean() }),
  };
  for (const model of models) await model.ask(question);
  return models.map(({ name }) => ok(`${name} answered.`));
}

export async function checkSearch({ search }: Models): Promise<Verdict> {
  if (!search) return skipped("It is off. To let the model search the web, set TAVILY_API_KEY.");
  await search.find("CommonMark specification");
  return ok("Tavily answered.");
}
