// How Hugo reads a link: `ref` names a source file, and any other is left alone unless a render hook takes it.
import { flagAt, nodeAt, stringAt } from "../config-files/tree.ts";
import { folderOf, joined, MARKDOWN, nameOf, namesFile, routeKey, within } from "../links/address.ts";
import type { LinkRequest, ProjectSource, Rules } from "./define.ts";
import type { Content, Settings } from "./hugo-settings.ts";
import { pageFormsOf } from "./shared.ts";

interface Themes {
  readonly themes: readonly string[];
  /** A module or a submodule, which may bring hooks of its own. */
  readonly hasUnseenTheme: boolean;
}

export function hugoLookUp(
  source: ProjectSource,
  setting: Settings,
  content: Content,
  { themes, hasUnseenTheme }: Themes,
): Rules["lookUp"] {
  const { files, pathOf } = source;
  const layouts = [pathOf("layouts"), pathOf("_vendor"), ...themes];
  const hooksFor = (kind: string): string[] =>
    files.named(`render-${kind}.html`).filter((path) => layouts.some((folder) => within(folder, path) !== null));
  const hookText = hooksFor("link").map(files.textOf).join("\n");
  const hasEmbedded = (kind: string): boolean => {
    const hook = nodeAt(setting("markup"), "goldmark", "renderHooks", kind);
    const use = stringAt(hook, "useEmbedded") ?? "auto";
    return flagAt(hook, "enableDefault") ?? (use === "auto" ? content.languages.length > 1 : use !== "never");
  };
  const [link, image] = ["link", "image"].map((kind) => ({
    own: hooksFor(kind).length > 0,
    embedded: hasEmbedded(kind),
  }));

  /** Hugo tries the page's folder, then the top of the content, in any letter case. */
  function pagesFor({ path, from }: LinkRequest): string[] {
    const roots = content.mounts.map(({ folder }) => folder);
    const home = roots.findLast((root) => within(root, from) !== null) ?? "";
    const near = path.startsWith("/")
      ? []
      : [folderOf(from), ...(/\/index\./.test(from) ? [folderOf(folderOf(from))] : [])];
    const own = /\.([\w-]+)\.md$/.exec(from)?.[1] ?? content.defaultLanguage;
    const tops =
      content.languages.length > 1
        ? [home, ...roots.filter((root) => !content.copies.some(({ folder }) => folder === root))]
        : roots;
    return [...near, ...tops]
      .map((folder) => joined(folder, path).replace(/(?:\/_?index)?\.md$/, ""))
      .flatMap(pageFormsOf)
      .flatMap((form) => [form.replace(/(?=\.md$)/, `.${own}`), form])
      .map((form) => files.inAnyCase(form) ?? form);
  }

  /** Last, it takes any page of that name. */
  function pagesNamed(path: string): string[] {
    if (/^[./]/.test(path)) return [];
    const key = routeKey(path);
    return files
      .pagesNamed(nameOf(key))
      .filter((file) => `/${routeKey(file.replace(/\.[a-z]{2}(?=\.md$)/, ""))}`.endsWith(`/${key}`));
  }

  return (request) => {
    const { path, form, beside } = request;
    if (form === "ref") {
      const folders = content.mounts.map(({ folder }) => joined(folder, path)).filter(files.isFolder);
      return { files: [...pagesFor(request), ...pagesNamed(path)], doubtful: folders };
    }
    if (hookText.includes(`"${path}"`) && !path.includes("/")) return { unknown: "links that a render hook answers" };
    const isAsset = namesFile(path) && !MARKDOWN.test(path);
    const hook = isAsset ? image : link;
    const mayBeHooked = form !== "attribute" && (hook?.own || hook?.embedded || hasUnseenTheme);
    // A shortcode such as `figure` looks among the page's files and the assets.
    if (isAsset && (mayBeHooked || form === "attribute"))
      return {
        address: path,
        doubtful: [...(mayBeHooked ? [beside, pathOf(joined("static", path))] : []), pathOf(joined("assets", path))],
      };
    if (!mayBeHooked) return { address: path };
    const pages = pagesFor(request);
    const address = MARKDOWN.test(path) ? undefined : path;
    const isResolved = hook?.own ? /GetPage|relref|\.RelRef/i.test(hookText) : hook?.embedded;
    const isRoute = path.startsWith("/") && address !== undefined && !hook?.own;
    return isResolved && !isRoute
      ? { files: pages, address, doubtful: pagesNamed(path) }
      : { address, doubtful: pages };
  };
}
