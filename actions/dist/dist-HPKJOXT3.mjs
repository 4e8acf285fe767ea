import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a,b,c,d,e}from"./chunk-PI7JUL7P.mjs";import"./chunk-E4LFFYII.mjs";export{b as TomlDate,a as TomlError,e as default,c as parse,d as stringify};
