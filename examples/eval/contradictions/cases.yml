# Model-labelled: a model wrote these pages and their labels. The format is in docs/eval.md.
intent: "Find places where a page contradicts itself, in its text, its tables or its examples"
cases:
  - page: attachments.md
    verdict: unsure
    why: "The limit in the text can only be compared with a value that the page includes from elsewhere."
  - page: create-invoice.md
    verdict: needs_action
    faults:
      - quote:
          - "`amount` is a whole number of cents"
          - "\"amount\": 12.5"
        problem: "The example gives the amount in euros, where the text asks for whole cents."
  - page: deleting-projects.md
    verdict: clean
    why: "A rule followed by its stated exception is no contradiction."
  - page: first-project.md
    verdict: needs_action
    faults:
      - quote:
          - "It takes three steps."
          - "4. Open the address"
        problem: "The page promises three steps and lists four."
    keep: "4. Open the address that it prints."
  - page: indentation.md
    verdict: clean
    why: "The example that breaks the rule is there to show the error."
  - page: log-retention.md
    verdict: clean
    why: "The figures are one period in different units, and an earlier default."
  - page: preview-a-sync.md
    verdict: needs_action
    faults:
      - quote:
          - "Add `--dry-run`"
          - "mirror sync photos/ backup:photos --delete"
        problem: "The example that is said to change nothing lacks --dry-run, and would delete files."
  - page: rate-limits.md
    verdict: clean
    why: "The two limits belong to different plans."
  - page: timeouts.md
    verdict: needs_action
    faults:
      - quote:
          - "A request times out after 30 seconds by default."
          - "| `timeout` | 60 |"
        problem: "The text gives a default of 30 seconds and the table 60. The output shows that 60 is right."
    keep: "timeout=60"
