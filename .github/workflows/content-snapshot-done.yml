# Written by `npm run workflows` from src/tools/setup/workflows.ts. Edit that, not this.
# It hears what people do, retires the campaigns that are complete, and starts the stages that are due.
name: ContentHawk snapshot done

on:
  push:
    branches: ["main"]
    paths: [".github/ContentHawk/TODO/**"]
  issues:
    types: [closed, reopened, deleted, transferred, unlabeled]
  pull_request:
    types: [closed]
  issue_comment:
    types: [created]
  schedule:
    - cron: "23 8 * * 1"
  workflow_dispatch:
    inputs:
      label_name:
        description: Only this campaign. By default, all.

permissions: {}

# The conditions only spare a runner for what cannot matter. The actions check who has write access.
jobs:
  snapshot-done:
    if: >-
      (!github.event.issue && !github.event.pull_request)
      || (github.event_name == 'pull_request'
      && github.event.pull_request.head.repo.full_name == github.repository
      && startsWith(github.event.pull_request.head.ref, 'ContentHawk/'))
      || (github.event_name == 'issues'
      && (github.event.action != 'unlabeled' || github.event.label.name == 'needs-human')
      && contains(github.event.issue.body, 'gh-aw-workflow-id: content-judge')
      && (github.event.issue.user.type == 'Bot' || github.event.repository.private
      || contains(fromJSON('["OWNER","MEMBER","COLLABORATOR","CONTRIBUTOR"]'), github.event.issue.author_association)))
    # On the job, so that a run which is skipped evicts none that waits.
    concurrency:
      group: contenthawk-snapshot-done
      cancel-in-progress: false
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
      - uses: ./actions/snapshot-done
        with:
          label_name: ${{ inputs.label_name }}
          dispatch_next: true

  # In no concurrency group: a later run would evict this one, and the instruction with it.
  steer:
    if: >-
      github.event_name == 'issue_comment'
      && contains(github.event.comment.body, '/contenthawk')
      && github.event.comment.user.type != 'Bot'
      && (github.event.repository.private
      || contains(fromJSON('["OWNER","MEMBER","COLLABORATOR","CONTRIBUTOR"]'), github.event.comment.author_association))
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
      - uses: ./actions/steer
        with:
          dispatch_next: true
