// The redirects of Netlify, Cloudflare and Vercel. The first rule that matches wins, so ours go before any wildcard.
import { readConfigFile } from "../config-files/read.ts";
import { nameOf } from "../links/address.ts";
import { configWriter, insertLines, type NewRedirect, type RedirectWriter } from "./writer.ts";

const COMMENTS = String.raw`(?<=^|^\ufeff|\n)(?:#.*\r?\n)*`;
const WILDCARD_LINE = new RegExp(String.raw`${COMMENTS}[ \t]*/\S*[*:]`);
const WILDCARD_TABLE = new RegExp(String.raw`${COMMENTS}[ \t]*\[\[redirects\]\][^[]*?\bfrom *= *["'][^"'\n]*[*:]`);

function textWriter(
  file: string,
  wildcard: RegExp,
  linesOf: (from: string, to: string, isLast: boolean) => string[],
): RedirectWriter {
  return {
    owns: (path) => path === file,
    add(redirects, site) {
      const text = site.files.read(file).toString();
      const at = wildcard.exec(text)?.index;
      const lines = redirects.flatMap(({ from, to, base }) =>
        linesOf(encodeURI(base + from), encodeURI(base + to), at === undefined),
      );
      return insertLines(file, text, at ?? text.length, lines);
    },
  };
}

function netlifyTable(from: string, to: string, isLast: boolean): string[] {
  const lines = ["[[redirects]]", `  from = "${from}"`, `  to = "${to}"`, "  status = 301"];
  return isLast ? ["", ...lines] : [...lines, ""];
}

function vercelWriter(file: string): RedirectWriter {
  const write = (redirects: readonly NewRedirect[]): Record<string, string | boolean>[] =>
    redirects.map(({ from, to, base }) => ({ source: base + from, destination: base + to, permanent: true }));
  return {
    owns: (path) => path === file,
    add: async (redirects, site) =>
      configWriter(await readConfigFile(site.files, file), ["redirects"], write).add(redirects, site),
  };
}

/** The writer for a file that already has redirects, if it is a host's. */
export function hostWriter(file: string): RedirectWriter | undefined {
  switch (nameOf(file)) {
    case "_redirects":
      // Cloudflare's default status is 302.
      return textWriter(file, WILDCARD_LINE, (from, to) => [`${from} ${to} 301`]);
    case "netlify.toml":
      return textWriter(file, WILDCARD_TABLE, netlifyTable);
    case "vercel.json":
      return vercelWriter(file);
    default:
      return undefined;
  }
}
