import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a}from"./chunk-E4LFFYII.mjs";function r(n){let e;return()=>(e??={value:n()},e.value)}a(r,"lazy");function o(n,e=new Map){return u=>{let l=e.get(u);if(l!==void 0||e.has(u))return l;let t=n(u);return e.set(u,t),t}}a(o,"memoize");export{r as a,o as b};
