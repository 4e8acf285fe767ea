import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as e}from"./chunk-E4LFFYII.mjs";var s=/(?:^|\/)_*(?:tests?|fixtures?|testdata|snapshots)_*\//i,r=/(?:^|\/)(?:docs?\/|content\/|README\.md$)/i;function i(t,{name:o,folder:n}){return o===null?s.test(t)&&!r.test(t):s.test(`${n}/`)}e(i,"isTestData");export{i as a};
