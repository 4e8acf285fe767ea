import type { Command } from "../command.ts";
import { CAMPAIGN_COMMANDS, STAGE_COMMANDS, STEERING_COMMANDS } from "./campaign.ts";
import { evaluate } from "./eval.ts";
import { trackerCommands } from "./tracker.ts";

/** By the headings of the help. */
export const COMMANDS: Readonly<Record<string, readonly Command[]>> = {
  Campaigns: CAMPAIGN_COMMANDS,
  "The local tracker": trackerCommands,
  Steering: STEERING_COMMANDS,
  "One stage": STAGE_COMMANDS,
  Insight: [],
  "Setting up and serving": [evaluate],
};
