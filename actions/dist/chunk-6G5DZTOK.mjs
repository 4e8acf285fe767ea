import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{d as o}from"./chunk-OHUXUHSE.mjs";import{a as r}from"./chunk-E4LFFYII.mjs";function s({instructions:t,schema:e}){return`${t}

Reply with one JSON object that fits this JSON Schema, and nothing else:
${JSON.stringify(e)}`}r(s,"instructionsWithSchema");function a({name:t,url:e,variables:n}){if(!e)throw new o(`${t} needs the address of its server. Set ${n.url}.`);return e}r(a,"requireUrl");function l({name:t,key:e,variables:n}){if(!e)throw new o(`${t} needs a key. Set ${n.key}.`);return e}r(l,"requireKey");export{s as a,a as b,l as c};
