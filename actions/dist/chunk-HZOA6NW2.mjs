import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as e}from"./chunk-E4LFFYII.mjs";function r(s){return async(...t)=>await(await s())(...t)}e(r,"onDemand");export{r as a};
