import { spawnSync } from "node:child_process";
import { build } from "esbuild";
import { expect, test } from "vitest";

const FOLDER = "src/tools/report/browser";

async function bundled(entry) {
  // Names are kept: esbuild picks short ones from all the text it reads, so an unrelated edit would change them.
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}/${entry}`],
    bundle: true,
    write: false,
    minifyWhitespace: true,
    target: ["chrome123", "firefox120", "safari17.5"],
  });
  return outputFiles[0].text.trim();
}

test("bundle.json is what the browser's sources build to (vitest -u builds it again)", async () => {
  const bundle = { script: await bundled("main.js"), styles: await bundled("main.css") };
  await expect(`${JSON.stringify(bundle, null, 2)}\n`).toMatchFileSnapshot(`../../../${FOLDER}/bundle.json`);
});

test("the browser's script type-checks against the DOM", () => {
  const tsc = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", FOLDER], { encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
