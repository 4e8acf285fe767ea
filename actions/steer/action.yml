name: ContentHawk steer
description: Carries out the /contenthawk command in the comment that started the workflow, and replies to it.
inputs:
  dispatch_next:
    description: Afterwards, start the workflows of the stages that are due. It needs the permission to write actions.
    default: "false"
  github_token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  dry_run:
    description: Say what would be done, and write nothing.
    default: "false"
outputs:
  answered:
    description: Whether the comment held a command that got a reply, as true or false.
runs:
  using: node24
  main: index.mjs
