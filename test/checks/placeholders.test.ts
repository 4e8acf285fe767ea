import { expect, test } from "vitest";
import { recogniseCheck } from "../../src/checks/registry.ts";
import { parsePage } from "../../src/site/parse-page.ts";
import { auditorOf } from "../support/checks.ts";
import { siteOf } from "../support/site.ts";

async function find(text) {
  const auditor = await auditorOf({ kind: "placeholders" }, siteOf({}));
  return (await auditor.judge(parsePage("a.md", text))).findings;
}

test.each([
  ["Find placeholder text", { kind: "placeholders" }],
  ["find all placeholders in the docs.", { kind: "placeholders" }],
  ["Flag placeholder text such as lorem ipsum, TODO or TBD", { kind: "placeholders" }],
  ["List TODOs and FIXMEs", { kind: "placeholders", only: ["TODO", "FIXME"] }],
  ["Find lorem ipsum placeholder text", { kind: "placeholders", only: ["lorem ipsum"] }],
  ["Find placeholder text and write the real text", null],
  ["Find placeholder images", null],
])("the intent %j", (intent, spec) => expect(recogniseCheck(intent)).toEqual(spec && { ...spec, reportOnly: true }));

test.each([
  "Lorem ipsum",
  "Some lorem ipsum here.",
  "Ut enim ad minim veniam.",
  "Vivamus *sagittis* lacus vel augue.",
  "> Sed ut\n> perspiciatis unde omnis iste.",
  "---\nexcerpt: Lorem ipsum dolor sit amet\n---",
  '---\ntitle: "TODO"\n---',
  "It ends. TODO add more",
  "**TODO**: more",
  "_TBD_",
  "The date is TBD.",
  "To Be Determined (TBD)",
  "- [ ] FIXME(kim): wrong",
  "![TODO](a.png)",
  "```\nLorem ipsum dolor\n```\n\nUt enim ad minim veniam.",
])("%j is a placeholder", async (text) => expect(await find(text)).toHaveLength(1));

test.each([
  "El dolor es todo lo que nos queda, sin culpa ni odio.",
  "Sulla porta non c'è nulla, ma la massa è libera.",
  "Run sed on the magna file, then sit.",
  "A lorem ipsum generator makes filler.",
  "Pages that have lorem ipsum type text",
  "Build a TODO app, with TODOs in TODO.md and MY_TODO.",
  "Templates contain TODO comments.",
  "Visual Studio knows HACK, TODO, and UNDONE.",
  "Find the line // TODO: add code",
  "Trunk-based development (TBD) helps. With TBD you merge daily.",
  "`TODO` [a](TODO) https://a.example/TBD {{ TODO }}",
  "```md\n> Lorem ipsum dolor sit amet.\n```\n\n> Lorem ipsum dolor sit amet.",
  "---\nstatus: TODO\n---",
])("%j is none", async (text) => expect(await find(text)).toEqual([]));

test("a finding quotes the page, and makes no edit", async () => {
  const [finding] = await find("# Tides\n\n- Times are TBD.\n");
  expect(finding).toMatchObject({ line: 3, quote: "Times are TBD.", problem: expect.stringContaining("TBD") });
  expect(finding.edits).toBeUndefined();
});
