// Hugo's `ref` and `relref`, and Jekyll's `link` and `post_url`, which name a source file and not a route.
import { folderOf, joined, nameOf, within } from "./address.ts";
import type { FileIndex } from "./file-index.ts";
import type { LinkContext } from "./link-context.ts";
import { routeKey } from "./page-routes.ts";
import { isPartial } from "./partials.ts";
import { missing, pageFormsOf, type Resolution, reaches, UNCHECKED } from "./resolution.ts";

export function pagesAt(place: string, files: FileIndex): string[] {
  return pageFormsOf(place).flatMap((form) => files.exact(form) ?? []);
}

/** Hugo tries the page's folder, then the top of the content, then any page of that name. */
function resolveRef(path: string, context: LinkContext): Resolution {
  const { files, project, routes, from } = context;
  const roots = project.mounts.map(({ folder }) => folder);
  const near = path.startsWith("/") ? [] : [folderOf(from), folderOf(folderOf(from))];
  const places = [...near, ...roots].map((folder) => joined(folder, path));
  const stems = places.map((place) => place.replace(/\.md$/, ""));
  const forms = stems.flatMap((stem) => [...pageFormsOf(stem), `${stem}.en.md`]);
  const found = forms.flatMap((form) => files.inAnyCase(form) ?? []);
  if (found.length > 0) return reaches(found);
  if (stems.some((stem) => files.isFolder(stem) || files.isHidden(stem))) return UNCHECKED;

  const key = routeKey(path);
  const candidates = path.startsWith("/") ? [] : [`${nameOf(key)}.md`, "index.md", "_index.md"].flatMap(files.named);
  const named = candidates.filter((file) => `/${routeKey(file)}`.endsWith(`/${key}`));
  if (named.length > 0) return reaches(named);
  const isShown = !routes.isShared() && (path.startsWith("/") || !isPartial(from));
  return missing(places, [], isShown, context);
}

export function resolveTag(path: string, form: "ref" | "link" | "post", context: LinkContext): Resolution {
  if (form === "ref") return resolveRef(path, context);
  const { files, project } = context;
  if (form === "post") {
    const posts = [".md", ".markdown", ".html"].flatMap((ending) => files.named(nameOf(path) + ending));
    return posts.length > 0
      ? reaches(posts)
      : missing([joined(project.folder, `_posts/${path}.md`)], [], true, context);
  }
  const roots = project.mounts.map(({ folder }) => folder).filter((folder) => within(project.folder, folder) !== null);
  const places = roots.map((folder) => joined(folder, path));
  const found = places.flatMap((place) => files.exact(place) ?? []);
  return found.length > 0 ? reaches(found) : missing(places, [], !places.some(files.isHidden), context);
}
