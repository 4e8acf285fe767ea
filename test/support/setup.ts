import { afterAll } from "vitest";
import { removeScratch } from "./repository.ts";

// Vitest ends its workers without an exit event.
afterAll(removeScratch);
