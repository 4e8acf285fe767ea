import { pages, RENAME } from "../../test/support/pages.ts";
import { contenthawk, type Entrant, race, time } from "../race.ts";
import { type Course, countRow, type Row, ratioRow } from "../rows.ts";
import { openWorld } from "../stand-ins.ts";

export async function* startUp({ runs }: Course): AsyncIterable<Row> {
  const { github, job } = await openWorld(pages(1));
  // The stand-in starts git for each reply, and that time is not the action's.
  const replies = new Map<string, ReturnType<typeof github.intercept>>();
  github.intercept = ({ url: { href } }, apply) => replies.get(href) ?? replies.set(href, apply()).get(href);

  const emptyNode: Entrant = { command: [process.execPath, "--eval", ""] };
  const [help, idle, empty] = await race([{ command: contenthawk("--help") }, job("judge"), emptyNode], runs * 5);
  yield ratioRow("`contenthawk --help`", help, ["an empty Node process", empty], 2);
  yield ratioRow("An action with nothing to do", idle, ["an empty Node process", empty], 4);
}

export async function* requests(): AsyncIterable<Row> {
  const { repo, github, job, start } = await openWorld(pages(10_000, (page) => page % 25 === 0));
  const spent = (): number => github.requests.splice(0).length;

  await start(RENAME);
  yield countRow("Catalogue 10,000 pages on GitHub", spent(), "requests", 20);
  await time(job("judge"));
  const issues = repo.issues.filter(({ title }) => title.includes("Content Audit")).length;
  yield countRow(`Judge them until ${issues} issues are open`, spent(), "requests", issues + 40);
  await time(job("fixer"));
  const fixes = repo.pulls.filter(({ head }) => head.includes("/fixer/")).length;
  yield countRow(`Open ${fixes} fix PRs`, spent(), "requests", 6 * fixes + 20);
}
