import { expect, test } from "vitest";
import { listed, recordingLog } from "./site.ts";

const ORDERS = [
  [
    "old auth start keys index",
    "",
    "Don't care",
    "no particular order",
    "oldest first",
    "Oldest to newest",
    "chronological",
    "by date",
    "Sort by created, then lastUpdated",
    "Created date first then lastUpdated",
    "by creation date, ascending",
    "start with the oldest pages",
    "newest last",
    "Start with the oldest and work forward",
    "Priority to the oldest pages",
  ],
  [
    "index keys start auth old",
    "newest first",
    "reverse chronological order",
    "created desc",
    "most recently created first",
    "by date, newest first",
    "Order by publish date (descending)",
  ],
  [
    "old keys index start auth",
    "last updated date",
    "lastUpdated",
    "least recently updated first",
    "stalest first",
    "Sort them by the date they were last updated",
    "oldest first, by last modified date",
    "Sort by last update ascending",
    "prioritise the most out of date pages",
  ],
  [
    "auth start index keys old",
    "Sort by lastUpdated descending",
    "most recently updated first",
    "by last modified, newest first",
    "recently changed pages first",
  ],
  ["auth keys start old index", "alphabetical", "by path", "A-Z", "by file path, a to z"],
  ["index old start keys auth", "reverse alphabetical", "Z to A", "by path descending"],
  ["start keys index auth old", "by title", "alphabetically by title"],
  ["start auth keys old index", "by weight", "weight", "lowest weight first"],
  ["keys auth start old index", "by weight descending", "weight, high to low", "highest priority first", "by priority"],
  ["keys auth start old index", "longest first", "by size, largest first"],
  ["keys start auth old index", "worst first", "lowest quality first", "by quality score"],
  ["auth start keys old index", "best first", "by quality, highest first"],
  [
    "keys old auth start index",
    "drafts first",
    'Process the page "rotating keys" first. Then the rest, oldest first.',
    "Rotating keys first",
    "start with docs/api/keys.mdx",
    "the rotating page first",
    "mdx files first, then everything else",
    "drafts before the rest",
  ],
  [
    "auth keys old start index",
    "docs/api first",
    "Prioritize pages tagged security",
    "api first and then the others by date",
  ],
  [
    "keys auth index start old",
    "docs/api first, then newest first",
    "newest first, with docs/api first",
    "start with docs/api, newest first",
  ],
  ["index auth keys old start", "search, then api, then the rest", "docs/search first, then docs/api"],
  [
    "auth start keys index old",
    "archived pages last",
    "oldest first, but archived last",
    "everything else, then docs/old",
  ],
  ["keys auth start old index", "by folder, then by title", "group by folder, newest first"],
  ["index auth keys old start", "docs/search before docs/api"],
  ["start old auth keys index", "do the Getting Started guide first"],
  ["auth start keys index old", "leave docs/old for last"],
  ["start index auth keys old", "docs/api last, then docs/old"],
  ["old keys auth start index", "pages not updated since 2024 first"],
];

test.each(ORDERS.flatMap(([names, ...orders]) => orders.map((order) => [order, names])))(
  "%j",
  async (priority, names) => {
    expect((await listed({ scope: "docs", priority })).join(" ")).toBe(names);
  },
);

test.each([
  ["last updated", "anchor oars orm venv"],
  ["last updated descending", "anchor oars orm venv"],
  ["newest first", "anchor oars orm venv"],
  ["oldest first, undated last", "oars anchor orm venv"],
  ["undated pages first", "orm venv oars anchor"],
  ['Process the rule "do you use a venv" first. Then the rest, oldest lastUpdated first.', "venv anchor oars orm"],
])("undated pages go last, and ties by path: %j", async (priority, names) => {
  expect((await listed({ scope: "rules", priority })).join(" ")).toBe(names);
});

test("relevance is to the intent", async () => {
  const order = (word) =>
    listed({ intent: `Replace "${word}" with "x"`, scope: "docs", priority: "most relevant first" });
  expect((await order("security"))[0]).toBe("keys");
  expect((await order("api"))[0]).toBe("auth");
});

test.each([
  ["most viewed first", "most viewed"],
  ["random", "random"],
  ["leave drafts", "leave"],
  ["oldest first within each folder", "within"],
  ["oldest newest", "oldest newest"],
  ['the rule "do you use" first', /ORM.*venv/],
  ['"do you keep oarz" first', 'Did you mean "Do you keep oars?"'],
  ['"Rotating keys" first', "page in scope"],
  ["first", '"first"'],
])("%j is refused", async (priority, message) => {
  await expect(listed({ scope: "rules", priority })).rejects.toThrow(message);
});

test('"last updated first" could go either way, and the user is told', async () => {
  const log = recordingLog();
  expect((await listed({ scope: "docs", priority: "last updated first" }, { log }))[0]).toBe("old");
  expect(log.warnings).toEqual([expect.stringContaining("The oldest update was put first")]);
});

test("an order that changes nothing is warned of", async () => {
  const log = recordingLog();
  await listed({ scope: "rules", priority: "worst first" }, { log });
  expect(log.warnings).toEqual([expect.stringContaining('"lowest quality score first" has no effect')]);
});
