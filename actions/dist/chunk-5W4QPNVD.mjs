import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a}from"./chunk-SWTHQQRQ.mjs";import{a as s}from"./chunk-E4LFFYII.mjs";function f(t,r){let i="",e=0;for(let n of r.toSorted((o,l)=>o.start-l.start||o.end-l.end)){if(n.start<e||n.end<n.start||n.end>t.length)throw new RangeError(`The edit at ${n.start}-${n.end} overlaps another or leaves the text.`);i+=t.slice(e,n.start)+n.text,e=n.end}return i+t.slice(e)}s(f,"applyEdits");var d={text:"",ending:`
`,lineEnds:[]};function g(t,r){d.text!==t&&(d={text:t,ending:t.includes(`
`)?`
`:"\r",lineEnds:[]}),d.text=t;let{ending:i,lineEnds:e}=d;for(;(e.at(-1)??-1)<r;){let n=t.indexOf(i,(e.at(-1)??-1)+1);e.push(n===-1?1/0:n)}return 1+a(e,r,n=>({start:n,end:n+1}))}s(g,"lineAt");export{f as a,g as b};
