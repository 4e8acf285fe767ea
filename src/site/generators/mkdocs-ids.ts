// The ids that Python-Markdown gives, which depend on its extensions.
import { type MaybeNode, nodeAt, stringAt } from "../config-files/tree.ts";
import type { IdRules, IdStyle } from "../links/heading-ids.ts";
import { ANY_IDS, withSmartDashes } from "../links/id-styles.ts";

/** It needs no space after the marks, and sees headings inside HTML. */
const LAX_HEADING = /(?<=^[ \t]*#{1,6})[^#\r\n].*/gm;
const TAB_LABEL = /(?<=^[ \t]*===[+!]* +").*(?=")|(?<=^\/{3,} tab \| ).*/gm;
const TAB_ID = /^__(?:tabbed|codelineno|span)/;
const HOOK_COMMENT = /<!--\s*\w+:\w/;
const EMOJI = /:[\w+-]+:/g;

export function mkDocsIds(extensions: ReadonlyMap<string, MaybeNode>, hasHooks: boolean): IdRules {
  const find = (name: string): string | undefined => [...extensions.keys()].find((each) => each.endsWith(name));
  const toc = extensions.get(find("toc") ?? "");
  const separator = stringAt(toc, "separator") ?? "-";
  const slug = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/[^\w \t-]/g, "")
      .trim()
      .toLowerCase()
      .replace(separator === "_" ? /[_\s]+/g : /[-\s]+/g, separator);
  const style: IdStyle = {
    slug,
    show(part) {
      const text = part.kind === "text" && find("emoji") ? { ...part, value: part.value.replace(EMOJI, "") } : part;
      return (find("smarty") && withSmartDashes(text)) || (text === part ? undefined : text.value);
    },
    repeat: (id, count) => `${id}_${count}`,
    // An empty id counts as taken, so the first is `_1`.
    reserved: [""],
  };
  const hasOwnSlugs = nodeAt(toc, "slugify") !== undefined;
  const hasTabSlugs = [...extensions].some(([name, options]) => /tab(bed)?$/.test(name) && nodeAt(options, "slugify"));
  return {
    styles: hasOwnSlugs ? ANY_IDS.styles.map(({ slug: own }) => ({ ...style, slug: own })) : [style],
    isCertain: !hasOwnSlugs,
    hasOwnIds: Boolean(find("attr_list") ?? find("extra")),
    more: (prose) => (prose.match(LAX_HEADING) ?? []).filter((line) => !/[{:[]/.test(line)).map(slug),
    mayGenerate(fragment, prose) {
      const labels = hasTabSlugs ? (prose.match(TAB_LABEL) ?? []) : [];
      const isTab = labels.some((label) =>
        slug(fragment)
          .replace(/_\d+$/, "")
          .endsWith(slug(label.replace(EMOJI, ""))),
      );
      return isTab || TAB_ID.test(fragment) || (hasHooks && HOOK_COMMENT.test(prose));
    },
  };
}
