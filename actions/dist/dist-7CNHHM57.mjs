import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a}from"./chunk-WE4BZD7F.mjs";import"./chunk-E4LFFYII.mjs";export default a();
