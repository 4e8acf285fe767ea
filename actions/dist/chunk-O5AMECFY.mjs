import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as s}from"./chunk-E4LFFYII.mjs";var e=/(?:^|\/)(?:_?(?:includes?|partials?|reusables?|snippets?)\/|_(?!index\.)[^/]+$)/i;function i(t){return e.test(t)}s(i,"isPartial");export{i as a};
