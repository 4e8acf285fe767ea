import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as e}from"./chunk-E4LFFYII.mjs";function u(a){let n;return()=>(n??={value:a()},n.value)}e(u,"lazy");var t=/(?:^|\/)(?:_?(?:includes?|partials?|reusables?|snippets?)\/|_(?!index\.)[^/]+$)/i;function i(a){return t.test(a)}e(i,"isPartial");export{i as a,u as b};
