# Model-labelled: a model wrote these pages and their labels. The format is in docs/eval.md.
intent: "Remove wording that talks down to readers or calls a task easy"
cases:
  - page: compiler.md
    verdict: clean
    why: "Just, simple and trivial are technical terms here."
  - page: custom-domains.md
    verdict: needs_action
    faults:
      - quote: "so easy that even your grandmother could do it"
        problem: "This calls the task easy, by way of a stereotype."
    keep: "**Easy Setup**"
  - page: forgotten-password.md
    verdict: needs_action
    faults:
      - quote: "If you were careless enough to forget it"
        problem: "This blames the reader."
  - page: outgoing-mail.md
    verdict: clean
    why: "Simple and Basic are parts of names."
  - page: rebasing.md
    verdict: needs_action
    faults:
      - quote: "Any competent developer already knows how to do this"
        problem: "This belittles the reader who needs the page."
  - page: restore-backup.md
    verdict: clean
    why: "Plain instructions, with a warning that is firm but respectful."
  - page: study-results.md
    verdict: clean
    why: "The wording is quoted from an old screen, as the thing that went wrong."
  - page: webhooks.md
    verdict: needs_action
    faults:
      - quote: "Simply verify the signature"
        problem: "\"Simply\" calls the task easy."
      - quote: "Obviously, you"
        problem: "\"Obviously\" talks down to a reader who did not know."
    keep: "within five seconds"
  - page: word-list.md
    verdict: clean
    why: "A style guide quotes the words that it forbids."
