import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as o}from"./chunk-TYZKB3W5.mjs";var c=`${o}/checks/`;export{c as a};
