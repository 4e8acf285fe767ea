import type { LinkContext } from "./link-context.ts";

/** No files means that the link is sound as far as can be told, and that its anchor cannot be checked. */
interface Reached {
  readonly kind: "reached";
  readonly files: readonly string[];
}

export interface Missing {
  readonly kind: "missing";
  /** Where its file would be, the likeliest first. */
  readonly places: readonly string[];
  /** The file that it reached before a rename. */
  readonly former: string | undefined;
}

export type Resolution = Reached | Missing;

export const UNCHECKED: Resolution = { kind: "reached", files: [] };

export function reaches(files: readonly string[]): Resolution {
  return { kind: "reached", files };
}

/** The files that a path without an extension, or with `.html`, may stand for. */
export function pageFormsOf(place: string): string[] {
  const stem = place.replace(/\.html?$/i, "");
  const folder = stem.replace(/(^|\/)index$/, "");
  const indexes = ["index.md", "index.mdx", "_index.md", "README.md", "readme.md", "index.html"];
  return [
    ...[".md", ".mdx", ".markdown", ".html", ".yml"].map((ending) => stem + ending),
    ...indexes.map((name) => (folder ? `${folder}/${name}` : name)),
  ];
}

/** For a link that nothing answers. It is broken if `isShown`, or if git saw its target leave. */
export function missing(
  places: readonly string[],
  routes: readonly string[],
  isShown: boolean,
  context: LinkContext,
): Resolution {
  const { history } = context.site;
  const wasRenamed = (path: string): boolean => Boolean(history?.renamedTo(path));
  const former =
    [...places, ...places.flatMap(pageFormsOf)].find(wasRenamed) ?? routes.map(context.routes.formerlyAt).find(Boolean);
  return isShown || former !== undefined ? { kind: "missing", places, former } : UNCHECKED;
}
