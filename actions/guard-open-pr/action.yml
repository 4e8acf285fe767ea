name: ContentHawk guard-open-pr
description: Fails if an open PR has this label and exactly this workflow id.
inputs:
  label_name:
    description: The campaign's label.
    required: true
  workflow_id:
    description: The id hidden in the PR's body, such as content-judge-pr.
    required: true
  github_token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  dry_run:
    description: Say what would be done, and write nothing.
    default: "false"
outputs:
  pull_request:
    description: The number of the PR that is in the way, or nothing.
runs:
  using: node24
  main: index.mjs
