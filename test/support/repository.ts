import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

interface GitOptions {
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
}

const made: string[] = [];

export function removeScratch(): void {
  for (const directory of made.splice(0)) rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
}

/** An empty folder, removed once the test file has run. */
export function scratch(): string {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "hawk-")));
  made.push(directory);
  return directory;
}

export function identity(name: string, email = `${name}@example.com`): NodeJS.ProcessEnv {
  return { GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email, GIT_COMMITTER_NAME: name, GIT_COMMITTER_EMAIL: email };
}

/** Git as a person runs it, without this machine's own settings. */
export function gitBytes(cwd: string, args: readonly string[], { input, env }: GitOptions = {}): Buffer {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_")));
  return execFileSync(
    "git",
    ["-c", "core.quotePath=false", "-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args],
    {
      cwd,
      input,
      env: { ...inherited, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", ...identity("alice"), ...env },
      maxBuffer: 1 << 30,
      stdio: "pipe",
    },
  );
}

export function git(cwd: string, args: readonly string[], options?: GitOptions): string {
  return gitBytes(cwd, args, options).toString().trimEnd();
}

/** For commands whose failure is an answer. */
export function tryGit(cwd: string, args: readonly string[], options?: GitOptions): string | null {
  try {
    return git(cwd, args, options);
  } catch {
    return null;
  }
}

/** Null deletes a file. */
export function writeFiles(directory: string, files: Record<string, string | Buffer | null>): string {
  for (const [path, content] of Object.entries(files)) {
    const file = join(directory, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file);
    else writeFileSync(file, content);
  }
  return directory;
}

/** Makes `directory` a repository with one commit. */
export function commitAll(directory: string, branch = "main"): string {
  git(directory, ["init", "-q", "-b", branch]);
  appendFileSync(join(directory, ".git/config"), "[user]\nname = alice\nemail = alice@example.com\n");
  commitChanges(directory, {});
  return directory;
}

/** A person edits files and commits everything, on the checked-out branch. Returns the commit. */
export function commitChanges(directory: string, files: Record<string, string | Buffer | null>, date?: string): string {
  git(writeFiles(directory, files), ["add", "-A"]);
  git(directory, ["commit", "-q", "--allow-empty", "-m", "Edit pages", ...(date ? [`--date=${date}`] : [])]);
  return git(directory, ["rev-parse", "HEAD"]);
}
