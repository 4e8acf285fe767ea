// Reads what a JavaScript or TypeScript module exports, without running it.
import { parse } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import { evaluate, type Scope, scopeOf } from "./script-values.ts";
import { type ConfigEntry, type ConfigNode, entriesOf, type MaybeNode, nodeAt } from "./tree.ts";

/** A module's exports by name, with `default` among them. Undefined for a package, or a file that cannot be read. */
export type Importer = (specifier: string) => Promise<MaybeNode>;

function statementsOf(path: string, text: string): Statement[] | undefined {
  try {
    const plugins = /\.[cm]?ts$/.test(path) ? (["typescript"] as const) : (["typescript", "jsx"] as const);
    return parse(text, { sourceType: "unambiguous", errorRecovery: true, plugins: [...plugins] }).program.body;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function importScope(statements: readonly Statement[], path: string, text: string, load: Importer): Scope {
  const variables: Scope["variables"] = new Map();
  for (const statement of statements) {
    if (statement.type !== "ImportDeclaration") continue;
    for (const each of statement.specifiers) {
      const name = each.type === "ImportSpecifier" ? nameOf(each.imported) : "default";
      variables.set(each.local.name, async () => {
        const exports = await load(statement.source.value);
        return each.type === "ImportNamespaceSpecifier" ? exports : nodeAt(exports, name);
      });
    }
  }
  return { path, text, variables, require: async (specifier) => nodeAt(await load(specifier), "default") };
}

function nameOf(node: Node): string {
  return node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : "";
}

function exportsOf(statement: Statement, text: string): [name: string, value: Node][] {
  if (statement.type === "ExportDefaultDeclaration") return [["default", statement.declaration]];
  if (statement.type === "ExpressionStatement" && statement.expression.type === "AssignmentExpression") {
    const { left, right } = statement.expression;
    const name = /^(?:module\.exports$|(?:module\.)?exports\.(\w+)$)/.exec(text.slice(left.start ?? 0, left.end ?? 0));
    return name ? [[name[1] ?? "default", right]] : [];
  }
  if (statement.type !== "ExportNamedDeclaration" || statement.source) return [];
  const { declaration, specifiers } = statement;
  if (declaration?.type === "VariableDeclaration") return declaration.declarations.map(({ id }) => [nameOf(id), id]);
  if (declaration?.type === "FunctionDeclaration" && declaration.id) return [[declaration.id.name, declaration.id]];
  return specifiers.flatMap((each) => (each.type === "ExportSpecifier" ? [[nameOf(each.exported), each.local]] : []));
}

/** A map of the module's exports. */
export async function parseScript(path: string, text: string, load: Importer): Promise<MaybeNode> {
  const statements = statementsOf(path, text);
  if (!statements) return undefined;
  const scope = scopeOf(statements, importScope(statements, path, text, load));
  const whole = { path, start: 0, end: text.length };
  const entries: ConfigEntry[] = [];
  const add = (name: string, value: ConfigNode): number =>
    entries.push({ key: { ...whole, end: 0, kind: "string", value: name }, value });
  for (const [name, node] of statements.flatMap((statement) => exportsOf(statement, text))) {
    add(name, await evaluate(node, scope));
  }
  const named: ConfigNode = { ...whole, kind: "map", entries: [...entries] };
  if (nodeAt(named, "default") === undefined) add("default", named);
  // What `module.exports` holds can be imported by name too.
  return { ...named, entries: [...entriesOf(nodeAt(named, "default")), ...entries] };
}
