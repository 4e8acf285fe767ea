import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as U}from"./chunk-4XGYVUWZ.mjs";import{c as m,d as v}from"./chunk-76AS4E3M.mjs";import{a as A}from"./chunk-ALIAJWKJ.mjs";import{b as N}from"./chunk-MFMR6X3L.mjs";import{a as te}from"./chunk-JQWU3QXB.mjs";import{b as Z,c as Q,e as k,f as ee}from"./chunk-KRZNHI6L.mjs";import{d as ne}from"./chunk-PTNISWIY.mjs";import{a as B}from"./chunk-F36ESJ5Y.mjs";import{a as J,b as F,f as W}from"./chunk-GDVMBSZJ.mjs";import{a as o}from"./chunk-E4LFFYII.mjs";var Mt=["detective","judge","pr-creator","fixer","snapshot-done"],ie=`${U}/TODO`,Me=`${U}/DONE`,oe="ContentHawk/",_t="needs-human",Ut="contenthawk-dashboard",re=50,K=32,_e=new Set("a all an and any are in is of our please that the to with".split(" ")),Ue=/(?:^|\/)([^/]*)_Snapshot_([^/]+)\.md$/i;function Bt(e,t){return`${oe}${e}/${t}`}o(Bt,"branchOf");function Be(e,t){return`${oe}fixer/${e}/${t}`}o(Be,"fixBranchOf");function Kt(e,t){let n=Number(e.slice(e.lastIndexOf("/")+1));return Number.isInteger(n)&&e===Be(t,n)?n:null}o(Kt,"serialOfFixBranch");function zt(e,t){return`${ie}/${e}_Snapshot_${t}.md`}o(zt,"snapshotPathOf");function qt(e){return Ue.exec(e)?.[2]??null}o(qt,"labelInPath");function Ht(e){return e.replace(/_Snapshot_([^/]+)\.md$/i,"_Findings_$1.json")}o(Ht,"findingsPathOf");function Gt(e){return Me+e.slice(ie.length)}o(Gt,"retiredPathOf");function Ke(e){let n=(e.normalize("NFKD").replace(new RegExp("\\p{M}|['\u2019]","gu"),"").toLowerCase().match(/[a-z0-9]+/g)??[]).filter(i=>!_e.has(i)).join("-")||"campaign";return n.length<=K?n:n.slice(0,K+1).replace(/-[^-]*$/,"").slice(0,K)}o(Ke,"labelFrom");function jt(e){if(!(e.length<=re&&/^[a-z0-9]+(-[a-z0-9]+)*$/.test(e)))throw new F(`The label "${e}" is not kebab-case of at most ${re} characters. Use one like "${Ke(e)}", or give none to have it derived from the intent.`)}o(jt,"assertValidLabel");import{createHash as ze}from"node:crypto";function qe(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}o(qe,"isRecord");function Jt(e){try{let t=JSON.parse(e);return qe(t)?t:null}catch{return null}}o(Jt,"parseRecord");function Wt(...e){let t=ze("sha256");for(let n of e)t.update(n).update("\0");return t.digest("hex").slice(0,16)}o(Wt,"fingerprint");function z(e){return async(...t)=>await(await e())(...t)}o(z,"onDemand");var $=class extends J{static{o(this,"CannotTell")}},He=/(?:^|\/)(?:SUMMARY|TOC|toc)\.md$/;function S(e){if(e.frontMatter===null){if(He.test(e.path))throw new $("It seems to be the site's menu, which takes no front matter");if(te(e.path))throw new $("It seems to be a fragment for other pages to include, which takes no front matter")}}o(S,"refuseBareFragment");var w=z(async()=>(await import("./front-matter-edit-SLWDSUR4.mjs")).quoteField),O=z(async()=>(await import("./front-matter-edit-SLWDSUR4.mjs")).setFields);var h="(?:find|flag|list|report|detect|identify|locate|spot|show(?: me)?|check(?: for)?|(?:look|search|scan) for)",c="(?:(?:all(?: of)?|any|every|each) )?(?:(?:the|our|my) )?",f="(?:(?:markdown |doc |docs |blog )?(?:pages?|files?|docs|documents?|documentation|articles?|posts?|content|rules?))",u=`(?: (?:in|on|for|across|throughout) ${c}(?:${f}|(?:whole |entire )?(?:site|repo|repository))| everywhere)?`,y="(?:front[ -]?matter|metadata)",L=String.raw`["'\x60]?[a-z_À-ž][\wÀ-ž.-]*["'\x60]?`;function Ge(e){return Z(e).replace(/[“”„]/g,'"').replace(/[‘’]/g,"'").replace(/(?:,? please)?[.!]?$/i,"").replace(/^please,? /i,"").trim()}o(Ge,"plainSentence");function p(e,t,n){if(n&&!n.test(e))return null;let i=Ge(e);for(let r of t){let s=new RegExp(`^(?:${r})$`,"i").exec(i);if(s)return s.groups??{}}return null}o(p,"readIntent");function x(e){return e.replace(/^(["'`])(.*)\1$/,"$2")}o(x,"unquoted");var je=50;function b(e,t){let n=new Map;for(let i of e.pages)try{let r=t(e.page(i));if(r===void 0)continue;if(n.set(r,(n.get(r)??0)+1),n.get(r)===je)break}catch(r){if(!(r instanceof W))throw r}return[...n].sort((i,r)=>r[1]-i[1])[0]?.[0]??null}o(b,"siteKey");var se='(?:,? (?:with (?:the )?reason|reason|because):? "(?<reason>[^"]+)")?',Ye=[`archive (?<all>all(?: of)? |every )?(?<scope>.+?)${se}`,`mark (?<all>all(?: of)? |every )?(?<scope>.+?) as archived${se}`],Ve=/^(archived?[_-]?reason|reason[_-]?archived)$/i;async function Xe(e,t,n){S(e);let i=m(e,t)?.value;if(!v(i)&&!/^(false|no|off|0)$/i.test(String(i)))return[];let r=Object.entries(e.frontMatter?.data??{}).filter(([a,d])=>Ve.test(a)&&v(d)),s=[{key:t,value:!0},...r.map(([a])=>({key:a,value:n}))];return[{path:e.path,...await w(e,t),problem:"The page is not archived.",suggestion:`Set \`${t}\` to true${r.map(([a])=>` and fill in \`${a}\``).join("")}.`,severity:"warning",sources:[],edits:await O(e,s)}]}o(Xe,"findUnarchived");var ae={kind:"archive",fixes:!0,recognise(e){let{scope:t,reason:n,all:i=""}=p(e,Ye,/archive/i)??{};return t===void 0?null:{kind:"archive",scope:t,reason:n??`Part of a campaign to archive ${i.toLowerCase()}${t}`}},describe:o(({reason:e})=>`Archive each page by the site's own front-matter key, and fill an empty reason with "${e}"`,"describe"),async finder({reason:e},t){let n=o(r=>N(r.frontMatter?.data??{},"archived",t.config)?.key,"ownKey"),i=t.config.keys.archived[0]??b(t,n)??"archived";return async r=>Xe(r,n(r)??i,e)},summarise:o(()=>"Archive this page","summarise"),examples:[{name:"the page's own flag and reason",intent:'Archive all pages with the reason "Boats: sold"',page:`---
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
`,lines:[]}]};var Je=`(?:${h} and )?(?:fix|repair|mend|correct|update)`,We="(?:(?:internal|relative|local|markdown) )?",le="(?:links?|hyperlinks|anchors|anchor links|images|image links|cross-references)",q=`(?=.*\\b(?:hyper)?links?\\b)${We}${le}(?:(?:,? (?:and|or|&) |, |/)(?:broken |missing )?${le}){0,3}`,C=`(?:(?:broken|dead|invalid|dangling)(?: or (?:broken|dead))? ${q}|${q} (?:that|which) (?:are broken|(?:do not|don't|no longer) work))`,Ze=[`${Je} ${c}${C}${u}`,`${h} ${c}${C}${u},? and (?:fix|repair) them`],Qe=[`(?:${h} )?${c}${C}${u}`,`${h} ${c}(?:pages|docs|files) (?:with|for|that have) ${C}`,`(?:check|validate|verify) ${c}${q}${u}`],et={case:"The file's name differs in letter case, which most servers do not forgive.",rename:"Git shows that a rename broke it.",name:"One other file has that name."};function tt(e,t,n){if(t.lacks==="anchor"){let{target:a,fragment:d,nearest:l}=t;return{problem:`${a===e.path?"This page":`\`${a}\``} has no heading or anchor \`#${d}\`.`,suggestion:l?`Did you mean \`#${l}\`?`:"Link to a heading that exists, or drop the anchor."}}let i=`The link to \`${n}\` leads to no file or page.`;if(t.repair===null)return{problem:i,suggestion:"Correct the link, restore its target, or remove it."};let{evidence:r,edit:s}=t.repair;return{problem:`${i} ${et[r]}`,suggestion:`Link to \`${s.text}\`.`,edits:[s]}}o(tt,"explain");function nt(e,t){let{start:n,end:i}=t.link,r=e.text.slice(n,i);return{path:e.path,line:ne(e.text,n),quote:r,severity:"warning",sources:[],...tt(e,t,r)}}o(nt,"findingFor");var ce={kind:"broken-links",fixes:!0,recognise(e){return p(e,Ze,/link/i)?{kind:"broken-links",reportOnly:!1}:p(e,Qe,/link/i)&&{kind:"broken-links",reportOnly:!0}},describe:o(({reportOnly:e})=>`${e?"Report":"Repair"} broken links, images and anchors within the repository. Links to other sites are not checked`,"describe"),async finder({reportOnly:e},t){let n=(await import("./link-checker-2KAFCLCA.mjs")).linkChecker(t);return async i=>{let r=(await n(i)).map(s=>nt(i,s));return e?r.map(({edits:s,...a})=>a):r}},summarise:o((e,t)=>k(t.length,"broken link"),"summarise"),examples:[{name:"a link follows the one file of its name, keeping its style and anchor",intent:"Fix broken links",page:`[Knots](./knots.md#bowline)

[rope]: knots.html
`,files:{"guides/knots.md":`# Bowline
`},lines:[1,3],fixed:`[Knots](./guides/knots.md#bowline)

[rope]: guides/knots.html
`},{name:"an anchor that is not there is reported",intent:"Fix broken links",page:`# Set up

[Yes](#set-up)
[No](#setup)
`,lines:[4]},{name:"routes are resolved, and one into another part of the site is not checked",intent:"Fix broken links",page:`[Yes](/docs/b/) [Elsewhere](/pricing/plans)
[No](/docs/c/)
`,files:{"docs/b.md":""},lines:[2]},{name:"code, comments and stand-ins are not links",intent:"Fix broken links",page:`\`[a](a.md)\` [b](url) [c]({{ page.next }})

<!-- [d](d.md) -->
`,lines:[]},{name:"finding does not fix",intent:"Find broken links",page:`<img src="Map.png">
`,files:{"map.png":""},lines:[1]}]};var de=["lorem ipsum","TODO","TBD","FIXME"],I="(?:placeholders?|filler|dummy)",ue=`["']?(?:lorem[ -]ipsum|todo|tbd|fixme)s?["']?`,pe=`(?:left-?over )?(?:${ue}(?: ${I})?|${I})(?: (?:text|content|copy|markers?|notes?))?`,H=`${pe}(?:(?:,? (?:and|or) |, |/)${pe}){0,5}`,rt=`(?:${f} (?:with|containing|(?:that|which) (?:still )?(?:contains?|ha(?:ve|s))) )?`,it=`${h} ${c}${rt}(?<items>${H})(?:,? (?:like|such as) ${H}| \\(${H}\\))?${u}`,ot=new RegExp(`${I}|${ue}`,"i"),P="Find placeholder text",me={kind:"placeholders",fixes:!1,recognise(e){let t=p(e,[it],ot)?.items?.toLowerCase().replace("lorem-","lorem ");return t?new RegExp(`(?:^|, |/| and | or )(?:left-?over )?${I}`).test(t)?{kind:"placeholders"}:{kind:"placeholders",only:de.filter(i=>t.includes(i.toLowerCase()))}:null},describe:o(({only:e=de})=>`Report placeholder text in prose: ${e.join(", ")}`,"describe"),finder:o(async e=>(await import("./find-J6UYZYOS.mjs")).placeholderFinder(e),"finder"),summarise:o((e,t)=>`Placeholder text in ${k(t.length,"place")}`,"summarise"),examples:[{name:"any part of lorem ipsum, once a paragraph",intent:P,page:`Lorem ipsum dolor sit amet,
consectetur adipiscing elit.

Real words.

Duis aute irure dolor in reprehenderit.
`,lines:[1,6]},{name:"markers that a reader sees",intent:P,page:`---
title: TBD
---

TODO: explain the tides.

| Price |
|---|
| TBD |
`,lines:[2,5,9]},{name:"code and comments are not prose",intent:P,page:'<!-- TODO: shorten -->\n\n```c\n// FIXME\nputs("Lorem ipsum dolor sit amet");\n```\n',lines:[]},{name:"to speak of a placeholder is not to hold one",intent:P,page:`Replace the TODO comment.

Search for "FIXME".

Never ship lorem ipsum text.
`,lines:[]},{name:"only the kind that is named",intent:"Find pages that contain lorem ipsum",page:`TODO: write this.

Lorem ipsum.
`,lines:[3]}]};var E='Replace "Azure AD" with "Entra ID"',G="Use [Sloop](/Sloop/) and `Sloop`.\n",fe=[{name:"whole words, in prose alone",intent:E,page:`# Azure AD

Not Azure ADFS, azure ad or \`Azure AD\`.

![Azure AD](<Azure AD.png>)
`,lines:[1,5],fixed:`# Entra ID

Not Azure ADFS, azure ad or \`Azure AD\`.

![Entra ID](<Azure AD.png>)
`},{name:"the title and description, and no other front matter",intent:E,page:`---
title: Azure AD
keywords: [Azure AD]
---
`,lines:[2],fixed:`---
title: Entra ID
keywords: [Azure AD]
---
`},{name:"several pairs, in any quotes",intent:"replace \u201Ccolour\u201D with \u201Ccolor\u201D and 'grey' with 'gray'.",page:`A grey colour.
`,lines:[1],fixed:`A gray color.
`},{name:"a term that is wrapped keeps its line break",intent:E,page:`> Sign in with Azure
> AD first.
`,lines:[1],fixed:`> Sign in with Entra
> ID first.
`},{name:"a new term that holds the old one is left alone",intent:'Replace "Teams" with "Microsoft Teams"',page:`Microsoft Teams is here.

Open Teams.
`,lines:[3],fixed:`Microsoft Teams is here.

Open Microsoft Teams.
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
`},{name:"a reference keeps its label",intent:E,page:`See [Azure AD].

[Azure AD]: https://example.com
`,lines:[1],fixed:`See [Entra ID][Azure AD].

[Azure AD]: https://example.com
`},{name:"JSX text, also inside an attribute",intent:E,path:"page.mdx",page:`<Tip id="Azure AD" body={<>Use Azure AD.</>} />
`,lines:[1],fixed:`<Tip id="Azure AD" body={<>Use Entra ID.</>} />
`},{name:"template tags, and the code between them, are not prose",intent:E,page:`{% include "Azure AD" %}

{{< highlight sh >}}
login Azure AD
{{< /highlight >}}
`,lines:[]},{name:"in code",intent:'Replace "Sloop" with "Ketch" in code',page:G,lines:[1],fixed:"Use [Sloop](/Sloop/) and `Ketch`.\n"},{name:"in links",intent:'Replace "Sloop" with "Ketch" in links',page:G,lines:[1],fixed:"Use [Sloop](/Ketch/) and `Sloop`.\n"},{name:"everywhere",intent:'Replace "Sloop" with "Ketch" everywhere',page:G,lines:[1],fixed:"Use [Ketch](/Ketch/) and `Ketch`.\n"}];var M=String.raw`(?:["“”„«]([^"“”»]*)["“”»]|['‘’]((?:[^'‘’]|['’](?=\p{L}))*)['‘’]|\x60([^\x60]*)\x60|“([^“”]*)”)`,st="(?:(?:all|every|any|each) )?(?:(?:the )?(?:occurrences?|instances?|mentions?|uses?) of )?",he="(?:the (?:word|term|phrase|name|text|string) )?",ye="(?:replace|rename|change|update)",ge=new RegExp(`^(?:${ye} )?${st}${he}${M} ?(?:with|by|to|->|\u2192) ?${he}${M}`,"iu"),at=new RegExp(`^(?:use|say|write) (?<new>${M}),? (?:instead of|rather than|not) (?<old>${M})`,"iu"),lt=/^(?: ?[,;.]? (?:and|then|also)(?: then| also)?| ?[,;.]) /i,ct=/ (?:in|on|across|throughout) (?:all |every )?(?:the |our )?(?:pages?|files?|docs|documentation|content|site)\b| throughout$/i,dt=[["everywhere",/^everywhere$/i],["code",/^code(?: (?:blocks|samples|examples|snippets))?$/i],["links",/^(?:links|urls|link (?:targets|urls|addresses))$/i],["prose",/^(?:prose|text)$/i]];function ke(e){let t=e.replace(/\s*[\r\n\t]\s*/g," ").replace(/["“„«][^"“”»]*["“”»]|\s+/g,r=>/^\s/.test(r)?" ":r).trim().replace(/^please,? |^(?:find|search) and /i,"").replace(at,"Replace $<old> with $<new>");if(!new RegExp(`^${ye} `,"i").test(t))return null;let n=new Map;for(let r=ge.exec(t);r;){let[s="",a=""]=r.slice(1).filter(l=>l!==void 0);if(!s.trim()||s===a||(n.get(s)??a)!==a)return null;n.set(s,a),t=t.slice(r[0].length);let d=t.replace(lt,"");r=d===t?null:ge.exec(d),r&&(t=d)}let i=pt(t);return n.size===0||!i?null:{kind:"replace",pairs:Array.from(n,([r,s])=>({from:r,to:s})),targets:i}}o(ke,"recogniseReplace");function pt(e){let t=e.replace(/(?:,? please)? ?[.!]?$/i,"").replace(ct,"").replace(/^,? /,"");if(t==="")return["prose"];let n=t.split(/,? and |, /i).map(i=>{let r=i.replace(/^(?:only )?(?:in |inside )?(?:all )?(?:the )?| only$/gi,"");return dt.find(([,s])=>s.test(r))?.[0]});return n.every(i=>i!==void 0)?[...new Set(n)]:null}o(pt,"readTargets");var ut={prose:"in prose, titles and descriptions",code:"in code",links:"in the addresses of links",everywhere:"everywhere, code and addresses included"};function $e({from:e,to:t}){return`"${e}" with "${t}"`}o($e,"changeOf");var we={kind:"replace",fixes:!0,examples:fe,recognise:ke,describe({pairs:e,targets:t}){let n=t.map(i=>ut[i]).join(" and ");return`Replace ${e.map($e).join(" and ")} ${n} (whole words, in this letter case)`},finder:o(async e=>(await import("./find-M73RMHBI.mjs")).replaceFinder(e),"finder"),summarise({pairs:e},t){let n=e.map($e).filter(r=>t.some(({suggestion:s})=>s.includes(r))),i=n.length>1?` and ${k(n.length-1,"more term")}`:"";return`Replace ${Q(n[0]??"terms",100)}${i} on ${k(t.length,"line")}`}};var xe=`(?:an? |the )?${L}`,Ae=`(?<keys>${xe}(?:(?:,? (?:and|or|&) |, ?)${xe})*)`,D="(?:fields?|keys?|propert(?:y|ies))",mt=`(?: ${D})? (?:(?:in|from) (?:the |their |its )?)?${y}(?: ${D})?`,ft=`(?:(?:ensure|make sure|check|verify|require)(?: that)? ${c}${f} (?:has|have|to have)|${c}${f} (?:(?:must|should) have|needs?))`,ht=`${h} ${c}${f} (?:(?:that |which )?(?:(?:are |is )?missing|lacks?|ha(?:ve|s) no)|lacking|without|with no|with (?:an? )?missing)`,R=`(?:require|${ft}|${ht}|${h} missing)`,T="(?:an? )?(?:title|description|date|author|tags|slug|keywords)",gt=[`${R} (?:the )?${y}${u}`,`${R} (?:the )?${y}(?: ${D}| with| to have)?:? ${Ae}(?: ${D})?${u}`,`${R} ${Ae}${mt}(?: of ${c}${f})?${u}`,`${R} (?:the )?${y}:? (?<keys>${T}(?: ${T})+)`,`${R} (?<keys>${T}(?:(?:,? (?:and|or) |, ?)${T})*)(?: ${D})?${u}`],yt=["redirect_to","redirect_url","redirect"];async function kt(e,t){let n=o((r,s,a={line:1,quote:""})=>({path:e.path,...a,problem:r,suggestion:s,severity:"warning",sources:[]}),"lack");if(S(e),yt.some(r=>m(e,r)))throw new $("It only redirects to another page");if(e.frontMatter===null&&t.length===0)return[n("The page has no front matter.","Add front matter.")];let i=t.map(async r=>{let s=m(e,r);return s===null?[n(`The front matter has no \`${r}\`.`,`Add \`${r}\` to the front matter.`)]:v(s.value)?[n(`The front matter's \`${r}\` is empty.`,`Give \`${r}\` a value.`,await w(e,s.key))]:[]});return(await Promise.all(i)).flat()}o(kt,"findMissing");var Se={kind:"require-fields",fixes:!1,recognise(e){let t=p(e,gt,new RegExp(`${y}|${T}`,"i"));if(t===null||/ or /i.test(t.keys??"")&&!/\b(missing|lack|without|no\b)/i.test(e))return null;let n=(t.keys?.split(/[ ,]+/)??[]).filter(i=>!/^(and|or|&|an?|the)$/i.test(i)).map(x);return n.some(i=>/^(valid|correct|complete|good|proper|consistent|fields?|keys?)$/i.test(i))?null:{kind:"require-fields",keys:[...new Set(n)]}},describe:o(({keys:e})=>e.length===0?"Report pages without front matter":`Report pages whose front matter lacks any of: ${e.join(", ")}`,"describe"),finder:o(async e=>async t=>(await kt(t,e.keys)).sort((n,i)=>n.line-i.line),"finder"),summarise({keys:e},t){let n=e.filter(i=>t.some(({problem:r})=>r.includes(`\`${i}\``)));return n.length===0?"No front matter":`Front matter lacks ${ee(n)}`},examples:[{name:"a missing key and an empty one",intent:"Require front matter title, description",page:`---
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
`,lines:[1]}]};var j="(?:field|key|flag|property)",$t=`(?:the )?(?:${y} )?(?:${j} )?(?<key>${L})(?: ${y})?(?: ${j})?`,Ee=String.raw`[^\s"'\x60,\[][^\s,]*`,wt=String.raw`(?<value>"[^"]*"|'[^']*'|\x60[^\x60]*\x60|\[[^\]]*\]|${Ee}(?: ${Ee}){0,3}?)`,xt=`(?: (?:in|to) (?:the |their )?${y}(?: of ${c}${f})?)?${u}`,At=`${xt}(?:(?:,? and|,) (?:set )?(?<rest>.+))?`,St=[`${$t}(?: to |: | ?= ?)${wt}${At}`],Et=new RegExp(`\\b(?:${y}|${j})\\b`,"i"),vt=/^(something|whatever|match|be|an?|the|its|their|if|when|where|unless|except|for|in|on|under|and|or|but|only|today|now|tomorrow|yesterday|current|latest|empty|blank|nothing|(lower|upper)?-?case|capitals)$/i,bt=/^(tone|voice|tense|style|spelling|headings?|titles|links|images|dates|units)$/i;function Rt(e){if(/^["']/.test(e))return/^.(true|false).$/i.test(e)?/true/i.test(e):x(e);if(e.startsWith("["))return(e.slice(1,-1).match(/"[^"]*"|'[^']*'|[^,\s][^,]*/g)??[]).map(r=>x(r.trim()));let t=x(e);if(/^(true|false|yes|no)$/i.test(t))return/true|yes/i.test(t);if(/^null$/i.test(t))return null;if(String(Number(t))===t&&Number.isFinite(Number(t)))return Number(t);if(t!==e)return t;let n=t.split(" ");return(n.length===1||n.every(r=>new RegExp("^\\p{Lu}\\p{Ll}","u").test(r)))&&!n.some(r=>vt.test(r))?t:void 0}o(Rt,"readValue");function be(e){let{key:t,value:n,rest:i}=p(e,St,/ to |[:=]/i)??{},r=n===void 0?void 0:Rt(n),s=i===void 0?[]:be(i);return t===void 0||r===void 0||s===null?null:[{key:x(t),value:r},...s]}o(be,"readAssignments");var Y=o(({key:e,value:t})=>`\`${e}\` to ${JSON.stringify(t)}`,"shown");async function Tt(e,t,{spell:n,tableOf:i}){S(e);let r=t.filter(({key:l,value:g})=>JSON.stringify(m(e,l)?.value)!==JSON.stringify(g)).map(({key:l,value:g})=>({key:m(e,l)?.key??n(l),value:g})),[s]=r;if(s===void 0)return[];let a=r.some(({key:l})=>{let g=m(e,l)?null:i(l);return g!==null&&!B(m(e,g)?.value)}),d=r.map(({key:l,value:g})=>m(e,l)?`\`${l}\` is not ${JSON.stringify(g)}.`:`The front matter has no \`${l}\`.`);return[{path:e.path,...await w(e,s.key),problem:d.join(" "),suggestion:`Set ${r.map(Y).join(" and ")}.`,severity:"warning",sources:[],edits:a?[]:await O(e,r)}]}o(Tt,"findUnset");function ve(e){let t=new Map;return n=>{let i=t.get(n)??{answer:e(n)};return t.set(n,i),i.answer}}o(ve,"remembered");function Dt(e){return{spell:ve(t=>{let n=new RegExp("^\\p{Lu}(\\P{Lu}*|\\P{Ll}*)$","u").test(t)?t.toLowerCase():t;return b(e,i=>m(i,t)?.key)??n}),tableOf:ve(t=>{let[n="",i]=t.split(".");return i===void 0?null:b(e,r=>B(m(r,n)?.value)?n:void 0)})}}o(Dt,"habitsOf");var Re={kind:"set-fields",fixes:!0,recognise(e){if(p(e,[`mark (?:${c}${f} |everything )?as (?:an? )?drafts?`],/mark/i))return{kind:"set-fields",fields:[{key:"draft",value:!0}]};let{verb:t,rest:n}=p(e,["(?<verb>set|change|update|add) (?<rest>.+)"],/set|change|update|add/i)??{},i=n===void 0?null:be(n);if(i===null)return null;let r=!/^set$/i.test(t??"")||/^the /i.test(n??"")||i.some(({key:d})=>bt.test(d)),s=Et.test(e)||i.every(({value:d})=>typeof d=="boolean"),a=/^add$/i.test(t??"")&&!/^\S+(: | ?=)/.test(n??"");return r&&!s||a?null:{kind:"set-fields",fields:i}},describe:o(({fields:e})=>`In the front matter, set ${e.map(Y).join(" and ").replaceAll("`","")}`,"describe"),async finder({fields:e},t){let n=Dt(t);return async i=>Tt(i,e,n)},summarise:o(({fields:e})=>`Set ${e.map(Y).join(" and ").replaceAll("`","")}`,"summarise"),examples:[{name:"only the value changes",intent:"Set draft to true",page:`---\r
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
`}]};var Ne={...Object.fromEntries("one two three four five six seven eight nine ten eleven twelve".split(" ").map((e,t)=>[e,t+1])),a:1,eighteen:18,thirty:30,sixty:60,ninety:90},V=`(?:(?:over|more than|at least) )?(?:the (?:last|past) )?(?:(?<amount>\\d{1,5}(?:\\.5)?|${Object.keys(Ne).join("|")})(?:\\+| or more)? ?)?(?<unit>day|week|month|year|yr)s?(?: or more)?`,_=`(?:${h} )?(?:${c}(?:(?:stale|old|outdated) )?${f}|anything|everything)(?: that| which)?`,Oe="(?:updated|modified|changed|edited|touched|revised)",Te=`(?:(?:(?:have|has|were|was|are|is)(?: not|n'?t)|not)(?: been)? ${Oe}|unchanged|untouched|(?:with no|without) (?:updates?|changes|edits))`,De=`(?:(?:were|was) )?last ${Oe}`,Ft=[`${_} ${Te} (?:in|for|within) ${V}`,`${_} (?:(?:are|is) )?older than ${V}`,`${_} ${De} (?=over|more than|at least)${V} ago`,`${_} (?:${Te} since|${De} before) (?<date>.{4,30})`],Fe="(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";function Nt(e){if(/^\d{4}(-\d\d)?$/.test(e))return A(`${e}-01-01`.slice(0,10),null);if(new RegExp(`^${Fe} \\d{4}$`,"i").test(e))return A(`1 ${e}`,null);if(!new RegExp(`^(?:\\d+(?:st|nd|rd|th)?|${Fe}|[ ,./-]){3,6}$`,"i").test(e.replace(/\d+/g,"1")))return null;let t=A(e,"day-first");return t===A(e,"month-first")?t:null}o(Nt,"readSince");function Ot(e,t){let n=Ne[e]??Number(e),i=t==="yr"?"year":t;return Number.isInteger(n)?{kind:"stale",amount:n,unit:i}:i==="year"?{kind:"stale",amount:n*12,unit:"month"}:null}o(Ot,"readAge");function Lt(e,t){if("since"in e)return e.since;let n=new Date(`${t}T00:00:00Z`),i=n.getUTCDate();return e.unit==="day"||e.unit==="week"?n.setUTCDate(i-e.amount*(e.unit==="week"?7:1)):(n.setUTCMonth(n.getUTCMonth()-e.amount*(e.unit==="year"?12:1)),n.getUTCDate()!==i&&n.setUTCDate(0)),n.toISOString().slice(0,10)}o(Lt,"cutOff");function X(e){return"since"in e?`since ${e.since}`:`in ${k(e.amount,e.unit)}`}o(X,"period");async function Ct(e,t,n,i){let{lastUpdated:r,created:s,data:a}=t.facts(e.path),d=r??s;if(d===null)throw new $("No date in its front matter or in git");if(d>=i)return[];let l=N(a,r===null?"created":"lastUpdated",t.config),g=l!==null&&A(l.value,"day-first")!==null,Ie=r===null?`It is dated ${d}`:`It was last ${g?"updated":"committed"} on ${d}`;return[{path:e.path,...g?await w(e,l.key):{line:1,quote:""},problem:`${Ie}, and no update is on record ${X(n)}.`,suggestion:"Check that the page is still right, then update its date or retire it.",severity:"suggestion",sources:[]}]}o(Ct,"findStale");var Le={kind:"stale",fixes:!1,recognise(e){let t=p(e.toLowerCase(),Ft,/day|week|month|year|yr|since|before/);if(t?.unit)return t.amount===void 0&&!/the (last|past) (day|week|month|year)\b/i.test(e)?null:Ot(t.amount??"1",t.unit);let n=t?.date?Nt(t.date):null;return n?{kind:"stale",since:n}:null},describe:o(e=>`Report pages not updated ${X(e)}, by their front matter, else by git`,"describe"),async finder(e,t,n){let i=Lt(e,n);return async r=>Ct(r,t,e,i)},summarise:o(e=>`Not updated ${X(e)}`,"summarise"),examples:[{name:"an old last-updated field",intent:"Flag pages not updated in 2 years",page:`---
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
`,lines:[2]}]};var Ce=[we,ce,me,Le,Se,Re,ae];function Pe(e){let t=Ce.find(({kind:n})=>n===e.kind);if(!t)throw new F(`This version has no check called "${e.kind}". Upgrade ContentHawk.`);return t}o(Pe,"checkFor");function yr(e){for(let t of Ce){let n=t.recognise(e);if(n)return n}return null}o(yr,"recogniseCheck");function kr(e){return Pe(e).describe(e)}o(kr,"describeCheck");function $r(e){return Pe(e).fixes&&!("reportOnly"in e&&e.reportOnly)}o($r,"canFix");export{Mt as a,ie as b,Me as c,oe as d,_t as e,Ut as f,Bt as g,Be as h,Kt as i,zt as j,qt as k,Ht as l,Gt as m,Ke as n,jt as o,qe as p,Jt as q,Wt as r,z as s,$ as t,Pe as u,yr as v,kr as w,$r as x};
