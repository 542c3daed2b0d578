"""The latest roll as players see it: as data, as lines of text, and as a picture's code."""

from collections.abc import Sequence
from typing import Literal, cast

from arbitre._wire.structs import Output
from arbitre.attrep._hosting.language.notation import spell_faces
from arbitre.attrep._hosting.pictures import codes
from arbitre.attrep._referee.clashes import EliminatedDie, clashing_pairs
from arbitre.attrep._referee.dice import Combination, Face
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.verdicts import ClashOption, roll_verdict

TableStatus = Literal["clash", "choose", "decide", "roll", "finished"]


class Clash(Output, frozen=True, kw_only=True):
    """Two faces on the table that clash."""

    face: Face
    """The lower face, or the blue one in version 1."""
    other: Face
    """The face that it clashes with."""


class AttrepTable(Output, frozen=True, kw_only=True):
    """A roll, with all that a front end needs to draw it."""

    round: int
    """The round's number, counting from 1."""
    player: str
    """The player who rolled."""
    status: TableStatus
    """The roll's status, as in `/rolls/score`. Events can also have `clash`, which shows a clash
    just before it is settled. With `choose` or `clash`, the dice are as they fell, and none is
    eliminated yet.
    """
    rolled: list[Face]
    """The dice of this roll, in the order they were drawn or typed."""
    clashes: list[Clash]
    """The pairs of faces that clash after this roll."""
    options: list[ClashOption]
    """The ways to settle the clashes. Empty unless the player must choose one."""
    eliminated: list[EliminatedDie]
    """The dice that this roll eliminated."""
    kept: list[Face]
    """The dice that are set aside, sorted."""
    free: list[Face]
    """The dice in play that are not set aside, sorted."""
    must_keep: bool
    """True if nothing was eliminated, so the player must keep a die to roll again."""
    combinations: list[Combination]
    """The groups of equal faces. Empty until the clashes are settled."""
    points: int | None
    """What the dice are worth. Null until the clashes are settled."""
    totals: list[int]
    """Each player's points in the match, in seating order."""


def table_of(match: AttrepMatch, *, as_it_fell: bool = False) -> AttrepTable | None:
    """Return the latest legal roll, even from a finished turn. `as_it_fell` undoes its losses."""
    rolls = (
        (index, place)
        for index in reversed(range(len(match.turns)))
        for place in reversed(range(len(match.turns[index].rolls)))
        if not match.turns[index].rulings[place].violation
    )
    if (latest := next(rolls, None)) is None:
        return None
    index, place = latest
    turn = match.turns[index]
    verdict = roll_verdict(turn.rulings[place])
    rolled, kept = turn.rolls[place].rolled, turn.kept_before(place)

    status = "clash" if as_it_fell and verdict.status != "choose" else verdict.status
    settled = status not in ("clash", "choose")
    pairs = clashing_pairs(match.rules.version, [*kept, *rolled])
    totals = match.totals.copy()
    if as_it_fell and verdict.status == "finished":
        totals[turn.seat] -= verdict.points
    return AttrepTable(
        round=turn.round,
        player=match.players[turn.seat],
        status=cast(TableStatus, status),
        rolled=list(rolled),
        clashes=[Clash(face=face, other=other) for face, other in pairs],
        options=verdict.options if status == "choose" else [],
        eliminated=verdict.eliminated if settled else [],
        kept=verdict.kept if settled else list(kept),
        free=verdict.free if settled else sorted(rolled),
        must_keep=verdict.must_keep,
        combinations=verdict.combinations if settled else [],
        points=verdict.points if settled else None,
        totals=totals,
    )


def roll_lines(table: AttrepTable, name: str) -> list[str]:
    lost = [die.face for die in table.eliminated]
    dice = {"kept": table.kept, "free": table.free, "lost": lost}
    parts = [say(f"table.{name}", faces=faces) for name, faces in dice.items() if faces]
    lines = [say("table.dice", player=name, dice=" · ".join(parts))]
    if table.status == "choose":
        lines += [
            say("table.option", typed=spell_faces(tuple(each.eliminate)), points=each.points)
            for each in table.options
        ]
    else:
        key = "table.scored" if table.status == "finished" else "table.worth"
        lines.append(say(key, score=score_text(table)))
    return lines


def dice_in_words(faces: Sequence[Face]) -> list[str]:
    """Write a phrase for each face, such as "a 1" or "three 5s". A bare 6 would read as points."""
    return [say(f"alike.{faces.count(face)}", face=face) for face in sorted(set(faces))]


def score_text(table: AttrepTable) -> str:
    groups = [say(f"groups.{group.name}", face=group.face) for group in table.combinations]
    return say(
        "phrases.score" if groups else "phrases.no_score", points=table.points, groups=groups
    )


def picture_code(version: int, table: AttrepTable) -> str:
    lost, stage = [die.face for die in table.eliminated], codes.STAGE_OF[table.status]
    return codes.picture_code(version, table.kept, table.free, lost, stage)
