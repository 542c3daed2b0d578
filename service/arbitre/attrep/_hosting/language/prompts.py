"""Prompts for the next play. Every example that a prompt gives is a legal action."""

from arbitre.attrep._hosting.language.notation import spell_faces
from arbitre.attrep._referee.dice import FACES
from arbitre.attrep._referee.matches import AttrepMatch
from arbitre.attrep._referee.messages import say
from arbitre.attrep._referee.plays import ROLL, legal_plays


def prompt(match: AttrepMatch) -> str:
    player = match.name(match.player)
    if match.phase == "roll":
        case = "drawn" if match.commitment else "typed" if match.player in match.people else "for"
        typed = spell_faces(FACES[match.rules.version][: match.dice_to_roll])
        return say(f"next.roll.{case}", player=player, dice=match.dice_to_roll, typed=typed)

    plays = legal_plays(match)
    if match.phase == "choose":
        return say("next.choose", player=player, typed=spell_faces(plays[0].faces))
    can_keep = plays[-1].kind == "keep"
    case = ("any" if can_keep else "roll") if ROLL in plays else ("keep" if can_keep else "stop")
    alike = [play.faces for play in plays if len(set(play.faces)) <= 1]
    typed = spell_faces(alike[-1])  # Suggest the largest group, as a player would expect.
    return say(f"next.decide.{case}", player=player, points=match.turns[-1].points, typed=typed)
