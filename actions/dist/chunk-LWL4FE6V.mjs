import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
var e="ContentHawk-Edit: mechanical",n="ContentHawk-Translated-From:";export{e as a,n as b};
