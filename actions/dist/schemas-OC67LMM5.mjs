import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a,b,c,d}from"./chunk-7DILZ2FG.mjs";import"./chunk-XDBVZ6WF.mjs";import"./chunk-E4LFFYII.mjs";export{c as FIX,d as RELEVANCE,b as VERDICT,a as VERDICT_KIND};
