import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as g,b as u,c as p}from"./chunk-AQ5B5ZGM.mjs";import{a as o}from"./chunk-E4LFFYII.mjs";function x(n,r){let{text:t}=n,l=Math.max(2,Math.floor(r)),s=t.length>l?Array.from(d(n),c=>c.start):[],i=[],e=0,a=0;for(;t.length-e>l;){for(;(s[a]??1/0)<=e+l;)a+=1;let c=s[a-1]??0,f=c>e?c:e+h(t.slice(e,e+l));i.push({start:e,end:f}),e=f}return[...i,{start:e,end:t.length}]}o(x,"splitAtHeadings");function y(n){for(let{text:r}of d(n)){let t=r.slice(0,1e3).replace(/\s#+\s*$|\{#[^}]*\}|<\/?[a-z][^>]*>|[`*]/gi,"").replace(/!?\[([^[\]]*)\]\([^()]*\)/g,"$1");if(t.trim())return t.trim()}return null}o(y,"firstHeading");function h(n){for(let r of[`

`,`
\r
`,`
`," "]){let t=n.lastIndexOf(r);if(t>0)return t+r.length}return n.length-(/[\ud800-\udbff]$/.test(n)?1:0)}o(h,"lastPause");function*d({text:n,bodyStart:r}){let t=null,l=!1,s=[];for(let i of g(n,r)){let e=i.text.trimStart(),[a]=s.length===1?s:[];if(t)t=p(e,t)?null:t;else if(l||e.startsWith("<!--"))l=!e.includes("-->");else if(/^ {0,3}#{1,6}[ \t]/.test(i.text))yield{start:i.start,text:e.replace(/^#+/,"")};else if(a&&/^(?:=+|--+)[ \t]*$/.test(i.text))yield a;else if(t=u(e),e&&!t){s=[...s.slice(-1),i];continue}s=[]}}o(d,"headingsOf");export{x as a,y as b,d as c};
