import { hugo } from "./hugo.ts";
import { mdbook } from "./mdbook.ts";
import { mkdocs } from "./mkdocs.ts";
import { vitepress } from "./vitepress.ts";

export const SITES = [hugo, mkdocs, mdbook, vitepress];
