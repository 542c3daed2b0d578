// Draws a deal, asks for its best plan and has the referee score it.
import createClient from "openapi-fetch";
import type { paths } from "../arbitre.js";

export async function bestPlan(baseUrl: string, seed: string): Promise<string> {
  const arbitre = createClient<paths>({ baseUrl });

  const drawn = await arbitre.POST("/v1/sept-jours/deals/draw", { body: { seed } });
  if (drawn.error) throw new Error(drawn.error.detail);
  const deal = drawn.data;

  const solved = await arbitre.POST("/v1/sept-jours/deals/solve", { body: { deal } });
  if (solved.error) throw new Error(solved.error.detail);
  const moves = solved.data.best_plan;

  const scored = await arbitre.POST("/v1/sept-jours/plans/score", { body: { deal, moves } });
  if (scored.error) throw new Error(scored.error.detail);
  return `${scored.data.status}: ${scored.data.points} points`;
}
