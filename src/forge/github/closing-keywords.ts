const HIDDEN = /<!--[\s\S]*?-->|^ {0,3}(```|~~~)[\s\S]*?^ {0,3}\1|`[^`\n]*`/gm;
const CLOSING =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/[^\s/]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;

/** The issues of `repository` that GitHub closes when a PR with this body is merged into the default branch. */
export function issuesClosedBy(body: string, repository: string): number[] {
  return [...body.replace(HIDDEN, "…").matchAll(CLOSING)].flatMap(([, named, linked, number]) =>
    (named ?? linked ?? repository).toLowerCase() === repository.toLowerCase() ? Number(number) : [],
  );
}
