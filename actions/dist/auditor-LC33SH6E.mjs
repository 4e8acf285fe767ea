import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as t}from"./chunk-E4LFFYII.mjs";function o(i){let r;return{usesModel:!0,async judge(e){return r??=import("./judge-EZT2V3AW.mjs"),(await r).judgePage(e,i)},fix:t(async e=>(await import("./fixer-N5I7BHBB.mjs")).fixPage(e,i),"fix")}}t(o,"modelAuditor");export{o as modelAuditor};
