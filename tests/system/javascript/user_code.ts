// A user's code. Each line under a @ts-expect-error must fail to compile.
import { ArbitreError, Client, type AttrepMatchRequest } from "arbitre-sdk";
import { offline } from "arbitre-sdk/offline";

export const clients: Client[] = [new Client(), await offline({ language: "fr" })];

export async function play(client: Client, signal: AbortSignal): Promise<string[]> {
  const match: AttrepMatchRequest = { rules: { version: 2 }, players: ["Ana"] };
  const state = await client.attrep.playMatch({ match, secret: "s", action: "roll" }, { signal });
  await client.attrep.reviewMatch({ match: state.match });
  new Blob([await client.attrep.picture({ code: "2p-k55-f133-x6" })]);

  // @ts-expect-error A misspelled field of a request.
  await client.attrep.playMatch({ match, secrett: "s" });
  // @ts-expect-error A misspelled field further in.
  await client.attrep.playMatch({ match: { ...match, roundLimit: 3 } });
  // @ts-expect-error A missing field.
  await client.attrep.playMatch({ secret: "s" });
  // @ts-expect-error A value that does not exist.
  await client.attrep.scoreRoll({ rules: { version: 3 }, rolled: [1] });
  // @ts-expect-error The other game's operation.
  await client.attrep.solveDeal({});
  // @ts-expect-error A misspelled field of an answer.
  state.winner;
  // @ts-expect-error A misspelled kind.
  state.events.filter((event) => event.kind === "roled");
  // @ts-expect-error A misspelled violation.
  state.violation?.code === "stael";
  // @ts-expect-error A misspelled intent.
  state.intent === "hnit";
  return state.events.map((event) => event.text);
}

export const statusOf = (error: ArbitreError): number | null => error.status;
export const isBusy = ({ code }: ArbitreError) => code === "overloaded" || code === "timed_out";
// @ts-expect-error A misspelled error code.
export const isLate = ({ code }: ArbitreError) => code === "timeout";
