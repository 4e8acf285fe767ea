import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it, vi } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { requireGit } from "../../src/git/git.ts";
import { MECHANICAL_TRAILER } from "../../src/git/history.ts";
import { isMechanical } from "../../src/git/mechanical.ts";
import { readHistory } from "../../src/git/read-history.ts";
import { commitChanges, git, scratch, writeFiles } from "../support/repository.ts";

const page = (word: string) => Array.from({ length: 20 }, (_, line) => `${word} ${line} ${word}\n`).join("");
const historyOf = (directory: string, commit?: string) => readHistory(requireGit(directory), commit);
const years = (created: number | null, lastUpdated: number | null) => ({
  created: created && `${created}-01-01`,
  lastUpdated: lastUpdated && `${lastUpdated}-01-01`,
});

/** One commit a year, from 2001. */
function repository(...commits: Record<string, string | null>[]) {
  const directory = scratch();
  git(directory, ["init", "-q", "-b", "main"]);
  for (const [index, files] of commits.entries()) commitChanges(directory, files, `${2001 + index}-01-01T12:00:00Z`);
  return directory;
}

function cloneOf(origin: string, flag: string) {
  git(origin, ["config", "uploadpack.allowFilter", "true"]);
  const clone = scratch();
  git(clone, ["clone", "-q", flag, pathToFileURL(origin).href, "."]);
  return clone;
}

const MOVED_TWICE = repository(
  { "site/é 1.md": page("one"), "site/still.md": page("still"), "site/same.md": page("same"), "out.md": page("out") },
  { "site/é 1.md": null, "site/\n2.md": `${page("one")}more\n` },
  {},
  { "site/\n2.md": null, "site/3.md": `${page("one")}more\nyet\n`, "site/same.md": null, "site/as.md": page("same") },
  { "site/3.md": page("one"), "site/new.md": page("new") },
);

describe("dates and renames", () => {
  it("follow a file through every rename, in one pass, relative to a subfolder", () => {
    const checkout = requireGit(join(MOVED_TWICE, "site"));
    const asked = vi.spyOn(checkout, "attempt");
    const history = readHistory(checkout);
    expect(asked).not.toHaveBeenCalled();
    expect(history.dates("3.md")).toEqual(years(2001, 2005));
    expect(history.dates("still.md")).toEqual(years(2001, 2001));
    expect(history.dates("out.md")).toEqual(years(null, null));
    expect(history.formerPaths()).toEqual(["\n2.md", "same.md", "é 1.md"]);
    expect(["é 1.md", "\n2.md", "3.md"].map(history.renamedTo)).toEqual(["3.md", "3.md", null]);
    expect(history.shallow).toBe(false);
    expect(asked.mock.calls.filter(([args]) => args[0] === "log")).toHaveLength(1);
  });

  it("stop at the commit that is named", () => {
    const history = historyOf(MOVED_TWICE, git(MOVED_TWICE, ["rev-parse", "HEAD~3"]));
    expect(history.dates("site/\n2.md")).toEqual(years(2001, 2002));
    expect(history.dates("site/new.md")).toEqual(years(null, null));
  });

  it("do not depend on the user's settings", () => {
    const clone = cloneOf(MOVED_TWICE, "--no-tags");
    const settings = ["diff.renames=copies", "diff.renameLimit=1", "log.showRoot=false", "log.date=relative"];
    for (const setting of [...settings, "color.ui=always", "diff.orderFile=none", "log.diffMerges=m"]) {
      git(clone, ["config", ...setting.split("=")]);
    }
    expect(historyOf(clone).dates("site/3.md")).toEqual(years(2001, 2005));
  });

  it("use the author's own day", () => {
    const directory = repository();
    commitChanges(directory, { "a.md": "A" }, "2020-03-01T00:30:00+13:00");
    expect(historyOf(directory).dates("a.md").created).toBe("2020-03-01");
  });

  it("tell a new file from the one that had its name, and remember one that was restored", () => {
    const history = historyOf(
      repository(
        { "a.md": page("one"), "back.md": page("back"), "x.md": page("doomed") },
        { "a.md": null, "b.md": page("one"), "back.md": null, "x.md": null, "y.md": page("doomed") },
        { "a.md": page("second"), "back.md": page("back"), "y.md": null },
      ),
    );
    expect(["a.md", "b.md", "back.md"].map(history.dates)).toEqual([
      years(2003, 2003),
      years(2001, 2001),
      years(2001, 2003),
    ]);
    expect(history.formerPaths()).toEqual([]);
  });

  it("count an edit that a branch made under the old name, and not the merge", () => {
    const directory = repository({ "a.md": page("one") }, { "a.md": null, "b.md": page("one") });
    git(directory, ["switch", "-qc", "side", "HEAD^"]);
    git(
      writeFiles(directory, { "a.md": `${page("one")}more\n` }),
      ["commit", "-qam", "Edit", "--date=2003-01-01T12:00Z"],
      {
        env: { GIT_COMMITTER_DATE: "2090-01-01T00:00:00Z" },
      },
    );
    git(directory, ["switch", "-q", "main"]);
    git(directory, ["merge", "-q", "--no-edit", "side"]);
    expect(historyOf(directory).dates("b.md")).toEqual(years(2001, 2003));
  });

  it("take nothing from a shallow clone's oldest commit", () => {
    const history = historyOf(cloneOf(MOVED_TWICE, "--depth=2"));
    expect(history.shallow).toBe(true);
    const paths = ["site/still.md", "site/3.md", "site/new.md"];
    expect(paths.map(history.dates)).toEqual([years(null, null), years(null, 2005), years(2005, 2005)]);
    expect(historyOf(cloneOf(MOVED_TWICE, "--depth=1")).dates("site/new.md")).toEqual(years(null, null));
    expect(() => history.changedSince("HEAD~4")).toThrow(/shallow.*fetch-depth: 0/);
  });

  it("follow exact renames in a blobless clone, and fetch nothing", () => {
    const clone = cloneOf(MOVED_TWICE, "--filter=blob:none");
    const objects = git(clone, ["count-objects", "-v"]);
    expect(historyOf(clone).dates("site/as.md")).toEqual(years(2001, 2001));
    expect(git(clone, ["count-objects", "-v"])).toBe(objects);
  });

  it("follow the edited renames that a partial clone can see, and name the files that it cannot", () => {
    const big = page("big").repeat(50);
    const origin = repository(
      { "a.md": page("one"), "big.md": big },
      { "a.md": null, "b.md": `${page("one")}more\n`, "big.md": null, "large.md": `${big}more\n` },
    );
    const history = historyOf(cloneOf(origin, "--filter=blob:limit=2k"));
    expect([history.renamedTo("a.md"), history.untracedPaths()]).toEqual(["b.md", ["big.md"]]);
    expect(historyOf(origin).untracedPaths()).toEqual([]);
  });

  it("are unknown in a treeless clone, which counts as shallow", () => {
    const history = historyOf(cloneOf(MOVED_TWICE, "--filter=tree:0"));
    expect([history.shallow, history.dates("site/new.md")]).toEqual([true, years(null, null)]);
  });

  it("are unknown before the first commit", () => {
    expect(historyOf(repository()).dates("a.md")).toEqual(years(null, null));
  });
});

