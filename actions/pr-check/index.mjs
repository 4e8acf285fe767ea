import { runAction } from "../dist/main.mjs";

await runAction("pr-check");
