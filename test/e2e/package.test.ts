// The packed package, unpacked where no other package can be reached, as an install without a network would leave it.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { pages, RENAME } from "../support/pages.ts";
import { bareEnv, inProject, node, succeeded } from "../support/product.ts";
import { commitAll, scratch, writeFiles } from "../support/repository.ts";

const consumer = scratch();
const installed = join(consumer, "node_modules/contenthawk");
const manifest = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
const site = () => commitAll(writeFiles(scratch(), pages(2)));
const contenthawk = async (cwd: string, ...args: string[]) =>
  succeeded(await node([join(installed, manifest.bin.contenthawk), ...args], { cwd }));
let packed: string[];

beforeAll(() => {
  // From a copy without scripts: some versions of npm run `prepare` regardless, which would rebuild under other tests.
  const source = writeFiles(scratch(), { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of readdirSync(inProject("")).filter((name) => !/^(node_modules|\.git|package\.json)$/.test(name)))
    cpSync(inProject(name), join(source, name), { recursive: true });
  const output = execFileSync("npm", ["pack", "--json", "--offline", "--no-update-notifier"], {
    cwd: source,
    env: bareEnv(),
  });
  const [{ filename, files }] = JSON.parse(output.toString());
  packed = files.map(({ path }) => path);
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", join(source, filename), "--strip-components=1"], { cwd: installed });
});

test("it holds what its manifest names and the bundled packages' licences, and no source or test", () => {
  const named = JSON.stringify(manifest.exports).match(/(?<=:"\.\/)[^"]+/g);
  const licences = ["LICENSE", "dist/licenses.txt", "actions/dist/licenses.txt"];
  expect(packed).toEqual(expect.arrayContaining([...named, ...licences, "app.yml", "actions/dist/main.mjs"]));
  expect(packed.filter((path) => /^(src|test|bench|scripts|\.)/.test(path))).toEqual([]);
});

test("it runs a campaign, and sets a repository up", async () => {
  const directory = site();
  const { stdout } = await contenthawk(directory, "run", "--intent", RENAME, "--merge", "--json");
  expect(JSON.parse(stdout).campaigns).toMatchObject([{ done: true, rows: { issue: 2 } }]);
  await contenthawk(directory, "init", "--yes");
  expect(existsSync(join(directory, ".github/actions/contenthawk/judge/action.yml"))).toBe(true);
  expect((await contenthawk(directory, "doctor")).stdout).toMatch(/^ok +workflows/m);
});

test("a build without its tools, as in a global install from git, says what to do", async () => {
  const bare = writeFiles(scratch(), { "build.mjs": readFileSync(inProject("scripts/build.mjs")) });
  const { code, output } = await node(["build.mjs"], { cwd: bare });
  expect([code, output]).toEqual([1, expect.stringMatching(/^[^\n]*npm pack GIT_URL[^\n]*\n$/)]);
});

test("a strict consumer type-checks against the library, and runs", async () => {
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [] };
  writeFiles(consumer, {
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "use.mts": `import { type Finding, InputError, preview } from "contenthawk";
      const directory = ${JSON.stringify(site())};
      const findings: readonly Finding[] = (await preview({ directory, intent: ${JSON.stringify(RENAME)} })).findings;
      // @ts-expect-error A limit is a number.
      const error = await preview({ directory, limit: "some" }).catch((thrown: unknown) => thrown);
      console.log(findings.length + " " + (error instanceof InputError));`,
  });
  succeeded(await node([inProject("node_modules/typescript/bin/tsc")], { cwd: consumer }));
  expect((await node(["use.mjs"], { cwd: consumer })).output).toBe("2 true\n");
});
