import { SystemicError } from "../../core/errors.ts";
import type { Tracker } from "../forge.ts";
import type { Api } from "./api.ts";
import type { Reply } from "./exchange.ts";
import { createMemo } from "./memo.ts";
import { notGitHub, nullOn, REMEDIES } from "./refusal.ts";
import type { Reads } from "./routes.ts";

/** The repository's settings and its people, each asked for once. */
export interface Repository extends Pick<Tracker, "canWrite" | "assertCanCreate"> {
  defaultBranchName(): Promise<string>;
}

export function openRepository(api: Api): Repository {
  const records = createMemo<{ body: Reads[""]; headers: Reply["headers"] }>(1);
  const writers = createMemo<boolean>(1000);
  const record = () =>
    records.get("", async () => {
      const reply = await api.readWithHeaders("");
      if (typeof reply.body?.default_branch !== "string") throw notGitHub(api.repository);
      return reply;
    });

  async function obstacleTo(what: "issues" | "pulls"): Promise<string | null> {
    const { body, headers } = await record();
    if (body.archived) return REMEDIES.archived;
    if (what === "issues" && body.has_issues === false) return REMEDIES.issuesOff;
    if (what === "pulls" && body.has_pull_requests === false) return REMEDIES.pullsOff;
    // `permissions` is a person's role: for an App or a job it is missing or all false, whatever the token may do.
    // Only a person's token has OAuth scopes.
    const isReader = headers.has("x-oauth-scopes") && body.permissions?.push === false;
    return isReader ? REMEDIES.reader : null;
  }

  async function hasWriteAccess(login: string): Promise<boolean> {
    const path = `collaborators/${encodeURIComponent(login)}/permission` as const;
    const access = await api.read(path).catch(nullOn(404));
    return ["admin", "maintain", "write"].includes(access?.permission ?? "none");
  }

  return {
    defaultBranchName: async () => (await record()).body.default_branch,
    canWrite: (login) => writers.get(login.toLowerCase(), () => hasWriteAccess(login)),
    async assertCanCreate(what) {
      const obstacle = await obstacleTo(what);
      const things = what === "pulls" ? "Pull requests" : "Issues";
      if (obstacle) throw new SystemicError(`${things} cannot be opened in ${api.repository}. ${obstacle}`);
    },
  };
}
