// Finds the file that a link to a missing target was meant to reach.
import { unique } from "../../../core/collections.ts";
import { fileOrPage } from "../../generators/shared.ts";
import { folderOf, joined, MARKDOWN, nameOf, namesFile, routeKey } from "../address.ts";
import type { RepairRequest } from "./request.ts";

export type TargetEvidence = "case" | "address" | "redirect" | "rename" | "name";

/** Folders of things that are not meant for readers. */
const UNPUBLISHED =
  /(?:^|\/)(?:\.(?!gitbook|attachments)[^/]+|_?(?:drafts?|archived?|deprecated|old|fixtures|testdata)|node_modules)\//i;

/** Never another language, an older version, something unpublished, or the page itself. */
export function isAllowedTarget(target: string, { graph, page, link }: RepairRequest): boolean {
  const project = graph.projectOf(page.path);
  const meant =
    link.target && link.status === "broken"
      ? link.target
      : (link.missing?.former ?? link.missing?.places[0] ?? page.path);
  const [own, wanted, found] = [page.path, meant, target].map(graph.editions.of);
  const isPage = MARKDOWN.test(target);
  const isHidden = (path: string): boolean => UNPUBLISHED.test(path) || (isPage && project.isPartial(path));
  return (
    target !== page.path &&
    graph.site.has(target) &&
    (found?.language === wanted?.language ||
      (found?.language === own?.language && !wanted?.isTranslation) ||
      (!isPage && !found?.isTranslation)) &&
    (found?.version === wanted?.version || (found?.version === null && link.redirect !== undefined)) &&
    graph.layout.routesOf(graph.projectOf(target)).isPublished(target) &&
    (!isHidden(target) || isHidden(meant)) &&
    (!isPage || namesFile(link.path) || graph.projectOf(target) === project)
  );
}

/** What a link reached from where its page was before that moved. */
function fromFormerHome({ graph, page, link }: RepairRequest): string | undefined {
  const { history } = graph.site;
  if (history === null || link.path.startsWith("/")) return undefined;
  const homes = unique(history.revisions(page.path).map(({ path }) => folderOf(path)));
  return homes
    .filter((home) => home !== folderOf(page.path))
    .flatMap((home) => fileOrPage(joined(home, link.path)))
    .map((place) => graph.layout.files.exact(place) ?? history.renamedTo(place) ?? undefined)
    .find(Boolean);
}

/** The one allowed file of the link's name. An index page goes by its folder's name. */
function onlyOfItsName(request: RepairRequest): string | undefined {
  const { graph, page, link } = request;
  const { files } = graph.layout;
  const name = nameOf(routeKey(link.path));
  if (/^\.*$/.test(name)) return undefined;
  const isAsset = namesFile(link.path) && !MARKDOWN.test(link.path);
  const named = isAsset ? files.named(nameOf(link.path)) : files.pagesNamed(name);
  // The page itself counts as a rival: the link may have been meant for it.
  const allowed = named.filter((file) => file === page.path || isAllowedTarget(file, request));
  const { language } = graph.editions.of(page.path);
  const narrowings = [
    allowed,
    allowed.filter((file) => graph.editions.of(file).language === language),
    allowed.filter((file) => nameOf(file) === nameOf(link.path)),
  ];
  return narrowings.find((each) => each.length === 1)?.[0];
}

export function findTarget(request: RepairRequest): { target: string; evidence: TargetEvidence } | undefined {
  const { graph, page, link } = request;
  if (link.missing === undefined) return undefined;
  const { places, former, near, isHeld } = link.missing;
  // The file is there, so no other is meant. A link to a source file that GitHub can follow is left as it is.
  const onGitHub = joined(link.path.startsWith("/") ? "" : folderOf(page.path), link.path);
  const worksOnGitHub = MARKDOWN.test(link.path) && graph.site.has(onGitHub);
  if (near && (near.fault === "unpublished" || worksOnGitHub)) return undefined;
  const finders = [
    [near?.fault === "case" ? "case" : "address", () => near?.file],
    ["case", () => places.map(graph.layout.files.inAnyCase).find((file) => file && !places.includes(file))],
    ["redirect", () => link.redirect?.target],
    ["rename", () => (former && graph.site.history?.renamedTo(former)) || fromFormerHome(request)],
    ["address", () => (namesFile(link.path) ? undefined : places.flatMap(fileOrPage).find(graph.site.has))],
    ["name", () => (isHeld && !link.redirect ? onlyOfItsName(request) : undefined)],
  ] as const;
  for (const [evidence, find] of finders) {
    const target = find();
    if (target) return isAllowedTarget(target, request) ? { target, evidence } : undefined;
  }
  return undefined;
}
