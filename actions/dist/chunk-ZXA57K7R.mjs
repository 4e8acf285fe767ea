import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{b as ut,c as ht,d as ft}from"./chunk-6ULAJR2D.mjs";import{a as $t,b as wt,c as kt,g as bt}from"./chunk-I3HHUYV6.mjs";import{a as xt}from"./chunk-EMRMUDOD.mjs";import{a as $,b as dt,c as l,d as m,e as p,f as S,g as le,h,i as O,j as ct,k as de,l as C,m as gt,n as yt}from"./chunk-S3KYESQG.mjs";import{a as mt,b as F}from"./chunk-B62R36X3.mjs";import{a as Se}from"./chunk-4JZEFKMU.mjs";import{c as x,d as G}from"./chunk-WRZ36AMT.mjs";import{b as pt}from"./chunk-YCSRGC7Q.mjs";import{c as nt}from"./chunk-JHENIZYA.mjs";import{A as lt,a as R,b as K,c as se,d as ot,e as ie,f as rt,h as ae,i as d,k as st,n as L,q as T,r as it,s as H,t as A,w as y,x as U,y as at}from"./chunk-LLC25B5L.mjs";import{b as tt}from"./chunk-YXYWIC6F.mjs";import{c as oe}from"./chunk-NZWJKN36.mjs";import{D as He,Hc as Qe,Jc as et,Tc as re,fc as Ye,gc as Xe,hc as Ve,ic as Je,ka as Ue,la as Ge,ma as Be,na as Ze,o as q,ub as We}from"./chunk-I5EPR2OK.mjs";import{a as ve}from"./chunk-YGFTIJL4.mjs";import{b as xe}from"./chunk-6AS4S3GN.mjs";import{a as je,c as te,e as f,f as D}from"./chunk-UFKIUJQA.mjs";import{a as Ae}from"./chunk-OTC7HTQC.mjs";import{b as ne,g as qe,h as Ke}from"./chunk-OHUXUHSE.mjs";import{a as o,e as _n}from"./chunk-E4LFFYII.mjs";var ce={};_n(ce,{ZodMiniISODate:()=>At,ZodMiniISODateTime:()=>vt,ZodMiniISODuration:()=>Et,ZodMiniISOTime:()=>St,date:()=>Kn,datetime:()=>qn,duration:()=>Un,time:()=>Hn});var vt=q("ZodMiniISODateTime",(e,t)=>{Ue.init(e,t),K.init(e,t)});function qn(e){return Ye(vt,e)}o(qn,"datetime");var At=q("ZodMiniISODate",(e,t)=>{Ge.init(e,t),K.init(e,t)});function Kn(e){return Xe(At,e)}o(Kn,"date");var St=q("ZodMiniISOTime",(e,t)=>{Be.init(e,t),K.init(e,t)});function Hn(e){return Ve(St,e)}o(Hn,"time");var Et=q("ZodMiniISODuration",(e,t)=>{Ze.init(e,t),K.init(e,t)});function Un(e){return Je(Et,e)}o(Un,"duration");var Rt="Find images without alt text",pe="(?:an? |any )?(?:alt(?:[ -](?:texts?|attributes?|tags?))?|alternat(?:iv)?e texts?)",me="(?:images?|pictures?|screenshots?)",B="(?:without|with no|lacking|missing|(?:that|which) (?:lacks?|ha(?:ve|s) no|(?:are|is) missing|do(?:es)?(?:n't| not) have))",Gn=[`(?:add|write|generate|fill in) ${l}(?:missing )?${pe}(?: (?:to|for|on) ${l}${me}(?: ${B} (?:it|one))?)?${p}`,`(?:make sure|ensure)(?: that)? ${l}${me} ha(?:ve|s) ${pe}${p}`],Bn=/(?<!\\)!\[\s*\](?=\(|\[[^\]])[^\r\n})]{0,500}\)?(?:\{[^{}]*\})?|(?<!\\)<img\s(?:[^<>]|=>){1,5000}>|:::image\s.*/gi,Zn=/[\s:{"'](?:alt(?:-text)?(?=[\s=>}\]])|aria-(?:label|hidden))|\{\s*\.\.\.|(?:role|type)=["'](?:presentation|none|icon)/i,zt={id:"alt-text",description:"Every image has alt text, for readers who cannot see it",usage:Rt,keywords:/\b(alt|alternat(iv)?e text|accessibility)\b/i,options:d({}),phrases:[`${me} ${B} ${pe}|(?:missing|empty) (?:image )?${pe}(?: (?:on|for|in) ${l}${me})?`,e=>h(e,Gn,/\balt/i)&&{reportOnly:!1}],describe:o((e,t)=>t?"Add alt text to images that have none":"Report images without alt text","describe"),summarise:o(e=>`${f(e.length,"image")} without alt text`,"summarise"),async create(){let{findMarkup:e}=await import("./find-markup-NYFDUUAW.mjs");return async t=>(await e(t,Bn)).filter(({start:n,end:r})=>!Zn.test(t.text.slice(n,r))).map(({start:n,end:r})=>({start:n,end:r,problem:"The image has no alt text.",suggestion:'Say what the image shows. If it is only decoration, write it as an <img> with alt="".'}))},examples:[{name:"in Markdown and in HTML",intent:Rt,page:`![](a.png)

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
`,lines:[]}]};var M=ve(async()=>(await import("./front-matter-edit-JAZJ33VF.mjs")).quoteField),ue=ve(async()=>(await import("./front-matter-edit-JAZJ33VF.mjs")).setFields);var Wn=50;function Z(e,t){let n=new Map;for(let r of e.pages)try{let s=t(e.page(r));if(s===void 0)continue;if(n.set(s,(n.get(s)??0)+1),n.get(s)===Wn)break}catch(s){if(!(s instanceof qe))throw s}return[...n].sort((r,s)=>s[1]-r[1])[0]?.[0]??null}o(Z,"siteKey");var Yn=d({scope:A(R()),reason:y(R(),"Part of a campaign to archive pages")}),Ot='(?:,? (?:with (?:the )?reason|reason|because):? "(?<reason>[^"]+)")?',Xn=[`archive (?<all>all(?: of)? |every )?(?<scope>.+?)${Ot}`,`mark (?<all>all(?: of)? |every )?(?<scope>.+?) as archived${Ot}`],Vn=/^(archived?[_-]?reason|reason[_-]?archived)$/i,Jn=/^(?!\.github\/).*\.(?:[cm]?[jt]sx?|astro|vue|svelte|html?|njk|liquid|jinja|py|rb|go|ya?ml|toml|graphql)$/i;function Qn(e,{files:t}){let n=o(r=>t.read(r).toString().toLowerCase().includes(e.toLowerCase()),"namesKey");return t.paths.some(r=>Jn.test(r)&&Ke(()=>n(r)))}o(Qn,"isRead");async function eo(e,t,n){F(e);let r=x(e,t)?.value;if(!G(r)&&!/^(false|no|off|0)$/i.test(String(r)))return[];let s=Object.entries(e.frontMatter?.data??{}).filter(([i,u])=>Vn.test(i)&&G(u)),a=[{key:t,value:!0},...s.map(([i])=>({key:i,value:n}))];return[{...await M(e,t),problem:"The page is not archived.",suggestion:`Set \`${t}\` to true${s.map(([i])=>` and fill in \`${i}\``).join("")}.`,edits:await ue(e,a)}]}o(eo,"findUnarchived");function to(e){let{scope:t,reason:n,all:r=""}=h(e,Xn,/archive/i)??{};return t===void 0?null:{scope:t,reason:n??`Part of a campaign to archive ${r.toLowerCase()}${t}`}}o(to,"readSentence");var Tt={id:"archive",description:"Each page in scope is marked as archived in its front matter",usage:"Archive all pages in docs/old",keywords:/\barchiv/i,options:Yn,traits:{fixes:!0,onRequest:!0},phrases:[to],describe:o(({reason:e})=>`Archive each page by the site's own front-matter key, and fill an empty reason with "${e}"`,"describe"),create({options:{reason:e},site:t,log:n}){let r=o(i=>pt(i.frontMatter?.data??{},"archived",t.config)?.key,"ownKey"),s=t.config.keys.archived[0]??Z(t,r)??"archived",a=Qn(s,t)?[]:[`No template, script or setting seems to read "${s}", so archived pages may stay as they are on the site. To take a page down, retire it.`];for(let i of a)n.warn(i);return async i=>(await eo(i,r(i)??s,e)).map(u=>({...u,notes:a}))},summarise:o(()=>"Archive this page","summarise"),examples:[{name:"the page's own flag and reason",intent:'Archive all pages with the reason "Boats: sold"',page:`---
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
`,lines:[]}]};var no=`(?:${$} and )?(?:fix|repair|mend|correct|update)`,oo="(?:(?:internal|relative|local|markdown) )?",It="(?:links?|hyperlinks|anchors|anchor links|images|image (?:links|paths|references)|cross[- ]references)",Ee=`${oo}${It}(?:(?:,? (?:and|or|&) |, |/)(?:broken |missing )?${It}){0,3}`,he=`(?:(?:broken|dead|invalid|dangling)(?: or (?:broken|dead))? ${Ee}|${Ee} (?:that|which) (?:are broken|(?:do not|don't|no longer) work))`,ro=[`${no} ${l}${he}${p}`,`${$} ${l}${he}${p},? and (?:fix|repair) them`],so=[`(?:${$} )?${l}${he}${p}`,`${$} ${l}(?:pages|docs|files) (?:with|for|that have) ${he}`,`(?:check|validate|verify) ${l}${Ee}${p}`],Nt=/link|image|anchor|reference/i;function io(e){return h(e,ro,Nt)?{reportOnly:!1}:h(e,so,Nt)&&{reportOnly:!0}}o(io,"readSentence");var Dt={id:"broken-links",description:"Links, images and anchors within the site lead somewhere",usage:"Fix broken links",keywords:/\b((?:hyper)?links?|images?|anchors?|404s?)\b/i,options:d({}),traits:{fixes:!0},phrases:[io],describe:o((e,t)=>`${t?"Repair":"Report"} broken links, images and anchors within the repository. Links to other sites are not checked`,"describe"),create:o(async e=>(await import("./find-ZS3B777Z.mjs")).brokenLinkFinder(e),"create"),summarise:o(e=>f(e.length,"broken link"),"summarise"),examples:[{name:"a link follows the one file of its name, keeping its style and anchor",intent:"Fix broken links",page:`[Knots](./knots.md#bowline) in [rope]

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
`,files:{"map.png":""},lines:[1]}]};var Lt="Find code blocks without a language",P="(?:(?:fenced )?code[ -]?(?:blocks?|fences?|snippets?|samples?)|fences?)",W="(?:an? |the |any |their )?(?:missing )?(?:languages?(?: (?:tags?|labels?|identifiers?|hints?))?|syntax highlighting)",ao=[`(?:add|set|specify) ${W} (?:to|for|on|of|in) ${l}${P}(?: ${B} (?:it|one))?${p}`,`(?:tag|label) ${l}${P} with ${W}${p}`,`(?:make sure|ensure)(?: that)? ${l}${P} (?:ha(?:ve|s)|names?) ${W}${p}`],Ft={id:"code-language",description:"Every fenced code block names its language",usage:Lt,keywords:/\b(code[ -]?(blocks?|snippets?|samples?)|fence[sd]?|highlighting)\b/i,options:d({}),phrases:[`${P} ${B} ${W}(?: set| specified)?|(?:unlabell?ed|untagged|bare) ${P}|missing ${P} ${W}`,e=>h(e,ao,/language|highlighting/i)&&{reportOnly:!1}],describe:o((e,t)=>t?"Name the language of code blocks that have none":"Report code blocks without a language","describe"),summarise:o(e=>`${f(e.length,"code block")} without a language`,"summarise"),async create(){let{LINE_LEAD:e,findMarkup:t}=await import("./find-markup-NYFDUUAW.mjs"),n=new RegExp(String.raw`(?<![\x60~])(?:\x60{3,}|~{3,})(?![\x60~])(?<=${e}[\x60~]+)(?=[ \t]*$)`,"gm");return async r=>(await t(r,n)).map(({start:s,end:a})=>({start:s,end:a,problem:"The code block does not name its language.",severity:"suggestion",suggestion:'Name the language after the opening fence, or write "text" there if it has none.'}))},examples:[{name:"only the bare fence",intent:Lt,page:`\`\`\`sh
ls
\`\`\`

~~~
ls
~~~
`,lines:[5]},{name:"in lists and quotations",page:"1. Run:\n\n    ```\n    ls\n    ```\n\n> ```\n> ls\n> ```\n",lines:[3,7]},{name:"a fence inside a sample",page:"````md\n```\nls\n```\n````\n\n    ```\n    ls\n    ```\n",lines:[]}]};var Ct=A(U(L([R().check(re(1)),se()]),H(String))),lo=d({code:Ct,since:Ct,doubtful:y(ie(),!1)}),Re="(?:removed|deleted|renamed|missing|dead|nonexistent|non-existent)",Mt="(?:code|apis?|symbols|identifiers|functions)",Pt={id:"code-references",description:"No page names a function, option, flag, script or file that the code has lost",usage:"Find references to removed code",keywords:/\b(code|apis?|symbols|identifiers|functions)\b/i,options:lo,traits:{fixes:!0,history:!0},phrases:[`(?:(?:stale|outdated) )?(?:references to|mentions of) (?:${Re}(?: (?:or|and) ${Re})? ${Mt}|${Mt} that (?:no longer exists?|(?:was|were|has been|have been) ${Re}))`,"(?:stale|outdated|broken|dead) code references"],describe:o(({code:e,since:t},n)=>`${n?"Fix":"Report"} references to code that was removed${e?` from ${e}`:""}${t?` since ${t}`:""}`,"describe"),create:o(async e=>(await import("./find-HPGSBBMO.mjs")).referenceFinder(e),"create"),summarise:o(e=>`Names code that is gone: ${D(tt(e.flatMap(({cause:t})=>t??[])),3)}`,"summarise"),examples:[]};var Y="Find broken code samples",_t={id:"code-samples",description:"Every included code sample still has its file, its region and its lines",usage:Y,keywords:/\b(samples?|snippets?|includes?|examples?)\b/i,options:d({}),phrases:["(?:broken|missing|dead) (?:(?:code )?(?:samples|snippets|includes)|code examples)"],describe:o(()=>"Report included code samples whose file, region or lines are gone","describe"),create:o(async e=>(await import("./find-LQTUSFU7.mjs")).sampleFinder(e),"create"),summarise:o(e=>f(e.length,"broken code sample"),"summarise"),examples:[{name:"mdBook's includes, with anchors and lines",intent:Y,path:"src/a.md",page:`{{#include m.rs:here}}
{{#include m.rs:there}}
{{#include m.rs:2:3}}
{{#rustdoc_include m.rs:7:}}
{{#playground gone.rs editable}}
\\{{#include shown.rs}}
`,files:{"book.toml":"","src/m.rs":`// ANCHOR: here
fn main() {}
// ANCHOR_END: here
`},lines:[2,4,5]},{name:"MkDocs's snippets, from their base path",intent:Y,path:"docs/a.md",page:`--8<-- "m.py:here"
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
`},lines:[2,7]},{name:"VitePress's snippets, but not one that a code block shows",intent:Y,path:"docs/guide/a.md",page:`<<< @/m.js#here{1} [Title]

<<< ../m.js#there

<<< @/gone.js

\`\`\`md
<<< @/shown.js
\`\`\`
`,files:{"docs/.vitepress/config.js":`export default {};
`,"docs/m.js":`// #region here
// #endregion here
`},lines:[3,5]},{name:"Learn's two forms, but not a sample from another repository",intent:Y,page:`:::code source="M.cs" id="here":::

:::code source="m.cs" range="1,8-9":::

[!code-csharp[](m.cs?name=there)]

[!code-csharp[](m.cs#L1-L2)]

:::code source="~/other-repo/a.cs":::
`,files:{"docfx.json":"{}","m.cs":`// <SnippetHere>
// </SnippetHere>
`},lines:[3,5]}]};function k(e){return U(H(t=>Array.isArray(t)?t:[t]),ae(e))}o(k,"listOf");function b(){return U(H(e=>typeof e=="number"?String(e):e),R().check(re(1)))}o(b,"text");function qt(e,{kind:t,reportOnly:n,...r}){let s=o(z=>new ne(`The check ${e.id} ${z}`),"refuse");if(n!==void 0&&typeof n!="boolean")throw s("takes true or false for reportOnly.");let a=[...Object.keys(e.options.shape),"reportOnly"],i=e.options.def.catchall?void 0:Object.keys(r).find(z=>!a.includes(z));if(i!==void 0){let z=oe(i,a),Pn=`It takes: ${a.join(", ")}. If a newer release wrote this one, upgrade ContentHawk.`;throw s(`has no option "${i}". ${z?`Did you mean ${z}?`:Pn}`)}let u=He(e.options,r,{error:We().localeError});if(u.success)return u.data;let[{path:c,message:v}={path:[],message:""}]=u.error.issues,[N]=c;throw typeof N=="string"&&!(N in r)?s(`needs the option ${N}. ${jt(e)}`):s(`cannot use its option${N?` ${c.join(".")}`:"s"}. ${v}. ${jt(e)}`)}o(qt,"optionsOf");function jt({id:e}){return`"contenthawk checks ${e}" shows what it takes.`}o(jt,"exampleOf");var co="(?:(?:broken|dead|moved|redirected|outdated)(?:,? (?:and|or) |, | )){0,3}",po="(?:(?:external|outbound|outgoing|outside|off-?site) (?:(?:broken|dead) )?(?:links?|urls)|links to (?:other|external|outside|third-party) (?:web ?)?sites)",Kt=`${co}${po}(?: (?:that|which) (?:are (?:broken|dead)|have moved|(?:do not|don't|no longer) work))?`;function mo(e){let{verb:t}=h(e,[`(?<verb>update|validate|verify|test) ${l}${Kt}${p}`],/link|url/i)??{};return t?{reportOnly:t.toLowerCase()!=="update"}:null}o(mo,"readOtherVerbs");var Ht={id:"external-links",description:"Links to other sites are alive, and have not moved",usage:"Fix external links",keywords:/\b(external|outbound|outgoing|outside|off-?site|third-party|other (?:web ?)?sites|link ?rot)\b/i,options:d({allowHosts:y(k(b()),[]),ignore:y(k(b()),[])}),traits:{fixes:!0,concurrent:!0,costly:!0},phrases:[`${Kt}|link ?rot`,mo],describe:o((e,t)=>t?"Fix external links that have moved, and report dead ones":"Report external links that are dead or have moved","describe"),create:o(async e=>(await import("./check-links-SFNER27W.mjs")).checkExternalLinks(e),"create"),summarise(e){let t=e.filter(({severity:s})=>s==="warning").length,n=e.length-t;return`${[t>0&&f(t,"dead link"),n>0&&f(n,"moved link")].filter(Boolean).join(" and ")} to other sites`},examples:[{name:"code, placeholders and example domains are not asked",intent:"Fix external links",page:"`https://shop.example/a` [b](https://{region}.shop.example/b) <https://shop.example/c>\n",lines:[]}]};var Ut="Find skipped heading levels",fe="head(?:ing|er)s?",uo=/(?<!#)(?<marks>#{1,6})(?=[ \t])(?<=^[ \t>\ufeff]{0,40}#+)[ \t]+\S.*|<[hH](?<digit>[1-6])[\s>].*|^(?![-*+] |\d+\. )[^\s#<>|:{`~].*\r?\n(?<underline>=+|-{2,})[ \t]*$/gm,ho=/^\W{0,40}(?:(?:\[!|\{[{%][<%#-]?\s*)[\w-]*(?:include|import|insert|partial|snippet|render|read|reus|heading)|--8<--|::: \w+\.|<(?:[A-Z][\w.]*\s*\/>|(?:Include|Partial|Render|Snippet|\w*Heading)\b))/im;function Gt({groups:{marks:e,digit:t,underline:n}}){return e?.length??Number(t??(n?.startsWith("=")?1:2))}o(Gt,"levelOf");var Bt={id:"heading-levels",description:"A heading is at most one level below the one before it",usage:Ut,keywords:/\bhead(ing|er)s?\b/i,options:d({}),phrases:[`(?:skipped|missing) ${fe} levels?|${fe} (?:that|which) (?:skips?|jumps?) (?:a |any )?levels?|${fe} (?:levels?(?: skips| jumps| gaps)?|hierarchy|nesting)|(?:gaps|jumps|skips) in ${fe} levels`],describe:o((e,t)=>`${t?"Fix":"Report"} headings that skip a level`,"describe"),summarise:o(e=>`A heading level is skipped in ${f(e.length,"place")}`,"summarise"),async create({notChecked:e}){let{findMarkup:t}=await import("./find-markup-NYFDUUAW.mjs");return async n=>(await t(n,uo)).flatMap((r,s,a)=>{let i=a[s-1]??r,[u,c]=[Gt(i),Gt(r)];return c<=u+1?[]:ho.test(n.text.slice(i.end,r.start))?(e("headings that follow included content"),[]):{start:r.start,problem:`A heading of level ${c} follows one of level ${u}.`,severity:"suggestion",suggestion:`Make it level ${u+1}, and move the other headings of its section to match.`}})},examples:[{name:"from two to four",intent:Ut,page:`# A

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
`,lines:[]}]};var Oe=String.raw`"[^"]+"|'[^']+'|\x60[^\x60]+\x60`,ge=`(?:the (?:words?|terms?|phrases?) )?(?<terms>(?:${Oe})(?:(?:,? or |, )(?:${Oe}))*)`,Wt=`${l}(?:mentions?|occurrences?|uses?|instances?) of ${ge}${p}`,ze="(?:still )?(?:mentions?|says?|contains?|uses?)",fo=[`${$} ${l}${m} (?:(?:that|which) ${ze}|mentioning|containing) ${ge}`,`(?:which|what) ${m} ${ze} ${ge}\\??`,`where do (?:we|${l}${m}) ${ze} ${ge}\\??`,`${$} ${Wt}`],go=[`(?:remove|reword|rewrite|get rid of) ${Wt}`];function yo(e){let t=/["'`“‘]/,n=h(e,fo,t),r=(n??h(e,go,t))?.terms?.match(new RegExp(Oe,"g"));return r?{terms:r.map(O),reportOnly:n!==null}:null}o(yo,"readSentence");function Zt(e){return e.map(t=>`"${t}"`).join(" or ")}o(Zt,"listed");var Yt={id:"mentions",description:"The prose does not mention a term",usage:'Find pages that mention "X"',keywords:/\b(mention(s|ed|ing)?|occurrences?)\b/i,options:d({terms:k(b())}),phrases:[yo],describe:o(({terms:e},t)=>`${t?"Reword":"Report"} prose that mentions ${Zt(e)} (whole words, in any letter case)`,"describe"),summarise:o((e,{terms:t})=>`Mentions ${te(Zt(t),100)} in ${f(e.length,"place")}`,"summarise"),async create({options:{terms:e}}){let{locate:t}=await import("./regions-PQBYQ2VW.mjs"),n=e.map(r=>({term:r,pattern:new RegExp(ht(r),"gi")}));return async r=>{let s=n.flatMap(({term:i,pattern:u})=>ft(r.text,u).map(c=>({...c,term:i}))).sort((i,u)=>i.start-u.start);if(s.length===0)return[];let a=await t(r,s);return s.filter(i=>a(i).kind==="prose"&&ut(a(i),i,i.term,r.text)).map(({term:i,...u})=>({...u,problem:`Mentions "${i}".`,severity:"suggestion",suggestion:"If the term should go, reword the sentence without it."}))}},examples:[{name:"whole words of prose, in any letter case",intent:'Find pages that mention "click here"',page:`[Click here](b.md).

