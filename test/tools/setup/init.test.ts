import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as prompts from "@clack/prompts";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { InputError, Interrupted } from "../../../src/core/errors.ts";
import { runInit } from "../../../src/hosts/cli/handlers/init.ts";
import { cliJson } from "../../support/product.ts";
import { commitChanges, git, scratch } from "../../support/repository.ts";
import { COPIES, JUDGE, RECORD, shellAt, userSite } from "./support.ts";

vi.mock("@clack/prompts", async (original) => ({
  ...(await original()),
  intro: vi.fn(),
  text: vi.fn(),
  select: vi.fn(),
  confirm: vi.fn(),
}));

const CONFIG = ".github/ContentHawk/config.yml";
const COMMAND = ".claude/commands/content-campaign.md";
const changesIn = (site) => git(site.directory, ["status", "--porcelain"]);
const usesOf = (text: string) => parse(text).jobs.judge.steps.at(-1).uses;

describe("a first set-up", () => {
  test("writes all that the workflows use, past the repository's ignore rules, and then has nothing to do", async () => {
    const site = userSite({ ".gitignore": "dist\n*.mjs\n" });
    const { warnings, text } = await site.init();
    expect([warnings, text]).toEqual([[], expect.stringContaining("get them onto trunk")]);
    commitChanges(site.directory, {});
    const tracked = git(site.directory, ["ls-files"]).split("\n");
    const workflows = tracked.filter((path) => path.startsWith(".github/workflows/"));
    const used = workflows.flatMap((path) => site.read(path).match(/(?<=uses: \.\/).*/g));
    expect([workflows.length, used.length]).toEqual([5, 6]);
    const needed = used.flatMap((folder) => [`${folder}/action.yml`, `${folder}/index.mjs`]);
    expect(tracked).toEqual(expect.arrayContaining([...needed, `${COPIES}/dist/main.mjs`, COMMAND, ".mcp.json"]));

    expect((await site.init()).text.trim()).toBe("Everything is up to date.");
    expect(changesIn(site)).toBe("");
  });

  test("finds the generator and the site's own keys, and a campaign then goes by them", async () => {
    const site = userSite({
      "hugo.toml": "title = 'Site'\n",
      "CHANGELOG.md": "# Changes\n",
      "content/a.md": "---\ntitle: A\nnextReview: 2031-01-01\nverifiedOn: 2021-02-03\n---\n",
    });
    expect((await site.init()).site).toMatchObject({ generators: ["Hugo"], contentRoots: ["content"] });
    expect(parse(site.read(CONFIG))).toEqual({ exclude: ["CHANGELOG.md"], keys: { lastUpdated: ["verifiedOn"] } });
    const { pages } = await cliJson(site.directory, ["preview", "--intent", "Find placeholder text"]);
    expect(pages.map(({ path }) => path).sort()).toEqual(["content/a.md", "docs/topic-001.md", "docs/topic-002.md"]);
    expect(pages.find(({ path }) => path === "content/a.md").lastUpdated).toBe("2021-02-03");
  });

  test("--from copies nothing, and --dry-run writes nothing", async () => {
    const site = userSite();
    expect((await site.init({ dryRun: true })).outcomes[JUDGE]).toBe("created");
    expect(changesIn(site)).toBe("");
    await site.init({ from: "acme/hawk@v1.2" });
    expect(usesOf(site.read(JUDGE))).toBe("acme/hawk/actions/judge@v1.2");
    expect(existsSync(join(site.directory, COPIES))).toBe(false);
  });

  test.each([
    [{ model: "anthropic:a" }, /add the secret CONTENTHAWK_MODEL_KEY\./],
    [{ model: "azure:a" }, /the variable CONTENTHAWK_MODEL_URL, the secret CONTENTHAWK_MODEL_KEY/],
    [{ model: "openai-compatible:a" }, /add the variable CONTENTHAWK_MODEL_URL\./],
    [{ model: "copilot" }, /billing policy/],
    [{ appToken: true }, /CONTENTHAWK_APP_CLIENT_ID, the secret CONTENTHAWK_APP_PRIVATE_KEY/],
  ])("%o is told what to set on GitHub", async (flags, step) => {
    expect((await userSite().init(flags)).text).toMatch(step);
  });

  test.each([
    [{ from: "acme/hawk" }, /owner\/repo@ref/],
    [{ model: "gpt" }, /provider:model-id/],
    [{ model: "openai:a' || 'b" }, /--model/],
    [{ shards: 0 }, /from 1 to 256/],
    [{ shards: "many" }, /--shards/],
    [{ branch: "two words" }, /--branch/],
  ])("%o is refused before anything is written", async (flags, remedy) => {
    const site = userSite();
    const error = await site.init(flags).catch((thrown) => thrown);
    expect([error instanceof InputError, error.message, changesIn(site)]).toEqual([
      true,
      expect.stringMatching(remedy),
      "",
    ]);
  });

  test("is refused below the top of the repository, and follows no link out of it", async () => {
    const [site, outside] = [userSite(), scratch()];
    await expect(runInit({}, shellAt(join(site.directory, "docs")))).rejects.toThrow(`Run init in ${site.directory}.`);
    symlinkSync(outside, join(site.directory, ".claude"));
    await expect(site.init()).rejects.toThrow("symbolic link");
    expect([readdirSync(outside), changesIn(site)]).toEqual([[], "?? .claude"]);
  });

  test("joins the other MCP servers, and leaves a file that it cannot read", async () => {
    const site = userSite({ ".mcp.json": '{\n\t"mcpServers": { "other": { "command": "x" } }\n}\n' });
    await site.init();
    expect(Object.keys(JSON.parse(site.read(".mcp.json")).mcpServers)).toEqual(["other", "contenthawk"]);
    site.write({ ".mcp.json": "{ unfinished" });
    expect((await site.init()).outcomes).toEqual({ ".mcp.json.new": "proposed" });
    expect(site.read(".mcp.json")).toBe("{ unfinished");
  });

  test("names the original's files in a command that removes them", async () => {
    const kept = [".github/ContentHawk/TODO/2026-03-05_Snapshot_a.md", ".github/workflows/deploy.yml"];
    const theirs = [
      ".github/workflows/content-judge.md",
      ".github/workflows/content-judge.lock.yml",
      ".github/actions/guard-open-pr/action.yml",
      COMMAND,
    ];
    const site = userSite(Object.fromEntries([...kept, ...theirs].map((path) => [path, "Theirs.\n"])));
    const removals = (await site.init()).warnings.at(-1).split("git rm ")[1].split(" ");
    expect(removals.toSorted()).toEqual(theirs.toSorted());
    git(site.directory, ["rm", ...removals]);
    const { warnings, outcomes } = await site.init();
    expect([warnings, outcomes]).toEqual([[], { [COMMAND]: "created", [`${COMMAND}.new`]: "removed" }]);
  });
});

