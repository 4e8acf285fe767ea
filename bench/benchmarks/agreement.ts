// Whether each fast path reads every page of a site just as the parser of the whole page does.
import { isDeepStrictEqual } from "node:util";
import { openWorkingSite } from "../../src/api/working-site.ts";
import { UnreadablePage } from "../../src/core/errors.ts";
import { silentLog } from "../../src/core/log.ts";
import { readSimpleYaml } from "../../src/site/front-matter/simple-yaml.ts";
import { readYaml } from "../../src/site/front-matter/yaml.ts";
import { splitBlocks } from "../../src/site/markdown/blocks.ts";
import { blockParser } from "../../src/site/markdown/parse.ts";
import type { Page } from "../../src/site/page.ts";
import { isMdx } from "../../src/site/parse-page.ts";
import { plainRegions } from "../../src/site/regions/plain.ts";
import type { Region } from "../../src/site/regions/region.ts";
import { treeRegions } from "../../src/site/regions/tree.ts";
import { fastReading, plainReading } from "../../test/site/links/plain-path.ts";
import { type Course, type Row, sayGoal } from "../rows.ts";

/** The fast reading, and the plain one. */
type Readings = (page: Page) => Promise<[unknown, unknown]>;

const READINGS: Readonly<Record<string, Readings>> = {
  "Front matter": async ({ text, frontMatter }) => {
    const source = frontMatter?.syntax === "yaml" ? text.slice(frontMatter.start, frontMatter.end) : "";
    const simple = readSimpleYaml(source);
    return [simple, simple && readYaml(source)];
  },
  "Prose, code and addresses": async (page) => {
    const [blocks, body] = [splitBlocks(page), { start: page.bodyStart, end: page.text.length }];
    const parse = blockParser(page, blocks);
    const fast = blocks.flatMap((block) => plainRegions(page.text, block) ?? treeRegions(parse(block), false));
    const plain = treeRegions(blockParser(page, [body])(body), false);
    // A code block may or may not take in the blank lines after it.
    const said = ({ start, end, ...rest }: Region): string =>
      JSON.stringify([start, page.text.slice(start, end).trimEnd(), rest]);
    return [fast.map(said), plain.map(said)];
  },
  "Links and anchors": async (page) => [await fastReading(page), plainReading(page)],
};

export async function* agreement({ site: folder }: Course): AsyncIterable<Row> {
  const site = await openWorkingSite({ directory: folder(), log: silentLog }, null);
  // MDX has no fast path.
  const paths = site.pages.filter((path) => !isMdx({ path }));
  for (const [name, read] of Object.entries(READINGS)) {
    let [compared, differing] = [0, 0];
    for (const path of paths) {
      try {
        const agrees = isDeepStrictEqual(...(await read(site.page(path))));
        [compared, differing] = [compared + 1, differing + Number(!agrees)];
        if (!agrees) console.error(`${name}: ${path} is read differently.`);
      } catch (error) {
        if (!(error instanceof UnreadablePage)) throw error;
        console.error(error.message);
      }
    }
    const pages = `${compared.toLocaleString("en")} pages`;
    yield [`${name}, by the fast path`, pages, "the parser", `${differing} differ`, sayGoal(differing, 0)];
  }
}