\`click here\`, or click hereafter.

Then click
here.
`,lines:[1,5]},{name:"several terms, also in the title",intent:"Which pages still say \u201CSloop\u201D or \u201CKetch\u201D?",page:`---
title: Ketch
---

A sloop.
`,lines:[2,5]}]};var Xt={id:"move",description:"Pages and folders are at their new paths, and their links, menus, redirects and translations follow",usage:"Move docs/old to docs/new",keywords:/\b(?:mov(?:e|ing)|relocat)/i,options:d({moves:de}),traits:{fixes:!0,onRequest:!0},phrases:[gt],describe:o(({moves:e})=>`${C({kind:"move",requests:e})}, with links, menus, redirects and translations, in one PR`,"describe"),summarise:o((e,{moves:t})=>C({kind:"move",requests:t}),"summarise"),pages:o(async({moves:e},t)=>(await import("./plan-5XUMGSUS.mjs")).scopeOf({kind:"move",requests:e},t),"pages"),create:o(async e=>(await import("./plan-5XUMGSUS.mjs")).pageCheckOf({kind:"move",requests:e.options.moves},e),"create"),examples:[{name:"a page that is still to be moved",intent:"Move page.md into guides/",page:`# Knots
`,lines:[1]},{name:"a move that has been made",intent:"Rename old.md to page.md",page:`# Knots
`,lines:[]}]};var ye=`${m} (?:(?:that|which) )?`,$o="(?: (?:from|by|in) (?:anywhere|anything|any other page|(?:any|the) (?:menu|nav(?:igation)?|sidebar)))?",Vt={id:"orphans",description:"A menu, a link or an include leads to every page",usage:"Find orphaned pages",keywords:/orphan|unlinked|unreachable|unreferenced|(?:nothing|no|not|n't)\b.*\b(?:link|reach)/i,options:d({}),phrases:[`orphans|(?:orphan(?:ed)?|unlinked|unreachable|unreferenced) ${m}`,`${ye}(?:does )?(?:nothing|nobody|no (?:other )?page) (?:links?|leads?|points?) to`,`${ye}(?:are|is)(?: not|n't) (?:linked(?: to)?|reachable)${$o}`,`${ye}(?:are|is) (?:orphans|orphaned|unreachable)`,`${ye}(?:with|have|has) no (?:inbound|incoming) links`],describe:o(()=>"Report pages that no menu, link or include leads to","describe"),summarise:o(()=>"No menu or link leads to this page","summarise"),create:o(async e=>(await import("./find-orphans-PFMFG6D4.mjs")).findOrphans(e),"create"),examples:[{name:"a page that only links to itself",path:"docs/lost.md",page:`# Lost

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
`},lines:[]}]};function Jt(e,t){return e.paths.flatMap(n=>{let r=n.startsWith(Se)?/^([\w.-]+)\.mjs$/.exec(n.slice(Se.length))?.[1]:void 0;return r===void 0||t.some(s=>s.id===r)?[]:{id:r,description:`The site's own check, in ${n}`,options:st({}),traits:{fixes:!0},examples:[],create:o(async s=>(await import("./run-in-worker-V2WEGUC4.mjs")).runInWorker({id:r,path:n,files:e},s),"create")}})}o(Jt,"ownChecks");var Ie=["lorem ipsum","TODO","TBD","FIXME"],wo=d({only:y(k(T(Ie)),[...Ie])}),$e="(?:placeholders?|filler|dummy)",en=`["']?(?:lorem[ -]ipsum|todo|tbd|fixme)s?["']?`,Qt=`(?:left-?over )?(?:${en}(?: ${$e})?|${$e})(?: (?:text|content|copy|markers?|notes?))?`,Te=`${Qt}(?:(?:,? (?:and|or) |, |/)${Qt}){0,5}`,ko=`(?:${m} (?:with|containing|(?:that|which) (?:still )?(?:contains?|ha(?:ve|s))) )?`,bo=`${$} ${l}${ko}(?<items>${Te})(?:,? (?:like|such as) ${Te}| \\(${Te}\\))?${p}`,xo=new RegExp(`${$e}|${en}`,"i"),X="Find placeholder text";function vo(e){let t=h(e,[bo],xo)?.items?.toLowerCase().replace("lorem-","lorem ");return t?new RegExp(`(?:^|, |/| and | or )(?:left-?over )?${$e}`).test(t)?{}:{only:Ie.filter(r=>t.includes(r.toLowerCase()))}:null}o(vo,"readSentence");var tn={id:"placeholders",description:"No lorem ipsum, TODO, TBD or FIXME is left where readers see it",usage:X,keywords:/\b(placeholders?|filler|lorem|todos?|tbd|fixme|unfinished)\b/i,options:wo,phrases:[vo],describe:o(({only:e})=>`Report placeholder text in prose: ${e.join(", ")}`,"describe"),create:o(async({options:{only:e}})=>(await import("./find-WNHZO4QT.mjs")).placeholderFinder(e),"create"),summarise:o(e=>`Placeholder text in ${f(e.length,"place")}`,"summarise"),examples:[{name:"any part of lorem ipsum, once a paragraph",intent:X,page:`Lorem ipsum dolor sit amet,
consectetur adipiscing elit.

Real words.

Duis aute irure dolor in reprehenderit.
`,lines:[1,6]},{name:"markers that a reader sees",intent:X,page:`---
title: TBD
---

TODO: explain the tides.

| Price |
|---|
| TBD |
`,lines:[2,5,9]},{name:"code and comments are not prose",intent:X,page:'<!-- TODO: shorten -->\n\n```c\n// FIXME\nputs("Lorem ipsum dolor sit amet");\n```\n',lines:[]},{name:"to speak of a placeholder is not to hold one",intent:X,page:`Replace the TODO comment.

Search for "FIXME".

Never ship lorem ipsum text.
`,lines:[]},{name:"only the kind that is named",intent:"Find pages that contain lorem ipsum",page:`TODO: write this.

Lorem ipsum.
`,lines:[3]}]};var nn="(?:of (?:our|the|my) )?",Ao=[[",? (?:please|thanks|thank you|for (?:me|us))$",""],[",? and (?:open|raise|file|create) (?:an? )?(?:prs?|pull requests?|issues?)(?: for (?:them|each(?: one)?))?$",""],["^(?:(?:can|could|would|will) (?:you|we)|(?:i|we)(?:'d| would)? (?:want|like|need)(?: you)? to|we should|let's|help (?:me|us)(?: to)?) ",""],["^(?:please,? )?(?:go (?:through|over) (?:all )?(?:the |our )?(?:docs|pages|site) and )?",""],["^(?:know|see|find out|tell (?:me|us)|show (?:me|us)|list|find|check) (?=which|what|whether|if)(?:(?:whether|if) )?",""],["^(?:give|show|tell) (?:me|us) (?:a list of |about )?","Find "],["^(?:(?:are|is) there|there (?:are|is)|(?:do )?we have|does (?:the|our) site have) ","Find "],[`^(?:(?:which|what|how many) |(?:do|does) any )${nn}(${m}|links|images|translations) (?:do we have )?`,"Find $1 that "],[`^(are|is) any ${nn}(${m}|links|images|translations) `,"Find $2 that $1 "],["^where do (?:we|the docs) (?:still )?(?:say|mention|use) ","Find pages that mention "],["^(?:make sure|ensure) (?:that )?(?:there (?:are|is)|we have) no ","Fix "],["^(?:clean up|sort out|deal with|take care of) ","Fix "]];function on(e){let t=e.trim().replace(/[.!?]+$/,"").replace(/^(i|we|let)’/i,"$1'");return Ao.reduce((n,[r,s])=>n.replace(new RegExp(r,"i"),s),t)}o(on,"plainRequest");function rn(e){let t=/[,;.]? \(?(?:but |and )?(?:(?:don['’]t|do not) (?:change|fix|edit|touch) (?:anything|them)(?: yet)?|(?:just )?report only|without (?:changing|fixing) (?:anything|them))\)?[.!]?$/i;return t.test(e.trim())?e.trim().replace(t,""):null}o(rn,"withoutReportOnly");var sn="(?:(?:internal )?redirect(?:ed|ing)(?: internal)? links|(?:internal )?links (?:that|which) (?:redirect|are redirected|(?:go through|rely on|point (?:to|at)) (?:a )?redirects?)|links to (?:redirects|redirected pages))",an={id:"redirected-links",description:"Links within the site lead straight to their page, not through a redirect",usage:"Update redirected links",keywords:/\b(redirect(?:s|ed|ing)?)\b/i,options:d({}),traits:{fixes:!0},phrases:[sn,e=>h(e,[`(?:update|rewrite|resolve|replace) ${l}${sn}${p}`],/redirect/i)&&{reportOnly:!1}],describe:o((e,t)=>`${t?"Update":"Report"} links that work only through one of the site's redirects`,"describe"),create:o(async e=>(await import("./find-UQMNN6M4.mjs")).redirectedLinkFinder(e),"create"),summarise:o(e=>f(e.length,"redirected link"),"summarise"),examples:[{name:"a link follows a chain of redirects to its page, through a wildcard too",intent:"Update redirected links",page:`[Knots](/old/knots#bowline)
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
`},lines:[1]}]};var _='Replace "Azure AD" with "Entra ID"',Ne="Use [Sloop](/Sloop/) and `Sloop`.\n",ln=[{name:"whole words, in prose alone",intent:_,page:`# Azure AD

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
`,lines:[]},{name:"in code",intent:'Replace "Sloop" with "Ketch" in code',page:Ne,lines:[1],fixed:"Use [Sloop](/Sloop/) and `Ketch`.\n"},{name:"in links",intent:'Replace "Sloop" with "Ketch" in links',page:Ne,lines:[1],fixed:"Use [Sloop](/Ketch/) and `Sloop`.\n"},{name:"everywhere",intent:'Replace "Sloop" with "Ketch" everywhere',page:Ne,lines:[1],fixed:"Use [Ketch](/Ketch/) and `Ketch`.\n"}];var pn=String.raw`\.?[\p{L}\p{N}_]+(?:[.&'’-][\p{L}\p{N}_]+)*[+#]*`,dn=String.raw`(?=[^\s,]*[\p{Lu}\p{N}_])${pn}`,So=`${dn}(?: (?:(?:for|of|&) )?${dn}){0,7}`,cn=`"[^"]*"|\u201C[^\u201D]*\u201D|${So}|${pn}`,Eo=new RegExp(String.raw`(?<lead>^|,? and |, )(?<from>${cn}) (?:to|with|by|as|->|→) (?<to>${cn})(?=$|[ ,!]|\.$)`,"guy"),Ro=/^(?<verb>rename|rebrand|replace|change) (?:(?:all|every) )?(?:(?:mentions?|occurrences?|instances?) of )?(?<noun>the (?:word|term|name) )?/i,zo=/\.(?:mdx?|markdown|html?|ya?ml|json|toml|txt|png|jpe?g|gif|svg|webp)$/i,Oo=/\b(?:all|every(?:thing)?|it|this|(?:page|file|folder|heading|title|link|url|image|table|section)s?|(?:lower|upper|kebab|snake|camel)?[-_]?case)\b/i,To=/\b(?:old|outdated|deprecated|legacy|modern|latest|current|passive|todos?|tbd|english|spelling|voice|tense|h[1-6]|tabs|html|markdown|mdx|ya?ml|json|toml|xml|(?:java|type)script|python)\b/i;function mn(e){let t=Ro.exec(e);if(!t)return e;let{verb:n="",noun:r}=t.groups??{},s=/^re(?:name|brand)$/i.test(n);function a(c){return r||/^["“]/.test(c)?!0:zo.test(c)||Oo.test(c)?!1:/[\p{Lu}\p{N}_]/u.test(c)?s||!To.test(c):s&&!c.endsWith("s")}o(a,"isLiteral");let i=o(c=>/^["“]/.test(c)?c:`"${c}"`,"quoted"),u=e.slice(t[0].length).replace(Eo,(c,v,N,z)=>a(N)&&a(z)?`${v}${i(N)} with ${i(z)}`:c);return t[0]+u}o(mn,"withQuotedTerms");var we=String.raw`(?:["“”„«]([^"“”»]*)["“”»]|['‘’]((?:[^'‘’]|['’](?=\p{L}))*)['‘’]|\x60([^\x60]*)\x60|“([^“”]*)”)`,Io="(?:(?:all|every|any|each) )?(?:(?:the )?(?:occurrences?|instances?|mentions?|uses?) of )?",un="(?:the (?:word|term|phrase|name|text|string) )?",fn="(?:replace|rename|rebrand|change|update)",hn=new RegExp(`^(?:${fn} )?${Io}${un}${we} ?(?:with|by|to|->|\u2192) ?${un}${we}`,"iu"),No=new RegExp(`^(?:use|say|write) (?<new>${we}),? (?:instead of|rather than|not) (?<old>${we})`,"iu"),Do=/^(?: ?[,;.]? (?:and|then|also)(?: then| also)?| ?[,;.]) /i,Lo=/ (?:in|on|across|throughout) (?:all |every )?(?:the |our )?(?:pages?|files?|docs|documentation|content|site)\b| throughout$/i,Fo=/,? (?:(?:and|but|while) keep(?:ing)? (?:the |all |any )?(?:old |existing )?(?:links|anchors) working|without breaking (?:any |the )?(?:links|anchors))[.!]?$/i,Co=/^rename \S+\.(?:mdx?|markdown)\W? to \S+\.(?:mdx?|markdown)\W{0,2}$/i,Mo=[["everywhere",/^everywhere$/i],["code",/^code(?: (?:blocks|samples|examples|snippets))?$/i],["links",/^(?:links|urls|link (?:targets|urls|addresses))$/i],["prose",/^(?:prose|text)$/i]];function gn(e){let t=e.replace(/\s*[\r\n\t]\s*/g," ").replace(/["“„«][^"“”»]*["“”»]|\s+/g,s=>/^\s/.test(s)?" ":s).trim().replace(/^please,? |^(?:find|search) and /i,"").replace(No,"Replace $<old> with $<new>").replace(Fo,"");if(Co.test(t)||(t=mn(t),!new RegExp(`^${fn} `,"i").test(t)))return null;let n=new Map;for(let s=hn.exec(t);s;){let[a="",i=""]=s.slice(1).filter(c=>c!==void 0);if(!a.trim()||a===i||(n.get(a)??i)!==i)return null;n.set(a,i),t=t.slice(s[0].length);let u=t.replace(Do,"");s=u===t?null:hn.exec(u),s&&(t=u)}let r=Po(t);return n.size===0||!r?null:{pairs:Array.from(n,([s,a])=>({from:s,to:a})),targets:r}}o(gn,"recogniseReplace");function Po(e){let t=e.replace(/(?:,? please)? ?[.!]?$/i,"").replace(Lo,"").replace(/^,? /,"");if(t==="")return["prose"];let n=t.split(/,? and |, /i).map(r=>{let s=r.replace(/^(?:only )?(?:in |inside )?(?:all )?(?:the )?| only$/gi,"");return Mo.find(([,a])=>a.test(s))?.[0]});return n.every(r=>r!==void 0)?[...new Set(n)]:null}o(Po,"readTargets");var _o={prose:"in prose, titles and descriptions",code:"in code",links:"in the addresses of links",everywhere:"everywhere, code and addresses included"},yn=L([b(),it("")]),jo=d({from:A(b()),to:A(yn),pairs:y(k(d({from:b(),to:yn})),[]),targets:y(k(T(["prose","code","links","everywhere"])),["prose"])}).check(lt(({from:e,to:t,pairs:n})=>e===void 0?t===void 0&&n.length>0:t!==void 0,"Give the old term as from and the new one as to, or give a list of pairs"));function De({from:e,to:t,pairs:n}){return e===void 0||t===void 0?n:[{from:e,to:t},...n]}o(De,"pairsOf");function $n({from:e,to:t}){return`"${e}" with "${t}"`}o($n,"changeOf");var wn={id:"replace",description:"An old term is no longer used",usage:'Replace "A" with "B"',keywords:/\b(replace|rename|rebrand|instead of)\b/i,options:jo,traits:{fixes:!0},examples:ln,phrases:[gn],describe(e){let t=e.targets.map(n=>_o[n]).join(" and ");return`Replace ${De(e).map($n).join(" and ")} ${t} (whole words, in this letter case)`},create:o(async({options:e,site:t})=>(await import("./find-NGBKUG64.mjs")).replaceFinder({pairs:De(e),targets:e.targets},t),"create"),summarise(e,t){let n=De(t).map($n).filter(s=>e.some(({suggestion:a})=>a.includes(s))),r=n.length>1?` and ${f(n.length-1,"more term")}`:"";return`Replace ${te(n[0]??"terms",100)}${r} on ${f(e.length,"line")}`}};var qo=d({keys:y(k(b()),[])}),kn=`(?:an? |the )?${le}`,bn=`(?<keys>${kn}(?:(?:,? (?:and|or|&) |, ?)${kn})*)`,Q="(?:fields?|keys?|propert(?:y|ies))",Ko=`(?: ${Q})? (?:(?:in|from) (?:the |their |its )?)?${S}(?: ${Q})?`,Ho=`(?:(?:ensure|make sure|check|verify|require)(?: that)? ${l}${m} (?:has|have|to have)|${l}${m} (?:(?:must|should) have|needs?))`,Uo=`${$} ${l}${m} (?:(?:that |which )?(?:(?:are |is )?missing|lacks?|ha(?:ve|s) no|do(?:es)?(?: not|n't) have)|lacking|without|with no|with (?:an? )?missing)`,V=`(?:require|${Ho}|${Uo}|${$} missing)`,J="(?:an? )?(?:title|description|date|author|tags|slug|keywords)",Go=[`${V} (?:the )?${S}${p}`,`${V} (?:the )?${S}(?: ${Q}| with| to have)?:? ${bn}(?: ${Q})?${p}`,`${V} ${bn}${Ko}(?: of ${l}${m})?${p}`,`${V} (?:the )?${S}:? (?<keys>${J}(?: ${J})+)`,`${V} (?<keys>${J}(?:(?:,? (?:and|or) |, ?)${J})*)(?: ${Q})?${p}`],Bo=["redirect_to","redirect_url","redirect"];async function Zo(e,t){if(F(e),Bo.some(r=>x(e,r)))throw new mt("It only redirects to another page");if(e.frontMatter===null&&t.length===0)return[{problem:"The page has no front matter.",suggestion:"Add front matter."}];let n=t.map(async r=>{let s=x(e,r);return s===null?[{problem:`The front matter has no \`${r}\`.`,suggestion:`Add \`${r}\` to the front matter.`}]:G(s.value)?[{...await M(e,s.key),problem:`The front matter's \`${r}\` is empty.`,suggestion:`Give \`${r}\` a value.`}]:[]});return(await Promise.all(n)).flat()}o(Zo,"findMissing");function Wo(e){let t=h(e,Go,new RegExp(`${S}|${J}`,"i"));if(t===null||/ or /i.test(t.keys??"")&&!/\b(missing|lack|without|no\b)/i.test(e))return null;let n=(t.keys?.split(/[ ,]+/)??[]).filter(r=>!/^(and|or|&|an?|the)$/i.test(r)).map(O);return n.some(r=>/^(valid|correct|complete|good|proper|consistent|fields?|keys?)$/i.test(r))?null:{keys:[...new Set(n)]}}o(Wo,"readSentence");var xn={id:"require-fields",description:"Each page's front matter has the given keys",usage:"Require front matter title, description",keywords:/\b(require|front[ -]?matter|metadata)\b/i,options:qo,traits:{onRequest:!0},phrases:[Wo],describe:o(({keys:e})=>e.length===0?"Report pages without front matter":`Report pages whose front matter lacks any of: ${e.join(", ")}`,"describe"),create:o(({options:{keys:e}})=>async t=>(await Zo(t,e)).sort((n,r)=>(n.line??1)-(r.line??1)),"create"),summarise(e,{keys:t}){let n=t.filter(r=>e.some(({problem:s})=>s.includes(`\`${r}\``)));return n.length===0?"No front matter":`Front matter lacks ${D(n)}`},examples:[{name:"a missing key and an empty one",intent:"Require front matter title, description",page:`---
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
`,lines:[1]}]};var vn={id:"retire",description:"Pages are gone with their menu entries, and their addresses and links lead to another page",usage:"Retire docs/old.md and redirect it to docs/new.md",keywords:/\bretir|\b(?:delete|remove) \S+\.mdx?\b/i,options:d({retirements:de}),traits:{fixes:!0,onRequest:!0},phrases:[yt],describe:o(({retirements:e})=>`${C({kind:"retire",requests:e})}, with links, menus, redirects and translations, in one PR`,"describe"),summarise:o((e,{retirements:t})=>C({kind:"retire",requests:t}),"summarise"),pages:o(async({retirements:e},t)=>(await import("./plan-5XUMGSUS.mjs")).scopeOf({kind:"retire",requests:e},t),"pages"),create:o(async e=>(await import("./plan-5XUMGSUS.mjs")).pageCheckOf({kind:"retire",requests:e.options.retirements},e),"create"),examples:[{name:"a page that is still there",intent:"Delete page.md and redirect it to sails.md",page:`# Steam
`,files:{"sails.md":`# Sails
`},lines:[1]},{name:"a page that is gone",intent:"Retire steam.md in favour of page.md",page:`# Sails
`,lines:[]}]};var Yo=L([R(),se(),ie(),rt(),at(ae(R()))]),Xo=d({fields:k(d({key:b(),value:Yo}))}),Le="(?:field|key|flag|property)",Vo=`(?:the )?(?:${S} )?(?:${Le} )?(?<key>${le})(?: ${S})?(?: ${Le})?`,An=String.raw`[^\s"'\x60,\[][^\s,]*`,Jo=String.raw`(?<value>"[^"]*"|'[^']*'|\x60[^\x60]*\x60|\[[^\]]*\]|${An}(?: ${An}){0,3}?)`,Qo=`(?: (?:in|to) (?:the |their )?${S}(?: of ${l}${m})?)?${p}`,er=`${Qo}(?:(?:,? and|,) (?:set )?(?<rest>.+))?`,tr=[`${Vo}(?: to |: | ?= ?)${Jo}${er}`],nr=new RegExp(`\\b(?:${S}|${Le})\\b`,"i"),or=/^(something|whatever|match|be|an?|the|its|their|if|when|where|unless|except|for|in|on|under|and|or|but|only|today|now|tomorrow|yesterday|current|latest|empty|blank|nothing|(lower|upper)?-?case|capitals)$/i,rr=/^(tone|voice|tense|style|spelling|headings?|titles|links|images|dates|units)$/i;function sr(e){if(/^["']/.test(e))return/^.(true|false).$/i.test(e)?/true/i.test(e):O(e);if(e.startsWith("["))return(e.slice(1,-1).match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g)??[]).map(s=>O(s.trim()));let t=O(e);if(/^(true|false|yes|no)$/i.test(t))return/true|yes/i.test(t);if(/^null$/i.test(t))return null;if(String(Number(t))===t&&Number.isFinite(Number(t)))return Number(t);if(t!==e)return t;let n=t.split(" ");return(n.length===1||n.every(s=>new RegExp("^\\p{Lu}\\p{Ll}","u").test(s)))&&!n.some(s=>or.test(s))?t:void 0}o(sr,"readValue");function Sn(e){let{key:t,value:n,rest:r}=h(e,tr,/ to |[:=]/i)??{},s=n===void 0?void 0:sr(n),a=r===void 0?[]:Sn(r);return t===void 0||s===void 0||a===null?null:[{key:O(t),value:s},...a]}o(Sn,"readAssignments");var Fe=o(({key:e,value:t})=>`\`${e}\` to ${JSON.stringify(t)}`,"shown");async function ir(e,t,{spell:n,tableOf:r}){F(e);let s=t.filter(({key:c,value:v})=>JSON.stringify(x(e,c)?.value)!==JSON.stringify(v)).map(({key:c,value:v})=>({key:x(e,c)?.key??n(c),value:v})),[a]=s;if(a===void 0)return[];let i=s.some(({key:c})=>{let v=x(e,c)?null:r(c);return v!==null&&!Ae(x(e,v)?.value)}),u=s.map(({key:c,value:v})=>x(e,c)?`\`${c}\` is not ${JSON.stringify(v)}.`:`The front matter has no \`${c}\`.`);return[{...await M(e,a.key),problem:u.join(" "),suggestion:`Set ${s.map(Fe).join(" and ")}.`,edits:i?[]:await ue(e,s)}]}o(ir,"findUnset");function ar(e){return{spell:xe(t=>{let n=new RegExp("^\\p{Lu}(\\P{Lu}*|\\P{Ll}*)$","u").test(t)?t.toLowerCase():t;return Z(e,r=>x(r,t)?.key)??n}),tableOf:xe(t=>{let[n="",r]=t.split(".");return r===void 0?null:Z(e,s=>Ae(x(s,n)?.value)?n:void 0)})}}o(ar,"habitsOf");function lr(e){if(h(e,[`mark (?:${l}${m} |everything )?as (?:an? )?drafts?`],/mark/i))return{fields:[{key:"draft",value:!0}]};let{verb:t,rest:n}=h(e,["(?<verb>set|change|update|add) (?<rest>.+)"],/set|change|update|add/i)??{},r=n===void 0?null:Sn(n);if(r===null)return null;let s=!/^set$/i.test(t??"")||/^the /i.test(n??"")||r.some(({key:u})=>rr.test(u)),a=nr.test(e)||r.every(({value:u})=>typeof u=="boolean"),i=/^add$/i.test(t??"")&&!/^\S+(: | ?=)/.test(n??"");return s&&!a||i?null:{fields:r}}o(lr,"readSentence");var En={id:"set-fields",description:"Each page's front matter has the given values",usage:'Set the status field to "in review"',keywords:/\b(set|mark|front[ -]?matter)\b/i,options:Xo,traits:{fixes:!0},phrases:[lr],describe:o(({fields:e})=>`In the front matter, set ${e.map(Fe).join(" and ").replaceAll("`","")}`,"describe"),create({options:{fields:e},site:t}){let n=ar(t);return r=>ir(r,e,n)},summarise:o((e,{fields:t})=>`Set ${t.map(Fe).join(" and ").replaceAll("`","")}`,"summarise"),examples:[{name:"only the value changes",intent:"Set draft to true",page:`---\r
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
`}]};var dr=d({amount:y(ot().check(et(0),Qe(1e5)),2),unit:y(T($t),"year"),since:A(ce.date())}),Ce="(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?<age>.{3,30}?)(?: or more)?",ke=`(?:${$} )?(?:${l}(?:(?:stale|old|outdated) )?${m}|anything|everything)(?: that| which)?`,Pe="(?:updated|modified|changed|edited|touched|revised|reviewed|looked at)",Rn=`(?:(?:(?:nobody|no[ -]one)(?: has|'s)?|we have(?: not|n't)|has (?:nobody|no[ -]one)) ${Pe}|(?:(?:have|has|were|was|are|is)(?: not|n'?t)|not)(?: been)? ${Pe}|unchanged|untouched|(?:with no|without) (?:updates?|changes|edits))`,zn=`(?:(?:were|was) )?last ${Pe}`,cr=[`${ke} ${Rn} (?:in|for|within) ${Ce}`,`${ke} (?:(?:are|is) )?older than ${Ce}`,`${ke} ${zn} (?=over|more than|at least)${Ce} ago`,`${ke} (?:${Rn} since|${zn} before) (?<date>.{4,30})`];function pr(e){let{age:t,date:n}=h(e,cr,/day|week|month|quarter|year|yr|decade|since|before/i)??{},r=new nt((t??n??"").replace(/\+| or more/," ")),s=n===void 0?null:bt(r,je(new Date),null)?.from,a=s?{since:s}:t===void 0?null:kt(r);return r.done?a:null}o(pr,"readSentence");function mr(e){return h(e,[`(?:${$} )?${l}(?:(?:stale|neglected) ${m}|${m} (?:(?:that |which )?(?:are |is )?)(?:stale|(?:over)?due for (?:a )?review|past (?:their|its) review date))${p}`],/stale|neglected|review/i)&&{}}o(mr,"readWithoutAge");function Me({since:e,amount:t,unit:n}){return e?`since ${e}`:`in ${f(t,n)}`}o(Me,"period");var On={id:"stale",description:"Each page has been updated recently",usage:"Flag pages not updated in 2 years",keywords:/\b(stale|older|untouched|neglected|(?:not|n.t)(?: been)? (?:updated|touched|reviewed)|last updated|(?:old|outdated) (?:pages|docs|posts))\b/i,options:dr,phrases:[pr,mr],describe:o(e=>`Report pages not updated ${Me(e)}, by their front matter, else by git. A page's own review date or interval comes first`,"describe"),async create({options:e,site:t,today:n}){let r=e.since??wt(n,e.amount,e.unit);return(await import("./find-CWRRFBX7.mjs")).staleFinder(t,{today:n,limit:r,period:Me(e)})},summarise:o(([e],t)=>e?.problem.includes("review")?"Due for review":`Not updated ${Me(t)}`,"summarise"),examples:[{name:"a review counts as an update",intent:"Flag pages not updated since 2020",page:`---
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
`,lines:[2]}]};var ur=/translat|locali[sz]/i,In=/,? (?:and|or) |, /i,Tn=String.raw`[a-z]+(?:[-_]\w+)?`,Nn=`(?<languages>${Tn}(?:(?:${In.source})${Tn})*)`,_e=`(?: (?:in|into|to|for) ${Nn})`,Dn="(?:translated|locali[sz]ed)",hr=`(?:translations?|locali[sz]ations?|${Dn} ${m})`,I=`(?:the|their|its) (?:(?:english )?(?:sources?|originals?)|english)(?: (?:${m}|versions?|text))?`,be="(?:outdated|stale|out[ -]of[ -](?:date|sync)|lagging|drifted)",fr=`(?:(?:are|is) )?(?:(?:${be}|not (?:up[ -]to[ -]date|in sync))(?: with ${I})?|(?:lags? |lagging )?behind(?: ${I})?|older than ${I})|ha(?:ve|s) (?:fallen behind|drifted(?: from)?)(?: ${I})?|needs? (?:updating|an update|to be updated)|(?:no longer|do(?: not|n't)) match ${I}`,ee="(?:(?:that|which) )?",gr=`(?:without|with no|${ee}(?:lacks?|lacking|needs?|(?:(?:are|is) )?missing|ha(?:ve|s) no|do(?:es)?(?: not|n't) have))`,yr=`${ee}(?:(?:(?:are|is|have|has) )?not|(?:are|is|have|has)n't)(?: yet)?(?: been)? ${Dn}(?: yet)?`;function E(e,t=""){let n=hr+t;return[e+n,`${e}${Nn} ${n}`,e+n+_e]}o(E,"inLanguages");var $r={outdated:[...E(`${be} `),...E("",` ${ee}(?:${fr})`),...E(""," whose (?:source|original) (?:has )?changed"),"translation drift"],missing:[...E("missing "),...E("",` ${ee}(?:are|is) missing`),...E(`${m} ${gr} (?:an? |any )?`),`untranslated ${m}${_e}?`,`${m} (?:${yr}|${ee}(?:(?:are|is) (?:still )?untranslated|(?:still )?needs? (?:translating|to be translated)))${_e}?(?: yet)?`],both:E(`(?:missing (?:and|or) ${be}|${be} (?:and|or) missing) `)},wr=`(?:${dt}|(?:${$} and )?(?:update|refresh|sync|synchroni[sz]e))`;function kr(){let e=["outdated","missing","both"],t=o((n,r,s)=>n.map(a=>[a,r,s]),"asked");return[...e.flatMap(n=>{let r=$r[n].map(i=>`${l}${i}${p}`),s=r.map(i=>`(?:${$} )?${i}`),a=r.map(i=>`${wr} ${i}`);return[...t(s,n,!0),...t(a,n,n==="missing")]}),...t(E(`(?:check|audit) ${l}`,p),"both",!0),...t(E(`compare ${l}`,` (?:with|to|against) ${I}`),"outdated",!0),...t(E(`(?:update|refresh|sync|synchroni[sz]e) ${l}`,`(?: (?:with|to match|from) ${I})?`),"outdated",!1),...t(E(`(?:bring|keep) ${l}`,` (?:up[ -]to[ -]date|in sync)(?: with ${I})?`),"outdated",!1)]}o(kr,"readings");function Ln(e){if(!ur.test(e))return null;for(let[t,n,r]of kr()){let s=h(e,[t]);if(!s)continue;let a=s.languages?.split(In).map(xt);if(a===void 0)return{find:n,reportOnly:r};if(a.every(i=>i!==null))return{find:n,languages:a,reportOnly:r}}return null}o(Ln,"readSentence");var br=d({find:y(T(["outdated","missing","both"]),"both"),languages:A(k(b()))}),Fn={"docs/en/index.md":`# Home
`,"docs/de/index.md":`# Start
`},Cn={id:"translations",description:"Each translation has kept up with its source",usage:"Find outdated translations",keywords:/translat|locali[sz]|\b(?:i18n|l10n)\b/i,options:br,traits:{history:!0},phrases:[Ln],describe({find:e,languages:t},n){let r=t?` into ${D(t)}`:"";return e==="missing"?`Report pages that have no translation${r}`:`${n?"Update":"Report"} translations${r} whose source has changed since${e==="both"?", and report missing ones":""}`},summarise:o(([e])=>e?.problem.startsWith("It has no")?"Translations are missing":"The translation is behind its source","summarise"),create:o(async e=>(await import("./find-AAUB54YO.mjs")).translationFinder(e),"create"),examples:[{name:"a page that one language's folder lacks",intent:"Find missing translations",path:"docs/en/knots.md",page:`# Knots
`,files:Fn,lines:[1]},{name:"translations by suffix, in one language",intent:"Which pages are not translated into German?",path:"docs/knots.md",page:`# Knots
`,files:{"docs/knots.de.md":`# Knoten
`,"docs/index.md":`# Home
`,"docs/index.fr.md":`# Accueil
`},lines:[]},{name:"a draft needs no translation yet",intent:"Find untranslated pages",path:"docs/en/knots.md",page:`---
draft: true
---
`,files:Fn,lines:[]}]};var j=[Xt,vn,an,wn,Ht,Dt,Vt,Cn,tn,On,xn,En,Tt,zt,Ft,Bt,Pt,_t,Yt];function Ma(e,t){let n=[...j,...t?Jt(t,j):[]],r=n.find(i=>i.id===e);if(r)return r;let s=oe(e,n.map(i=>i.id)),a='Choose one from "contenthawk checks". If a newer release started this campaign, upgrade ContentHawk.';throw new ne(`There is no check called "${e}". ${s?`Did you mean ${s}? If not: `:""}${a}`)}o(Ma,"checkFor");function Pa(e){let t=rn(e),n=j.find(({usage:r})=>r===e);for(let r of new Set([t??e,on(t??e)]))for(let s of n?[n]:j){let a=ct(s,r);if(a)return Mn(s,t===null?a:{...a,reportOnly:!0})}return null}o(Pa,"recogniseCheck");function Mn(e,t){return{kind:e.id,...!e.traits?.fixes&&{reportOnly:!0},...t}}o(Mn,"specOf");function xr(e){let t=j.find(({id:n})=>n===e.kind);return t?t.describe?.(qt(t,e),!e.reportOnly)??`Check the rule: ${t.description}`:`Run the site's own check ${e.kind}`}o(xr,"describeSpec");function _a(e){let t=j.find(({id:n})=>n===e.kind);return xr(t?Mn(t,e):e).replace(/\. [A-Z][^"]*$/,"")}o(_a,"titleOf");export{qt as a,j as b,Ma as c,Pa as d,Mn as e,xr as f,_a as g};
