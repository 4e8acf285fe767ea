import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a,b,c,d,e}from"./chunk-TAQDDRRU.mjs";import"./chunk-TFATEAYD.mjs";import"./chunk-I5EPR2OK.mjs";import"./chunk-E4LFFYII.mjs";export{c as FIX,d as RELEVANCE,b as VERDICT,a as VERDICT_KIND,e as WORDS};
