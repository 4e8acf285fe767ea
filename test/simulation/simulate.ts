import type { Check } from "../../src/checks/define.ts";
import { CHECKS } from "../../src/checks/registry.ts";
import { calm } from "./calm.ts";
import { logoCheck } from "./logo-check.ts";
import { checkTheEnd } from "./state-checks.ts";
import { storm } from "./storm.ts";
import { World } from "./world.ts";

(CHECKS as Check[]).push(logoCheck);

export interface Outcome {
  /** The check that did not hold, or null. */
  violation: string | null;
  /** Every run, write, fault and act, in order. */
  trace: string[];
  counts: Record<string, number>;
}

export async function simulate(seed: number): Promise<Outcome> {
  const world = new World(seed);
  const { trace, counts } = world;
  try {
    await storm(world);
    await calm(world);
    checkTheEnd(world);
    return { violation: null, trace, counts };
  } catch (error) {
    return { violation: error.name === "Violation" ? error.message : error.stack, trace, counts };
  }
}
