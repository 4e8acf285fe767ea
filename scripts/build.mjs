// Bundles the command line and the library into dist/, and the actions into actions/dist/. Split bundles start quickly,
// as a run loads only the chunks that it needs.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// npm also runs this as `prepare`, and leaves the build's tools out when it installs from git with --global.
const { build } = await import("esbuild").catch((error) => {
  if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  console.error(
    'The build tools are not installed. In a checkout, run "npm ci --include=dev". To install globally from git, ' +
      'run "npm pack GIT_URL", then "npm install --global" on the file that it names.',
  );
  process.exit(1);
});

const SHARED = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Some packages name a CommonJS build first that cannot be bundled, jsonc-parser among them.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);',
  },
};

const STAND_INS = {
  // The actions bring their own transport (src/hosts/action/transport.ts), so the toolkit's is never called.
  undici: "export class ProxyAgent {}; export const fetch = undefined;",
  // We send requests by their routes, and need no method for each of GitHub's thousand.
  "@octokit/plugin-rest-endpoint-methods": "export const restEndpointMethods = () => ({});",
  // Importing this as a module reads all its exports, and one of them starts `fetch`.
  http: 'module.exports = require("node:http");',
};

/** Keeps what the actions do not use of GitHub's toolkit out of their start-up. */
const leanToolkit = {
  name: "lean-toolkit",
  setup({ onResolve, onLoad }) {
    const namespace = "stand-in";
    onResolve({ filter: /^(undici|@octokit\/plugin-rest-endpoint-methods)$/ }, ({ path, importer }) =>
      importer.includes("@actions") ? { path, namespace } : null,
    );
    onResolve({ filter: /^(node:)?http$/ }, ({ kind }) =>
      kind === "import-statement" ? { path: "http", namespace } : null,
    );
    onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

/** Parts of libraries that we never call, and that every run would spend some 50 ms loading. */
const leanLibraries = {
  name: "lean-libraries",
  setup({ onResolve, onLoad }) {
    const namespace = "unused";
    // We give gray-matter a YAML engine of our own.
    onResolve({ filter: /^js-yaml$/ }, ({ path, importer }) =>
      importer.includes("gray-matter") ? { path, namespace } : null,
    );
    onLoad({ filter: /./, namespace }, () => ({ contents: "exports.safeLoad = exports.safeDump = () => {};" }));
    // zod's messages in sixty languages.
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: 'export { default as en } from "./en.js";' }));
  },
};

async function bundle(outdir, options) {
  rmSync(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    ...SHARED,
    outdir,
    ...options,
    plugins: [leanLibraries, ...(options.plugins ?? [])],
  });
  copyFileSync("src/checks/own/worker.mjs", join(outdir, "worker.mjs"));
  copyFileSync("src/git/batch-worker.mjs", join(outdir, "batch-worker.mjs"));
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
  const sources = ["src/index.ts", "src/api/library/types.ts", "src/core/errors.ts"];
  const flags = ["--ignoreConfig", "--noCheck", "--noResolve", "--declaration", "--emitDeclarationOnly"];
  const output = ["--rootDir", "src", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, ...output, ...sources], {
    stdio: "inherit",
  });
}

await Promise.all([
  bundle("dist", { entryPoints: { cli: "src/hosts/cli/main.ts", index: "src/index.ts" }, external: ["probot"] }),
  bundle("actions/dist", {
    entryPoints: { main: "src/hosts/action/main.ts" },
    // This bundle is committed, so its size matters more than the time that keeping names costs.
    minifyIdentifiers: true,
    keepNames: true,
    outExtension: { ".js": ".mjs" },
    plugins: [leanToolkit],
  }),
]);
chmodSync("dist/cli.js", 0o755);
declareTypes();
