/// <reference types="remark-mdx" />
import type { Nodes } from "mdast";
import { isRecord } from "../../../core/json.ts";
import { clip, oneLine } from "../../../core/text.ts";
import type { ParsedPage } from "./nodes.ts";
import { surplus } from "./surplus.ts";

interface Code {
  readonly source: string;
  /** Its syntax tree less its wording, so that an edit of a string or of JSX text leaves it the same. */
  readonly shape: string;
}

const NOT_SYNTAX = new Set(["start", "end", "loc", "range", "raw", "comments"]);
const WORDING = new Set(["Literal", "JSXText", "TemplateElement"]);
/** A string that names a file for the bundler is no mere wording. */
const MODULE_PATH = /^(?:\.{1,2}|@[\w-]+)\//;
/** Anything but plain data and plain HTML. */
const MAY_THROW = /"(?:Identifier|MemberExpression|CallExpression|NewExpression|Import\w+|Export\w+)"|"name":"[A-Z]/;

/** JavaScript that an MDX page did not have. It runs in the site's build, where a name that is not defined throws. */
export function mdxCodeAdded(before: ParsedPage, after: ParsedPage): string | null {
  const [had, has] = [before.nodes.flatMap(codeIn), after.nodes.flatMap(codeIn)];
  const known = new Set(had.map(({ shape }) => shape));
  const added = has.find(({ shape }) => !known.has(shape) && MAY_THROW.test(shape));
  if (added) return `they add JavaScript to an MDX page: ${clip(oneLine(added.source), 80)}. In prose, write \\{ for {`;

  const used = new Set(componentsOf(after));
  const orphaned = surplus(namesDefinedIn(before), namesDefinedIn(after)).find(
    (name) => used.has(name) || has.some(({ shape }) => shape.includes(`"name":"${name}"`)),
  );
  return orphaned ? `they remove the import or export of ${orphaned}, which the page still uses` : null;
}

/** Components that are new to the page. The build fails unless the site provides them to every page. */
export function newComponents(before: ParsedPage, after: ParsedPage): string[] {
  const known = new Set([...componentsOf(before), ...namesDefinedIn(before)]);
  return [...new Set(componentsOf(after))].filter((name) => !known.has(name));
}

function codeIn(node: Nodes): Code[] {
  if (node.type === "mdxjsEsm") return (node.data?.estree?.body ?? []).map((each) => codeOf(node.value, each));
  if (node.type === "mdxFlowExpression" || node.type === "mdxTextExpression")
    return [codeOf(`{${node.value}}`, node.data?.estree)];
  if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return [];
  return node.attributes.flatMap((attribute) => {
    const expression = attribute.type === "mdxJsxAttribute" ? attribute.value : attribute;
    return expression && typeof expression !== "string"
      ? [codeOf(`{${expression.value}}`, expression.data?.estree)]
      : [];
  });
}

function codeOf(source: string, tree: unknown): Code {
  const shape = JSON.stringify(tree ?? null, (key, value: unknown) => {
    if (NOT_SYNTAX.has(key)) return undefined;
    if (!isRecord(value)) return value;
    if (value.type === "Property" && !value.computed) return { value: value.value };
    const namesFile = key === "source" || MODULE_PATH.test(String(value.value));
    return WORDING.has(String(value.type)) && !namesFile ? "" : value;
  });
  return { source, shape };
}

function componentsOf({ nodes }: ParsedPage): string[] {
  return nodes
    .flatMap((node) =>
      node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement" ? (node.name ?? []) : [],
    )
    .flatMap((name) => /^[A-Z][\w$]*/.exec(name)?.[0] ?? []);
}

function namesDefinedIn({ nodes }: ParsedPage): string[] {
  const statements = nodes.flatMap((node) => (node.type === "mdxjsEsm" ? (node.data?.estree?.body ?? []) : []));
  return statements.flatMap((statement) => {
    if (statement.type === "ImportDeclaration") return statement.specifiers.map(({ local }) => local.name);
    const declaration = statement.type === "ExportNamedDeclaration" ? statement.declaration : null;
    if (declaration?.type !== "VariableDeclaration") return declaration?.id.name ?? [];
    return declaration.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
  });
}
