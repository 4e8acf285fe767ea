// The library. Each call loads its code when first made, so that importing the package costs next to nothing.
import type { Preview, PreviewOptions, RunOptions, SiteCheck, Status, StatusOptions } from "./api/library/types.ts";

export type * from "./api/library/types.ts";
export { ContentHawkError, InputError } from "./core/errors.ts";

/** What a campaign would list, find and change. It needs no git, and changes no page. */
export async function preview(options: PreviewOptions): Promise<Preview> {
  return (await import("./api/library/calls.ts")).previewCall(options);
}

/** Starts a campaign if given an intent, then advances the campaigns until a person is needed. */
export async function run(options: RunOptions = {}): Promise<Status> {
  return (await import("./api/library/calls.ts")).runCall(options);
}

/** Where the campaigns stand, and what they wait for. */
export async function status(options: StatusOptions = {}): Promise<Status> {
  return (await import("./api/library/calls.ts")).statusCall(options);
}

/** Gives a site's own check its types in an editor. The check runs the same without it. */
export function defineCheck<Options>(check: SiteCheck<Options>): SiteCheck<Options> {
  return check;
}
