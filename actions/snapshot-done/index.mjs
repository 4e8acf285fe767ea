import { runAction } from "../dist/main.mjs";

await runAction("snapshot-done");
