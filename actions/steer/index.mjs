import { runAction } from "../dist/main.mjs";

await runAction("steer");