describe("on a terminal", () => {
  test("asks what the flags left open, and --yes asks nothing", async () => {
    const site = userSite();
    vi.mocked(prompts.select).mockResolvedValueOnce("key");
    vi.mocked(prompts.text).mockResolvedValueOnce(" openai:a ");
    vi.mocked(prompts.confirm).mockResolvedValueOnce(true);
    const chosen = { defaultBranch: "live", model: "openai:a", appToken: true };
    expect((await site.init({ branch: "live" }, { interactive: true })).options).toEqual(chosen);
    expect((await site.init({ yes: true }, { interactive: true })).options).toEqual(chosen);
    expect(prompts.text).toHaveBeenCalledTimes(1);
    const { validate } = vi.mocked(prompts.text).mock.calls[0][0];
    expect([validate("gpt"), validate("google:a")]).toEqual([expect.stringContaining("provider:model-id"), undefined]);
  });

  test("Ctrl-C writes nothing", async () => {
    const site = userSite();
    vi.mocked(prompts.text).mockResolvedValueOnce(prompts.CANCEL_SYMBOL);
    await expect(site.init({}, { interactive: true })).rejects.toThrow(Interrupted);
    expect(changesIn(site)).toBe("");
  });
});

describe("an upgrade", () => {
  /** As if an earlier version had written the judge's workflow with another timeout, and a bundle of its own. */
  async function earlierSetUp() {
    const site = userSite();
    await site.init({ model: "openai:a" });
    const present = site.read(JUDGE);
    const earlier = present.replace("timeout-minutes: 70", "timeout-minutes: 60");
    const record = JSON.parse(site.read(RECORD));
    site.write({
      [JUDGE]: earlier,
      [RECORD]: JSON.stringify({ ...record, version: "0.0.1", originals: { ...record.originals, [JUDGE]: earlier } }),
      [`${COPIES}/dist/main.mjs`]: "// earlier\n",
      [`${COPIES}/dist/earlier.mjs`]: "// earlier\n",
    });
    return { site, present };
  }

  test("replaces what nobody edited, keeps the options and the settings, and repeats no first steps", async () => {
    const { site, present } = await earlierSetUp();
    site.write({ [CONFIG]: "maxOpenIssues: 3\n" });
    const { outcomes, text } = await site.init();
    expect(outcomes).toEqual({
      [JUDGE]: "updated",
      [RECORD]: "updated",
      [`${COPIES}/dist/main.mjs`]: "updated",
      [`${COPIES}/dist/earlier.mjs`]: "removed",
    });
    expect([site.read(JUDGE), site.read(CONFIG)]).toEqual([present, "maxOpenIssues: 3\n"]);
    expect(text).not.toMatch(/Settings|Start a campaign/);
    expect((await site.init({ appToken: true })).text).toContain("CONTENTHAWK_APP_PRIVATE_KEY");
  });

  test("merges the user's edits, in their line endings", async () => {
    const { site, present } = await earlierSetUp();
    const daily = (text: string) => text.replace("* * 1", "* * *").replaceAll("\n", "\r\n");
    site.edit(JUDGE, daily);
    expect((await site.init()).outcomes[JUDGE]).toBe("merged");
    expect(site.read(JUDGE)).toBe(daily(present));
    expect((await site.init()).files).toEqual([]);
  });

  test("proposes what it cannot merge, and says so until the proposal is dealt with", async () => {
    const { site, present } = await earlierSetUp();
    site.edit(JUDGE, (text) => text.replace("timeout-minutes: 60", "timeout-minutes: 90"));
    const edited = site.read(JUDGE);
    for (const _ of ["first", "again"]) {
      expect((await site.init()).warnings).toEqual([expect.stringContaining(`${JUDGE}.new`)]);
      expect([site.read(JUDGE), site.read(`${JUDGE}.new`)]).toEqual([edited, present]);
    }
    site.write({ [`${JUDGE}.new`]: null });
    expect([(await site.init()).files, site.read(JUDGE)]).toEqual([[], edited]);
  });

  test("clears a proposal that was taken whole", async () => {
    const site = userSite({ [JUDGE]: "name: Mine\n" });
    expect((await site.init()).outcomes[`${JUDGE}.new`]).toBe("proposed");
    site.write({ [JUDGE]: site.read(`${JUDGE}.new`) });
    expect((await site.init({ shards: 2 })).outcomes).toMatchObject({
      [JUDGE]: "updated",
      [`${JUDGE}.new`]: "removed",
    });
  });

  test("goes from copies to --from and back, leaving nothing behind", async () => {
    const site = userSite();
    await site.init();
    commitChanges(site.directory, {});
    await site.init({ from: "acme/hawk@v1" });
    expect(readdirSync(join(site.directory, ".github")).sort()).toEqual(["ContentHawk", "workflows"]);
    await site.init({ from: "copy" });
    expect(changesIn(site)).toBe("");
  });

  test("deletes no page on the record's word, and refuses a damaged record", async () => {
    const site = userSite({ "docs/a.md": "Mine.\n" });
    await site.init();
    const originals = { "docs/a.md": "Mine.\n", [`${COPIES}/../../../docs/a.md`]: "Mine.\n" };
    site.edit(RECORD, (text) => JSON.stringify({ ...JSON.parse(text), originals }));
    expect((await site.init()).outcomes).toEqual({ [RECORD]: "updated" });
    site.write({ [RECORD]: "<<<<<<< ours\n" });
    await expect(site.init()).rejects.toThrow("Restore it from git");
  });
});
