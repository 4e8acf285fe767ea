import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as o}from"./chunk-E4LFFYII.mjs";function d(t,r,i){let[e,n]=[0,t.length];for(;e<n;){let m=e+n>>>1;i(t[m]).end>r?n=m:e=m+1}return e}o(d,"firstEndingAfter");function a(t,{start:r,end:i}){let e=t[d(t,r,n=>n)];return e&&e.start<i?e:void 0}o(a,"overlapping");export{d as a,a as b};
