import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as o}from"./chunk-E4LFFYII.mjs";function l(t,r,i){let[n,e]=[0,t.length];for(;n<e;){let d=n+e>>>1;i(t[d]).end>r?e=d:n=d+1}return n}o(l,"firstEndingAfter");function m(t,{start:r,end:i}){let n=t[l(t,r,e=>e)];return n&&n.start<i?n:void 0}o(m,"overlapping");function u(t,r){let i="",n=0;for(let e of r.toSorted((d,a)=>d.start-a.start||d.end-a.end)){if(e.start<n||e.end<e.start||e.end>t.length)throw new RangeError(`The edit at ${e.start}-${e.end} overlaps another or leaves the text.`);i+=t.slice(n,e.start)+e.text,n=e.end}return i+t.slice(n)}o(u,"applyEdits");var s={text:"",ending:`
`,lineEnds:[]};function c(t,r){s.text!==t&&(s={text:t,ending:t.includes(`
`)?`
`:"\r",lineEnds:[]}),s.text=t;let{ending:i,lineEnds:n}=s;for(;(n.at(-1)??-1)<r;){let e=t.indexOf(i,(n.at(-1)??-1)+1);n.push(e===-1?1/0:e)}return 1+l(n,r,e=>({start:e,end:e+1}))}o(c,"lineAt");export{l as a,m as b,u as c,c as d};
