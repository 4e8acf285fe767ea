# Written by `npm run workflows` from src/tools/setup/workflows.ts. Edit that, not this.
name: ContentHawk progress PR

on:
  workflow_dispatch:
    inputs:
      snapshot_path:
        description: Only the campaign with this snapshot.
      label_name:
        description: Only this campaign. By default, all.
      judge_run_id:
        description: Has no effect, as rows are repaired from the issues of every run.

permissions: {}

concurrency:
  group: contenthawk-judge-pr-${{ inputs.label_name }}
  cancel-in-progress: false

jobs:
  pr-creator:
    runs-on: ubuntu-latest
    timeout-minutes: 70 # The action stops by itself after 50, with its progress saved.
    permissions:
      actions: write # To start the stages that are due next.
      contents: write # Only branches under ContentHawk/.
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./actions/pr-creator
        with:
          snapshot_path: ${{ inputs.snapshot_path }}
          label_name: ${{ inputs.label_name }}
          judge_run_id: ${{ inputs.judge_run_id }}
          dispatch_next: true
