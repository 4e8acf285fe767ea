import{createRequire as __require_from}from"node:module";const require=__require_from(import.meta.url);
import{a as e}from"./chunk-E4LFFYII.mjs";var t=new Set(`af am ar az be bg bn br bs ca cn cs cy cz da de dk el em en eo es et eu fa fi fil fr ga gl gr gu he hi hr hu hy id is
  it ja jp ka kk km kn ko kr ku ky lo lt lv mk ml mn mr ms my nb ne nl nn no pa pcm pl pt ro ru si sk sl sq sr sv sw ta te
  tg th tl tr tw ua uk ur uz vi vn yo zh zu`.split(/\s+/));function s(n){let[,a=""]=/^([a-z]{2,3})(?:[-_](?:[a-z]{2}|han[st]|latn|cyrl|\d{3}))?$/i.exec(n)??[];return t.has(a.toLowerCase())}e(s,"isLanguage");export{s as a};
