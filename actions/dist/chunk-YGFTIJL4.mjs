import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as s}from"./chunk-6AS4S3GN.mjs";import{a as e}from"./chunk-E4LFFYII.mjs";function o(t){let r=s(t);return async(...a)=>await(await r())(...a)}e(o,"onDemand");export{o as a};
