// Points a link at another target or anchor, and changes nothing else about how it is written.
import type { Edit } from "../page.ts";
import { writtenPath } from "./address.ts";
import type { ResolvedLink } from "./judge.ts";
import type { Layout } from "./layout.ts";
import { resolvePath } from "./resolve.ts";
import type { Link } from "./scan-links.ts";
import { spellings } from "./spellings.ts";

export interface NewTarget {
  readonly target?: string;
  /** Empty drops the anchor. */
  readonly fragment?: string;
  /** Refuses a path that works only if a theme or plugin resolves it. */
  readonly mustBeSound?: boolean;
}

/** Text as it must be written in place of `written`, so that it is read back whole. */
function encodeLike(written: string, text: string, form: Link["form"]): string {
  if (form === "ref" || form === "link" || form === "post") return text;
  const unsafe = /%[89a-f][\da-f]/i.test(written)
    ? /[^\w./~@+,=-]/gu
    : written.includes(" ")
      ? /[%#?<>"'|\\]/g
      : /[\s%#?()<>"'|\\]/g;
  return text.replace(unsafe, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

/** The old path if it still reaches the target, and otherwise the first new one that does. */
function pathTo(
  to: NewTarget & { target: string },
  written: string,
  { link, path }: ResolvedLink,
  from: string,
  layout: Layout,
): string | undefined {
  const project = layout.projects.of(from);
  const request = { old: path || "a.md", form: link.form, from, target: to.target };
  const styles = path === "" ? [request, { ...request, old: "a/" }] : [request];
  const fresh = styles.flatMap((style) => spellings(style, project, layout.routesOf(project)));
  const reaching = [written, ...fresh.map((each) => encodeLike(written, each, link.form))].flatMap((text) => {
    const resolution = resolvePath(text, link.form, from, layout);
    return resolution.kind === "found" && resolution.files.includes(to.target) ? [{ text, ...resolution }] : [];
  });
  const [first] = reaching;
  // A link that was doubtful before stays in its style, as that is most likely how the site works.
  return (to.mustBeSound ? reaching.find(({ isDoubtful }) => !isDoubtful) : first)?.text;
}

/** `text` is the page that the link's offsets are in. Null if no path in the link's style reaches the target. */
export function rewriteLink(
  from: string,
  text: string,
  resolved: ResolvedLink,
  to: NewTarget,
  layout: Layout,
): Edit | null {
  const { link } = resolved;
  const whole = text.slice(link.start, link.end);
  const written = writtenPath(whole);
  const path =
    to.target === undefined ? written : pathTo({ ...to, target: to.target }, written, resolved, from, layout);
  if (path === undefined) return null;
  if (to.fragment === undefined) return { start: link.start, end: link.start + written.length, text: path };

  // After a tag, the fragment stands outside the link's range.
  const hash = link.trailer
    ? text.indexOf(link.trailer, link.end)
    : link.start + (whole.includes("#") ? whole.indexOf("#") : whole.length);
  const end = link.trailer ? hash + link.trailer.length : link.end;
  const fragment = to.fragment === "" ? "" : `#${encodeLike(text.slice(hash, end), to.fragment, "inline")}`;
  if (path === written) return { start: hash, end, text: fragment };
  return { start: link.start, end, text: path + text.slice(link.start + written.length, hash) + fragment };
}
