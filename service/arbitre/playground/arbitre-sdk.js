// Generated from sdk/js/src by `make generate`. Do not edit.
var o=class extends Error{name="ArbitreError";status;code;pointer;requestId;constructor(e,t,s={}){super(
t,s),this.status=s.status??null,this.code=e,this.pointer=s.pointer??null,this.requestId=s.requestId??
null}};function T(r,e,t=null){let s=C(e);if(s&&r===200)return s;if(typeof s?.code=="string"&&typeof s.detail==
"string")throw new o(s.code,s.detail,{status:r,pointer:s.pointer,requestId:t});let n=`The answer (st\
atus ${r}) is not Arbitre's. Check the address and any gateway.`;throw new o("unreadable_answer",n,{
status:r,requestId:t})}function C(r){try{let e=JSON.parse(r);return typeof e=="object"&&!Array.isArray(
e)?e:null}catch{return null}}var y=class{language;call;constructor(e,t){this.language=t,this.call=(s,n={},{signal:i,language:a=this.
language}={})=>e(s,n,{signal:i,language:a})}};var O=class extends y{septJours={playMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/play","a\
pplication/json"],e,t),verifyMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/verify","applica\
tion/json"],e,t),adviseMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/advise","application/j\
son"],e,t),reviewMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/review","application/json"],
e,t),scoreMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/score","application/json"],e,t),describeRules:(e={},t)=>this.
call(["POST","/v1/sept-jours/rules/describe","application/json"],e,t),picture:(e,t)=>this.call(["GET",
"/v1/sept-jours/pictures/{code}","image/png"],e,t),scorePlan:(e,t)=>this.call(["POST","/v1/sept-jour\
s/plans/score","application/json"],e,t),scorePlanBatch:(e,t)=>this.call(["POST","/v1/sept-jours/plan\
s/score-batch","application/json"],e,t),drawDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/draw",
"application/json"],e,t),solveDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/solve","applicatio\
n/json"],e,t),analyzeDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/analyze","application/json"],
e,t),drawPuzzle:(e,t)=>this.call(["POST","/v1/sept-jours/puzzles/draw","application/json"],e,t)};attrep={
playMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/play","application/json"],e,t),verifyMatch:(e,t)=>this.
call(["POST","/v1/attrep/matches/verify","application/json"],e,t),adviseMatch:(e,t)=>this.call(["POS\
T","/v1/attrep/matches/advise","application/json"],e,t),reviewMatch:(e,t)=>this.call(["POST","/v1/at\
trep/matches/review","application/json"],e,t),scoreMatch:(e,t)=>this.call(["POST","/v1/attrep/matche\
s/score","application/json"],e,t),describeRules:(e={},t)=>this.call(["POST","/v1/attrep/rules/descri\
be","application/json"],e,t),picture:(e,t)=>this.call(["GET","/v1/attrep/pictures/{code}","image/png"],
e,t),scoreRoll:(e,t)=>this.call(["POST","/v1/attrep/rolls/score","application/json"],e,t),scoreRollBatch:(e,t)=>this.
call(["POST","/v1/attrep/rolls/score-batch","application/json"],e,t),scoreTurn:(e,t)=>this.call(["PO\
ST","/v1/attrep/turns/score","application/json"],e,t),drawRoll:(e,t)=>this.call(["POST","/v1/attrep/\
rolls/draw","application/json"],e,t),adviseRoll:(e,t)=>this.call(["POST","/v1/attrep/rolls/advise","\
application/json"],e,t),rollOdds:(e,t)=>this.call(["POST","/v1/attrep/rolls/odds","application/json"],
e,t)}};function j(r,e){let t=JSON.parse(w(e));return r.replace(/{(\w+)}/g,(s,n)=>encodeURIComponent(t[n]??""))}
function w(r){let e=new Map;function t(s,n){let i=e.size?`${e.get(this)}/${s}`:"",a=q(n);if(a){let m=`${i||
"The request"} is ${a}, which JSON cannot hold.`;throw new o("invalid_request",m,{pointer:i})}return typeof n==
"object"&&e.set(n,i),n}try{return JSON.stringify(r,t)}catch(s){throw s instanceof o?s:new o("invalid\
_request",`The request is not JSON. ${s}`,{cause:s})}}function q(r){if(typeof r=="number")return Number.
isFinite(r)?null:String(r);if(typeof r=="string"||Array.isArray(r))return null;let e=Object.prototype.
toString.call(r).slice(8,-1);return["Object","Boolean","Null","Undefined"].includes(e)?null:`of type\
 ${e}`}var x=[408,429,502,503,504],E=500,M=1e4;function v(r,e){if(e&&!x.includes(e.status))return null;let t=U(
e?.headers.get("Retry-After")??""),s=E*2**r*(1-Math.random()/2);return Math.min(t??s,M)}function U(r){
if(/^\d+(\.\d+)?$/.test(r))return Number(r)*1e3;let e=r.endsWith("GMT")?Date.parse(r):NaN;return Number.
isNaN(e)?null:Math.max(e-Date.now(),0)}async function P(r,e){if(!r)return e();r.throwIfAborted();let t=()=>{},s=new Promise((n,i)=>t=()=>i(
r.reason));r.addEventListener("abort",t);try{return await Promise.race([e(),s])}finally{r.removeEventListener(
"abort",t)}}async function A(r,e){let t;try{await P(e,()=>new Promise(s=>t=setTimeout(s,r)))}finally{
clearTimeout(t)}}var b="http://127.0.0.1:8000",J=2**31-1,R=class extends O{constructor(e={}){super(D(e),e.language)}};
function D(r){if(typeof r!="object"||r instanceof URL)throw new TypeError(`Client takes an object, s\
uch as { baseUrl: "${b}" }.`);let{timeout:e=1e4,maxRetries:t=2}=r;if(!(e>0))throw new RangeError("ti\
meout must be a number of milliseconds above 0.");if(!(t>=0))throw new RangeError("maxRetries must b\
e 0 or more.");let s=N(r.baseUrl??b),n=new Headers(r.headers);async function i(a,m,S){let l=new AbortController,
c=setTimeout(()=>l.abort(),Math.min(e,J));async function h(){let p=await(r.fetch??fetch)(a,{...m,signal:l.
signal});return{response:p,body:new Uint8Array(await p.arrayBuffer())}}try{return await P(S,()=>P(l.
signal,h))}catch(p){let f=l.signal.aborted?new o("timed_out",`${s} did not answer within ${e} ms.`):
new o("connection_failed",`No answer from ${s}.`,{cause:p});return l.abort(),S?.throwIfAborted(),{failure:f}}finally{
clearTimeout(c)}}return async([a,m,S],l,c)=>{let h=new Headers({"Accept-Language":"en"});a==="POST"&&
h.set("Content-Type","application/json"),n.forEach((d,g)=>h.set(g,d)),c.language&&h.set("Accept-Lang\
uage",c.language);let p=s+(a==="POST"?m:j(m,l)),f={method:a,headers:h,body:a==="POST"?w(l):null},u=await i(
p,f,c.signal);for(let d=0;d<t;d++){let g=v(d,"response"in u?u.response:void 0);if(g===null)break;await A(
g,c.signal),u=await i(p,f,c.signal)}if("failure"in u)throw u.failure;return _(u.response,u.body,S)}}
function _({status:r,headers:e},t,s){let n=s!=="application/json"&&e.get("Content-Type")===s;return r===
200&&n?t:T(r,new TextDecoder().decode(t),e.get("X-Request-Id"))}function N(r){let e=`baseUrl must lo\
ok like ${b}. Credentials go in headers.`,t;try{t=new URL(r,globalThis.location?.href)}catch{throw new TypeError(
e)}if(!/^https?:$/.test(t.protocol)||t.username||t.password)throw new TypeError(e);return t.origin+t.
pathname.replace(/\/+$/,"")}export{o as ArbitreError,R as Client};
