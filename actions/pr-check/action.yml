name: ContentHawk pull request check
description: Marks the links, and the references to code, that a pull request newly breaks. It needs no token.
inputs:
  base:
    description: The commit to compare with. By default, the first parent of the merge commit that is checked out.
    default: HEAD^1
outputs:
  findings:
    description: How many things the pull request breaks.
runs:
  using: node24
  main: index.mjs
