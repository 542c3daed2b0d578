// What a review or a replay needs to know about 7 jours.
import { client } from "../connection.js";
import { bestPlanPage } from "./best-plan.js";
import { board, walk } from "./board.js";
import { planCard, shareDealButton } from "./cards.js";
import { session } from "./game.js";
import { lessonOf, roundList } from "./review.js";

/** @type {import("../recap/recap.js").Lens} */
export const lens = {
  session,
  review: (request) => client.septJours.reviewMatch(request),
  replay: (request) => client.septJours.replayMatch(request),
  draw: (table) => board(table, null),
  animate: walk,
  card: planCard,
  tools: shareDealButton,
  figures: roundList,
  lesson: lessonOf,
  pages: { plan: bestPlanPage },
};
