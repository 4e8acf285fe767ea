// The redirects that generators and their plugins keep in their configuration.
import { posix } from "node:path";
import { descendants, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, within } from "../links/address.ts";
import { configWriter, insertLines, type NewRedirect, type RedirectWriter } from "./writer.ts";

const mapOf =
  (entry: (redirect: NewRedirect) => [string, string]) =>
  (redirects: readonly NewRedirect[]): Record<string, string> =>
    Object.fromEntries(redirects.map(entry));

export function mkDocsWriter(options: MaybeNode, docs: string): RedirectWriter {
  const inDocs = (path: string): string => within(docs, path) ?? path;
  return configWriter(
    options,
    ["redirect_maps"],
    mapOf(({ fromFile, toFile }) => [inDocs(fromFile), inDocs(toFile)]),
  );
}

/** Undefined unless the site has the plugin. It repeats each redirect for every language. */
export function docusaurusWriter(config: MaybeNode): RedirectWriter | undefined {
  const options = descendants(nodeAt(config, "plugins"))
    .flatMap((node) => (node.kind === "list" ? [node.items] : []))
    .find(
      ([name, given]) =>
        given?.kind === "map" && descendants(name).some((each) => /client-redirects/.test(stringAt(each) ?? "")),
    )?.[1];
  const write = (redirects: readonly NewRedirect[]): { from: string; to: string }[] =>
    redirects.filter(({ language }) => language === null).map(({ from, to }) => ({ from, to }));
  return options && configWriter(options, ["redirects"], write);
}

/** Astro puts the base before the old address, but not before the new one. */
export function astroWriter(config: MaybeNode): RedirectWriter {
  return configWriter(
    config,
    ["redirects"],
    mapOf(({ from, to, base }) => [from, base + to]),
  );
}

export function mintlifyWriter(config: MaybeNode): RedirectWriter {
  return configWriter(config, ["redirects"], (all) => all.map(({ from, to }) => ({ source: from, destination: to })));
}

export function gitBookWriter(config: MaybeNode, root: string): RedirectWriter {
  return configWriter(
    config,
    ["redirects"],
    mapOf(({ from, toFile }) => [joined("", from), within(root, toFile) ?? toFile]),
  );
}

const MDBOOK_TABLE = /^[ \t]*\[output\.html\.redirect\].*(?:\r?\n[ \t]*[^\s[].*|\r?\n(?=\s*["']))*(?:\r?\n|$)/m;

/** A relative destination works wherever the book is served. */
export function mdBookWriter(config: MaybeNode, file: string): RedirectWriter {
  const asFile = (address: string): string => address.replace(/\/$/, "/index.html");
  return {
    owns: (path) => path === file,
    add(redirects, site) {
      const text = site.files.read(file).toString();
      const lines = redirects.map(({ from, to }) =>
        [asFile(from), posix.relative(`/${folderOf(asFile(from))}`, asFile(to))]
          .map((each) => JSON.stringify(each))
          .join(" = "),
      );
      const table = MDBOOK_TABLE.exec(text);
      if (table) return insertLines(file, text, table.index + table[0].length, lines);
      if (config === undefined || nodeAt(config, "output", "html", "redirect")) return null;
      return insertLines(file, text, text.length, ["", "[output.html.redirect]", ...lines]);
    },
  };
}
