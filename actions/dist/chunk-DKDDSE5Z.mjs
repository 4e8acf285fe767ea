import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a}from"./chunk-E4LFFYII.mjs";function r(u){let e;return()=>(e??={value:u()},e.value)}a(r,"lazy");function o(u,e=new Map){return n=>{let l=e.get(n);if(l!==void 0)return l;let t=u(n);return e.set(n,t),t}}a(o,"memoize");export{r as a,o as b};
