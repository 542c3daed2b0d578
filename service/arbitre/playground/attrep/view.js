// Attrep on the screen: what to show for each thing that the service says must happen next.
import { howToPlay, scoreCard } from "../cards.js";
import { dieImage, faceName } from "../dice.js";
import { button, byId, html, motionIsWelcome } from "../dom.js";
import { nameOf, text } from "../language.js";
import { act, activity, later } from "../session.js";
import { askForGame, checkbox, select } from "../setup.js";
import { adviceCard } from "./advice.js";
import * as game from "./game.js";
import { emptyTray, tray } from "./tray.js";

/** @import { Schemas } from "../api.js" */
/** @import { Game } from "../main.js" */

const ADVISOR_MS = 1300;

/** What is on the screen but not in the record. It lasts as long as the state that it is about. */
function newScratch() {
  return {
    about: game.session.state,
    picked: /** @type {Set<number>} */ (new Set()),
    advice: /** @type {Parameters<typeof adviceCard>[0] | null} */ (null),
  };
}
let scratch = newScratch();
let throwsShown = 0;

/** @type {Game} */
export const attrep = { id: "attrep", title: "Attrep", open, screen };

function open() {
  const terms = { rules: /** @type {const} */ ({ version: 2 }), round_limit: 3 };
  return game.session.resume(() =>
    game.start({ ...terms, players: [text.you, text.advisor] }, text.advisor),
  );
}

function screen() {
  if (!game.session.state) return null;
  if (scratch.about !== game.session.state) scratch = newScratch();
  const { record, verdicts: match } = game.session.current;
  const verdict = match.turns.at(-1)?.turn.rolls.at(-1);
  const advisorPlays = match.next?.player === record.advisor;
  const toggle = (/** @type {number} */ index) =>
    act(async () => scratch.picked.delete(index) || scratch.picked.add(index));
  const hand =
    verdict?.status === "decide" && !advisorPlays ? { picked: scratch.picked, toggle } : null;

  const drawn = () => {
    const throws = record.match.turns.flatMap(({ rolls }) => rolls).length;
    if (throws === throwsShown + 1) tumble();
    throwsShown = throws;
    if (advisorPlays && !activity.retry) later(() => act(game.playForAdvisor), ADVISOR_MS);
  };
  return {
    status: status(verdict, advisorPlays),
    table: verdict
      ? tray(verdict, game.lastRoll(), hand)
      : emptyTray(match.next?.dice_to_roll ?? 0),
    controls: !advisorPlays && [
      controls(verdict),
      scratch.advice && adviceCard(scratch.advice, follow),
    ],
    aside: aside(),
    finished: match.finished,
    drawn,
  };
}

/** @param {Schemas["RollVerdict"] | undefined} verdict @param {boolean} advisorPlays */
function status(verdict, advisorPlays) {
  const { turns, next, winners } = game.session.current.verdicts;
  const groups =
    verdict?.combinations.map(({ name, face }) => text.combination(name, faceName(face))) ?? [];
  const scored =
    verdict?.status === "finished" &&
    text.scored(nameOf(turns.at(-1)?.player ?? ""), verdict.points, groups);
  if (!next) return `${scored} ${text.winners(winners.map(nameOf))}`;

  const prompts = advisorPlays
    ? {
        roll:
          verdict?.status === "roll" &&
          text.advisorRolls(verdict.kept.map(faceName), next.dice_to_roll),
        choose: text.advisorThinks,
        decide: text.advisorThinks,
      }
    : { roll: "", choose: text.choose, decide: verdict?.must_keep ? text.mustKeep : text.mayKeep };
  return [scored, text.turnOf(nameOf(next.player)), prompts[next.status]].filter(Boolean).join(" ");
}

/** @param {Schemas["RollVerdict"] | undefined} verdict */
function controls(verdict) {
  const { next } = game.session.current.verdicts;
  const primary = { class: "primary" };
  const row = (/** @type {Node[]} */ ...buttons) => html("div", { class: "row" }, buttons);
  if (!next) return row(button("again", text.newGame, newGame, primary));
  if (next.status === "roll" || !verdict) {
    return row(button("roll", text.roll(next.dice_to_roll), () => act(game.roll), primary));
  }
  const ask = button("advise", text.advice, async () => {
    await act(showAdvice);
    document.getElementById("advice")?.scrollIntoView({ block: "nearest" });
  });
  if (next.status === "choose") {
    const options = verdict.options.map(({ eliminate, points }, index) => {
      const label = [text.lose, ...eliminate.map(dieImage), text.leaving(points)];
      const props = points === verdict.options[0]?.points ? primary : {};
      return button(`option-${index}`, label, () => act(() => game.decide({ eliminate })), props);
    });
    return html("div", { class: "options" }, options, ask);
  }
  const keep = verdict.free.filter((_, index) => scratch.picked.has(index));
  return row(
    button("reroll", text.rollAgain, () => follow({ keep, then: "roll" }), primary),
    button("stop", text.stopWith(verdict.points), () => follow({ then: "stop" }), primary),
    ask,
  );
}

/** @param {Schemas["Decision"]} decision */
function follow(decision) {
  act(() => game.decideAndRoll(decision));
}

async function showAdvice() {
  const actions = await game.advise();
  const rolling = actions.find(({ decision }) => decision.then === "roll");
  scratch.advice = { actions, odds: rolling ? await game.oddsAfter(rolling.decision) : null };
}

function tumble() {
  if (!motionIsWelcome()) return;
  for (const die of byId("free").querySelectorAll(".die-image")) {
    die.animate([{ transform: "rotate(-200deg) scale(0.3)" }, {}], {
      duration: 350,
      easing: "ease-out",
    });
  }
}

function aside() {
  const { record, verdicts: match } = game.session.current;
  const { rules, round_limit } = record.match;
  const finished = match.turns.filter(({ turn }) => turn.status === "finished").slice(-6);
  const history = finished.map(({ player, turn }) =>
    html("li", {}, html("bdi", {}, nameOf(player)), html("strong", {}, `+${turn.points}`)),
  );
  return [
    scoreCard(
      match,
      text.round(match.rounds_played + (match.finished ? 0 : 1), round_limit),
      text.versions[variantOf(rules)],
      match.next?.player,
      html("div", { class: "row" }, button("new", text.newGame, newGame)),
    ),
    history.length > 0 &&
      html(
        "section",
        { class: "card" },
        html("h2", {}, text.lastTurns),
        html("ol", { class: "ledger" }, history),
      ),
    howToPlay(text.attrepRules, text.attrepCredit),
  ];
}

/** @param {Schemas["AttrepRules"]} rules */
function variantOf(rules) {
  return rules.version === 1 ? "first" : (rules.clashes ?? "until_clear");
}

function newGame() {
  const { match, advisor } = game.session.current.record;
  const fields = [
    checkbox("advisor", text.againstAdvisor, advisor !== null),
    select("variant", text.version, text.versions, variantOf(match.rules)),
  ];
  const people = match.players.filter((player) => player !== advisor);
  askForGame(
    { players: people, seats: 11, rounds: match.round_limit, roundsLabel: text.rounds, fields },
    ({ players, rounds, form }) => {
      const clashes = /** @type {ReturnType<typeof variantOf>} */ (form.get("variant"));
      /** @type {Schemas["AttrepRules"]} */
      const rules = clashes === "first" ? { version: 1 } : { version: 2, clashes };
      const opponent = form.has("advisor") ? text.advisor : null;
      return game.start(
        { rules, players: opponent ? [...players, opponent] : players, round_limit: rounds },
        opponent,
      );
    },
  );
}
