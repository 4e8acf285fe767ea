import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { UnreadablePage } from "../../src/core/errors.ts";
import { commitFiles } from "../../src/git/commit-files.ts";
import { requireGit } from "../../src/git/git.ts";
import { treeEntries } from "../../src/git/objects.ts";
import { commitAll, commitChanges, git, scratch, writeFiles } from "../support/repository.ts";

function open(directory: string, commit = "HEAD", fetched?: Map<string, Buffer>) {
  const checkout = requireGit(directory);
  const entries = treeEntries(checkout, commit);
  const asked = vi.spyOn(checkout, "attempt");
  return { files: commitFiles(checkout, entries, fetched), processes: () => asked.mock.calls.length };
}

describe("a commit's files", () => {
  it.each(["sha1", "sha256"])("come from the working tree, even with CRLF, in a %s repository", (format) => {
    const directory = writeFiles(scratch(), { "a.md": "é\nb\n", "crlf.md": "a\r\n" });
    git(directory, ["init", "-q", "-b", "main", `--object-format=${format}`]);
    writeFiles(commitAll(directory), { "a.md": "é\r\nb\r\n" });
    const { files, processes } = open(directory);
    expect(files.paths.map((path) => files.read(path).toString())).toEqual(["é\nb\n", "a\r\n"]);
    expect(processes()).toBe(0);
  });

  it("are as committed, whatever has become of the working files", () => {
    const text = fc
      .array(fc.constantFrom("a", "\n", "\r\n", "\r", "\0", "é"), { maxLength: 4 })
      .map((all) => all.join(""));
    const pairs = fc.sample(fc.tuple(text, fc.option(text)), 300);
    const named = (side: 0 | 1) => Object.fromEntries(pairs.map((pair, index) => [`${index}.md`, pair[side]]));
    const { files } = open(writeFiles(commitAll(writeFiles(scratch(), named(0))), named(1)));
    expect(Object.fromEntries(files.paths.map((path) => [path, files.read(path).toString()]))).toEqual(named(0));
  });

  it("cost few processes when every file differs, in whatever order they are read", () => {
    const pages = (word: string) => Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`${n}.md`, word + n]));
    const { files, processes } = open(writeFiles(commitAll(writeFiles(scratch(), pages("old"))), pages("new")));
    for (const path of files.paths.toReversed()) expect(`${files.read(path)}.md`).toBe(`old${path}`);
    expect(processes()).toBeLessThan(20);
  });

  it("list links apart, and never read through what has taken a file's place", () => {
    const directory = writeFiles(scratch(), { "a.md": "A", "b.md": "B" });
    symlinkSync("a.md", join(directory, "link.md"));
    commitAll(directory);
    for (const path of ["a.md", "b.md"]) rmSync(join(directory, path));
    symlinkSync("link.md", join(directory, "a.md"));
    mkdirSync(join(directory, "b.md"));
    const { files } = open(directory);
    expect([files.paths, files.links]).toEqual([["a.md", "b.md"], ["link.md"]]);
    expect(`${files.read("a.md")}${files.read("b.md")}`).toBe("AB");
    expect(() => files.read("link.md")).toThrow(UnreadablePage);
  });

  it("are never fetched by a blobless clone, but may be handed in", () => {
    const origin = commitAll(writeFiles(scratch(), { "a.md": "old a", "b.md": "old b", "c.md": "C" }));
    commitChanges(origin, { "a.md": "new a", "b.md": "new b" });
    git(origin, ["config", "uploadpack.allowFilter", "true"]);
    const clone = scratch();
    git(clone, ["clone", "-q", "--filter=blob:none", pathToFileURL(origin).href, "."]);
    const fetched = new Map([[git(origin, ["rev-parse", "HEAD^:b.md"]), Buffer.from("old b")]]);
    const { files } = open(writeFiles(clone, { "c.md": "edited" }), "HEAD^", fetched);
    expect(() => files.read("a.md")).toThrow(/a.md was not read: this clone does not hold it/);
    expect(`${files.read("b.md")} ${files.read("c.md")}`).toBe("old b C");
  });
});
