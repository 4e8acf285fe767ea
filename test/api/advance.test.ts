import { expect, test } from "vitest";
import { advance } from "../../src/api/advance.ts";
import { A, B, C, rehearse } from "../stages/rehearsal.ts";
import { MODERNISE, toyPage } from "../support/toy-site.ts";

const BAFFLING = toyPage(9, [], "Baffling");

test.each([
  ["first", { [A]: BAFFLING, [B]: toyPage(2), [C]: toyPage(3) }, A],
  ["last, in a round of its own", { [A]: toyPage(1), [B]: toyPage(2), [C]: BAFFLING }, C],
])("a page without a verdict costs a run one attempt, and does not fail it: %s", async (_, files, baffling) => {
  const site = await rehearse({ intent: MODERNISE, files, config: { maxOpenIssues: 1, concurrency: 1 } });
  const { failures } = await advance(site.context(), { merge: async ({ number }) => void site.merge(number) });
  expect(failures).toEqual([]);
  expect(await site.results()).toMatchObject({
    [B]: expect.stringMatching(/^#/),
    [baffling]: expect.stringMatching(/^pending attempt 1/),
  });
});

test("a run fails if no page that it tried got a verdict", async () => {
  const site = await rehearse({ intent: MODERNISE, files: { [A]: BAFFLING } });
  expect((await advance(site.context())).failures).toEqual([expect.stringContaining("No page that was tried")]);
});

test.each([
  [["docs/api/a.md", "docs/api/b/c.md"], "(a.md and 1 more in docs/api)"],
  [["docs/api/a.md", "docs/apis/b.md"], "(api/a.md and 1 more in docs)"],
  [["docs/a.md", "b.md"], "(b.md and 1 more)"],
])("a fix PR of %j is titled %s", async (paths, ending) => {
  const site = await rehearse({ files: Object.fromEntries(paths.map((path, id) => [path, toyPage(id)])) });
  await advance(site.context());
  expect(site.pull("fixer").title).toBe(`[Content Fixer] Replace "Azure AD" with "Entra ID" ${ending}`);
});
