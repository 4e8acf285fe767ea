import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{f as e}from"./chunk-OHUXUHSE.mjs";import{a as r}from"./chunk-E4LFFYII.mjs";var t=class extends e{static{r(this,"SearchFailed")}};export{t as a};
