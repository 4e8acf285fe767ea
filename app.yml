# The GitHub App's manifest, read once, by `contenthawk serve --register`. Later changes are made on GitHub.
name: ContentHawk
description: Advances content campaigns. It starts the workflows that are due, and retires what is complete.
public: false

# Every App also gets installation and installation_repositories.
default_events:
  - issue_comment
  - issues
  - pull_request
  - push
  - workflow_run

default_permissions:
  actions: write # Lists runs, and starts the stages that are due.
  contents: write # Only branches under ContentHawk/.
  issues: write
  metadata: read
  pull_requests: write
  workflows: write # Only for the set-up PR. Without it, the App opens an issue with the command to run.
