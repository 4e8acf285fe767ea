// One campaign from start to end, with every message counted in both directions.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type Json, serveJson } from "../../test/support/json-server.ts";
import { bareEnv } from "../../test/support/product.ts";
import { completion } from "../../test/support/scripted-model.ts";
import { time } from "../race.ts";
import { type Asked, INTENT } from "./script.ts";

export interface Traffic {
  readonly bytes: number;
  readonly roundTrips: number;
  readonly largest: number;
}

/** `cli` is a release's command line, and `site` a repository. */
export type Transport = (cli: string, site: string, answer: (asked: Asked) => object) => Promise<Traffic>;

function counter(): Traffic & { count(sent: unknown, answered: unknown): void } {
  const sizeOf = (value: unknown): number =>
    Buffer.byteLength(typeof value === "string" ? value : JSON.stringify(value));
  const traffic = {
    bytes: 0,
    roundTrips: 0,
    largest: 0,
    count(sent: unknown, answered: unknown): void {
      traffic.bytes += sizeOf(sent) + sizeOf(answered);
      traffic.roundTrips += 1;
      traffic.largest = Math.max(traffic.largest, sizeOf(sent));
    },
  };
  return traffic;
}

/** Counts each request's body, and the model's answer in its response. */
export const overHttp: Transport = async (cli, site, answer) => {
  const traffic = counter();
  const server = await serveJson(({ body }) => {
    const prompt = body.messages.map(({ content }: Json) => content).join("\n");
    const reply = JSON.stringify(answer({ prompt, schema: JSON.stringify(body.response_format) }));
    traffic.count(body, reply);
    return completion(reply);
  });
  const env = { CONTENTHAWK_MODEL: "openai-compatible:scripted", CONTENTHAWK_MODEL_URL: server.url };
  await time({ command: [process.execPath, cli, "run", "--intent", INTENT, "--merge"], cwd: site, env });
  await server.close();
  return traffic;
};

/** Counts each tool call's arguments, and the text of its result. */
export const overMcp: Transport = async (cli, site, answer) => {
  const traffic = counter();
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cli, "mcp", "-C", site], env: bareEnv() }),
  );
  async function call(name: string, input: Json = {}): Promise<Json> {
    const { content, isError }: Json = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(`${name} failed: ${content[0].text}`);
    traffic.count(content[0].text, input);
    return JSON.parse(content[0].text);
  }

  const schemas = new Map<string, string>();
  function answerOf({ id, kind, prompt, answerSchema }: Json): object {
    if (answerSchema.properties) schemas.set(kind, JSON.stringify(answerSchema));
    return { id, answer: answer({ prompt, schema: schemas.get(kind) ?? "" }) };
  }

  for (let reply = await call("start_campaign", { intent: INTENT }); ; ) {
    if (reply.task) reply = await call("submit_answer", { ...answerOf(reply.task), more: reply.more?.map(answerOf) });
    else {
      const pulls: string[] = reply.result?.match(/Waits for .* merge .*/)?.[0].match(/(?<=#)\d+/g) ?? [];
      if (!reply.working && pulls.length === 0) break;
      for (const number of pulls) await call("merge_pull", { number: Number(number) });
      reply = await call("next_task");
    }
  }
  await client.close();
  return traffic;
};
