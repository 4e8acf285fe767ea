import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
var e={calls:0,inputTokens:0,outputTokens:0,searches:0};export{e as a};
