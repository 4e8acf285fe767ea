// These need the front-matter parsers, which recognising an intent must not load.
import { onDemand } from "../core/on-demand.ts";

export const quoteField = onDemand(async () => (await import("../site/front-matter-edit.ts")).quoteField);
export const setFields = onDemand(async () => (await import("../site/front-matter-edit.ts")).setFields);
