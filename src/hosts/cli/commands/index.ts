import type { Command } from "../command.ts";
import { CAMPAIGN_COMMANDS, STAGE_COMMANDS, STEERING_COMMANDS } from "./campaign.ts";
import { checks } from "./checks.ts";
import { coverage } from "./coverage.ts";
import { curate } from "./curate.ts";
import { digest } from "./digest.ts";
import { evaluate } from "./eval.ts";
import { health } from "./health.ts";
import { mcp } from "./mcp.ts";
import { prCheck } from "./pr-check.ts";
import { report } from "./report.ts";
import { scan } from "./scan.ts";
import { serve } from "./serve.ts";
import { doctor, init } from "./setup.ts";
import { trackerCommands } from "./tracker.ts";

/** By the headings of the help. */
export const COMMANDS: Readonly<Record<string, readonly Command[]>> = {
  "Start here": [health, checks, prCheck],
  Campaigns: CAMPAIGN_COMMANDS,
  "The local tracker": trackerCommands,
  Steering: STEERING_COMMANDS,
  "One stage": STAGE_COMMANDS,
  Insight: [scan, coverage, report, digest, curate],
  "Setting up and serving": [init, doctor, serve, mcp, evaluate],
};
