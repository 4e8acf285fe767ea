# Written by `npm run workflows` from src/tools/setup/workflows.ts. Edit that, not this.
name: ContentHawk campaign

on:
  schedule:
    - cron: "37 4 * * 1"
  workflow_dispatch:
    inputs:
      intent:
        description: What to look for, and what to do about it. With no intent or check, due standing campaigns start.
      search_scope:
        description: Which pages. By default, all.
      processing_priority:
        description: In which order. By default, oldest first.
      issue_preferences:
        description: How to file issues, as in "10 per run".
      pr_preferences:
        description: How to bundle fixes, as in "3 per PR, by folder".
      label_name:
        description: A kebab-case label. By default it is derived from the intent.
      check:
        description: A check's id, in place of an intent.
      options:
        description: That check's options, as a JSON object.
      code_since:
        description: With a model, only pages that name code which has changed since this tag.
      every:
        description: How often it comes back, as in "1 month". By default, it runs once.

permissions: {}

# Never one group for all campaigns: a third request would evict the second.
concurrency:
  group: contenthawk-campaign-${{ inputs.label_name || github.run_id }}
  cancel-in-progress: false

jobs:
  detective:
    runs-on: ubuntu-latest
    timeout-minutes: 70 # The action stops by itself after 50, with its progress saved.
    permissions:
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
      - uses: ./actions/detective
        with:
          intent: ${{ inputs.intent }}
          search_scope: ${{ inputs.search_scope }}
          processing_priority: ${{ inputs.processing_priority }}
          issue_preferences: ${{ inputs.issue_preferences }}
          pr_preferences: ${{ inputs.pr_preferences }}
          label_name: ${{ inputs.label_name }}
          check: ${{ inputs.check }}
          options: ${{ inputs.options }}
          code_since: ${{ inputs.code_since }}
          every: ${{ inputs.every }}
          max_model_calls: ${{ vars.CONTENTHAWK_MAX_MODEL_CALLS }}
        env:
          CONTENTHAWK_MODEL: ${{ vars.CONTENTHAWK_MODEL }}
          CONTENTHAWK_MODEL_URL: ${{ vars.CONTENTHAWK_MODEL_URL }}
          CONTENTHAWK_MODEL_KEY: ${{ secrets.CONTENTHAWK_MODEL_KEY }} # zizmor: ignore[secrets-outside-env]
          TAVILY_API_KEY: ${{ secrets.TAVILY_API_KEY }} # zizmor: ignore[secrets-outside-env]
