import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{e as r}from"./chunk-OHUXUHSE.mjs";import{a as e}from"./chunk-E4LFFYII.mjs";var n=class extends r{static{e(this,"BranchMoved")}constructor(o){super(`The branch ${o} changed while this run was at work on it. Run again to carry on.`)}};export{n as a};
