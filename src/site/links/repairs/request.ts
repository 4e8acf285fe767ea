import type { Page } from "../../page.ts";
import type { LinkGraph, ResolvedLink } from "../graph.ts";

export interface RepairRequest {
  readonly graph: LinkGraph;
  readonly page: Page;
  readonly link: ResolvedLink;
  /** Reading old versions of a page is slow, so it is done only for a fix. */
  readonly readsOldPages: boolean;
}
