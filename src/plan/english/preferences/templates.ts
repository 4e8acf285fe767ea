import { ifReadable } from "../../../core/errors.ts";
import { decodeText, type FileSource, isSafePath } from "../../../core/files.ts";
import { someOf } from "../../../core/text.ts";
import { baseName, tidyPath } from "../lookup/paths.ts";
import { findByTitle, plainWords } from "../lookup/titles.ts";

type Kind = "issue" | "pr";

/** An empty name asks for the repository's usual template. */
export type FindTemplate = (kind: Kind, name: string) => { readonly path: string } | { readonly fault: string };

/** Where GitHub looks for them. */
const PLACES: Readonly<Record<Kind, RegExp>> = {
  issue: /^(\.github\/|docs\/)?issue_template(\/[^/]+)?\.(md|txt|ya?ml)$/i,
  pr: /^(\.github\/|docs\/)?pull_request_template(\/[^/]+)?\.(md|txt)$/i,
};
const FORM = /\.ya?ml$/i;

function namesOf(path: string, files: FileSource): string[] {
  const head = ifReadable(() => decodeText(files.read(path), path).slice(0, 2000)) ?? "";
  const file = baseName(path);
  return [file, file.replace(/\.\w+$/, ""), /^name:(.*)/m.exec(head)?.[1] ?? ""].map(plainWords);
}

/** Only a listed file can be chosen, so neither `..` nor a symbolic link leads out of the repository. */
export function templatesIn(files: FileSource): FindTemplate {
  return (kind, name) => {
    const known = files.paths.filter((path) => PLACES[kind].test(path) && !/\/config\.ya?ml$/i.test(path));
    const titled = known.map((thing) => ({ thing, names: namesOf(thing, files) }));
    const usual = known.filter((path) => /_template\.\w+$/i.test(path)).slice(0, 1);
    const byPath = files.paths.filter((path) => path === tidyPath(name) && /\.(md|txt|ya?ml)$/i.test(path));
    const byName = name === "" ? (usual[0] ? usual : known) : findByTitle(name, titled, "part");
    const [path, ...others] = byPath[0] ? byPath : byName;
    const noun = kind === "pr" ? "pull request" : "issue";
    if (!path && known.length === 0)
      return { fault: `The repository has no ${noun} template. Add one, or give a file's path.` };
    if (!path) return { fault: `There is no such template. The repository has ${someOf(known, 8)}.` };
    if (others.length > 0) return { fault: `It could be ${someOf([path, ...others], 8)}. Name one.` };
    return FORM.test(path)
      ? { fault: `${path} is an issue form, which only a person can fill in. Name a Markdown template.` }
      : { path };
  };
}

/** For when the repository's files are not at hand: a path is taken as given, and a name only if it was found before. */
export function templatesAmong(found: Readonly<Record<Kind, string | null>>): FindTemplate {
  return (kind, name) => {
    const [path, before] = [tidyPath(name), found[kind]];
    if (path.includes("/") && /\.(md|txt)$/i.test(path) && isSafePath(path)) return { path };
    const isSame = before !== null && ` ${plainWords(baseName(before))} `.includes(name ? ` ${plainWords(name)} ` : "");
    return isSame ? { path: before } : { fault: "Give the template's whole path in the repository." };
  };
}
