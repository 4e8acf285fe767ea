# Written by `npm run workflows` from src/tools/setup/workflows.ts. Edit that, not this.
name: ContentHawk judge

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
    inputs:
      label_name:
        description: Only this campaign. By default, all.

permissions: {}

concurrency:
  group: contenthawk-judge
  cancel-in-progress: false

jobs:
  judge:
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
          # History dates the pages that have no date of their own, and says where a linked page went.
          fetch-depth: ${{ vars.CONTENTHAWK_FETCH_DEPTH || '0' }}
      - uses: ./actions/judge
        with:
          label_name: ${{ inputs.label_name }}
          max_model_calls: ${{ vars.CONTENTHAWK_MAX_MODEL_CALLS }}
          dispatch_next: true
        env:
          CONTENTHAWK_MODEL: ${{ vars.CONTENTHAWK_MODEL }}
          CONTENTHAWK_MODEL_URL: ${{ vars.CONTENTHAWK_MODEL_URL }}
          CONTENTHAWK_MODEL_KEY: ${{ secrets.CONTENTHAWK_MODEL_KEY }} # zizmor: ignore[secrets-outside-env]
          TAVILY_API_KEY: ${{ secrets.TAVILY_API_KEY }} # zizmor: ignore[secrets-outside-env]
