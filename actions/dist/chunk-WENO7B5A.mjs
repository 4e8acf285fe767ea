import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
var s={pageBytes:5242880,frontMatterBytes:1048576,nesting:100,yamlAliases:100,snapshotRows:25e4,inputCharacters:4e3};export{s as a};
