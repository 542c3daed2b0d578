// Attrep on the screen: what to show for each thing that the referee awaits.
import { text } from "../language/language.js";
import { linkBox } from "../links/buttons.js";
import { goalCard, howToPlay, scores } from "../match/cards.js";
import { dieImage } from "../match/dice.js";
import { nameOf } from "../match/names.js";
import { scratchpad } from "../match/scratchpad.js";
import { banner, logCard, paceControls, storyOf } from "../match/story.js";
import { act, actAndShow } from "../page/activity.js";
import { button, html, PRIMARY, row } from "../page/dom.js";
import { recapButtons } from "../recap/buttons.js";
import { askForMatch } from "../setup/dialog.js";
import { adviceCard, advise } from "./advice.js";
import { clashRule, firstMatch, session, terms } from "./game.js";
import { lens } from "./lens.js";
import { emptyTray, tray, tumble } from "./tray.js";

/** @import { Tab } from "../main.js" */
/** @import { Advice } from "./advice.js" */

const scratchFor = scratchpad(() => ({
  picked: /** @type {Set<number>} */ (new Set()),
  advice: /** @type {Advice | null} */ (null),
  link: "",
  frameDrawn: -1,
}));
const scratch = () => scratchFor(session.current.saved);

/** @type {Tab} */
export const attrep = {
  id: "attrep",
  title: "Attrep",
  lens,
  open: () => session.open(firstMatch),
  async refresh() {
    if (scratch().advice) await askAdvice();
  },
  screen,
};

function screen() {
  const { saved, state } = session.current;
  const { table, frame, told, outcome, isBehind, earlier } = storyOf(session.current);
  const { picked, advice } = scratch();
  const { prompt, controls } = isBehind ? { prompt: "", controls: paceControls(session) } : stage();
  const { rules } = state.match;

  const toggle = (/** @type {number} */ index) =>
    act(() => picked.delete(index) || picked.add(index));
  const hand = !isBehind && state.next?.phase === "decide" ? { picked, toggle } : null;
  const round = isBehind ? table?.round : state.rounds_played + (state.next ? 1 : 0);
  const playing = isBehind ? table?.player : state.next?.players[0];
  const heading = text.round(round || 1, state.match.round_limit);
  const tools = row(
    button("new", text.newGame, newMatch),
    outcome !== "" && recapButtons(scratch(), lens, session.current).others,
  );
  return {
    score: scores(session.current, heading, playing, earlier),
    status: banner(outcome, told, prompt),
    table: [
      table ? tray(table, hand) : emptyTray(state.actions[0]?.dice_to_roll ?? 0),
      html("p", { id: "rule" }, clashRule(rules)),
    ],
    controls,
    aside: [
      !isBehind && advice && adviceCard(advice, (action) => session.play(action)),
      goalCard([text.attrepGoal(rules.version)], tools, linkBox(scratch())),
      logCard(session),
      howToPlay(session.current),
    ],
    finished: outcome !== "",
    drawn() {
      if (scratch().frameDrawn !== saved.seen) tumble(frame);
      scratch().frameDrawn = saved.seen;
    },
  };
}

function stage() {
  const { saved, state } = session.current;
  if (!state.next) {
    const { review } = recapButtons(scratch(), lens, session.current);
    return { prompt: "", controls: row(review, button("again", text.newGame, newMatch)) };
  }
  const { phase, players } = state.next;
  const { prompt, buttons } = { roll: rolling, choose: choosing, decide: deciding }[phase]();
  const undo = () => actAndShow("status", () => session.undo());
  const tools = [
    phase !== "roll" && button("advise", text.advice, () => actAndShow("advice", askAdvice)),
    saved.past.length > 0 && button("undo", text.undo, undo),
  ];
  return {
    prompt: text.addressing(nameOf(state.match, players[0] ?? ""), prompt),
    controls: row(buttons, tools),
  };
}

function rolling() {
  const buttons = session.current.state.actions.map(({ action, text }) =>
    button("roll", text, () => session.play(action), PRIMARY),
  );
  return { prompt: text.yourRoll, buttons };
}

function choosing() {
  const buttons = session.current.state.actions.map(({ action, faces, points }, index) => {
    const label = [
      html("span", {}, text.lose, " ", faces.map(dieImage)),
      html("small", {}, text.leaving(points ?? 0)),
    ];
    return button(`option-${index}`, label, () => session.play(action), { class: "option" });
  });
  return { prompt: text.choose, buttons };
}

function deciding() {
  const { actions, table } = session.current.state;
  const free = table?.free ?? [];
  const keep = free.filter((_, index) => scratch().picked.has(index));
  const stop = actions.find(({ kind }) => kind === "stop");
  const again = actions.find((each) => each !== stop && String(each.faces) === String(keep));
  const offer = (
    /** @type {string} */ id,
    /** @type {string} */ label,
    /** @type {typeof stop} */ play,
  ) => button(id, label, () => play && session.play(play.action), { ...PRIMARY, disabled: !play });
  const buttons = [
    offer("reroll", text.rollAgain(again?.dice_to_roll ?? null), again),
    offer("stop", text.stopWith(stop?.points ?? 0), stop),
  ];
  const unable = keep.length === free.length ? text.allKept : text.mustKeep;
  return { prompt: again ? text.mayKeep : unable, buttons };
}

async function askAdvice() {
  scratch().advice = await advise(session.current.state);
}

function newMatch() {
  askForMatch(session, terms);
}
