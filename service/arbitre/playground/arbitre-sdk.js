// Generated from sdk/js/src by `make generate`. Do not edit.
var l=class extends Error{name="ArbitreError";status;code;pointer;requestId;constructor(e,t,s={}){super(
t,s),this.status=s.status??null,this.code=e,this.pointer=s.pointer??null,this.requestId=s.requestId??
null}};function q(r,e,t,s=null){let o=D(e),a=typeof t!="string"&&t.every(c=>c in o);if(r===200&&a)return o;
if(r>=400&&typeof o.code=="string"&&typeof o.detail=="string")throw new l(o.code,o.detail,{status:r,
pointer:o.pointer,requestId:s});let n=`The response (status ${r}) is not from Arbitre. Check baseUrl\
 and any gateway.`;throw new l("unreadable_answer",n,{status:r,requestId:s})}function j({status:r,headers:e,
type:t,url:s},o){let a=r>=300&&r<400?e.get("Location"):null;if(t==="opaqueredirect"&&(a="an address \
that the browser hides"),r===405&&s&&s!==o&&(a=s),!a)return;let n=`${o} redirects to ${a}. Set baseU\
rl to the service's own address.`,c={status:r,requestId:e.get("X-Request-Id")};throw new l("unreadab\
le_answer",n,c)}function D(r){try{return Object(JSON.parse(r))}catch{return{}}}var w=class{language;call;constructor(e,t){this.language=t,this.call=(s,o={},{signal:a,language:n=this.
language}={})=>e(s,o,{signal:a,language:n})}};var i={RoomAnswer:["room","wake_in","reply","news","view"],SeptJoursState:["standings","rounds_playe\
d","finished","ended_by","winners","violation","intent","step","table_text","picture_code","commitme\
nt","match","events","next","actions","guess","table"],Verification:["fair","pointer","text"],SeptJoursAdvice:[
"actions","text"],SeptJoursReview:["text","violation","players","mistakes","rounds"],SeptJoursReplay:[
"events","violation"],SeptJoursMatchVerdict:["standings","rounds_played","finished","ended_by","winn\
ers","violation","rounds"],SeptJoursDescription:["name","text","typing","most_players","levels","var\
iants"],PlanVerdict:["status","points","bonus","bid_met","steps","pawns","dice_left","legal_moves","\
violation"],PlanBatchVerdict:["verdicts"],Deal:["ring","pawns","dice"],Solution:["best_points","best\
_plan","violation"],Analysis:["totals","next_moves","violation"],Puzzle:["deal","code","best_points",
"greedy_chance"],AttrepState:["standings","rounds_played","finished","ended_by","winners","violation",
"intent","step","table_text","picture_code","commitment","match","events","next","actions","guess","\
table"],AttrepAdvice:["actions","text"],AttrepReview:["text","violation","players","mistakes","win_c\
hances"],AttrepReplay:["events","violation"],AttrepMatchVerdict:["standings","rounds_played","finish\
ed","ended_by","winners","violation","turns","next"],AttrepDescription:["name","text","typing","most\
_players","levels","variants"],RollVerdict:["status","options","eliminated","kept","free","must_keep",
"dice_to_roll","combinations","points","violation"],RollBatchVerdict:["verdicts"],TurnVerdict:["stat\
us","points","dice_to_roll","rolls","violation"],DrawnRoll:["rolled"],Advice:["actions"],Odds:["expe\
cted_points","target_chance","outcomes"]},v=class extends w{rooms={openRoom:(e={},t)=>this.call(["PO\
ST","/v1/rooms/open",i.RoomAnswer],e,t),act:(e,t)=>this.call(["POST","/v1/rooms/act",i.RoomAnswer],e,
t)};septJours={playMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/play",i.SeptJoursState],e,
t),joinMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/join",i.SeptJoursState],e,t),leaveMatch:(e,t)=>this.
call(["POST","/v1/sept-jours/matches/leave",i.SeptJoursState],e,t),verifyMatch:(e,t)=>this.call(["PO\
ST","/v1/sept-jours/matches/verify",i.Verification],e,t),adviseMatch:(e,t)=>this.call(["POST","/v1/s\
ept-jours/matches/advise",i.SeptJoursAdvice],e,t),reviewMatch:(e,t)=>this.call(["POST","/v1/sept-jou\
rs/matches/review",i.SeptJoursReview],e,t),replayMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matc\
hes/replay",i.SeptJoursReplay],e,t),scoreMatch:(e,t)=>this.call(["POST","/v1/sept-jours/matches/scor\
e",i.SeptJoursMatchVerdict],e,t),describeRules:(e={},t)=>this.call(["POST","/v1/sept-jours/rules/des\
cribe",i.SeptJoursDescription],e,t),picture:(e,t)=>this.call(["GET","/v1/sept-jours/pictures/{code}",
"image/png"],e,t),scorePlan:(e,t)=>this.call(["POST","/v1/sept-jours/plans/score",i.PlanVerdict],e,t),
scorePlanBatch:(e,t)=>this.call(["POST","/v1/sept-jours/plans/score-batch",i.PlanBatchVerdict],e,t),
drawDeal:(e,t)=>this.call(["POST","/v1/sept-jours/deals/draw",i.Deal],e,t),solveDeal:(e,t)=>this.call(
["POST","/v1/sept-jours/deals/solve",i.Solution],e,t),analyzeDeal:(e,t)=>this.call(["POST","/v1/sept\
-jours/deals/analyze",i.Analysis],e,t),drawPuzzle:(e,t)=>this.call(["POST","/v1/sept-jours/puzzles/d\
raw",i.Puzzle],e,t)};attrep={playMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/play",i.AttrepState],
e,t),joinMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/join",i.AttrepState],e,t),leaveMatch:(e,t)=>this.
call(["POST","/v1/attrep/matches/leave",i.AttrepState],e,t),verifyMatch:(e,t)=>this.call(["POST","/v\
1/attrep/matches/verify",i.Verification],e,t),adviseMatch:(e,t)=>this.call(["POST","/v1/attrep/match\
es/advise",i.AttrepAdvice],e,t),reviewMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/review",i.AttrepReview],
e,t),replayMatch:(e,t)=>this.call(["POST","/v1/attrep/matches/replay",i.AttrepReplay],e,t),scoreMatch:(e,t)=>this.
call(["POST","/v1/attrep/matches/score",i.AttrepMatchVerdict],e,t),describeRules:(e={},t)=>this.call(
["POST","/v1/attrep/rules/describe",i.AttrepDescription],e,t),picture:(e,t)=>this.call(["GET","/v1/a\
ttrep/pictures/{code}","image/png"],e,t),scoreRoll:(e,t)=>this.call(["POST","/v1/attrep/rolls/score",
i.RollVerdict],e,t),scoreRollBatch:(e,t)=>this.call(["POST","/v1/attrep/rolls/score-batch",i.RollBatchVerdict],
e,t),scoreTurn:(e,t)=>this.call(["POST","/v1/attrep/turns/score",i.TurnVerdict],e,t),drawRoll:(e,t)=>this.
call(["POST","/v1/attrep/rolls/draw",i.DrawnRoll],e,t),adviseRoll:(e,t)=>this.call(["POST","/v1/attr\
ep/rolls/advise",i.Advice],e,t),rollOdds:(e,t)=>this.call(["POST","/v1/attrep/rolls/odds",i.Odds],e,
t)}};function J(r,e){let t=JSON.parse(T(e));return r.replace(/{(\w+)}/g,(s,o)=>encodeURIComponent(t[o]??""))}
function T(r){let e=new Map;function t(s,o){let a=e.size?`${e.get(this)}/${s}`:"",n=k(o);if(n){let c=`${a||
"The request"} is ${n}, which JSON cannot hold.`;throw new l("invalid_request",c,{pointer:a})}return typeof o==
"object"&&e.set(o,a),o}try{return JSON.stringify(r,t)}catch(s){throw s instanceof l?s:new l("invalid\
_request",`The request is not JSON. ${s}`,{cause:s})}}function k(r){if(typeof r=="number")return Number.
isFinite(r)?null:String(r);if(typeof r=="string"||Array.isArray(r))return null;let e=Object.prototype.
toString.call(r).slice(8,-1);return["Object","Boolean","Null","Undefined"].includes(e)?null:`of type\
 ${e}`}var U=[408,429,502,503,504],B=500,L=1e4;function E(r,e){if(e&&!U.includes(e.status))return null;let t=$(
e?.headers.get("Retry-After")??""),s=B*2**r*(1-Math.random()/2);return Math.min(t??s,L)}function $(r){
if(/^\d+(\.\d+)?$/.test(r))return Number(r)*1e3;let e=r.endsWith("GMT")?Date.parse(r):NaN;return Number.
isNaN(e)?null:Math.max(e-Date.now(),0)}var C=new WeakMap;function O({reason:r}){return r??Object.assign(new Error("The call was aborted."),
{name:"AbortError"})}function M(){C.get(this)?.forEach(r=>r(O(this)))}async function P(r,e){if(!r)return e();
if(r.aborted)throw O(r);let t=C.get(r)??new Set;C.set(r,t);let s=a=>{},o=new Promise((a,n)=>t.add(s=
n));r.addEventListener("abort",M);try{return await Promise.race([e(),o])}finally{t.delete(s),t.size||
r.removeEventListener("abort",M)}}async function V(r,e){let t;try{await P(e,()=>new Promise(s=>t=setTimeout(
s,r)))}finally{clearTimeout(t)}}var x="http://127.0.0.1:8000",z=2**31-1,_=class extends v{constructor(e={}){super(N(e),e.language)}};
function N(r){if(typeof r!="object"||r instanceof URL)throw new TypeError(`Client takes an object, s\
uch as { baseUrl: "${x}" }.`);let{timeout:e=1e4,maxRetries:t=2}=r;if(!(e>0))throw new RangeError("ti\
meout must be a number of milliseconds above 0.");if(!(t>=0))throw new RangeError("maxRetries must b\
e 0 or more.");let s=F(r.baseUrl??x),o=new Headers(r.headers);async function a(n,c,f,u){let p=new AbortController,
d=setTimeout(()=>p.abort(),Math.min(e,z));async function y(){let m=await(r.fetch??fetch)(n,{...c,signal:p.
signal});return{response:m,content:await I(m,f)}}try{return await P(u,()=>P(p.signal,y))}catch(m){let R=p.
signal.aborted?new l("timed_out",`${s} did not answer within ${e} ms.`):new l("connection_failed",`N\
o answer from ${s}.`,{cause:m});if(p.abort(),u?.aborted)throw O(u);return{failure:R}}finally{clearTimeout(
d)}}return async([n,c,f],u,p)=>{let d=new Headers({"Accept-Language":"en"});n==="POST"&&d.set("Conte\
nt-Type","application/json"),o.forEach((S,g)=>d.set(g,S)),p.language&&d.set("Accept-Language",p.language);
let y=s+(n==="POST"?c:J(c,u)),m=n==="POST"?T(u):null,R={method:n,headers:d,body:m,redirect:"manual"},
h=await a(y,R,f,p.signal);for(let S=0;S<t;S++){let g=E(S,"response"in h?h.response:void 0);if(g===null)
break;await V(g,p.signal),h=await a(y,R,f,p.signal)}if("failure"in h)throw h.failure;let{response:b,
content:A}=h;return j(b,y),typeof A!="string"?A:q(b.status,A,f,b.headers.get("X-Request-Id"))}}async function I(r,e){
let t=r.headers.get("Content-Type")?.split(";")[0];return r.status===200&&t===e?new Uint8Array(await r.
arrayBuffer()):r.text()}function F(r){let e=`baseUrl must look like ${x}. Credentials go in headers.`,
t;try{t=new URL(r,globalThis.location?.href).href}catch{throw new TypeError(e)}let s=/^(https?:\/\/[^/?#@]+(\/[^?#]*)?)([?#]|$)/.
exec(t)?.[1];if(!s)throw new TypeError(e);return s.replace(/\/+$/,"")}export{l as ArbitreError,_ as Client};
