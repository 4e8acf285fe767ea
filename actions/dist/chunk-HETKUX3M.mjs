import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
var o={info(){},warn(){},progress(){}};export{o as a};