describe("a file's updates", () => {
  const directory = repository(
    { "a.md": page("one"), "other.md": "1" },
    { "a.md": `${page("one")}* Reviewed\n` },
    { "other.md": "2" },
    { "a.md": null, "b.md": `${page("one")}* Reviewed\n` },
    { "b.md": `${page("one")}- Reviewed\n` },
  );
  const [formatted, , unrelated, reviewed, first] = git(directory, ["rev-list", "HEAD"]).split("\n");
  writeFiles(directory, { "b.md": `${page("one")}- Checked\n` });
  git(directory, ["commit", "-qam", `Replace a word\n\n${MECHANICAL_TRAILER}`]);
  const list = `\ufeff${formatted.toUpperCase()} # Format\r\n# ${reviewed}\r\n${first}\r\n`;
  const tip = commitChanges(directory, { ".git-blame-ignore-revs": list, "a.md": "Another page" });

  it.each([undefined, tip])("leave out moves, ignored revisions and mechanical fixes (at %s)", (commit) => {
    const history = historyOf(directory, commit);
    expect(history.dates("b.md")).toEqual(years(2001, 2002));
    expect(history.updates("b.md")).toMatchObject([
      { id: reviewed, day: "2002-01-01", subject: "Edit pages", path: "a.md", sequence: 2 },
      { id: first, day: "2001-01-01", subject: "Edit pages", path: "a.md", sequence: 1 },
    ]);
    expect(history.revisions("b.md").map(({ sequence }) => sequence)).toEqual([6, 5, 2, 1]);
    expect(history.changedBy(first)).toEqual(["b.md", "other.md"]);
  });

  it("give its text at any commit, under the name that it had then", () => {
    const history = historyOf(directory);
    expect(history.textAt("b.md", first)).toBe(page("one"));
    expect(history.textAt("b.md", unrelated)).toBe(`${page("one")}* Reviewed\n`);
    expect(history.textAt("b.md", tip)).toBe(`${page("one")}- Checked\n`);
    expect([history.textAt("a.md", first), history.textAt("b.md", "f".repeat(40))]).toEqual([null, null]);
  });

  const ours = `Replace a word\n\n- a.md\n\n${MECHANICAL_TRAILER}\n\nContentHawk-Tree: 1\n`;
  it.each([
    [ours, true],
    [`Title (#3)\n\n* ${ours}\n* Merge branch 'main'\n\n* ${ours}`.replaceAll("\n", "\r\n"), true],
    [`Title (#3)\n\n* Checklist\n\n<!-- ${MECHANICAL_TRAILER} -->`, true],
    [`Title (#3)\n\n* ${ours}\n* Rewrite the introduction\n`, false],
    [`Squashed:\n\ncommit ${first}\n\n    Rewrite\n\ncommit ${tip}\n\n    ${MECHANICAL_TRAILER}\n`, false],
    [`Explain "${MECHANICAL_TRAILER}"`, false],
  ])("take %j for mechanical: %s", (message, expected) => {
    expect(isMechanical(message)).toBe(expected);
  });
});

describe("changes since a ref", () => {
  it("are ours alone, and include uncommitted work only for the checkout", () => {
    const directory = repository({ "site/a.md": "a", "site/b.md": "b", "site/c.md": "c", "site/gone.md": "gone" });
    git(directory, ["switch", "-qc", "other"]);
    commitChanges(directory, { "site/c.md": "theirs" });
    git(directory, ["switch", "-q", "main"]);
    const commit = commitChanges(directory, { "site/a.md": "ours", "site/gone.md": null, "out.md": "out" });
    writeFiles(directory, { "site/b.md": "unsaved", "site/new/d.md": "d", "out.md": "unsaved" });
    const site = join(directory, "site");
    expect([...historyOf(site, commit).changedSince("other")]).toEqual(["a.md"]);
    expect([...historyOf(site).changedSince("other")].sort()).toEqual(["a.md", "b.md", "new/d.md"]);
  });

  it.each(["v9", "--all", "^HEAD", "", "HEAD~1..HEAD", "HEAD:out.md", "a\0b"])("refuse %j", (ref) => {
    expect(() => historyOf(MOVED_TWICE).changedSince(ref)).toThrow(InputError);
  });
});
