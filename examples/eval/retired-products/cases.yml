# Model-labelled: a model wrote these pages and their labels. The format is in docs/eval.md.
intent: "Find advice that relies on a product or a version that has been retired"
cases:
  - page: admin-console.mdx
    verdict: needs_action
    faults:
      - quote: "For the best results, use Internet Explorer 11."
        problem: "Internet Explorer 11 was retired in June 2022."
    keep: "Version 2 of the console needed Silverlight."
  - page: build-hosts.md
    verdict: needs_action
    faults:
      - quote: "| Operating system | CentOS Linux 7 |"
        problem: "CentOS Linux 7 reached its end of life in June 2024."
    keep: "| Memory | 64 GB |"
  - page: flash-firmware.md
    verdict: clean
    why: "Flash here is a verb and a kind of memory."
  - page: install-agent.md
    verdict: needs_action
    faults:
      - quote: "Install Python 2.7, which we recommend for all new servers."
        problem: "Python 2.7 has had no support since January 2020."
  - page: label-printing.md
    verdict: unsure
    why: "The product is made up, so nothing shows whether this version still has support."
  - page: leaving-angularjs.md
    verdict: clean
    why: "The page names a retired framework in order to get rid of it."
  - page: release-3-2.md
    verdict: clean
    why: "Release notes are a record of their day, not advice."
  - page: supported-browsers.md
    verdict: clean
    why: "The retired browsers are listed as unsupported."
  - page: training-videos.md
    verdict: needs_action
    faults:
      - quote: "install Adobe Flash Player and allow it in your browser"
        problem: "Flash Player was retired at the end of 2020, and browsers no longer run it."
