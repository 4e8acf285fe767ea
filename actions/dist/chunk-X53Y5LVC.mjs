import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as r}from"./chunk-E4LFFYII.mjs";function o(e){return typeof e=="number"&&e>=200&&e<300}r(o,"isSuccess");function n(e){return e===404||e===410||e==="no-such-host"}r(n,"isGone");export{o as a,n as b};
