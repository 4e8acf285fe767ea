// Routes with wildcards, as hosts and routers write them: `*`, `:name`, `:name*`, `(.*)`, `[name]` and `[...name]`.

const WILDCARD =
  /(\/?)(?::([a-z]\w*)(\((?:[^()]|\([^()]*\))*\))?([*+?]?)|\[(\.\.\.)?(\w+)\]|\*{1,2}|\((?:[^()]|\([^()]*\))*\))/gi;
const REFERENCE = /:([a-z]\w*)(?:\([^()]*\))?[*+?]?|\[(?:\.\.\.)?(\w+)\]|\$(\d)|\*/gi;
const MAX_WILDCARDS = 4;

export function hasWildcard(route: string): boolean {
  return /[*([]|:[a-z]/i.test(route);
}

const escaped = (text: string): string => text.replace(/[^\w/-]/g, "\\$&");

/** Gives `to`, filled in, for a route that matches `from`. A site's own regular expressions are never run. */
export function routePattern(from: string, to: string): (route: string) => string | undefined {
  const bare = from.replace(/(?<=.)\/$/, "");
  const names: string[] = [];
  let [source, position] = ["", 0];
  for (const { index, 0: all, 1: slash = "", 2: name, 3: group = "", 4: count, 5: dots, 6: bracketed } of bare.matchAll(
    WILDCARD,
  )) {
    const isMany = name
      ? count === "*" || count === "+" || /^\(\.[*+]\)$/.test(group)
      : bracketed
        ? dots !== undefined
        : /\*|\.\+/.test(all);
    const isOptional = count === "?" || (isMany && count !== "+");
    const choices = /^\(((?:[\w.-]+\|)*[\w.-]+)\)$/.exec(name ? group : all.slice(slash.length))?.[1];
    const part = choices?.replaceAll(".", "\\.") ?? (isMany ? ".*" : "[^/]+");
    source += `${escaped(bare.slice(position, index))}(?:${slash}(${part}))${isOptional ? "?" : ""}`;
    names.push(name ?? bracketed ?? "splat");
    position = index + all.length;
  }
  if (names.length > MAX_WILDCARDS) return () => undefined;
  const pattern = new RegExp(`^${source}${escaped(bare.slice(position))}/?$`, "i");
  return (route) => {
    const values = pattern.exec(route);
    if (values === null) return undefined;
    return to.replace(REFERENCE, (all, named?: string, bracketed?: string, number?: string) => {
      const position = number ? Number(number) : names.indexOf(named ?? bracketed ?? "splat") + 1;
      return position === 0 ? all : (values[position] ?? "");
    });
  };
}
