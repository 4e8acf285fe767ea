import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{c as n}from"./chunk-TYZKB3W5.mjs";import{a as r}from"./chunk-E4LFFYII.mjs";async function e(o,i){if(o===null)return n;let{parseConfig:t}=await import("./parse-config-MGZJF73C.mjs");return t(o,i)}r(e,"readConfig");export{e as a};
