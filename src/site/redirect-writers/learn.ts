import { posix } from "node:path";
import { readConfigFile } from "../config-files/read.ts";
import { entriesOf, itemsOf, type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, within } from "../links/address.ts";
import { configWriter, type NewRedirect, type RedirectWriter } from "./writer.ts";

const rulesIn = (file: MaybeNode): readonly MaybeNode[] => itemsOf(nodeAt(file, "redirections"));

function sourceOf(rule: MaybeNode): string {
  const fromRoot = stringAt(rule, "source_path_from_root");
  return joined(fromRoot ? "" : folderOf(rule?.path ?? ""), fromRoot ?? stringAt(rule, "source_path") ?? "");
}

/** A repository may have a file for each of its parts: this is the one with most rules for the nearest folder. */
function fileFor(page: string, files: readonly MaybeNode[]): MaybeNode {
  for (let folder = folderOf(page); folder !== ""; folder = folderOf(folder)) {
    const counts = files.map((file) => rulesIn(file).filter((rule) => within(folder, sourceOf(rule)) !== null).length);
    if (Math.max(...counts) > 0) return files[counts.indexOf(Math.max(...counts))];
  }
  return files[0];
}

/** A rule with the keys of the file's last one, in their order. */
function ruleFor({ fromFile, to, base }: NewRedirect, file: MaybeNode): Record<string, string | boolean> {
  const model = entriesOf(rulesIn(file).at(-1)).map(({ key }) => key.value);
  const source: [string, string] = model.includes("source_path_from_root")
    ? ["source_path_from_root", `/${fromFile}`]
    : ["source_path", posix.relative(`/${folderOf(file?.path ?? "")}`, `/${fromFile}`)];
  // Only one redirect to a page may hand its id on, and an older one may do so already.
  const entries: [string, string | boolean][] = [source, ["redirect_url", base + to], ["redirect_document_id", false]];
  const rank = (key: string): number => (model.includes(key) ? model.indexOf(key) : model.length);
  return Object.fromEntries(entries.sort(([a], [b]) => rank(a) - rank(b)));
}

/** Undefined if the repository has no redirection file. */
export function learnWriter(paths: readonly string[]): RedirectWriter | undefined {
  if (paths.length === 0) return undefined;
  return {
    owns: (path) => paths.includes(path),
    async add(redirects, site) {
      const files = await Promise.all(paths.map((path) => readConfigFile(site.files, path)));
      const file = fileFor(redirects[0]?.fromFile ?? "", files);
      return configWriter(file, ["redirections"], (all) => all.map((each) => ruleFor(each, file))).add(redirects, site);
    },
  };
}
