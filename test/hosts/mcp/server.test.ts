import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { AGENT_COMMAND } from "../../../src/tools/setup/agent-command.ts";
import { MODERNISE, pagePath, pages, topic } from "../../support/pages.ts";
import { bareEnv, cliJson, inProject } from "../../support/product.ts";
import { commitAll, scratch, writeFiles } from "../../support/repository.ts";
import { current, finding, outdated } from "../../support/scripted-model.ts";

function honestly({ kind, page, prompt }) {
  const subject = /topic-\d+/.exec(page ?? "")?.[0] ?? "";
  if (kind === "fix")
    return { edits: [{ find: outdated(subject), replace: current(subject) }], explanation: "Named a current browser." };
  if (kind !== "verdict") return { unrelated: [] };
  const isStale = prompt.includes(outdated(subject)) && !prompt.includes(current(subject));
  return isStale ? finding(outdated(subject)) : { verdict: "clean" };
}

async function connect(directory: string) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [inProject("dist/cli.js"), "mcp", "-C", directory],
      env: bareEnv(),
    }),
  );
  onTestFinished(() => client.close());

  const raw = (name: string, input = {}) => client.callTool({ name, arguments: input });
  const call = async (name: string, input = {}) => {
    const { isError, content } = await raw(name, input);
    expect(isError, content[0].text).toBeFalsy();
    const reply = JSON.parse(content[0].text);
    return reply.working ? call("next_task") : reply;
  };
  const work = async (name: string, input = {}) => {
    let reply = await call(name, input);
    while (reply.task) reply = await call("submit_answer", { id: reply.task.id, answer: honestly(reply.task) });
    return reply.result;
  };
  const mergeAwaited = async (result: string) => {
    const number = Number(/Waits for .*#(\d+)/.exec(result)?.[1]);
    await call("merge_pull", { number });
  };
  return { client, raw, call, work, mergeAwaited };
}

test("an agent takes a local campaign to DONE, with no key", async () => {
  const files = pages(3, (i) => i !== 2);
  const directory = commitAll(writeFiles(scratch(), files));
  const { client, work, mergeAwaited } = await connect(directory);
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  expect(tools).toEqual(expect.arrayContaining([...AGENT_COMMAND.matchAll(/`(\w+_\w+)`/g)].map(([, name]) => name)));

  expect(await work("preview_campaign", { intent: MODERNISE })).toContain("3 pages");
  await mergeAwaited(await work("start_campaign", { intent: MODERNISE }));
  await mergeAwaited(await work("next_task"));
  await mergeAwaited(await work("next_task"));

  expect(await work("campaign_status")).toMatch(/\(done\).*2 fixed/s);
  expect(readFileSync(join(directory, pagePath(3)), "utf8")).toBe(
    files[pagePath(3)].replace(outdated(topic(3)), current(topic(3))),
  );
});

test("an invented quote is refused, and what was answered survives the agent leaving", async () => {
  const directory = commitAll(
    writeFiles(
      scratch(),
      pages(3, () => false),
    ),
  );
  const { client, raw, call, work, mergeAwaited } = await connect(directory);
  await mergeAwaited(await work("start_campaign", { intent: MODERNISE }));

  const { task } = await call("next_task");
  const refusal = await raw("submit_answer", { id: task.id, answer: finding("Use Netscape.") });
  expect(refusal).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("quoted nothing") }] });
  expect((await call("next_task")).task.id).toBe(task.id);

  await call("submit_answer", { id: task.id, answer: { verdict: "clean" } });
  await client.close();
  const rows = async () => (await cliJson(directory, ["status"])).campaigns[0].rows;
  await expect.poll(rows, { timeout: 20_000 }).toEqual({ pending: 2, skipped: 1, issue: 0 });
});

test("tasks come several at a time, within the size of a reply, with their instructions once", async () => {
  const long = `# Long\n\n${`## Part\n\n${"很长的一页。".repeat(500)}\n\n`.repeat(3)}## End\n\n${"末尾。".repeat(1_500)}\n`;
  const directory = commitAll(writeFiles(scratch(), { ...pages(5, () => false), "docs/long.md": long }));
  const { call, work, mergeAwaited } = await connect(directory);
  await mergeAwaited(await work("start_campaign", { intent: MODERNISE }));

  const replies = [await call("next_task")];
  for (let reply = replies[0]; reply.task; replies.push(reply)) {
    const [first, ...more] = [reply.task, ...(reply.more ?? [])].map(({ id }) => ({
      id,
      answer: { verdict: "clean" },
    }));
    reply = await call("submit_answer", { ...first, more });
  }
  const sent = replies.map((reply) => JSON.stringify(reply));
  expect(replies[0].more.length).toBeGreaterThanOrEqual(4);
  expect(Math.max(...sent.map((text) => Buffer.byteLength(text)))).toBeLessThan(40_000);
  for (const words of ["You audit one page", '"replacement":{', "## End"])
    expect(sent.join().split(words)).toHaveLength(2);
  expect(sent.at(-1)).toContain("6 clean");
  expect(sent.at(-1)?.match(/model calls/g)).toHaveLength(1);
});

test("a bad edit is refused in the reply to it", async () => {
  const { raw, call, work, mergeAwaited } = await connect(commitAll(writeFiles(scratch(), pages(1))));
  await mergeAwaited(await work("start_campaign", { intent: MODERNISE }));
  const first = (await call("next_task")).task;
  const { task } = await call("submit_answer", { id: first.id, answer: honestly(first) });

  const edits = [{ find: outdated(topic(1)), replace: "<script>go()</script>" }];
  const refusal = await raw("submit_answer", { id: task.id, answer: { edits } });
  expect(refusal).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("a script") }] });
  expect((await call("submit_answer", { id: task.id, answer: honestly(task) })).task.prompt).toContain("<diff-");
});
