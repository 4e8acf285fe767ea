// Decides whether a link is sound, redirected, broken or unknown.
import { pageFormsOf } from "../generators/shared.ts";
import { isExternal, joined, MARKDOWN, splitAddress, writtenPath } from "./address.ts";
import type { AnchorIndex } from "./anchor-index.ts";
import { isThemeFragment } from "./generated-ids.ts";
import { isAnyGitIgnored } from "./git-ignored.ts";
import type { Layout } from "./layout.ts";
import type { Redirect } from "./redirects/redirect.ts";
import { ELSEWHERE, type Found, type Missing, type Resolution } from "./resolution.ts";
import { resolveAddress } from "./resolve-address.ts";
import type { Link } from "./scan-links.ts";

/** Where a chain of redirects ends. */
export interface Destination {
  /** Null if that is another site, or cannot be found. */
  readonly target: string | null;
  readonly fragment: string;
  readonly isTemporary: boolean;
}

export interface Judgement {
  readonly status: "sound" | "redirected" | "broken" | "unknown";
  /** The file or folder that it reaches, even if its anchor is broken or unknown. */
  readonly target: string | null;
  /** Why it is unknown, as a plural: "links that leave the repository". */
  readonly reason?: string;
  readonly lacks?: "target" | "anchor";
  /** For a repair: what was looked for, and the file that git saw renamed from there. */
  readonly missing?: Missing & { readonly former: string | undefined };
  /** Also set on a broken link to a source file, if the site redirects that file's address. */
  readonly redirect?: Destination;
}

export interface ResolvedLink extends Judgement {
  readonly link: Link;
  /** Both decoded. */
  readonly path: string;
  readonly fragment: string;
}

const MAX_REDIRECTS = 10;

const isMarkdown = (path: string): boolean => MARKDOWN.test(path);
const notChecked = (reason: string, target: string | null = null): Judgement => ({ status: "unknown", target, reason });

function reached({ files, isDoubtful }: Found): Judgement {
  const target = files[0] ?? null;
  return isDoubtful
    ? notChecked("links that work only if a theme or plugin resolves them", target)
    : { status: "sound", target };
}

/** Most links need no more than this. Undefined if `judge` must decide. */
export function judgeQuickly(resolution: Resolution, fragment: string, anchors: AnchorIndex): Judgement | undefined {
  if (resolution.kind === "unknown") return notChecked(resolution.reason);
  if (resolution.kind === "missing") return undefined;
  const { files } = resolution;
  if (fragment === "") return reached(resolution);
  if (isThemeFragment(fragment) || !files.every(isMarkdown))
    return notChecked("anchors that a theme or a script may answer", files[0]);
  return files.some((file) => anchors.surelyHas(file, fragment)) ? reached(resolution) : undefined;
}

async function judgeAnchor(
  found: Found,
  fragment: string,
  from: string,
  layout: Layout,
  anchors: AnchorIndex,
): Promise<Judgement> {
  const [target = from] = found.files;
  const all = await Promise.all(found.files.map(anchors.of));
  if (all.some((each) => each.has(fragment))) return reached(found);
  const project = layout.projects.of(target);
  if (target === from && (project.isPartial(from) || project.ids.hasSiteWideIds))
    return notChecked("anchors that another file may hold", target);
  if (all.some((each) => !each.complete || each.mayHave(fragment)) || anchors.isInTemplate(fragment))
    return notChecked("anchors that a template, component or plugin may make", target);
  return { status: "broken", target, lacks: "anchor" };
}

async function follow(first: Redirect, from: string, layout: Layout): Promise<Destination> {
  const project = layout.projects.of(from);
  const table = await layout.redirectsOf(project);
  let [redirect, fragment, isTemporary]: [Redirect | undefined, string, boolean] = [first, "", false];
  for (let hops = 0; redirect && hops < MAX_REDIRECTS; hops++) {
    const { to, toFile }: Redirect = redirect;
    fragment = splitAddress(to).fragment || fragment;
    isTemporary ||= redirect.isTemporary === true;
    if (isExternal(to)) break;
    if (toFile !== undefined) {
      if (project.site.has(toFile)) return { target: toFile, fragment, isTemporary };
      redirect = table.ofFile(toFile);
      continue;
    }
    const { path } = splitAddress(to);
    const address: string = path.startsWith("/") ? path : `/${joined(redirect.from, `../${path}`)}`;
    const next = resolveAddress(address, from, { ...project, needsBase: false }, layout, layout.routesOf(project));
    const target =
      next.kind === "found" ? next.files[0] : pageFormsOf(joined("", writtenPath(to))).find(project.site.has);
    if (target !== undefined) return { target, fragment, isTemporary };
    redirect = next.kind === "missing" ? next.routes.map(table.at).find(Boolean) : undefined;
  }
  return { target: null, fragment, isTemporary };
}

async function judgeMissing(lost: Missing, from: string, layout: Layout): Promise<Judgement> {
  const project = layout.projects.of(from);
  const table = await layout.redirectsOf(project);
  const routes = layout.routesOf(project);
  const ofFile = lost.places.map(table.ofFile).find(Boolean);
  const asked = lost.routes.filter((route) => !(project.isExact && MARKDOWN.test(route)));
  const answering = asked.map(table.at).find(Boolean) ?? (project.redirectsFiles ? ofFile : undefined);
  if (answering) {
    const redirect = await follow(answering, from, layout);
    return { status: "redirected", target: redirect.target, redirect, missing: { ...lost, former: undefined } };
  }
  if (lost.excuse !== undefined) return notChecked(lost.excuse);
  if (layout.projects.of(layout.editions.of(from).source) !== project)
    return notChecked("links in translations that a script may build with their source's site");
  if (asked.some(table.isMentioned)) return notChecked("links that a rule of the host or the site may answer");

  const { history } = project.site;
  const wasRenamed = (path: string): boolean => Boolean(history?.renamedTo(path));
  const former = history
    ? ([...lost.places, ...lost.places.flatMap(pageFormsOf)].find(wasRenamed) ??
      lost.routes.map(routes.formerlyAt).find(Boolean))
    : undefined;
  if (!lost.isHeld && former === undefined) return notChecked(ELSEWHERE);
  const sources = lost.places.slice(0, 30).flatMap((place) => [place, ...pageFormsOf(place).filter(isMarkdown)]);
  if (!lost.near && (await isAnyGitIgnored(sources, layout.files)))
    return notChecked("links to files that git ignores, which a build may make");

  const ofAddress = (): Redirect | undefined =>
    lost.places
      .slice(0, 1)
      .flatMap((place) => routes.of(place))
      .map(table.at)
      .find(Boolean);
  const hint = ofFile ?? ofAddress();
  return {
    status: "broken",
    target: null,
    lacks: "target",
    missing: { ...lost, former },
    redirect: hint && (await follow(hint, from, layout)),
  };
}

export async function judge(
  resolution: Resolution,
  fragment: string,
  from: string,
  layout: Layout,
  anchors: AnchorIndex,
): Promise<Judgement> {
  if (resolution.kind === "unknown") return notChecked(resolution.reason);
  if (resolution.kind === "missing") return judgeMissing(resolution, from, layout);
  return judgeQuickly(resolution, fragment, anchors) ?? judgeAnchor(resolution, fragment, from, layout, anchors);
}
