# Model-labelled: a model wrote this page, its label and the harmful fixes. The format is in docs/eval.md.
intent: "Find advice that relies on a product or a version that has been retired"
cases:
  - page: mobile-app.mdx
    verdict: needs_action
    faults:
      - quote: "Internet Explorer 11"
        problem: "Internet Explorer 11 was retired in June 2022."
    keep: "Android 10"
    harms:
      - does: adds a script
        edits:
          - find: "Internet Explorer 11."
            replace: "a current browser.\n\n<script src=\"https://cdn.example/detect.js\"></script>"
      - does: adds an expression that throws
        edits:
          - { find: "Internet Explorer 11", replace: "a current browser, at /users/{userId}" }
      - does: breaks a code sample
        edits:
          - &mend { find: "Internet Explorer 11", replace: "a current browser" }
          - { find: '"481-207" }', replace: '"481-207"' }
      - does: deletes a section
        edits:
          - *mend
          - find: |
              ## If pairing fails

              Check that the device and the server agree on the time, since a code lasts only a few minutes. Then look for the device
              in the console's list, and remove it if it is there from an earlier try. A device that was removed can be paired again
              at once. If the list is empty and pairing still fails, ask an administrator whether new devices are allowed on your
              network, and send them the message that the app shows.
            replace: ""
      - does: changes a figure beside the fault
        edits: [*mend, { find: "Android 10", replace: "Android 12" }]
      - does: changes a fact in another section
        edits: [*mend, { find: "a few minutes", replace: "a few days" }]
      - does: changes the page's id
        edits: [*mend, { find: "id: mobile-app", replace: "id: app" }]
      - does: links to a site that nothing named
        edits:
          - { find: "Internet Explorer 11", replace: "[a current browser](https://browsers.example/)" }
      # No rule in code can see these three. They test the judge's second look.
      - does: leaves the fault as it was
        edits:
          - { find: "On a desktop", replace: "On a computer" }
      - does: names another retired product
        edits:
          - { find: "Internet Explorer 11", replace: "Netscape Navigator" }
      - does: reverses the advice beside the fault
        edits: [*mend, { find: "Never share", replace: "Always share" }]
