import { ALICE } from "../../support/github/repository.ts";
import { forgeContract } from "../contract.ts";
import { startForge } from "./harness.ts";

forgeContract("GitHub", async (files, defaultBranch) => {
  const { repo, forge } = await startForge(files, { cloned: true, defaultBranch });
  return {
    forge,
    person: ALICE.login,
    push: (changes, branch) => repo.push(changes, branch),
    merge: (number) => repo.merge(repo.item(number)),
    close: (number) => repo.close(repo.item(number)),
    reopen: (number) => repo.reopen(repo.item(number)),
    comment: (number, body) => repo.comment(repo.item(number), body),
    git: (args, input) => repo.git(args, { input }),
  };
});
