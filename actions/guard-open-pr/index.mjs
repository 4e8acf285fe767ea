import { runAction } from "../dist/main.mjs";

await runAction("guard-open-pr");
