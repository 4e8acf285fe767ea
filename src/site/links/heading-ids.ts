import { slug } from "github-slugger";

const withoutAccents = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "");

/** How generators turn a heading's text into an id. */
const ID_STYLES = {
  /** GitHub, Docusaurus, Starlight, Hugo, mdBook, Jekyll and Microsoft Learn. */
  github: (text) => slug(text.trim()),
  /** Jekyll without GitHub's flavour. */
  kramdown: (text) =>
    text
      .replace(/^[^a-z]+|[^a-z\d -]/gi, "")
      .replaceAll(" ", "-")
      .toLowerCase(),
  /** MkDocs, where an `:icon:` is a picture. */
  python: (text) =>
    withoutAccents(text)
      .replace(/:[\w+-]+:|[^\w\s-]/g, "")
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "-"),
  /** Eleventy and older Hugo: any run of punctuation is one dash. */
  dashed: (text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, ""),
  /** VitePress, VuePress and docsify put an underscore before a digit. */
  vue: (text): string => ID_STYLES.dashed(withoutAccents(text)).replace(/^(?=\d)/, "_"),
  /** markdown-it-anchor, which keeps punctuation. */
  spaces: (text) => text.trim().toLowerCase().replace(/\s+/g, "-"),
} satisfies Record<string, (text: string) => string>;

export type IdStyle = keyof typeof ID_STYLES;

/** An attribute list, or MDX's comment, that gives a heading an id of its own. */
const OWN_ID = /\s?\\?\{(?::|\/\*)? ?(?:[.\w-]+ )*#[^{}]*\}$/;
const ATTRIBUTES = /\s?\{:? ?(?:\.|[\w-]+=)[^{}]*\}$/;

/** The ids of a page's headings, in order. A repeat is numbered: `a`, `a-1`, `a-2`, or in MkDocs `a_1`. */
export function headingIds(headings: readonly string[], styles: readonly IdStyle[]): string[] {
  const texts = headings.filter((text) => !OWN_ID.test(text)).map((text) => text.replace(ATTRIBUTES, ""));
  return styles.flatMap((style) => {
    const seen = new Map<string, number>();
    return texts.flatMap((text) => {
      const id = ID_STYLES[style](text);
      const repeats = seen.get(id) ?? 0;
      seen.set(id, repeats + 1);
      // An icon or an anchor before the words leaves a dash in some generators, and none in others.
      const ids = [id, id.replace(/^-+|-+$/g, ""), ...(style === "github" ? [slug(text)] : [])];
      return repeats === 0 ? ids : [...ids, `${id}${style === "python" ? "_" : "-"}${repeats}`];
    });
  });
}
