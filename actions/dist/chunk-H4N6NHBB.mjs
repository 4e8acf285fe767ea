import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as g,b as u,c as d}from"./chunk-DL23ZZJZ.mjs";import{a as o}from"./chunk-E4LFFYII.mjs";function x(n,s){let{text:t}=n,l=Math.max(2,Math.floor(s)),r=t.length>l?Array.from(p(n),c=>c.start):[],i=[],e=0,a=0;for(;t.length-e>l;){for(;(r[a]??1/0)<=e+l;)a+=1;let c=r[a-1]??0,f=c>e?c:e+h(t.slice(e,e+l));i.push({start:e,end:f}),e=f}return[...i,{start:e,end:t.length}]}o(x,"splitAtHeadings");function y(n){for(let{text:s}of p(n)){let t=s.slice(0,1e3).replace(/\s#+\s*$|\{#[^}]*\}|<\/?[a-z][^>]*>|[`*]/gi,"").replace(/!?\[([^[\]]*)\]\([^()]*\)/g,"$1");if(t.trim())return t.trim()}return null}o(y,"firstHeading");function h(n){for(let s of[`

`,`
\r
`,`
`," "]){let t=n.lastIndexOf(s);if(t>0)return t+s.length}return n.length-(/[\ud800-\udbff]$/.test(n)?1:0)}o(h,"lastPause");function*p({text:n,bodyStart:s}){let t=null,l=!1,r=[];for(let i of g(n,s)){let e=i.text.trimStart(),[a]=r.length===1?r:[];if(t)t=d(e,t)?null:t;else if(l||e.startsWith("<!--"))l=!e.includes("-->");else if(/^ {0,3}#{1,6}[ \t]/.test(i.text))yield{start:i.start,text:e.replace(/^#+/,"")};else if(a&&/^(?:=+|--+)[ \t]*$/.test(i.text))yield a;else if(t=u(e),e&&!t){r=[...r.slice(-1),i];continue}r=[]}}o(p,"headingsOf");export{x as a,y as b};
