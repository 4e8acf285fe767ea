// Writes this repository's own five workflows, which run the actions beside them.
import { writeFileSync } from "node:fs";
import { OWN_OPTIONS, workflows } from "../src/tools/setup/workflows.ts";

for (const { path, content } of workflows(OWN_OPTIONS)) writeFileSync(path, content);
