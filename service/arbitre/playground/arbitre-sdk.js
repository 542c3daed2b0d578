// Generated from sdk/js/src by `make generate`. Do not edit.
var o=class extends Error{name="ArbitreError";status;code;pointer;requestId;constructor(e,t,s={}){super(
t,s),this.status=s.status??null,this.code=e,this.pointer=s.pointer??null,this.requestId=s.requestId??
null}};function T(r,e,t=null){let s=M(e);if(s&&r===200)return s;if(typeof s?.code=="string"&&typeof s.detail==
"string")throw new o(s.code,s.detail,{status:r,pointer:s.pointer,requestId:t});let a=`The response (\
status ${r}) is not from Arbitre. Check baseUrl and any gateway.`;throw new o("unreadable_answer",a,
{status:r,requestId:t})}function M(r){try{let e=JSON.parse(r);return typeof e=="object"&&!Array.isArray(
e)?e:null}catch{return null}}var g=class{language;call;constructor(e,t){this.language=t,this.call=(s,a={},{signal:n,language:i=this.
language}={})=>e(s,a,{signal:n,language:i})}};var P=class extends g{septJours={playMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/play","a\
pplication/json"],e,t),joinMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/join","application\
/json"],e,t),leaveMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/leave","application/json"],
e,t),verifyMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/verify","application/json"],e,t),adviseMatch:(e,t)=>this.
call(["POST","/v1/sept-jours/matches/advise","application/json"],e,t),reviewMatch:(e,t)=>this.call([
"POST","/v1/sept-jours/matches/review","application/json"],e,t),replayMatch:(e,t)=>this.call(["POST",
"/v1/sept-jours/matches/replay","application/json"],e,t),scoreMatch:(e,t)=>this.call(["POST","/v1/se\
pt-jours/matches/score","application/json"],e,t),describeRules:(e={},t)=>this.call(["POST","/v1/sept\
-jours/rules/describe","application/json"],e,t),picture:(e,t)=>this.call(["GET","/v1/sept-jours/pict\
ures/{code}","image/png"],e,t),scorePlan:(e,t)=>this.call(["POST","/v1/sept-jours/plans/score","appl\
ication/json"],e,t),scorePlanBatch:(e,t)=>this.call(["POST","/v1/sept-jours/plans/score-batch","appl\
ication/json"],e,t),drawDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/draw","application/json"],
e,t),solveDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/solve","application/json"],e,t),analyzeDeal:(e,t)=>this.
call(["POST","/v1/sept-jours/deals/analyze","application/json"],e,t),drawPuzzle:(e,t)=>this.call(["P\
OST","/v1/sept-jours/puzzles/draw","application/json"],e,t)};attrep={playMatch:(e,t)=>this.call(["PO\
ST","/v1/attrep/matches/play","application/json"],e,t),joinMatch:(e,t)=>this.call(["POST","/v1/attre\
p/matches/join","application/json"],e,t),leaveMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/lea\
ve","application/json"],e,t),verifyMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/verify","appli\
cation/json"],e,t),adviseMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/advise","application/jso\
n"],e,t),reviewMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/review","application/json"],e,t),replayMatch:(e,t)=>this.
call(["POST","/v1/attrep/matches/replay","application/json"],e,t),scoreMatch:(e,t)=>this.call(["POST",
"/v1/attrep/matches/score","application/json"],e,t),describeRules:(e={},t)=>this.call(["POST","/v1/a\
ttrep/rules/describe","application/json"],e,t),picture:(e,t)=>this.call(["GET","/v1/attrep/pictures/\
{code}","image/png"],e,t),scoreRoll:(e,t)=>this.call(["POST","/v1/attrep/rolls/score","application/j\
son"],e,t),scoreRollBatch:(e,t)=>this.call(["POST","/v1/attrep/rolls/score-batch","application/json"],
e,t),scoreTurn:(e,t)=>this.call(["POST","/v1/attrep/turns/score","application/json"],e,t),drawRoll:(e,t)=>this.
call(["POST","/v1/attrep/rolls/draw","application/json"],e,t),adviseRoll:(e,t)=>this.call(["POST","/\
v1/attrep/rolls/advise","application/json"],e,t),rollOdds:(e,t)=>this.call(["POST","/v1/attrep/rolls\
/odds","application/json"],e,t)}};function v(r,e){let t=JSON.parse(R(e));return r.replace(/{(\w+)}/g,(s,a)=>encodeURIComponent(t[a]??""))}
function R(r){let e=new Map;function t(s,a){let n=e.size?`${e.get(this)}/${s}`:"",i=x(a);if(i){let h=`${n||
"The request"} is ${i}, which JSON cannot hold.`;throw new o("invalid_request",h,{pointer:n})}return typeof a==
"object"&&e.set(a,n),a}try{return JSON.stringify(r,t)}catch(s){throw s instanceof o?s:new o("invalid\
_request",`The request is not JSON. ${s}`,{cause:s})}}function x(r){if(typeof r=="number")return Number.
isFinite(r)?null:String(r);if(typeof r=="string"||Array.isArray(r))return null;let e=Object.prototype.
toString.call(r).slice(8,-1);return["Object","Boolean","Null","Undefined"].includes(e)?null:`of type\
 ${e}`}var J=[408,429,502,503,504],E=500,U=1e4;function A(r,e){if(e&&!J.includes(e.status))return null;let t=_(
e?.headers.get("Retry-After")??""),s=E*2**r*(1-Math.random()/2);return Math.min(t??s,U)}function _(r){
if(/^\d+(\.\d+)?$/.test(r))return Number(r)*1e3;let e=r.endsWith("GMT")?Date.parse(r):NaN;return Number.
isNaN(e)?null:Math.max(e-Date.now(),0)}var w=new WeakMap;function C(){w.get(this)?.forEach(r=>r(this.reason))}async function S(r,e){if(!r)return e();
r.throwIfAborted();let t=w.get(r)??new Set;w.set(r,t);let s=n=>{},a=new Promise((n,i)=>t.add(s=i));r.
addEventListener("abort",C);try{return await Promise.race([e(),a])}finally{t.delete(s),t.size||r.removeEventListener(
"abort",C)}}async function q(r,e){let t;try{await S(e,()=>new Promise(s=>t=setTimeout(s,r)))}finally{
clearTimeout(t)}}var b="http://127.0.0.1:8000",D=2**31-1,j=class extends P{constructor(e={}){super(k(e),e.language)}};
function k(r){if(typeof r!="object"||r instanceof URL)throw new TypeError(`Client takes an object, s\
uch as { baseUrl: "${b}" }.`);let{timeout:e=1e4,maxRetries:t=2}=r;if(!(e>0))throw new RangeError("ti\
meout must be a number of milliseconds above 0.");if(!(t>=0))throw new RangeError("maxRetries must b\
e 0 or more.");let s=L(r.baseUrl??b),a=new Headers(r.headers);async function n(i,h,f){let l=new AbortController,
p=setTimeout(()=>l.abort(),Math.min(e,D));async function m(){let c=await(r.fetch??fetch)(i,{...h,signal:l.
signal});return{response:c,body:new Uint8Array(await c.arrayBuffer())}}try{return await S(f,()=>S(l.
signal,m))}catch(c){let y=l.signal.aborted?new o("timed_out",`${s} did not answer within ${e} ms.`):
new o("connection_failed",`No answer from ${s}.`,{cause:c});return l.abort(),f?.throwIfAborted(),{failure:y}}finally{
clearTimeout(p)}}return async([i,h,f],l,p)=>{let m=new Headers({"Accept-Language":"en"});i==="POST"&&
m.set("Content-Type","application/json"),a.forEach((d,O)=>m.set(O,d)),p.language&&m.set("Accept-Lang\
uage",p.language);let c=s+(i==="POST"?h:v(h,l)),y={method:i,headers:m,body:i==="POST"?R(l):null},u=await n(
c,y,p.signal);for(let d=0;d<t;d++){let O=A(d,"response"in u?u.response:void 0);if(O===null)break;await q(
O,p.signal),u=await n(c,y,p.signal)}if("failure"in u)throw u.failure;return N(u.response,u.body,f)}}
function N({status:r,headers:e},t,s){let a=s!=="application/json"&&e.get("Content-Type")===s;return r===
200&&a?t:T(r,new TextDecoder().decode(t),e.get("X-Request-Id"))}function L(r){let e=`baseUrl must lo\
ok like ${b}. Credentials go in headers.`,t;try{t=new URL(r,globalThis.location?.href)}catch{throw new TypeError(
e)}if(!/^https?:$/.test(t.protocol)||t.username||t.password)throw new TypeError(e);return t.origin+t.
pathname.replace(/\/+$/,"")}export{o as ArbitreError,j as Client};
