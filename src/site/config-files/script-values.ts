// The value of an expression, as far as literals, variables and spreads show it. A function stands for what it returns.
import type { CallExpression, Node, ObjectExpression, Statement } from "@babel/types";
import { type ConfigEntry, type ConfigNode, entriesOf, type MaybeNode, nodeAt, type Place } from "./tree.ts";

export interface Scope {
  readonly path: string;
  readonly text: string;
  readonly variables: Map<string, () => Promise<MaybeNode>>;
  require(specifier: string): Promise<MaybeNode>;
}

export function scopeOf(statements: readonly Statement[], outer: Scope): Scope {
  const scope = { ...outer, variables: new Map(outer.variables) };
  function declare(name: string, node: Node): void {
    scope.variables.set(name, async () => {
      // While it is being worked out it has no value, which ends a loop.
      let value: MaybeNode;
      scope.variables.set(name, async () => value);
      value = await evaluate(node, scope);
      return value;
    });
  }
  for (const statement of statements) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type === "FunctionDeclaration" && node.id) declare(node.id.name, node);
    if (node?.type !== "VariableDeclaration") continue;
    for (const { id, init } of node.declarations) if (id.type === "Identifier" && init) declare(id.name, init);
  }
  return scope;
}

function placeOf({ start, end }: Node, { path }: Scope, quote = 0): Place {
  return { path, start: (start ?? 0) + quote, end: (end ?? 0) - quote };
}

export async function evaluate(node: Node, scope: Scope): Promise<ConfigNode> {
  return (await knownValue(node, scope)) ?? { ...placeOf(node, scope), kind: "computed" };
}

async function knownValue(node: Node, scope: Scope): Promise<MaybeNode> {
  switch (node.type) {
    case "StringLiteral":
      return { ...placeOf(node, scope, 1), kind: "string", value: node.value };
    case "TemplateLiteral": {
      const value = node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
      return typeof value === "string" ? { ...placeOf(node, scope, 1), kind: "string", value } : undefined;
    }
    case "NumericLiteral":
    case "BooleanLiteral":
      return { ...placeOf(node, scope), kind: "scalar", value: node.value };
    case "NullLiteral":
      return { ...placeOf(node, scope), kind: "scalar", value: null };
    case "ArrayExpression":
      return { ...placeOf(node, scope), kind: "list", items: await itemsFor(node.elements, scope) };
    case "ObjectExpression":
      return mapFor(node, scope);
    case "Identifier":
      return scope.variables.get(node.name)?.();
    case "MemberExpression":
      return node.computed || node.property.type !== "Identifier"
        ? undefined
        : nodeAt(await knownValue(node.object, scope), node.property.name);
    case "CallExpression":
      return callFor(node, scope);
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
      return knownValue(node.expression, scope);
    case "AwaitExpression":
      return knownValue(node.argument, scope);
    case "ArrowFunctionExpression":
    case "FunctionExpression":
    case "FunctionDeclaration":
    case "ObjectMethod":
      return knownValue(node.body, scope);
    case "BlockStatement": {
      const returned = node.body.find((statement) => statement.type === "ReturnStatement")?.argument;
      return returned ? knownValue(returned, scopeOf(node.body, scope)) : undefined;
    }
    default:
      return undefined;
  }
}

async function itemsFor(elements: readonly (Node | null)[], scope: Scope): Promise<ConfigNode[]> {
  const items: (readonly ConfigNode[])[] = [];
  for (const element of elements.filter((each) => each !== null)) {
    const value = await evaluate(element.type === "SpreadElement" ? element.argument : element, scope);
    items.push(element.type === "SpreadElement" && value.kind === "list" ? value.items : [value]);
  }
  return items.flat();
}

async function mapFor(node: ObjectExpression, scope: Scope): Promise<ConfigNode> {
  const entries: ConfigEntry[] = [];
  let partial = false;
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      const spread = await evaluate(property.argument, scope);
      entries.push(...entriesOf(spread));
      partial ||= spread.kind !== "map" || spread.partial === true;
      continue;
    }
    const key: ConfigNode =
      property.key.type === "Identifier" && !property.computed
        ? { ...placeOf(property.key, scope), kind: "string", value: property.key.name }
        : await evaluate(property.key, scope);
    const value = await evaluate(property.type === "ObjectMethod" ? property : property.value, scope);
    if (key.kind === "string") entries.push({ key, value });
    else partial = true;
  }
  return { ...placeOf(node, scope), kind: "map", entries, partial };
}

async function callFor(node: CallExpression, scope: Scope): Promise<MaybeNode> {
  const { start, end } = placeOf(node.callee, scope);
  const name = scope.text.slice(start, end);
  const items = await itemsFor(node.arguments, scope);
  const [first] = items;
  if (name === "require" && first?.kind === "string") return scope.require(first.value);
  // With no arguments, a function of the site's own gives what it returns.
  const returned = items.length === 0 ? await scope.variables.get(name)?.() : undefined;
  return returned ?? { ...placeOf(node, scope), kind: "call", name, items };
}
