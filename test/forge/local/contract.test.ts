import { commitAll, commitChanges, git, scratch, writeFiles } from "../../support/repository.ts";
import { forgeContract } from "../contract.ts";
import { checkout } from "./checkout.ts";

forgeContract("the local forge", (files, defaultBranch) => {
  const directory = commitAll(writeFiles(scratch(), files), defaultBranch);
  // The person works in another process, which shares nothing with ours but the disk.
  const theirs = () => checkout(directory).forge;
  return {
    forge: checkout(directory).forge,
    person: "local",
    push(changes, branch = defaultBranch) {
      git(directory, ["switch", "-q", branch]);
      const commit = commitChanges(directory, changes);
      git(directory, ["switch", "-q", defaultBranch]);
      return commit;
    },
    merge: (number) => theirs().merge(number),
    close: (number) => theirs().tracker.update(number, { close: "completed" }),
    reopen: (number) => theirs().reopen(number),
    comment: (number, body) => theirs().tracker.comment(number, body),
    git: (args, input) => git(directory, args, { input }),
  };
});
