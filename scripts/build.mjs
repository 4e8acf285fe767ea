// Bundles the command line and the library into dist/, and the actions into actions/dist/. Split bundles start quickly,
// as a run loads only the chunks that it needs.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const SHARED = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minify: true,
  keepNames: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
  },
};

async function bundle(outdir, options) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({ ...SHARED, outdir, ...options });
  writeFileSync(join(outdir, "licenses.txt"), licensesOf(Object.keys(metafile.inputs)));
}

function licensesOf(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...packages]
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
      const texts = files
        .sort()
        .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
      return [`${name} ${version} (${license})`, ...texts].join("\n\n");
    });
  return `${[...new Set(notices)].sort().join("\n\n----\n\n")}\n`;
}

/** The public types reach no other file, so nothing else is read. `npm run typecheck` does the checking. */
function declareTypes() {
  const sources = ["src/index.ts", "src/hosts/library/types.ts", "src/base/errors.ts"];
  const flags = ["--ignoreConfig", "--noCheck", "--noResolve", "--declaration", "--emitDeclarationOnly"];
  const output = ["--rootDir", "src", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, ...output, ...sources], {
    stdio: "inherit",
  });
}

await Promise.all([
  bundle("dist", { entryPoints: { cli: "src/hosts/cli/main.ts", index: "src/index.ts" }, external: ["probot"] }),
  bundle("actions/dist", { entryPoints: { main: "src/hosts/action/main.ts" }, outExtension: { ".js": ".mjs" } }),
]);
chmodSync("dist/cli.js", 0o755);
declareTypes();
