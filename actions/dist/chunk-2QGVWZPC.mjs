import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{f as e,i as s}from"./chunk-OHUXUHSE.mjs";import{a as r}from"./chunk-E4LFFYII.mjs";var t=class extends s{static{r(this,"BudgetSpent")}},x=class extends e{static{r(this,"TooLong")}};export{t as a,x as b};
