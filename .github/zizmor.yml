rules:
  unpinned-uses:
    config:
      policies:
        # CI holds no secret and can only read, so GitHub's own actions may go by their tags there.
        actions/checkout: ref-pin
        actions/setup-node: ref-pin
        "*": hash-pin
