import { openMemoryForge } from "../../support/memory-forge/forge.ts";
import { MAINTAINER, MemoryRepository } from "../../support/memory-forge/repository.ts";
import { forgeContract } from "../contract.ts";

forgeContract("the memory forge", (files, defaultBranch) => {
  const repository = new MemoryRepository(files, defaultBranch);
  return {
    forge: openMemoryForge(repository),
    person: MAINTAINER.login,
    push: (changes, branch) => repository.push(changes, branch),
    merge: (number) => repository.merge(number),
    close: (number) => repository.close(number),
    reopen: (number) => repository.reopen(number),
    comment: (number, body) => repository.comment(number, body),
    git: plumbing(repository),
  };
});

/** The few commands of git with which the contract looks behind a forge. */
function plumbing(repository: MemoryRepository) {
  const { graph } = repository;
  const objects = [];
  const keep = (object) => String(objects.push(object) - 1);
  const idOf = (name) => repository.tip(name) ?? name;
  const commands = {
    "rev-parse"([revision]) {
      const [, name, suffix] = /^([^:^]+)(.*)$/.exec(revision);
      const { tree, parents } = graph.commits.get(idOf(name));
      if (suffix.startsWith(":")) return keep(tree.get(suffix.slice(1)).bytes);
      return { "": idOf(name), "^@": parents.join("\n"), "^{tree}": keep(tree) }[suffix];
    },
    mktree(_, input) {
      const [mode, , blob, path] = input.split(/\s/);
      return keep(new Map([[path, { mode, bytes: objects[blob] }]]));
    },
    "commit-tree"([tree, , parent, , message]) {
      const object = objects[tree] ?? objects[commands["rev-parse"]([tree])];
      return graph.add({ tree: object, parents: [idOf(parent)], message, ours: false });
    },
    "update-ref": ([ref, commit]) => repository.setBranch(ref.replace("refs/heads/", ""), commit),
    "ls-tree": ([commit, path]) => `${graph.tree(commit).get(path).mode} blob`,
    log: (args) => graph.commits.get(args.at(-1)).message,
  };
  return ([command, ...args], input) => commands[command](args, input) ?? "";
}
