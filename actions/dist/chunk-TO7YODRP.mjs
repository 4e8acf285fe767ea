import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{b as pt,c as mt,d as ut}from"./chunk-6ULAJR2D.mjs";import{a as gt,b as yt,c as $t,g as wt}from"./chunk-LXON2HEM.mjs";import{a as kt}from"./chunk-U2XLBKQU.mjs";import{a as $,b as it,c as l,d as m,e as p,f as S,g as le,h as u,i as O,j as at,k as de,l as C,m as ht,n as ft}from"./chunk-GYCOGXZW.mjs";import{a as dt,b as L}from"./chunk-B62R36X3.mjs";import{a as Ae}from"./chunk-4JZEFKMU.mjs";import{c as x,d as U}from"./chunk-WRZ36AMT.mjs";import{b as lt}from"./chunk-YCSRGC7Q.mjs";import{a as xe}from"./chunk-HZOA6NW2.mjs";import{c as Qe}from"./chunk-JHENIZYA.mjs";import{A as st,a as R,b as K,c as se,d as et,e as ie,f as tt,h as ae,i as d,k as nt,n as F,q as T,r as rt,s as q,t as A,w as y,x as H,y as ot}from"./chunk-LLC25B5L.mjs";import{b as ct}from"./chunk-55EXCDTI.mjs";import{c as re}from"./chunk-NZWJKN36.mjs";import{D as Ke,Hc as Ve,Jc as Je,Tc as oe,fc as Ze,gc as We,hc as Ye,ic as Xe,ka as qe,la as He,ma as Ue,na as Ge,o as j,ub as Be}from"./chunk-I5EPR2OK.mjs";import{a as _e,c as te,e as f,f as D}from"./chunk-C5NUERPA.mjs";import{a as ve}from"./chunk-OTC7HTQC.mjs";import{b as ne,g as je}from"./chunk-OHUXUHSE.mjs";import{a as r,e as Pn}from"./chunk-E4LFFYII.mjs";var ce={};Pn(ce,{ZodMiniISODate:()=>xt,ZodMiniISODateTime:()=>bt,ZodMiniISODuration:()=>At,ZodMiniISOTime:()=>vt,date:()=>Kn,datetime:()=>jn,duration:()=>Hn,time:()=>qn});var bt=j("ZodMiniISODateTime",(e,t)=>{qe.init(e,t),K.init(e,t)});function jn(e){return Ze(bt,e)}r(jn,"datetime");var xt=j("ZodMiniISODate",(e,t)=>{He.init(e,t),K.init(e,t)});function Kn(e){return We(xt,e)}r(Kn,"date");var vt=j("ZodMiniISOTime",(e,t)=>{Ue.init(e,t),K.init(e,t)});function qn(e){return Ye(vt,e)}r(qn,"time");var At=j("ZodMiniISODuration",(e,t)=>{Ge.init(e,t),K.init(e,t)});function Hn(e){return Xe(At,e)}r(Hn,"duration");var St="Find images without alt text",pe="(?:an? |any )?(?:alt(?:[ -](?:texts?|attributes?|tags?))?|alternat(?:iv)?e texts?)",me="(?:images?|pictures?|screenshots?)",G="(?:without|with no|lacking|missing|(?:that|which) (?:lacks?|ha(?:ve|s) no|(?:are|is) missing|do(?:es)?(?:n't| not) have))",Un=[`(?:add|write|generate|fill in) ${l}(?:missing )?${pe}(?: (?:to|for|on) ${l}${me}(?: ${G} (?:it|one))?)?${p}`,`(?:make sure|ensure)(?: that)? ${l}${me} ha(?:ve|s) ${pe}${p}`],Gn=/(?<!\\)!\[\s*\](?=\(|\[[^\]])[^\r\n})]{0,500}\)?(?:\{[^{}]*\})?|(?<!\\)<img\s(?:[^<>]|=>){1,5000}>|:::image\s.*/gi,Bn=/[\s:{"'](?:alt(?:-text)?(?=[\s=>}\]])|aria-(?:label|hidden))|\{\s*\.\.\.|(?:role|type)=["'](?:presentation|none|icon)/i,Et={id:"alt-text",description:"Every image has alt text, for readers who cannot see it",usage:St,keywords:/\b(alt|alternat(iv)?e text|accessibility)\b/i,options:d({}),phrases:[`${me} ${G} ${pe}|(?:missing|empty) (?:image )?${pe}(?: (?:on|for|in) ${l}${me})?`,e=>u(e,Un,/\balt/i)&&{reportOnly:!1}],describe:r((e,t)=>t?"Add alt text to images that have none":"Report images without alt text","describe"),summarise:r(e=>`${f(e.length,"image")} without alt text`,"summarise"),async create(){let{skim:e}=await import("./skim-YB4P4HOP.mjs");return async t=>(await e(t,Gn)).filter(({start:n,end:o})=>!Bn.test(t.text.slice(n,o))).map(({start:n,end:o})=>({start:n,end:o,problem:"The image has no alt text.",suggestion:'Say what the image shows. If it is only decoration, write it as an <img> with alt="".'}))},examples:[{name:"in Markdown and in HTML",intent:St,page:`![](a.png)

![A mast](a.png)

<img
  src="a.png">

![ ][b]

[b]: b.png
`,lines:[1,5,8]},{name:"an image that is marked as decoration needs none",page:`<img src="a.png" alt="">

<img src="a.png" role="presentation">

:::image type="icon" source="a.png":::
`,lines:[]},{name:"code and comments show no image",page:`\`![](a.png)\`

<!-- ![](a.png) -->

\`\`\`md
![](a.png)
\`\`\`

    ![](a.png)
`,lines:[]}]};var M=xe(async()=>(await import("./front-matter-edit-NNQXYMJZ.mjs")).quoteField),ue=xe(async()=>(await import("./front-matter-edit-NNQXYMJZ.mjs")).setFields);var Zn=50;function B(e,t){let n=new Map;for(let o of e.pages)try{let s=t(e.page(o));if(s===void 0)continue;if(n.set(s,(n.get(s)??0)+1),n.get(s)===Zn)break}catch(s){if(!(s instanceof je))throw s}return[...n].sort((o,s)=>s[1]-o[1])[0]?.[0]??null}r(B,"siteKey");var Wn=d({scope:A(R()),reason:y(R(),"Part of a campaign to archive pages")}),Rt='(?:,? (?:with (?:the )?reason|reason|because):? "(?<reason>[^"]+)")?',Yn=[`archive (?<all>all(?: of)? |every )?(?<scope>.+?)${Rt}`,`mark (?<all>all(?: of)? |every )?(?<scope>.+?) as archived${Rt}`],Xn=/^(archived?[_-]?reason|reason[_-]?archived)$/i;async function Vn(e,t,n){L(e);let o=x(e,t)?.value;if(!U(o)&&!/^(false|no|off|0)$/i.test(String(o)))return[];let s=Object.entries(e.frontMatter?.data??{}).filter(([i,h])=>Xn.test(i)&&U(h)),a=[{key:t,value:!0},...s.map(([i])=>({key:i,value:n}))];return[{...await M(e,t),problem:"The page is not archived.",suggestion:`Set \`${t}\` to true${s.map(([i])=>` and fill in \`${i}\``).join("")}.`,edits:await ue(e,a)}]}r(Vn,"findUnarchived");function Jn(e){let{scope:t,reason:n,all:o=""}=u(e,Yn,/archive/i)??{};return t===void 0?null:{scope:t,reason:n??`Part of a campaign to archive ${o.toLowerCase()}${t}`}}r(Jn,"readSentence");var zt={id:"archive",description:"Each page in scope is marked as archived in its front matter",usage:"Archive all pages in docs/old",keywords:/\barchiv/i,options:Wn,traits:{fixes:!0,onRequest:!0},phrases:[Jn],describe:r(({reason:e})=>`Archive each page by the site's own front-matter key, and fill an empty reason with "${e}"`,"describe"),create({options:{reason:e},site:t}){let n=r(s=>lt(s.frontMatter?.data??{},"archived",t.config)?.key,"ownKey"),o=t.config.keys.archived[0]??B(t,n)??"archived";return s=>Vn(s,n(s)??o,e)},summarise:r(()=>"Archive this page","summarise"),examples:[{name:"the page's own flag and reason",intent:'Archive all pages with the reason "Boats: sold"',page:`---
isArchived: false
archivedreason: null
---
`,lines:[2],fixed:`---
isArchived: true
archivedreason: "Boats: sold"
---
`},{name:"a page without the flag takes the site's",intent:"Archive all pages",page:`---
title: Oars
---
`,files:{"other.md":`---
isArchived: false
---
`},lines:[1],fixed:`---
title: Oars
isArchived: true
---
`},{name:"an archived page is passed over",intent:"Archive all pages",page:`---
archived: true
archivedreason:
---
`,lines:[]}]};var Qn=`(?:${$} and )?(?:fix|repair|mend|correct|update)`,er="(?:(?:internal|relative|local|markdown) )?",Ot="(?:links?|hyperlinks|anchors|anchor links|images|image (?:links|paths|references)|cross[- ]references)",Se=`${er}${Ot}(?:(?:,? (?:and|or|&) |, |/)(?:broken |missing )?${Ot}){0,3}`,he=`(?:(?:broken|dead|invalid|dangling)(?: or (?:broken|dead))? ${Se}|${Se} (?:that|which) (?:are broken|(?:do not|don't|no longer) work))`,tr=[`${Qn} ${l}${he}${p}`,`${$} ${l}${he}${p},? and (?:fix|repair) them`],nr=[`(?:${$} )?${l}${he}${p}`,`${$} ${l}(?:pages|docs|files) (?:with|for|that have) ${he}`,`(?:check|validate|verify) ${l}${Se}${p}`],Tt=/link|image|anchor|reference/i;function rr(e){return u(e,tr,Tt)?{reportOnly:!1}:u(e,nr,Tt)&&{reportOnly:!0}}r(rr,"readSentence");var It={id:"broken-links",description:"Links, images and anchors within the site lead somewhere",usage:"Fix broken links",keywords:/\b((?:hyper)?links?|images?|anchors?|404s?)\b/i,options:d({}),traits:{fixes:!0},phrases:[rr],describe:r((e,t)=>`${t?"Repair":"Report"} broken links, images and anchors within the repository. Links to other sites are not checked`,"describe"),create:r(async e=>(await import("./find-Y7VZJZJ2.mjs")).brokenLinkFinder(e),"create"),summarise:r(e=>f(e.length,"broken link"),"summarise"),examples:[{name:"a link follows the one file of its name, keeping its style and anchor",intent:"Fix broken links",page:`[Knots](./knots.md#bowline) in [rope]

[rope]: knots.html
`,files:{"guides/knots.md":`# Bowline
`},lines:[1,3],fixed:`[Knots](./guides/knots.md#bowline) in [rope]

[rope]: guides/knots.html
`},{name:"an anchor follows the one heading with the same words, and any other is reported",intent:"Fix broken links",page:`# Set up

[Yes](#set-up)
[Near](#setup)
[No](#sails)
`,lines:[4,5],fixed:`# Set up

[Yes](#set-up)
[Near](#set-up)
[No](#sails)
`},{name:"routes are resolved, and one into another part of the site is not checked",intent:"Fix broken links",page:`[Yes](/docs/b/) [Elsewhere](/pricing/plans)
[No](/docs/c/)
`,files:{"docs/b.md":""},lines:[2]},{name:"code, comments and stand-ins are not links",intent:"Fix broken links",page:`\`[a](a.md)\` [b](url) [c]({{ page.next }})

<!-- [d](d.md) -->
`,lines:[]},{name:"finding does not fix",intent:"Find broken images",page:`<img src="Map.png">
`,files:{"map.png":""},lines:[1]}]};var Nt="Find code blocks without a language",P="(?:(?:fenced )?code[ -]?(?:blocks?|fences?|snippets?|samples?)|fences?)",Z="(?:an? |the |any |their )?(?:missing )?(?:languages?(?: (?:tags?|labels?|identifiers?|hints?))?|syntax highlighting)",or=[`(?:add|set|specify) ${Z} (?:to|for|on|of|in) ${l}${P}(?: ${G} (?:it|one))?${p}`,`(?:tag|label) ${l}${P} with ${Z}${p}`,`(?:make sure|ensure)(?: that)? ${l}${P} (?:ha(?:ve|s)|names?) ${Z}${p}`],Dt={id:"code-language",description:"Every fenced code block names its language",usage:Nt,keywords:/\b(code[ -]?(blocks?|snippets?|samples?)|fence[sd]?|highlighting)\b/i,options:d({}),phrases:[`${P} ${G} ${Z}(?: set| specified)?|(?:unlabell?ed|untagged|bare) ${P}|missing ${P} ${Z}`,e=>u(e,or,/language|highlighting/i)&&{reportOnly:!1}],describe:r((e,t)=>t?"Name the language of code blocks that have none":"Report code blocks without a language","describe"),summarise:r(e=>`${f(e.length,"code block")} without a language`,"summarise"),async create(){let{LINE_LEAD:e,skim:t}=await import("./skim-YB4P4HOP.mjs"),n=new RegExp(String.raw`(?<![\x60~])(?:\x60{3,}|~{3,})(?![\x60~])(?<=${e}[\x60~]+)(?=[ \t]*$)`,"gm");return async o=>(await t(o,n)).map(({start:s,end:a})=>({start:s,end:a,problem:"The code block does not name its language.",suggestion:'Name the language after the opening fence, or write "text" there if it has none.'}))},examples:[{name:"only the bare fence",intent:Nt,page:`\`\`\`sh
ls
\`\`\`

~~~
ls
~~~
`,lines:[5]},{name:"in lists and quotations",page:"1. Run:\n\n    ```\n    ls\n    ```\n\n> ```\n> ls\n> ```\n",lines:[3,7]},{name:"a fence inside a sample",page:"````md\n```\nls\n```\n````\n\n    ```\n    ls\n    ```\n",lines:[]}]};var Ft=A(H(F([R().check(oe(1)),se()]),q(String))),sr=d({code:Ft,since:Ft,doubtful:y(ie(),!1)}),Ee="(?:removed|deleted|renamed|missing|dead|nonexistent|non-existent)",Lt="(?:code|apis?|symbols|identifiers|functions)",Ct={id:"code-references",description:"No page names a function, option, flag, script or file that the code has lost",usage:"Find references to removed code",keywords:/\b(code|apis?|symbols|identifiers|functions)\b/i,options:sr,traits:{fixes:!0,history:!0},phrases:[`(?:(?:stale|outdated) )?(?:references to|mentions of) (?:${Ee}(?: (?:or|and) ${Ee})? ${Lt}|${Lt} that (?:no longer exists?|(?:was|were|has been|have been) ${Ee}))`,"(?:stale|outdated|broken|dead) code references"],describe:r(({code:e,since:t},n)=>`${n?"Fix":"Report"} references to code that was removed${e?` from ${e}`:""}${t?` since ${t}`:""}`,"describe"),create:r(async e=>(await import("./find-EVX4OBBE.mjs")).referenceFinder(e),"create"),summarise:r(e=>`Names code that is gone: ${D(ct(e.flatMap(({cause:t})=>t??[])),3)}`,"summarise"),examples:[]};var W="Find broken code samples",Mt={id:"code-samples",description:"Every included code sample still has its file, its region and its lines",usage:W,keywords:/\b(samples?|snippets?|includes?|examples?)\b/i,options:d({}),phrases:["(?:broken|missing|dead) (?:(?:code )?(?:samples|snippets|includes)|code examples)"],describe:r(()=>"Report included code samples whose file, region or lines are gone","describe"),create:r(async e=>(await import("./find-KQLBTNFB.mjs")).sampleFinder(e),"create"),summarise:r(e=>f(e.length,"broken code sample"),"summarise"),examples:[{name:"mdBook's includes, with anchors and lines",intent:W,path:"src/a.md",page:`{{#include m.rs:here}}
{{#include m.rs:there}}
{{#include m.rs:2:3}}
{{#rustdoc_include m.rs:7:}}
{{#playground gone.rs editable}}
\\{{#include shown.rs}}
`,files:{"book.toml":"","src/m.rs":`// ANCHOR: here
fn main() {}
// ANCHOR_END: here
`},lines:[2,4,5]},{name:"MkDocs's snippets, from their base path",intent:W,path:"docs/a.md",page:`--8<-- "m.py:here"
--8<-- "m.py:there"
;--8<-- "shown.py"

--8<--
m.py:1:2
gone.py
; skipped.py
--8<--
`,files:{"mkdocs.yml":`markdown_extensions:
  - pymdownx.snippets:
      base_path: [code]
`,"code/m.py":`# --8<-- [start:here]
pass
# --8<-- [end:here]
`},lines:[2,7]},{name:"VitePress's snippets, but not one that a code block shows",intent:W,path:"docs/guide/a.md",page:`<<< @/m.js#here{1} [Title]

<<< ../m.js#there

<<< @/gone.js

\`\`\`md
<<< @/shown.js
\`\`\`
`,files:{"docs/.vitepress/config.js":`export default {};
`,"docs/m.js":`// #region here
// #endregion here
`},lines:[3,5]},{name:"Learn's two forms, but not a sample from another repository",intent:W,page:`:::code source="M.cs" id="here":::

:::code source="m.cs" range="1,8-9":::

[!code-csharp[](m.cs?name=there)]

[!code-csharp[](m.cs#L1-L2)]

:::code source="~/other-repo/a.cs":::
`,files:{"docfx.json":"{}","m.cs":`// <SnippetHere>
// </SnippetHere>
`},lines:[3,5]}]};function k(e){return H(q(t=>Array.isArray(t)?t:[t]),ae(e))}r(k,"listOf");function b(){return H(q(e=>typeof e=="number"?String(e):e),R().check(oe(1)))}r(b,"text");function _t(e,{kind:t,reportOnly:n,...o}){let s=r(z=>new ne(`The check ${e.id} ${z}`),"refuse");if(n!==void 0&&typeof n!="boolean")throw s("takes true or false for reportOnly.");let a=[...Object.keys(e.options.shape),"reportOnly"],i=e.options.def.catchall?void 0:Object.keys(o).find(z=>!a.includes(z));if(i!==void 0){let z=re(i,a),Mn=`It takes: ${a.join(", ")}. If a newer release wrote this one, upgrade ContentHawk.`;throw s(`has no option "${i}". ${z?`Did you mean ${z}?`:Mn}`)}let h=Ke(e.options,o,{error:Be().localeError});if(h.success)return h.data;let[{path:c,message:v}={path:[],message:""}]=h.error.issues,[N]=c;throw typeof N=="string"&&!(N in o)?s(`needs the option ${N}. ${Pt(e)}`):s(`cannot use its option${N?` ${c.join(".")}`:"s"}. ${v}. ${Pt(e)}`)}r(_t,"optionsOf");function Pt({id:e}){return`"contenthawk checks ${e}" shows what it takes.`}r(Pt,"exampleOf");var ir="(?:(?:broken|dead|moved|redirected|outdated)(?:,? (?:and|or) |, | )){0,3}",ar="(?:(?:external|outbound|outgoing|outside|off-?site) (?:(?:broken|dead) )?(?:links?|urls)|links to (?:other|external|outside|third-party) (?:web ?)?sites)",jt=`${ir}${ar}(?: (?:that|which) (?:are (?:broken|dead)|have moved|(?:do not|don't|no longer) work))?`;function lr(e){let{verb:t}=u(e,[`(?<verb>update|validate|verify|test) ${l}${jt}${p}`],/link|url/i)??{};return t?{reportOnly:t.toLowerCase()!=="update"}:null}r(lr,"readOtherVerbs");var Kt={id:"external-links",description:"Links to other sites are alive, and have not moved",usage:"Fix external links",keywords:/\b(external|outbound|outgoing|outside|off-?site|third-party|other (?:web ?)?sites|link ?rot)\b/i,options:d({allowHosts:y(k(b()),[]),ignore:y(k(b()),[])}),traits:{fixes:!0,concurrent:!0,costly:!0},phrases:[`${jt}|link ?rot`,lr],describe:r((e,t)=>t?"Fix external links that have moved, and report dead ones":"Report external links that are dead or have moved","describe"),create:r(async e=>(await import("./check-links-CA5YXG42.mjs")).checkExternalLinks(e),"create"),summarise(e){let t=e.filter(({severity:s})=>s==="warning").length,n=e.length-t;return`${[t>0&&f(t,"dead link"),n>0&&f(n,"moved link")].filter(Boolean).join(" and ")} to other sites`},examples:[{name:"code, placeholders and example domains are not asked",intent:"Fix external links",page:"`https://shop.example/a` [b](https://{region}.shop.example/b) <https://shop.example/c>\n",lines:[]}]};var qt="Find skipped heading levels",fe="head(?:ing|er)s?",dr=/(?<marks>#{1,6})(?<=^[ \t>\ufeff]{0,40}#+)[ \t]+\S.*|<[hH](?<digit>[1-6])[\s>].*|^(?![-*+] |\d+\. )[^\s#<>|:{`~].*\r?\n(?<underline>=+|-{2,})[ \t]*$/gm,cr=/^\W{0,40}(?:(?:\[!|\{[{%][<%#-]?\s*)[\w-]*(?:include|import|insert|partial|snippet|render|read|reus|heading)|--8<--|::: \w+\.|<(?:[A-Z][\w.]*\s*\/>|(?:Include|Partial|Render|Snippet|\w*Heading)\b))/im;function Ht({groups:{marks:e,digit:t,underline:n}}){return e?.length??Number(t??(n?.startsWith("=")?1:2))}r(Ht,"levelOf");var Ut={id:"heading-levels",description:"A heading is at most one level below the one before it",usage:qt,keywords:/\bhead(ing|er)s?\b/i,options:d({}),phrases:[`(?:skipped|missing) ${fe} levels?|${fe} (?:that|which) (?:skips?|jumps?) (?:a |any )?levels?|${fe} (?:levels?(?: skips| jumps| gaps)?|hierarchy|nesting)|(?:gaps|jumps|skips) in ${fe} levels`],describe:r((e,t)=>`${t?"Fix":"Report"} headings that skip a level`,"describe"),summarise:r(e=>`A heading level is skipped in ${f(e.length,"place")}`,"summarise"),async create({notChecked:e}){let{skim:t}=await import("./skim-YB4P4HOP.mjs");return async n=>(await t(n,dr)).flatMap((o,s,a)=>{let i=a[s-1]??o,[h,c]=[Ht(i),Ht(o)];return c<=h+1?[]:cr.test(n.text.slice(i.end,o.start))?(e("headings that follow included content"),[]):{start:o.start,problem:`A heading of level ${c} follows one of level ${h}.`,suggestion:`Make it level ${h+1}, and move the other headings of its section to match.`}})},examples:[{name:"from two to four",intent:qt,page:`# A

## B

#### C

## D
`,lines:[5]},{name:"underlined and HTML headings count",page:`A
=

<h2>B</h2>

### C

D
--

#### E
`,lines:[11]},{name:"a comment in code is no heading",page:`## A

\`\`\`sh
# list
\`\`\`

### B
`,lines:[]},{name:"an include may hold the level",page:`# A

{% include b.md %}

### C
`,lines:[]}]};var ze=String.raw`"[^"]+"|'[^']+'|\x60[^\x60]+\x60`,ge=`(?:the (?:words?|terms?|phrases?) )?(?<terms>(?:${ze})(?:(?:,? or |, )(?:${ze}))*)`,Bt=`${l}(?:mentions?|occurrences?|uses?|instances?) of ${ge}${p}`,Re="(?:still )?(?:mentions?|says?|contains?|uses?)",pr=[`${$} ${l}${m} (?:(?:that|which) ${Re}|mentioning|containing) ${ge}`,`(?:which|what) ${m} ${Re} ${ge}\\??`,`where do (?:we|${l}${m}) ${Re} ${ge}\\??`,`${$} ${Bt}`],mr=[`(?:remove|reword|rewrite|get rid of) ${Bt}`];function ur(e){let t=/["'`“‘]/,n=u(e,pr,t),o=(n??u(e,mr,t))?.terms?.match(new RegExp(ze,"g"));return o?{terms:o.map(O),reportOnly:n!==null}:null}r(ur,"readSentence");function Gt(e){return e.map(t=>`"${t}"`).join(" or ")}r(Gt,"listed");var Zt={id:"mentions",description:"The prose does not mention a term",usage:'Find pages that mention "X"',keywords:/\b(mention(s|ed|ing)?|occurrences?)\b/i,options:d({terms:k(b())}),phrases:[ur],describe:r(({terms:e},t)=>`${t?"Reword":"Report"} prose that mentions ${Gt(e)} (whole words, in any letter case)`,"describe"),summarise:r((e,{terms:t})=>`Mentions ${te(Gt(t),100)} in ${f(e.length,"place")}`,"summarise"),async create({options:{terms:e}}){let{locate:t}=await import("./regions-CSHSQ5A3.mjs"),n=e.map(o=>({term:o,pattern:new RegExp(mt(o),"gi")}));return async o=>{let s=n.flatMap(({term:i,pattern:h})=>ut(o.text,h).map(c=>({...c,term:i}))).sort((i,h)=>i.start-h.start);if(s.length===0)return[];let a=await t(o,s);return s.filter(i=>a(i).kind==="prose"&&pt(a(i),i,i.term,o.text)).map(({term:i,...h})=>({...h,problem:`Mentions "${i}".`,suggestion:"If the term should go, reword the sentence without it."}))}},examples:[{name:"whole words of prose, in any letter case",intent:'Find pages that mention "click here"',page:`[Click here](b.md).

\`click here\`, or click hereafter.

Then click
here.
`,lines:[1,5]},{name:"several terms, also in the title",intent:"Which pages still say \u201CSloop\u201D or \u201CKetch\u201D?",page:`---
title: Ketch
---

A sloop.
`,lines:[2,5]}]};var Wt={id:"move",description:"Pages and folders are at their new paths, and their links, menus, redirects and translations follow",usage:"Move docs/old to docs/new",keywords:/\b(?:mov(?:e|ing)|relocat)/i,options:d({moves:de}),traits:{fixes:!0,onRequest:!0},phrases:[ht],describe:r(({moves:e})=>`${C({kind:"move",requests:e})}, with links, menus, redirects and translations, in one PR`,"describe"),summarise:r((e,{moves:t})=>C({kind:"move",requests:t}),"summarise"),pages:r(async({moves:e},t)=>(await import("./plan-AVKFWRNP.mjs")).scopeOf({kind:"move",requests:e},t),"pages"),create:r(async e=>(await import("./plan-AVKFWRNP.mjs")).pageCheckOf({kind:"move",requests:e.options.moves},e),"create"),examples:[{name:"a page that is still to be moved",intent:"Move page.md into guides/",page:`# Knots
`,lines:[1]},{name:"a move that has been made",intent:"Rename old.md to page.md",page:`# Knots
`,lines:[]}]};var ye=`${m} (?:(?:that|which) )?`,hr="(?: (?:from|by|in) (?:anywhere|anything|any other page|(?:any|the) (?:menu|nav(?:igation)?|sidebar)))?",Yt={id:"orphans",description:"A menu, a link or an include leads to every page",usage:"Find orphaned pages",keywords:/orphan|unlinked|unreachable|unreferenced|(?:nothing|no|not|n't)\b.*\b(?:link|reach)/i,options:d({}),phrases:[`orphans|(?:orphan(?:ed)?|unlinked|unreachable|unreferenced) ${m}`,`${ye}(?:does )?(?:nothing|nobody|no (?:other )?page) (?:links?|leads?|points?) to`,`${ye}(?:are|is)(?: not|n't) (?:linked(?: to)?|reachable)${hr}`,`${ye}(?:are|is) (?:orphans|orphaned|unreachable)`,`${ye}(?:with|have|has) no (?:inbound|incoming) links`],describe:r(()=>"Report pages that no menu, link or include leads to","describe"),summarise:r(()=>"No menu or link leads to this page","summarise"),create:r(async e=>(await import("./find-orphans-KMHHQ3IO.mjs")).findOrphans(e),"create"),examples:[{name:"a page that only links to itself",path:"docs/lost.md",page:`# Lost

[Top](lost.md)
`,files:{"mkdocs.yml":`nav:
  - index.md
`,"docs/index.md":`# Home
`},lines:[1]},{name:"a page that the menu leaves out, but another links to",path:"docs/found.md",page:`# Found
`,files:{"mkdocs.yml":`nav:
  - index.md
`,"docs/index.md":`[Found](found.md)
`},lines:[]},{name:"a generated menu lists every page",path:"docs/a.md",page:`# A
`,files:{"mkdocs.yml":`site_name: Boats
`,"docs/index.md":`# Home
`},lines:[]}]};function Xt(e,t){return e.paths.flatMap(n=>{let o=n.startsWith(Ae)?/^([\w.-]+)\.mjs$/.exec(n.slice(Ae.length))?.[1]:void 0;return o===void 0||t.some(s=>s.id===o)?[]:{id:o,description:`The site's own check, in ${n}`,options:nt({}),traits:{fixes:!0},examples:[],create:r(async s=>(await import("./run-in-worker-56HYHXID.mjs")).runInWorker({id:o,path:n,files:e},s),"create")}})}r(Xt,"ownChecks");var Te=["lorem ipsum","TODO","TBD","FIXME"],fr=d({only:y(k(T(Te)),[...Te])}),$e="(?:placeholders?|filler|dummy)",Jt=`["']?(?:lorem[ -]ipsum|todo|tbd|fixme)s?["']?`,Vt=`(?:left-?over )?(?:${Jt}(?: ${$e})?|${$e})(?: (?:text|content|copy|markers?|notes?))?`,Oe=`${Vt}(?:(?:,? (?:and|or) |, |/)${Vt}){0,5}`,gr=`(?:${m} (?:with|containing|(?:that|which) (?:still )?(?:contains?|ha(?:ve|s))) )?`,yr=`${$} ${l}${gr}(?<items>${Oe})(?:,? (?:like|such as) ${Oe}| \\(${Oe}\\))?${p}`,$r=new RegExp(`${$e}|${Jt}`,"i"),Y="Find placeholder text";function wr(e){let t=u(e,[yr],$r)?.items?.toLowerCase().replace("lorem-","lorem ");return t?new RegExp(`(?:^|, |/| and | or )(?:left-?over )?${$e}`).test(t)?{}:{only:Te.filter(o=>t.includes(o.toLowerCase()))}:null}r(wr,"readSentence");var Qt={id:"placeholders",description:"No lorem ipsum, TODO, TBD or FIXME is left where readers see it",usage:Y,keywords:/\b(placeholders?|filler|lorem|todos?|tbd|fixme|unfinished)\b/i,options:fr,phrases:[wr],describe:r(({only:e})=>`Report placeholder text in prose: ${e.join(", ")}`,"describe"),create:r(async({options:{only:e}})=>(await import("./find-MP5KOBDM.mjs")).placeholderFinder(e),"create"),summarise:r(e=>`Placeholder text in ${f(e.length,"place")}`,"summarise"),examples:[{name:"any part of lorem ipsum, once a paragraph",intent:Y,page:`Lorem ipsum dolor sit amet,
consectetur adipiscing elit.

Real words.

Duis aute irure dolor in reprehenderit.
`,lines:[1,6]},{name:"markers that a reader sees",intent:Y,page:`---
title: TBD
---

TODO: explain the tides.

| Price |
|---|
| TBD |
`,lines:[2,5,9]},{name:"code and comments are not prose",intent:Y,page:'<!-- TODO: shorten -->\n\n```c\n// FIXME\nputs("Lorem ipsum dolor sit amet");\n```\n',lines:[]},{name:"to speak of a placeholder is not to hold one",intent:Y,page:`Replace the TODO comment.

Search for "FIXME".

Never ship lorem ipsum text.
`,lines:[]},{name:"only the kind that is named",intent:"Find pages that contain lorem ipsum",page:`TODO: write this.

Lorem ipsum.
`,lines:[3]}]};var en="(?:of (?:our|the|my) )?",kr=[[",? (?:please|thanks|thank you|for (?:me|us))$",""],[",? and (?:open|raise|file|create) (?:an? )?(?:prs?|pull requests?|issues?)(?: for (?:them|each(?: one)?))?$",""],["^(?:(?:can|could|would|will) (?:you|we)|(?:i|we)(?:'d| would)? (?:want|like|need)(?: you)? to|we should|let's|help (?:me|us)(?: to)?) ",""],["^(?:please,? )?(?:go (?:through|over) (?:all )?(?:the |our )?(?:docs|pages|site) and )?",""],["^(?:know|see|find out|tell (?:me|us)|show (?:me|us)|list|find|check) (?=which|what|whether|if)(?:(?:whether|if) )?",""],["^(?:give|show|tell) (?:me|us) (?:a list of |about )?","Find "],["^(?:(?:are|is) there|there (?:are|is)|(?:do )?we have|does (?:the|our) site have) ","Find "],[`^(?:(?:which|what|how many) |(?:do|does) any )${en}(${m}|links|images|translations) (?:do we have )?`,"Find $1 that "],[`^(are|is) any ${en}(${m}|links|images|translations) `,"Find $2 that $1 "],["^where do (?:we|the docs) (?:still )?(?:say|mention|use) ","Find pages that mention "],["^(?:make sure|ensure) (?:that )?(?:there (?:are|is)|we have) no ","Fix "],["^(?:clean up|sort out|deal with|take care of) ","Fix "]];function tn(e){let t=e.trim().replace(/[.!?]+$/,"").replace(/^(i|we|let)’/i,"$1'");return kr.reduce((n,[o,s])=>n.replace(new RegExp(o,"i"),s),t)}r(tn,"plainRequest");function nn(e){let t=/[,;.]? \(?(?:but |and )?(?:(?:don['’]t|do not) (?:change|fix|edit|touch) (?:anything|them)(?: yet)?|(?:just )?report only|without (?:changing|fixing) (?:anything|them))\)?[.!]?$/i;return t.test(e.trim())?e.trim().replace(t,""):null}r(nn,"withoutReportOnly");var rn="(?:(?:internal )?redirect(?:ed|ing)(?: internal)? links|(?:internal )?links (?:that|which) (?:redirect|are redirected|(?:go through|rely on|point (?:to|at)) (?:a )?redirects?)|links to (?:redirects|redirected pages))",on={id:"redirected-links",description:"Links within the site lead straight to their page, not through a redirect",usage:"Update redirected links",keywords:/\b(redirect(?:s|ed|ing)?)\b/i,options:d({}),traits:{fixes:!0},phrases:[rn,e=>u(e,[`(?:update|rewrite|resolve|replace) ${l}${rn}${p}`],/redirect/i)&&{reportOnly:!1}],describe:r((e,t)=>`${t?"Update":"Report"} links that work only through one of the site's redirects`,"describe"),create:r(async e=>(await import("./find-LDSCOAMY.mjs")).redirectedLinkFinder(e),"create"),summarise:r(e=>f(e.length,"redirected link"),"summarise"),examples:[{name:"a link follows a chain of redirects to its page, through a wildcard too",intent:"Update redirected links",page:`[Knots](/old/knots#bowline)
`,files:{_redirects:`/old/* /guides/:splat 301
/guides/knots /guides/rope
`,"guides/rope.md":`# Bowline
`},lines:[1],fixed:`[Knots](/guides/rope#bowline)
`},{name:"a temporary redirect, and one to another site, are meant to be linked to",intent:"Update redirected links",page:`[News](/latest) [Chat](/chat)
`,files:{_redirects:`/latest /news/june 302
/chat https://chat.example.org
`,"news/june.md":""},lines:[]},{name:"a link is reported but left alone if the new page lacks its anchor",intent:"Update redirected links",page:`[Knots](/old#bowline)
`,files:{_redirects:`/old /rope
`,"rope.md":`# Splices
`},lines:[1]}]};var _='Replace "Azure AD" with "Entra ID"',Ie="Use [Sloop](/Sloop/) and `Sloop`.\n",sn=[{name:"whole words, in prose alone",intent:_,page:`# Azure AD

Not Azure ADFS, azure ad or \`Azure AD\`.

![Azure AD](<Azure AD.png>)
`,lines:[1,5],fixed:`# Entra ID

Not Azure ADFS, azure ad or \`Azure AD\`.

![Entra ID](<Azure AD.png>)
`},{name:"the title and description, and no other front matter",intent:_,page:`---
title: Azure AD
keywords: [Azure AD]
---
`,lines:[2],fixed:`---
title: Entra ID
keywords: [Azure AD]
---
`},{name:"several pairs, in any quotes",intent:"replace \u201Ccolour\u201D with \u201Ccolor\u201D and 'grey' with 'gray'.",page:`A grey colour.
`,lines:[1],fixed:`A gray color.
`},{name:"a term that is wrapped keeps its line break",intent:_,page:`> Sign in with Azure
> AD first.
`,lines:[1],fixed:`> Sign in with Entra
> ID first.
`},{name:"a new term that holds the old one is left alone",intent:'Replace "Teams" with "Microsoft Teams"',page:`Microsoft Teams is here.

Open Teams.
`,lines:[3],fixed:`Microsoft Teams is here.

Open Microsoft Teams.
`},{name:"a sentence about the rename is left for a person",intent:"Rename Azure AD to Entra ID",page:`Entra ID (formerly Azure AD) signs you in.

Open Azure AD.
`,lines:[1,3],fixed:`Entra ID (formerly Azure AD) signs you in.

Open Entra ID.
`},{name:"the article agrees, and no word is doubled",options:{from:"Azure AD",to:"Microsoft Entra ID"},page:`Add an Azure AD user.

Open Microsoft Azure AD.
`,lines:[1,3],fixed:`Add a Microsoft Entra ID user.

Open Microsoft Entra ID.
`},{name:"the new term stays text",intent:'Replace "Sloop" with "Sloop: A | B"',page:`---
title: Sloop
---

| Sloop |
|---|
`,lines:[2,5],fixed:`---
title: "Sloop: A | B"
---

| Sloop: A \\| B |
|---|
`},{name:"a reference keeps its label",intent:_,page:`See [Azure AD].

[Azure AD]: https://example.com
`,lines:[1],fixed:`See [Entra ID][Azure AD].

[Azure AD]: https://example.com
`},{name:"JSX text, also inside an attribute",intent:_,path:"page.mdx",page:`<Tip id="Azure AD" body={<>Use Azure AD.</>} />
`,lines:[1],fixed:`<Tip id="Azure AD" body={<>Use Entra ID.</>} />
`},{name:"template tags, and the code between them, are not prose",intent:_,page:`{% include "Azure AD" %}

{{< highlight sh >}}
login Azure AD
{{< /highlight >}}
`,lines:[]},{name:"in code",intent:'Replace "Sloop" with "Ketch" in code',page:Ie,lines:[1],fixed:"Use [Sloop](/Sloop/) and `Ketch`.\n"},{name:"in links",intent:'Replace "Sloop" with "Ketch" in links',page:Ie,lines:[1],fixed:"Use [Sloop](/Ketch/) and `Sloop`.\n"},{name:"everywhere",intent:'Replace "Sloop" with "Ketch" everywhere',page:Ie,lines:[1],fixed:"Use [Ketch](/Ketch/) and `Ketch`.\n"}];var dn=String.raw`\.?[\p{L}\p{N}_]+(?:[.&'’-][\p{L}\p{N}_]+)*[+#]*`,an=String.raw`(?=[^\s,]*[\p{Lu}\p{N}_])${dn}`,br=`${an}(?: (?:(?:for|of|&) )?${an}){0,7}`,ln=`"[^"]*"|\u201C[^\u201D]*\u201D|${br}|${dn}`,xr=new RegExp(String.raw`(?<lead>^|,? and |, )(?<from>${ln}) (?:to|with|by|as|->|→) (?<to>${ln})(?=$|[ ,!]|\.$)`,"guy"),vr=/^(?<verb>rename|rebrand|replace|change) (?:(?:all|every) )?(?:(?:mentions?|occurrences?|instances?) of )?(?<noun>the (?:word|term|name) )?/i,Ar=/\.(?:mdx?|markdown|html?|ya?ml|json|toml|txt|png|jpe?g|gif|svg|webp)$/i,Sr=/\b(?:all|every(?:thing)?|it|this|(?:page|file|folder|heading|title|link|url|image|table|section)s?|(?:lower|upper|kebab|snake|camel)?[-_]?case)\b/i,Er=/\b(?:old|outdated|deprecated|legacy|modern|latest|current|passive|todos?|tbd|english|spelling|voice|tense|h[1-6]|tabs|html|markdown|mdx|ya?ml|json|toml|xml|(?:java|type)script|python)\b/i;function cn(e){let t=vr.exec(e);if(!t)return e;let{verb:n="",noun:o}=t.groups??{},s=/^re(?:name|brand)$/i.test(n);function a(c){return o||/^["“]/.test(c)?!0:Ar.test(c)||Sr.test(c)?!1:/[\p{Lu}\p{N}_]/u.test(c)?s||!Er.test(c):s&&!c.endsWith("s")}r(a,"isLiteral");let i=r(c=>/^["“]/.test(c)?c:`"${c}"`,"quoted"),h=e.slice(t[0].length).replace(xr,(c,v,N,z)=>a(N)&&a(z)?`${v}${i(N)} with ${i(z)}`:c);return t[0]+h}r(cn,"withQuotedTerms");var we=String.raw`(?:["“”„«]([^"“”»]*)["“”»]|['‘’]((?:[^'‘’]|['’](?=\p{L}))*)['‘’]|\x60([^\x60]*)\x60|“([^“”]*)”)`,Rr="(?:(?:all|every|any|each) )?(?:(?:the )?(?:occurrences?|instances?|mentions?|uses?) of )?",pn="(?:the (?:word|term|phrase|name|text|string) )?",un="(?:replace|rename|rebrand|change|update)",mn=new RegExp(`^(?:${un} )?${Rr}${pn}${we} ?(?:with|by|to|->|\u2192) ?${pn}${we}`,"iu"),zr=new RegExp(`^(?:use|say|write) (?<new>${we}),? (?:instead of|rather than|not) (?<old>${we})`,"iu"),Or=/^(?: ?[,;.]? (?:and|then|also)(?: then| also)?| ?[,;.]) /i,Tr=/ (?:in|on|across|throughout) (?:all |every )?(?:the |our )?(?:pages?|files?|docs|documentation|content|site)\b| throughout$/i,Ir=/,? (?:(?:and|but|while) keep(?:ing)? (?:the |all |any )?(?:old |existing )?(?:links|anchors) working|without breaking (?:any |the )?(?:links|anchors))[.!]?$/i,Nr=/^rename \S+\.(?:mdx?|markdown)\W? to \S+\.(?:mdx?|markdown)\W{0,2}$/i,Dr=[["everywhere",/^everywhere$/i],["code",/^code(?: (?:blocks|samples|examples|snippets))?$/i],["links",/^(?:links|urls|link (?:targets|urls|addresses))$/i],["prose",/^(?:prose|text)$/i]];function hn(e){let t=e.replace(/\s*[\r\n\t]\s*/g," ").replace(/["“„«][^"“”»]*["“”»]|\s+/g,s=>/^\s/.test(s)?" ":s).trim().replace(/^please,? |^(?:find|search) and /i,"").replace(zr,"Replace $<old> with $<new>").replace(Ir,"");if(Nr.test(t)||(t=cn(t),!new RegExp(`^${un} `,"i").test(t)))return null;let n=new Map;for(let s=mn.exec(t);s;){let[a="",i=""]=s.slice(1).filter(c=>c!==void 0);if(!a.trim()||a===i||(n.get(a)??i)!==i)return null;n.set(a,i),t=t.slice(s[0].length);let h=t.replace(Or,"");s=h===t?null:mn.exec(h),s&&(t=h)}let o=Fr(t);return n.size===0||!o?null:{pairs:Array.from(n,([s,a])=>({from:s,to:a})),targets:o}}r(hn,"recogniseReplace");function Fr(e){let t=e.replace(/(?:,? please)? ?[.!]?$/i,"").replace(Tr,"").replace(/^,? /,"");if(t==="")return["prose"];let n=t.split(/,? and |, /i).map(o=>{let s=o.replace(/^(?:only )?(?:in |inside )?(?:all )?(?:the )?| only$/gi,"");return Dr.find(([,a])=>a.test(s))?.[0]});return n.every(o=>o!==void 0)?[...new Set(n)]:null}r(Fr,"readTargets");var Lr={prose:"in prose, titles and descriptions",code:"in code",links:"in the addresses of links",everywhere:"everywhere, code and addresses included"},fn=F([b(),rt("")]),Cr=d({from:A(b()),to:A(fn),pairs:y(k(d({from:b(),to:fn})),[]),targets:y(k(T(["prose","code","links","everywhere"])),["prose"])}).check(st(({from:e,to:t,pairs:n})=>e===void 0?t===void 0&&n.length>0:t!==void 0,"Give the old term as from and the new one as to, or give a list of pairs"));function Ne({from:e,to:t,pairs:n}){return e===void 0||t===void 0?n:[{from:e,to:t},...n]}r(Ne,"pairsOf");function gn({from:e,to:t}){return`"${e}" with "${t}"`}r(gn,"changeOf");var yn={id:"replace",description:"An old term is no longer used",usage:'Replace "A" with "B"',keywords:/\b(replace|rename|rebrand|instead of)\b/i,options:Cr,traits:{fixes:!0},examples:sn,phrases:[hn],describe(e){let t=e.targets.map(n=>Lr[n]).join(" and ");return`Replace ${Ne(e).map(gn).join(" and ")} ${t} (whole words, in this letter case)`},create:r(async({options:e,site:t})=>(await import("./find-RCDUB6CI.mjs")).replaceFinder({pairs:Ne(e),targets:e.targets},t),"create"),summarise(e,t){let n=Ne(t).map(gn).filter(s=>e.some(({suggestion:a})=>a.includes(s))),o=n.length>1?` and ${f(n.length-1,"more term")}`:"";return`Replace ${te(n[0]??"terms",100)}${o} on ${f(e.length,"line")}`}};var Mr=d({keys:y(k(b()),[])}),$n=`(?:an? |the )?${le}`,wn=`(?<keys>${$n}(?:(?:,? (?:and|or|&) |, ?)${$n})*)`,J="(?:fields?|keys?|propert(?:y|ies))",Pr=`(?: ${J})? (?:(?:in|from) (?:the |their |its )?)?${S}(?: ${J})?`,_r=`(?:(?:ensure|make sure|check|verify|require)(?: that)? ${l}${m} (?:has|have|to have)|${l}${m} (?:(?:must|should) have|needs?))`,jr=`${$} ${l}${m} (?:(?:that |which )?(?:(?:are |is )?missing|lacks?|ha(?:ve|s) no|do(?:es)?(?: not|n't) have)|lacking|without|with no|with (?:an? )?missing)`,X=`(?:require|${_r}|${jr}|${$} missing)`,V="(?:an? )?(?:title|description|date|author|tags|slug|keywords)",Kr=[`${X} (?:the )?${S}${p}`,`${X} (?:the )?${S}(?: ${J}| with| to have)?:? ${wn}(?: ${J})?${p}`,`${X} ${wn}${Pr}(?: of ${l}${m})?${p}`,`${X} (?:the )?${S}:? (?<keys>${V}(?: ${V})+)`,`${X} (?<keys>${V}(?:(?:,? (?:and|or) |, ?)${V})*)(?: ${J})?${p}`],qr=["redirect_to","redirect_url","redirect"];async function Hr(e,t){if(L(e),qr.some(o=>x(e,o)))throw new dt("It only redirects to another page");if(e.frontMatter===null&&t.length===0)return[{problem:"The page has no front matter.",suggestion:"Add front matter."}];let n=t.map(async o=>{let s=x(e,o);return s===null?[{problem:`The front matter has no \`${o}\`.`,suggestion:`Add \`${o}\` to the front matter.`}]:U(s.value)?[{...await M(e,s.key),problem:`The front matter's \`${o}\` is empty.`,suggestion:`Give \`${o}\` a value.`}]:[]});return(await Promise.all(n)).flat()}r(Hr,"findMissing");function Ur(e){let t=u(e,Kr,new RegExp(`${S}|${V}`,"i"));if(t===null||/ or /i.test(t.keys??"")&&!/\b(missing|lack|without|no\b)/i.test(e))return null;let n=(t.keys?.split(/[ ,]+/)??[]).filter(o=>!/^(and|or|&|an?|the)$/i.test(o)).map(O);return n.some(o=>/^(valid|correct|complete|good|proper|consistent|fields?|keys?)$/i.test(o))?null:{keys:[...new Set(n)]}}r(Ur,"readSentence");var kn={id:"require-fields",description:"Each page's front matter has the given keys",usage:"Require front matter title, description",keywords:/\b(require|front[ -]?matter|metadata)\b/i,options:Mr,traits:{onRequest:!0},phrases:[Ur],describe:r(({keys:e})=>e.length===0?"Report pages without front matter":`Report pages whose front matter lacks any of: ${e.join(", ")}`,"describe"),create:r(({options:{keys:e}})=>async t=>(await Hr(t,e)).sort((n,o)=>(n.line??1)-(o.line??1)),"create"),summarise(e,{keys:t}){let n=t.filter(o=>e.some(({problem:s})=>s.includes(`\`${o}\``)));return n.length===0?"No front matter":`Front matter lacks ${D(n)}`},examples:[{name:"a missing key and an empty one",intent:"Require front matter title, description",page:`---
author: Ada
title: ""
---
`,lines:[1,3]},{name:"false and 0 are values, and letter case does not matter",intent:"Every page must have Draft and weight in its front matter",page:`+++
draft = false
weight = 0
+++
`,lines:[]},{name:"a dot is part of a key, or steps into a table",intent:"Require front matter ms.date and sidebar.order",page:`---
ms.date: 1/13/2024
sidebar:
  order: 2
---
`,lines:[]},{name:"a redirect needs no title",intent:"Require front matter title",page:`---
redirect_to: /knots/
---
`,lines:[]},{name:"no front matter at all",intent:"Find pages without front matter",page:`# Knots
`,lines:[1]}]};var bn={id:"retire",description:"Pages are gone with their menu entries, and their addresses and links lead to another page",usage:"Retire docs/old.md and redirect it to docs/new.md",keywords:/\bretir|\b(?:delete|remove) \S+\.mdx?\b/i,options:d({retirements:de}),traits:{fixes:!0,onRequest:!0},phrases:[ft],describe:r(({retirements:e})=>`${C({kind:"retire",requests:e})}, with links, menus, redirects and translations, in one PR`,"describe"),summarise:r((e,{retirements:t})=>C({kind:"retire",requests:t}),"summarise"),pages:r(async({retirements:e},t)=>(await import("./plan-AVKFWRNP.mjs")).scopeOf({kind:"retire",requests:e},t),"pages"),create:r(async e=>(await import("./plan-AVKFWRNP.mjs")).pageCheckOf({kind:"retire",requests:e.options.retirements},e),"create"),examples:[{name:"a page that is still there",intent:"Delete page.md and redirect it to sails.md",page:`# Steam
`,files:{"sails.md":`# Sails
`},lines:[1]},{name:"a page that is gone",intent:"Retire steam.md in favour of page.md",page:`# Sails
`,lines:[]}]};var Gr=F([R(),se(),ie(),tt(),ot(ae(R()))]),Br=d({fields:k(d({key:b(),value:Gr}))}),De="(?:field|key|flag|property)",Zr=`(?:the )?(?:${S} )?(?:${De} )?(?<key>${le})(?: ${S})?(?: ${De})?`,xn=String.raw`[^\s"'\x60,\[][^\s,]*`,Wr=String.raw`(?<value>"[^"]*"|'[^']*'|\x60[^\x60]*\x60|\[[^\]]*\]|${xn}(?: ${xn}){0,3}?)`,Yr=`(?: (?:in|to) (?:the |their )?${S}(?: of ${l}${m})?)?${p}`,Xr=`${Yr}(?:(?:,? and|,) (?:set )?(?<rest>.+))?`,Vr=[`${Zr}(?: to |: | ?= ?)${Wr}${Xr}`],Jr=new RegExp(`\\b(?:${S}|${De})\\b`,"i"),Qr=/^(something|whatever|match|be|an?|the|its|their|if|when|where|unless|except|for|in|on|under|and|or|but|only|today|now|tomorrow|yesterday|current|latest|empty|blank|nothing|(lower|upper)?-?case|capitals)$/i,eo=/^(tone|voice|tense|style|spelling|headings?|titles|links|images|dates|units)$/i;function to(e){if(/^["']/.test(e))return/^.(true|false).$/i.test(e)?/true/i.test(e):O(e);if(e.startsWith("["))return(e.slice(1,-1).match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g)??[]).map(s=>O(s.trim()));let t=O(e);if(/^(true|false|yes|no)$/i.test(t))return/true|yes/i.test(t);if(/^null$/i.test(t))return null;if(String(Number(t))===t&&Number.isFinite(Number(t)))return Number(t);if(t!==e)return t;let n=t.split(" ");return(n.length===1||n.every(s=>new RegExp("^\\p{Lu}\\p{Ll}","u").test(s)))&&!n.some(s=>Qr.test(s))?t:void 0}r(to,"readValue");function An(e){let{key:t,value:n,rest:o}=u(e,Vr,/ to |[:=]/i)??{},s=n===void 0?void 0:to(n),a=o===void 0?[]:An(o);return t===void 0||s===void 0||a===null?null:[{key:O(t),value:s},...a]}r(An,"readAssignments");var Fe=r(({key:e,value:t})=>`\`${e}\` to ${JSON.stringify(t)}`,"shown");async function no(e,t,{spell:n,tableOf:o}){L(e);let s=t.filter(({key:c,value:v})=>JSON.stringify(x(e,c)?.value)!==JSON.stringify(v)).map(({key:c,value:v})=>({key:x(e,c)?.key??n(c),value:v})),[a]=s;if(a===void 0)return[];let i=s.some(({key:c})=>{let v=x(e,c)?null:o(c);return v!==null&&!ve(x(e,v)?.value)}),h=s.map(({key:c,value:v})=>x(e,c)?`\`${c}\` is not ${JSON.stringify(v)}.`:`The front matter has no \`${c}\`.`);return[{...await M(e,a.key),problem:h.join(" "),suggestion:`Set ${s.map(Fe).join(" and ")}.`,edits:i?[]:await ue(e,s)}]}r(no,"findUnset");function vn(e){let t=new Map;return n=>{let o=t.get(n)??{answer:e(n)};return t.set(n,o),o.answer}}r(vn,"remembered");function ro(e){return{spell:vn(t=>{let n=new RegExp("^\\p{Lu}(\\P{Lu}*|\\P{Ll}*)$","u").test(t)?t.toLowerCase():t;return B(e,o=>x(o,t)?.key)??n}),tableOf:vn(t=>{let[n="",o]=t.split(".");return o===void 0?null:B(e,s=>ve(x(s,n)?.value)?n:void 0)})}}r(ro,"habitsOf");function oo(e){if(u(e,[`mark (?:${l}${m} |everything )?as (?:an? )?drafts?`],/mark/i))return{fields:[{key:"draft",value:!0}]};let{verb:t,rest:n}=u(e,["(?<verb>set|change|update|add) (?<rest>.+)"],/set|change|update|add/i)??{},o=n===void 0?null:An(n);if(o===null)return null;let s=!/^set$/i.test(t??"")||/^the /i.test(n??"")||o.some(({key:h})=>eo.test(h)),a=Jr.test(e)||o.every(({value:h})=>typeof h=="boolean"),i=/^add$/i.test(t??"")&&!/^\S+(: | ?=)/.test(n??"");return s&&!a||i?null:{fields:o}}r(oo,"readSentence");var Sn={id:"set-fields",description:"Each page's front matter has the given values",usage:'Set the status field to "in review"',keywords:/\b(set|mark|front[ -]?matter)\b/i,options:Br,traits:{fixes:!0},phrases:[oo],describe:r(({fields:e})=>`In the front matter, set ${e.map(Fe).join(" and ").replaceAll("`","")}`,"describe"),create({options:{fields:e},site:t}){let n=ro(t);return o=>no(o,e,n)},summarise:r((e,{fields:t})=>`Set ${t.map(Fe).join(" and ").replaceAll("`","")}`,"summarise"),examples:[{name:"only the value changes",intent:"Set draft to true",page:`---\r
draft:   false # until launch\r
---\r
Text`,lines:[2],fixed:`---\r
draft:   true # until launch\r
---\r
Text`},{name:"an included fragment gets no front matter",intent:"Set draft to true",path:"_includes/note.md",page:`Mind the boom.
`,lines:[]},{name:"a book's menu gets no front matter",intent:"Set draft to true",path:"src/SUMMARY.md",page:`- [Knots](knots.md)
`,lines:[]},{name:"a key that the site nests is never written flat",intent:"Set sidebar.hidden to true",page:`---
title: Knots
---
`,files:{"other.md":`---
sidebar:
  order: 1
---
`},lines:[1]},{name:"a page that has the value",intent:"Set draft to true",page:`---
draft: true
---
`,lines:[]},{name:"a new TOML key goes above the first table",intent:"Set draft to true",page:`+++
title = "Knots"

[menu]
draft = false
+++
`,lines:[1],fixed:`+++
title = "Knots"
draft = true

[menu]
draft = false
+++
`},{name:"a string keeps its quotes",intent:`Set author to "Ada O'Neill" and weight to 3`,page:`---
author: 'Bo'
---
`,lines:[2],fixed:`---
author: 'Ada O''Neill'
weight: 3
---
`},{name:"a page without front matter gets some, with the site's spelling of the key",intent:"Set noindex to true",page:`# Knots
`,files:{"other.md":`---
noIndex: false
---
`},lines:[1],fixed:`---
noIndex: true
---

# Knots
`}]};var so=d({amount:y(et().check(Je(0),Ve(1e5)),2),unit:y(T(gt),"year"),since:A(ce.date())}),Le="(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?<age>.{3,30}?)(?: or more)?",ke=`(?:${$} )?(?:${l}(?:(?:stale|old|outdated) )?${m}|anything|everything)(?: that| which)?`,Me="(?:updated|modified|changed|edited|touched|revised|reviewed|looked at)",En=`(?:(?:(?:nobody|no[ -]one)(?: has|'s)?|we have(?: not|n't)|has (?:nobody|no[ -]one)) ${Me}|(?:(?:have|has|were|was|are|is)(?: not|n'?t)|not)(?: been)? ${Me}|unchanged|untouched|(?:with no|without) (?:updates?|changes|edits))`,Rn=`(?:(?:were|was) )?last ${Me}`,io=[`${ke} ${En} (?:in|for|within) ${Le}`,`${ke} (?:(?:are|is) )?older than ${Le}`,`${ke} ${Rn} (?=over|more than|at least)${Le} ago`,`${ke} (?:${En} since|${Rn} before) (?<date>.{4,30})`];function ao(e){let{age:t,date:n}=u(e,io,/day|week|month|quarter|year|yr|decade|since|before/i)??{},o=new Qe((t??n??"").replace(/\+| or more/," ")),s=n===void 0?null:wt(o,_e(new Date),null)?.from,a=s?{since:s}:t===void 0?null:$t(o);return o.done?a:null}r(ao,"readSentence");function lo(e){return u(e,[`(?:${$} )?${l}(?:(?:stale|neglected) ${m}|${m} (?:(?:that |which )?(?:are |is )?)(?:stale|(?:over)?due for (?:a )?review|past (?:their|its) review date))${p}`],/stale|neglected|review/i)&&{}}r(lo,"readWithoutAge");function Ce({since:e,amount:t,unit:n}){return e?`since ${e}`:`in ${f(t,n)}`}r(Ce,"period");var zn={id:"stale",description:"Each page has been updated recently",usage:"Flag pages not updated in 2 years",keywords:/\b(stale|older|untouched|neglected|(?:not|n.t)(?: been)? (?:updated|touched|reviewed)|last updated|(?:old|outdated) (?:pages|docs|posts))\b/i,options:so,phrases:[ao,lo],describe:r(e=>`Report pages not updated ${Ce(e)}, by their front matter, else by git. A page's own review date or interval comes first`,"describe"),async create({options:e,site:t,today:n}){let o=e.since??yt(n,e.amount,e.unit);return(await import("./find-J2R6QAOL.mjs")).staleFinder(t,{today:n,limit:o,period:Ce(e)})},summarise:r(([e],t)=>e?.problem.includes("review")?"Due for review":`Not updated ${Ce(t)}`,"summarise"),examples:[{name:"a review counts as an update",intent:"Flag pages not updated since 2020",page:`---
lastmod: 2015-03-01
last_reviewed_on: 2021-01-01
---
`,lines:[]},{name:"a page's own interval comes first, though it is shorter",intent:"Flag pages not updated in 100 years",page:`---
ms.date: 03/01/2015
ms.update-cycle: 180-days
---
`,lines:[2]},{name:"or longer",intent:"Find pages nobody has touched in two years",page:`---
lastmod: 2015-03-01
review_in: 100 years
---
`,lines:[]},{name:"DocFX gives intervals by path",intent:"Flag pages not updated in 100 years",path:"docs/guide/page.md",page:`---
ms.date: 03/01/2015
---
`,files:{"docs/docfx.json":'{ "build": { "fileMetadata": { "ms.update-cycle": { "guide/**": "365-days" } } } }'},lines:[2]},{name:"a review that is overdue",intent:"Which pages are due for review?",page:`---
lastmod: 2099-01-01
review_by: 2020-01-01
---
`,lines:[3]},{name:"an old last-updated field",intent:"Flag pages not updated in 2 years",page:`---
title: Knots
lastmod: 2015-03-01
---
`,lines:[3]},{name:"an old page that was updated since",intent:"Find pages that haven't been updated since March 2020",page:`---
date: 2015-03-01
updated: 2020-03-01
---
`,lines:[]},{name:"with no update on record, the page's own date counts",intent:"List articles last updated before 2020",page:`+++
date = 2019-12-31
+++
`,lines:[2]}]};var co=/translat|locali[sz]/i,Tn=/,? (?:and|or) |, /i,On=String.raw`[a-z]+(?:[-_]\w+)?`,In=`(?<languages>${On}(?:(?:${Tn.source})${On})*)`,Pe=`(?: (?:in|into|to|for) ${In})`,Nn="(?:translated|locali[sz]ed)",po=`(?:translations?|locali[sz]ations?|${Nn} ${m})`,I=`(?:the|their|its) (?:(?:english )?(?:sources?|originals?)|english)(?: (?:${m}|versions?|text))?`,be="(?:outdated|stale|out[ -]of[ -](?:date|sync)|lagging|drifted)",mo=`(?:(?:are|is) )?(?:(?:${be}|not (?:up[ -]to[ -]date|in sync))(?: with ${I})?|(?:lags? |lagging )?behind(?: ${I})?|older than ${I})|ha(?:ve|s) (?:fallen behind|drifted(?: from)?)(?: ${I})?|needs? (?:updating|an update|to be updated)|(?:no longer|do(?: not|n't)) match ${I}`,Q="(?:(?:that|which) )?",uo=`(?:without|with no|${Q}(?:lacks?|lacking|needs?|(?:(?:are|is) )?missing|ha(?:ve|s) no|do(?:es)?(?: not|n't) have))`,ho=`${Q}(?:(?:(?:are|is|have|has) )?not|(?:are|is|have|has)n't)(?: yet)?(?: been)? ${Nn}(?: yet)?`;function E(e,t=""){let n=po+t;return[e+n,`${e}${In} ${n}`,e+n+Pe]}r(E,"inLanguages");var fo={outdated:[...E(`${be} `),...E("",` ${Q}(?:${mo})`),...E(""," whose (?:source|original) (?:has )?changed"),"translation drift"],missing:[...E("missing "),...E("",` ${Q}(?:are|is) missing`),...E(`${m} ${uo} (?:an? |any )?`),`untranslated ${m}${Pe}?`,`${m} (?:${ho}|${Q}(?:(?:are|is) (?:still )?untranslated|(?:still )?needs? (?:translating|to be translated)))${Pe}?(?: yet)?`],both:E(`(?:missing (?:and|or) ${be}|${be} (?:and|or) missing) `)},go=`(?:${it}|(?:${$} and )?(?:update|refresh|sync|synchroni[sz]e))`;function yo(){let e=["outdated","missing","both"],t=r((n,o,s)=>n.map(a=>[a,o,s]),"asked");return[...e.flatMap(n=>{let o=fo[n].map(i=>`${l}${i}${p}`),s=o.map(i=>`(?:${$} )?${i}`),a=o.map(i=>`${go} ${i}`);return[...t(s,n,!0),...t(a,n,n==="missing")]}),...t(E(`(?:check|audit) ${l}`,p),"both",!0),...t(E(`compare ${l}`,` (?:with|to|against) ${I}`),"outdated",!0),...t(E(`(?:update|refresh|sync|synchroni[sz]e) ${l}`,`(?: (?:with|to match|from) ${I})?`),"outdated",!1),...t(E(`(?:bring|keep) ${l}`,` (?:up[ -]to[ -]date|in sync)(?: with ${I})?`),"outdated",!1)]}r(yo,"readings");function Dn(e){if(!co.test(e))return null;for(let[t,n,o]of yo()){let s=u(e,[t]);if(!s)continue;let a=s.languages?.split(Tn).map(kt);if(a===void 0)return{find:n,reportOnly:o};if(a.every(i=>i!==null))return{find:n,languages:a,reportOnly:o}}return null}r(Dn,"readSentence");var $o=d({find:y(T(["outdated","missing","both"]),"both"),languages:A(k(b()))}),Fn={"docs/en/index.md":`# Home
`,"docs/de/index.md":`# Start
`},Ln={id:"translations",description:"Each translation has kept up with its source",usage:"Find outdated translations",keywords:/translat|locali[sz]|\b(?:i18n|l10n)\b/i,options:$o,traits:{history:!0},phrases:[Dn],describe({find:e,languages:t},n){let o=t?` into ${D(t)}`:"";return e==="missing"?`Report pages that have no translation${o}`:`${n?"Update":"Report"} translations${o} whose source has changed since${e==="both"?", and report missing ones":""}`},summarise:r(([e])=>e?.problem.startsWith("It has no")?"Translations are missing":"The translation is behind its source","summarise"),create:r(async e=>(await import("./find-557QZ4EV.mjs")).translationFinder(e),"create"),examples:[{name:"a page that one language's folder lacks",intent:"Find missing translations",path:"docs/en/knots.md",page:`# Knots
`,files:Fn,lines:[1]},{name:"translations by suffix, in one language",intent:"Which pages are not translated into German?",path:"docs/knots.md",page:`# Knots
`,files:{"docs/knots.de.md":`# Knoten
`,"docs/index.md":`# Home
`,"docs/index.fr.md":`# Accueil
`},lines:[]},{name:"a draft needs no translation yet",intent:"Find untranslated pages",path:"docs/en/knots.md",page:`---
draft: true
---
`,files:Fn,lines:[]}]};var ee=[Wt,bn,on,yn,Kt,It,Yt,Ln,Qt,zn,kn,Sn,zt,Et,Dt,Ut,Ct,Mt,Zt];function Na(e,t){let n=[...ee,...t?Xt(t,ee):[]],o=n.find(i=>i.id===e);if(o)return o;let s=re(e,n.map(i=>i.id)),a='Choose one from "contenthawk checks". If a newer release started this campaign, upgrade ContentHawk.';throw new ne(`There is no check called "${e}". ${s?`Did you mean ${s}? If not: `:""}${a}`)}r(Na,"checkFor");function Da(e){let t=nn(e);for(let n of new Set([t??e,tn(t??e)]))for(let o of ee){let s=at(o,n);if(s)return Cn(o,t===null?s:{...s,reportOnly:!0})}return null}r(Da,"recogniseCheck");function Cn(e,t){return{kind:e.id,...!e.traits?.fixes&&{reportOnly:!0},...t}}r(Cn,"specOf");function wo(e){let t=ee.find(({id:n})=>n===e.kind);return t?t.describe?.(_t(t,e),!e.reportOnly)??`Check the rule: ${t.description}`:`Run the site's own check ${e.kind}`}r(wo,"describeSpec");function Fa(e){let t=ee.find(({id:n})=>n===e.kind);return wo(t?Cn(t,e):e).replace(/\. [A-Z][^"]*$/,"")}r(Fa,"titleOf");export{_t as a,ee as b,Na as c,Da as d,Cn as e,wo as f,Fa as g};
