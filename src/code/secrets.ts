const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:\.[^/]*)?|\.(?:npm|net|pypi)rc|\.htpasswd|id_(?:rsa|dsa|ecdsa|ed25519)\w*)$|secret|credential|passw(?:or)?d|(?:private|api)[-_.]?key|service[-_]?account|\.(?:env|pem|key|p12|pfx|jks|keystore|tfvars|tfstate)$/i;
const SECRET_TEXT = [
  /-----BEGIN [A-Z ]*PRIVATE KEY/,
  // The prefixes that large services give their tokens, and the start of a JSON web token.
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|xox[a-z]-|[sr]k[-_]|AKIA|AIza|eyJ)(?=[\w-]*[A-Z\d])[\w-]{16,}/,
  /:\/\/[^\s/:@]+:[^\s/@${}]+@/,
  /(?:secret|passw(?:or)?d|token|(?:api|access|private)_?key)\w*["']?(?:: \w+)? ?(?::=|[:=]) ?["'`][^\s"'`]{8,}["'`]/i,
];

/** A guess that errs on the side of keeping a file from issues and from models. */
export function looksSecret(path: string, text: string): boolean {
  return SECRET_FILE.test(path) || SECRET_TEXT.some((pattern) => pattern.test(text));
}
