// Generated from sdk/js/src by `make generate`. Do not edit.
var n=class extends Error{name="ArbitreError";status;code;pointer;requestId;constructor(e,t,r={}){super(
t,r),this.status=r.status??null,this.code=e,this.pointer=r.pointer??null,this.requestId=r.requestId??
null}};function T(s,e,t=null){let r=x(e);if(r&&s===200)return r;if(typeof r?.code=="string"&&typeof r.detail==
"string")throw new n(r.code,r.detail,{status:s,pointer:r.pointer,requestId:t});let a=`The response (\
status ${s}) is not from Arbitre. Check baseUrl and any gateway.`;throw new n("unreadable_answer",a,
{status:s,requestId:t})}function x(s){try{let e=JSON.parse(s);return typeof e=="object"&&!Array.isArray(
e)?e:null}catch{return null}}var g=class{language;call;constructor(e,t){this.language=t,this.call=(r,a={},{signal:i,language:o=this.
language}={})=>e(r,a,{signal:i,language:o})}};var O=class extends g{septJours={playMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/play","a\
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
/odds","application/json"],e,t)}};function v(s,e){let t=JSON.parse(R(e));return s.replace(/{(\w+)}/g,(r,a)=>encodeURIComponent(t[a]??""))}
function R(s){let e=new Map;function t(r,a){let i=e.size?`${e.get(this)}/${r}`:"",o=M(a);if(o){let h=`${i||
"The request"} is ${o}, which JSON cannot hold.`;throw new n("invalid_request",h,{pointer:i})}return typeof a==
"object"&&e.set(a,i),a}try{return JSON.stringify(s,t)}catch(r){throw r instanceof n?r:new n("invalid\
_request",`The request is not JSON. ${r}`,{cause:r})}}function M(s){if(typeof s=="number")return Number.
isFinite(s)?null:String(s);if(typeof s=="string"||Array.isArray(s))return null;let e=Object.prototype.
toString.call(s).slice(8,-1);return["Object","Boolean","Null","Undefined"].includes(e)?null:`of type\
 ${e}`}var J=[408,429,502,503,504],E=500,U=1e4;function A(s,e){if(e&&!J.includes(e.status))return null;let t=D(
e?.headers.get("Retry-After")??""),r=E*2**s*(1-Math.random()/2);return Math.min(t??r,U)}function D(s){
if(/^\d+(\.\d+)?$/.test(s))return Number(s)*1e3;let e=s.endsWith("GMT")?Date.parse(s):NaN;return Number.
isNaN(e)?null:Math.max(e-Date.now(),0)}var w=new WeakMap;function C(){w.get(this)?.forEach(s=>s(this.reason))}async function P(s,e){if(!s)return e();
s.throwIfAborted();let t=w.get(s)??new Set;w.set(s,t);let r=i=>{},a=new Promise((i,o)=>t.add(r=o));s.
addEventListener("abort",C);try{return await Promise.race([e(),a])}finally{t.delete(r),t.size||s.removeEventListener(
"abort",C)}}async function q(s,e){let t;try{await P(e,()=>new Promise(r=>t=setTimeout(r,s)))}finally{
clearTimeout(t)}}var j="http://127.0.0.1:8000",_=2**31-1,b=class extends O{constructor(e={}){super(k(e),e.language)}};
function k(s){if(typeof s!="object"||s instanceof URL)throw new TypeError(`Client takes an object, s\
uch as { baseUrl: "${j}" }.`);let{timeout:e=1e4,maxRetries:t=2}=s;if(!(e>0))throw new RangeError("ti\
meout must be a number of milliseconds above 0.");if(!(t>=0))throw new RangeError("maxRetries must b\
e 0 or more.");let r=L(s.baseUrl??j),a=new Headers(s.headers);async function i(o,h,d){let l=new AbortController,
c=setTimeout(()=>l.abort(),Math.min(e,_));async function m(){let p=await(s.fetch??fetch)(o,{...h,signal:l.
signal});return{response:p,body:new Uint8Array(await p.arrayBuffer())}}try{return await P(d,()=>P(l.
signal,m))}catch(p){let f=l.signal.aborted?new n("timed_out",`${r} did not answer within ${e} ms.`):
new n("connection_failed",`No answer from ${r}.`,{cause:p});return l.abort(),d?.throwIfAborted(),{failure:f}}finally{
clearTimeout(c)}}return async([o,h,d],l,c)=>{let m=new Headers({"Accept-Language":"en"});o==="POST"&&
m.set("Content-Type","application/json"),a.forEach((S,y)=>m.set(y,S)),c.language&&m.set("Accept-Lang\
uage",c.language);let p=r+(o==="POST"?h:v(h,l)),f={method:o,headers:m,body:o==="POST"?R(l):null},u=await i(
p,f,c.signal);for(let S=0;S<t;S++){let y=A(S,"response"in u?u.response:void 0);if(y===null)break;await q(
y,c.signal),u=await i(p,f,c.signal)}if("failure"in u)throw u.failure;return N(u.response,u.body,d)}}
function N({status:s,headers:e},t,r){let a=r!=="application/json"&&e.get("Content-Type")===r;return s===
200&&a?t:T(s,new TextDecoder().decode(t),e.get("X-Request-Id"))}function L(s){let e=`baseUrl must lo\
ok like ${j}. Credentials go in headers.`,t;try{t=new URL(s,globalThis.location?.href)}catch{throw new TypeError(
e)}if(!/^https?:$/.test(t.protocol)||t.username||t.password)throw new TypeError(e);return t.origin+t.
pathname.replace(/\/+$/,"")}export{n as ArbitreError,b as Client};
