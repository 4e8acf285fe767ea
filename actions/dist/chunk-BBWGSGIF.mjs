import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{d as u,f as g}from"./chunk-L3SHCOZL.mjs";import{c as l,d as s}from"./chunk-UFKIUJQA.mjs";import{a as t}from"./chunk-E4LFFYII.mjs";var m=200;function $(r,n){return l(r+g(n),m)}t($,"titled");function x(r,n){return r.length<=n?r:`\u2026${[...r].slice(1-n).join("")}`}t(x,"pathEnd");function c(...r){return r.filter(Boolean).join(`

`)}t(c,"blocks");function y(r,n){return n&&`### ${r}

${n}`}t(y,"section");function d(r,n,e=`
`){let i=0,o=n.findIndex(f=>(i+=f.length+e.length,i>r));return o<0?n.join(e):c(n.slice(0,o).join(e),`\u2026and ${s(n.length-o)} more.`)}t(d,"within");function b(r,n){return d(n,r.map(e=>`- ${e}`))}t(b,"bullets");function j(r,n,e=2e4){let i=t(o=>`| ${o.map(u).join(" | ")} |`,"line");return`${i(r)}
|${"---|".repeat(r.length)}
${d(e,n.map(i))}`}t(j,"table");function T(r,n){return n&&`<details><summary>${r}</summary>

${n}

</details>`}t(T,"collapsed");export{$ as a,x as b,c,y as d,d as e,b as f,j as g,T as h};
