import { astro } from "./astro.ts";
import { azureWiki } from "./azure-wiki.ts";
import type { Generator } from "./define.ts";
import { docsify } from "./docsify.ts";
import { docusaurus } from "./docusaurus.ts";
import { eleventy } from "./eleventy.ts";
import { gitBook } from "./gitbook.ts";
import { gitHubWiki } from "./github-wiki.ts";
import { hugo } from "./hugo.ts";
import { jekyll } from "./jekyll.ts";
import { learn } from "./learn.ts";
import { mdBook } from "./mdbook.ts";
import { mintlify } from "./mintlify.ts";
import { mkDocs } from "./mkdocs.ts";
import { obsidian } from "./obsidian.ts";
import { sphinx } from "./sphinx.ts";
import { vitePress } from "./vitepress.ts";

/** Of two that claim the same folder of pages, the earlier has it. */
export const GENERATORS: readonly Generator[] = [
  docusaurus,
  astro,
  hugo,
  mkDocs,
  mdBook,
  vitePress,
  mintlify,
  learn,
  eleventy,
  sphinx,
  docsify,
  jekyll,
  gitBook,
  gitHubWiki,
  azureWiki,
  obsidian,
];
