name: ContentHawk detective
description: Lists the pages that a campaign covers, and proposes them as a snapshot.
inputs:
  intent:
    description: What to look for, and what to do about it. With no intent and no check, the standing campaigns that are due start.
  check:
    description: A check's id, in place of an intent.
  options:
    description: That check's options, as a JSON object or as one KEY=VALUE on each line.
  include:
    description: Only these files or folders, as one glob on each line.
  exclude:
    description: Not these files or folders, as one glob on each line.
  code_since:
    description: With a model, judge only the pages that name code which has changed since this commit or tag.
  every:
    description: Make it a standing campaign, which comes back as in "1 month".
  search_scope:
    description: Which pages. By default, all.
  processing_priority:
    description: In which order. By default, oldest first.
  issue_preferences:
    description: How to file issues, as in "10 per run".
  pr_preferences:
    description: How to bundle fixes, as in "3 per PR, by folder".
  label_name:
    description: The campaign's kebab-case label. By default it is derived from the intent.
  model:
    description: The model, as provider:model-id. It replaces CONTENTHAWK_MODEL.
  model_url:
    description: The model's base URL. It replaces CONTENTHAWK_MODEL_URL.
  max_model_calls:
    description: Stop cleanly after this many model calls.
  max_tokens:
    description: Stop cleanly after this many tokens.
  max_minutes:
    description: Stop cleanly after this long. Keep it under the job's timeout-minutes.
    default: "50"
  github_token:
    description: The token for GitHub's API.
    default: ${{ github.token }}
  dry_run:
    description: Say what would be done, and write nothing.
    default: "false"
outputs:
  label_name:
    description: The label of the first campaign that was served.
  changed:
    description: Whether any campaign moved on, as true or false.
  issues:
    description: The numbers of the issues that were filed, as a JSON list.
  pull_requests:
    description: The numbers of the PRs that were opened, as a JSON list.
  model_calls:
    description: How many model calls were made.
  due:
    description: The stages that now have work to do, as a JSON list.
runs:
  using: node24
  main: index.mjs
