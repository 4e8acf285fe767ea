name: ContentHawk pr-creator
description: Repairs a campaign's rows from its issues, and keeps its progress PR true.
inputs:
  snapshot_path:
    description: Serve only the campaign with this snapshot.
  label_name:
    description: Serve only this campaign. By default all are served, oldest first.
  judge_run_id:
    description: Has no effect, as rows are repaired from the issues of every run. The original's workflows pass it.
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
