import { expect, test } from "vitest";
import { overlay } from "../../src/campaign/snapshot/overlay.ts";
import { PENDING } from "../../src/campaign/snapshot/row.ts";

const table = (paths: string) => ({
  fields: {},
  plan: null,
  rows: paths
    .split(" ")
    .map((path) => ({ path, categories: "-", created: "-", lastUpdated: "-", checked: "-", result: PENDING })),
});

// The table began as "a b c d". A path in brackets is a row that was skipped for having been removed.
test.each([
  ["in place", "a b c d", "a b x/c d", "a b x/c d"],
  ["with its neighbour", "a b c d", "a y z d", "a y z d"],
  ["after a removed row", "a b c d", "a x/c d", "a (b) x/c d"],
  ["before a removed row", "a b c d", "a x/b d", "a x/b (c) d"],
  ["far below a removed row", "a b c d", "b c z", "(a) b c z"],
  ["after a row that both branches removed", "a c d", "a x/c d", "a x/c d"],
  ["after an added row", "a b c d", "a b new x/c d", "a b x/c d new"],
])("a row that followed its page on the progress branch is known %s", (_, main, progress, expected) => {
  const { rows } = overlay(table(main), table("a b c d"), table(progress));
  expect(rows.map(({ path, result }) => (result.kind === "pending" ? path : `(${path})`)).join(" ")).toBe(expected);
});

test("and after a row that is listed several times", () => {
  const { rows } = overlay(table("a a b a a"), table("a a b a a"), table("a a a x/b a a"));
  expect(rows.map(({ path }) => path).join(" ")).toBe("a a x/b a a a");
});
