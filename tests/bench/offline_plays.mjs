// Times the offline client in Node. For each line on standard input, it makes the calls of that
// workload, and prints the seconds of CPU time that they took.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { offline } from "../../sdk/js/dist/offline/node.js";

const client = await offline();
const workloads = JSON.parse(readFileSync(process.argv[2], "utf8"));

for await (const name of createInterface(process.stdin)) {
  const { game, requests } = workloads[name];
  const before = process.cpuUsage();
  for (const request of requests) await client[game].playMatch(request);
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1e6);
}
