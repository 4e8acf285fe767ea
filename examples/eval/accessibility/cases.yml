# Model-labelled: a model wrote these pages and their labels. The format is in docs/eval.md.
intent: "Every link must make sense out of context, and every informative image needs alt text that describes it"
cases:
  - page: architecture.md
    verdict: needs_action
    faults:
      - quote: "![image1.png](https://example.com/img/job-flow.png)"
        problem: "The alt text is a file name, and does not describe the diagram."
    keep: "(https://example.com/img/job-flow.png)"
  - page: billing.md
    verdict: needs_action
    faults:
      - quote: "[click here](https://example.com/pricing)"
        problem: "The link's text does not say where it leads."
    keep: "[refund policy](https://example.com/refunds)"
  - page: keyboard-shortcuts.md
    verdict: clean
    why: "The page has no link and no image."
  - page: map-providers.md
    verdict: clean
    why: "HERE is a company's name, and the link says what it leads to."
  - page: next-steps.mdx
    verdict: needs_action
    faults:
      - quote: "<a href=\"https://example.com/guides/teams\">Read more</a>"
        problem: "The link's text does not say that it leads to the guide on teams."
      - quote: "[this](https://example.com/guides/alerts)"
        problem: "The link's text does not say that it leads to the guide on alerts."
  - page: status-lights.md
    verdict: unsure
    why: "Whether the alt text is good depends on a value that the page includes from elsewhere."
  - page: usage-chart.md
    verdict: clean
    why: "The image is described, and the word here is not a link."
  - page: welcome.md
    verdict: clean
    why: "A decorative image rightly has empty alt text."
  - page: writing-links.md
    verdict: clean
    why: "The vague link is a deliberate bad example, in code."
