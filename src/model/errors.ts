import { Interrupted, PageError } from "../core/errors.ts";

/** The run's calls, tokens or searches are used up. Stored answers are still served. */
export class BudgetSpent extends Interrupted {}

/** The question does not fit the model's context. A smaller part of the page may. */
export class TooLong extends PageError {}
