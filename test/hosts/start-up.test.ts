import { build } from "esbuild";
import { expect, test } from "vitest";
import { inProject } from "../support/product.ts";

const HEAVY =
  /node_modules\/(yaml|smol-toml|remark|micromark|zod\/v4\/classic|ai|@ai-sdk|probot|@modelcontextprotocol)\//;

test.each([
  "src/hosts/cli/main.ts",
  "src/hosts/action/main.ts",
  ...["judge", "pr-creator", "fixer", "snapshot-done"].map((stage) => `src/stages/${stage}.ts`),
])("%s loads no parser or provider until it has work", async (entry) => {
  const options = { bundle: true, write: false, metafile: true, platform: "node", format: "esm" } as const;
  const { metafile } = await build({ ...options, absWorkingDir: inProject(""), entryPoints: [entry] });
  const loaded = new Set([entry]);
  for (const file of loaded) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? []) if (kind !== "dynamic-import") loaded.add(path);
  }
  expect(loaded.size).toBeGreaterThan(10);
  expect([...loaded].find((path) => HEAVY.test(path))).toBeUndefined();
});
