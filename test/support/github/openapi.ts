// Holds a request to GitHub's own description of its API.
import { createRequire } from "node:module";
import { Ajv, type ValidateFunction } from "ajv";
import type { Request } from "./serve.ts";

const description = createRequire(import.meta.url)("@octokit/openapi/generated/api.github.com.json");
const options = { strict: false, validateFormats: false, allErrors: true };
const [forBodies, forAddresses] = [new Ajv(options), new Ajv({ ...options, coerceTypes: true })];

const dereferenced = (node) =>
  node?.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], description) ?? node;

/** OpenAPI 3.0 as JSON Schema, closed: GitHub ignores a field that it does not know, which would hide a misspelling. */
function toSchema(node) {
  const { nullable, properties, items, oneOf, anyOf, ...rest } = dereferenced(node);
  const fields =
    properties && Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, toSchema(field)]));
  const schema = {
    ...rest,
    ...(fields && { properties: fields, additionalProperties: false }),
    ...(items && { items: toSchema(items) }),
    ...((oneOf ?? anyOf) && { anyOf: (oneOf ?? anyOf).map(toSchema) }),
  };
  return nullable ? { anyOf: [schema, { type: "null" }] } : schema;
}

const operations = Object.entries(description.paths)
  .filter(([template]) => /^\/(repos|app)\//.test(template))
  .flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const parameters = (operation.parameters ?? []).map(dereferenced);
      const spansSlashes = (name) => parameters.find((parameter) => parameter.name === name)?.["x-multi-segment"];
      const pattern = template.replace(
        /\{([\w-]+)\}/g,
        (_, name) => `(?<${name.replaceAll("-", "_")}>${spansSlashes(name) ? ".+" : "[^/]+"})`,
      );
      return {
        method: method.toUpperCase(),
        operation,
        parameters,
        pattern: new RegExp(`^${pattern}$`),
        literal: template.replace(/\{.*?\}/g, "").length,
      };
    }),
  )
  .sort((a, b) => b.literal - a.literal);

const compiled = new Map<object, { address: ValidateFunction; body: ValidateFunction }>();

function validatorsOf({ operation, parameters }) {
  if (!compiled.has(operation)) {
    const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
    const body = operation.requestBody?.content["application/json"].schema ?? { properties: {} };
    compiled.set(operation, {
      address: forAddresses.compile(toSchema({ properties })),
      body: forBodies.compile(toSchema(body)),
    });
  }
  return compiled.get(operation);
}

/** What is wrong with a request about a repository or an App; nothing if GitHub describes it. */
export function faultsOf({ method, url, body }: Pick<Request, "method" | "url" | "body">): string[] {
  const route = operations.find((entry) => entry.method === method && entry.pattern.test(url.pathname));
  if (!route) return [`${method} ${url.pathname}: no such operation`];
  const validate = validatorsOf(route);
  validate.address({ ...url.pathname.match(route.pattern).groups, ...Object.fromEntries(url.searchParams) });
  validate.body(body);
  const errors = [...(validate.address.errors ?? []), ...(validate.body.errors ?? [])];
  if (route.operation.deprecated) return [`${route.operation.operationId}: deprecated`];
  return errors.map(
    ({ instancePath, message, params }) =>
      `${route.operation.operationId}: ${instancePath} ${message} ${JSON.stringify(params)}`,
  );
}
