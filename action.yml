name: ContentHawk
description: Keeps a large Markdown site correct. One sentence in, evidenced issues and small verified pull requests out.
branding:
  icon: eye
  color: orange
inputs:
  stage:
    description: One of detective, judge, pr-creator, fixer, snapshot-done, steer and guard-open-pr.
    required: true
  intent:
    description: For the detective. What to look for, and what to do about it.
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
  base:
    description: For pr-check, the commit to compare with. By default, the first parent of the merge commit.
    default: HEAD^1
  search_scope:
    description: For the detective. Which pages. By default, all.
  processing_priority:
    description: For the detective. In which order. By default, oldest first.
  issue_preferences:
    description: For the detective. How to file issues, as in "10 per run".
  pr_preferences:
    description: For the detective. How to bundle fixes, as in "3 per PR, by folder".
  label_name:
    description: The new campaign's label, or the only campaign to serve. By default all are served, oldest first.
  snapshot_path:
    description: Serve only the campaign with this snapshot.
  judge_run_id:
    description: Has no effect. The original's workflows pass it to pr-creator.
  workflow_id:
    description: For guard-open-pr. The id of the workflow whose open PR fails the job.
  shard:
    description: For the judge. Only assess this share of the pending pages, as in 2/4, and write nothing to GitHub.
  answers:
    description: For the judge. The folder in which shards leave their answers.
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
  findings:
    description: From pr-check, how many things the pull request breaks.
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
  answered:
    description: From steer. Whether the comment held a command that got a reply, as true or false.
  pull_request:
    description: From guard-open-pr. The number of the open PR, if there is one.
runs:
  using: node24
  main: actions/index.mjs
