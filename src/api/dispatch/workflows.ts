import { DASHBOARD_LABEL } from "../../campaign/names.ts";
import { ContentHawkError } from "../../core/errors.ts";
import type { Api, Query } from "../../forge/github/api.ts";
import { isRefusal } from "../../forge/github/refusal.ts";
import type { Data } from "../../forge/github/routes.ts";

const RUNS_READ = 20;

/** A workflow's run, as GitHub lists it. */
export type Run = Pick<
  Data<"actions", "getWorkflowRun">,
  "id" | "event" | "status" | "conclusion" | "created_at" | "updated_at"
>;

/** What dispatching needs of GitHub Actions. A workflow is named by its file. */
export interface Workflows {
  /** The latest, newest first. A job that asks finds its own run among them. */
  runsOf(workflow: string): Promise<readonly Run[]>;
  start(workflow: string, branch: string): Promise<void>;
  /** When a campaign last got anywhere, in milliseconds since 1970. */
  lastProgress(): Promise<number>;
}

export function openWorkflows(api: Api): Workflows {
  const lastUpdate = async (query: Query): Promise<number> => {
    const [item] = await api.read("issues", { ...query, sort: "updated", per_page: 1 });
    return Date.parse(item?.updated_at ?? "") || 0;
  };
  return {
    runsOf: (workflow) =>
      api
        .read(`actions/workflows/${workflow}/runs`, { per_page: RUNS_READ })
        .then(({ workflow_runs }) => workflow_runs, explain),
    async start(workflow, ref) {
      await api.create(`actions/workflows/${workflow}/dispatches`, { ref }).catch(explain);
    },
    // The dashboard is rewritten exactly when a campaign moves. Without one, any activity may have been progress.
    async lastProgress() {
      const dashboard = await lastUpdate({ labels: DASHBOARD_LABEL });
      if (dashboard > 0) return dashboard;
      const { pushed_at } = await api.read("");
      return Math.max(Date.parse(pushed_at ?? "") || 0, await lastUpdate({ state: "all" }));
    },
  };
}

function explain(error: unknown): never {
  const remedy = remedyFor(error);
  throw remedy ? new ContentHawkError(remedy, { cause: error }) : error;
}

function remedyFor(error: unknown): string | null {
  if (isRefusal(error, 404))
    return 'It is not in .github/workflows on the default branch. Run "contenthawk init" to add it.';
  if (isRefusal(error, [403, 422], /disabled/i)) return "It is disabled. Enable it on the repository's Actions tab.";
  if (isRefusal(error, 422, /workflow_dispatch|input/i))
    return 'It must run on workflow_dispatch with no required input. Run "contenthawk init" to bring it up to date.';
  return null;
}
