import type { Log } from "../core/log.ts";
import type { Git } from "../git/git.ts";
import { hasCommit } from "../git/objects.ts";
import { complaintOf } from "../git/spawn.ts";

interface Access {
  readonly token: string;
  readonly env: NodeJS.ProcessEnv;
  readonly log: Log;
}

/** Deepens an action's checkout, and brings it a commit that was pushed after it was made. Its files stay as they are. */
export function historyFetcher(git: Git, { token, env, log }: Access): (commit: string) => void {
  // Git sends the header to this server alone. An empty value first drops the one that the checkout may have saved.
  const header = `http.${env.GITHUB_SERVER_URL ?? "https://github.com"}/.extraheader`;
  const settings = ["-c", `${header}=`, `--config-env=${header}=CONTENTHAWK_GIT_HEADER`];
  const variables = {
    CONTENTHAWK_GIT_HEADER: `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
    GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
    GIT_TERMINAL_PROMPT: "0",
  };
  return (commit) => {
    const isShallow = git.run(["rev-parse", "--is-shallow-repository"]) === "true";
    if (!isShallow && hasCommit(git, commit)) return;
    const fetch = ["fetch", "--quiet", "--tags", "--no-auto-gc", ...(isShallow ? ["--unshallow"] : [])];
    const result = git.attempt([...settings, ...fetch, "origin", "+refs/heads/*:refs/remotes/origin/*"], {
      env: variables,
    });
    if (result.status !== 0)
      log.warn(`The history that this campaign needs could not be fetched: ${complaintOf(result)}`);
  };
}
