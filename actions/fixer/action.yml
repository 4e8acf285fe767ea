name: ContentHawk fixer
description: Opens small, verified PRs that close a campaign's issues.
inputs:
  label_name:
    description: Serve only this campaign. By default all are served, oldest first.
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
