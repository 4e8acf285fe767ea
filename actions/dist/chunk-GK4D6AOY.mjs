import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{d as i}from"./chunk-UFKIUJQA.mjs";import{a as o}from"./chunk-E4LFFYII.mjs";function d(e){return e.map(({line:n,quote:r,problem:m,suggestion:p,evidence:t})=>[`Line ${n}: ${r}`,`Problem: ${m}`,`Suggestion: ${p}`,t&&`Evidence:
${t}`].filter(Boolean).join(`
`)).join(`

`)}o(d,"reportOf");function f(e=new Map){return[...e].sort(([,n],[,r])=>r-n).map(([n,r])=>`Not checked: ${n} (${i(r)})`)}o(f,"describeNotChecked");export{d as a,f as b};
