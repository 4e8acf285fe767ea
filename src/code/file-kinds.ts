// What a file is to the product, as far as its path tells.

/** Folders of code that others wrote, or that a build made. */
const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:node_modules|bower_components|_?vendor(?:ed|s)?|third[-_]?party|Godeps|site-packages|dist|\.yarn)\/|[.-](?:min|bundle)\.\w+$|[.-]lock\.\w+$|\.(?:lock|map|sum)$/i;
const TEST_FOLDER =
  /(?:^|\/)(?:[\w.-]+[._-])?(?:_*tests?_*|specs?|e2e|testdata|_*fixtures?_*|__mocks__|__snapshots__|bench(?:es|marks?)?|fuzz)\//i;
const TEST_FILE =
  /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py)$|[._-](?:tests?|spec|test-d|tst|bench|stories)\.\w+$|[a-z](?:Tests?|IT)\.(?:java|kt|cs)$|\.snap$/;
/** Samples are readers of the product. A Java package such as `com/example` is no sample. */
const SAMPLES =
  /(?:^|\/)(?<!(?:com|org)\/)(?:[\w.-]+[._-])?_?(?:examples?|samples?|demos?|snippets|playgrounds?|sandbox)(?:[-_][\w-]+)?(?:\/|\.\w+$)/i;
const DOCUMENTS =
  /(?:^|\/)(?:docs?|docs_src|website)\/|\.(?:mdx?|markdown|rst|adoc|txt|ipynb|patch|diff)$|(?:^|\/)(?:CHANGE|HISTORY|NEWS)[A-Z]*$/;
const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|svg|ico|pdf|woff2?|[ot]tf|eot|mp[34]|webm|zip|gz|jar|dll|exe|wasm|po|mo)$/i;

/** Only such a file defines a name, or keeps one alive. */
export function isProductFile(path: string): boolean {
  return ![NOT_WRITTEN_HERE, TEST_FOLDER, TEST_FILE, SAMPLES, DOCUMENTS, MEDIA].some((kind) => kind.test(path));
}

export function isSample(path: string): boolean {
  return (SAMPLES.test(path) || DOCUMENTS.test(path)) && !NOT_WRITTEN_HERE.test(path);
}

/** A shim or a copy of typings defines another library's names. */
export function definesOwnNames(path: string): boolean {
  return isProductFile(path) && !/(?:^|[/_.-])(?:compat|shims?|polyfills?|backports?|typings)[/.]/i.test(path);
}

/** A page there is a fixture, a recorded result or another project's. */
export function isTestOrVendored(path: string): boolean {
  return NOT_WRITTEN_HERE.test(path) || (TEST_FOLDER.test(path) && !/(?:^|\/)(?:docs?|content)\/|README/.test(path));
}

export function isOthersCode(path: string): boolean {
  return NOT_WRITTEN_HERE.test(path);
}

/** Git leaves these out of a log, which saves it from comparing them. `isProductFile` has the last word. */
export const UNREAD_FILES = [
  ...["node_modules", "vendor", "dist", "test", "tests", "__tests__", "docs"].map((folder) => `${folder}/**`),
  ...["*.min.js", "*[._]test.*", "*.spec.*"],
];
