"""What a user gets wrong. A type checker fails if a line with an ignore comment has no error."""

import arbitre
import arbitre_sdk as sdk
from arbitre import attrep, sept_jours


def with_the_sdk(client: sdk.Client, deal: sdk.Deal, error: sdk.RequestRefusedError) -> None:
    state = client.attrep.play_match(match={"rules": {"version": 2}, "players": ("Ana",)})
    print(state.events[0].kind == "rolled", state.intent == "hint", error.code == "bad_ring")
    print(state.events[0].kind == "roled")  # type: ignore[comparison-overlap]
    print(state.violation and state.violation.code == "stael")  # type: ignore[comparison-overlap]
    print(state.intent == "hnit")  # type: ignore[comparison-overlap]
    print(error.code == "bad_rign")  # type: ignore[comparison-overlap]

    client.sept_jours.score_match(players=["Ana"])
    client.sept_jours.score_match(players=("Ana", "Zoë"))
    client.sept_jours.score_match(players="Ana")  # type: ignore[call-overload]
    client.sept_jours.play_match(match={"players": "Ana"})  # type: ignore[arg-type]
    sdk.SeptJoursMatchRequest(players="Ana")  # type: ignore[arg-type]
    sdk.RoundDict(deal=deal, passes="Ana")  # type: ignore[typeddict-item]
    sdk.Move(pawn="orange4", die=1, direction="clockwise")  # type: ignore[arg-type]


def with_the_library(deal: sept_jours.Deal, error: arbitre.RequestError) -> None:
    match = attrep.AttrepMatchRequest(rules=attrep.AttrepRules(version=2), players=("Ana",))
    state = attrep.play_match(match=match)
    print(state.events[0].kind == "rolled", state.intent == "hint", error.code == "bad_ring")
    print(state.events[0].kind == "roled")  # type: ignore[comparison-overlap]
    print(state.violation and state.violation.code == "stael")  # type: ignore[comparison-overlap]
    print(state.intent == "hnit")  # type: ignore[comparison-overlap]
    print(error.code == "bad_rign")  # type: ignore[comparison-overlap]

    sept_jours.score_match(players=["Ana"])
    sept_jours.score_match(players=match.players)
    sept_jours.score_match(players="Ana")  # type: ignore[call-overload]
    attrep.AttrepMatchRequest(rules=match.rules, players="Ana")  # type: ignore[arg-type]
    sept_jours.Round(deal=deal, passes="Ana")  # type: ignore[arg-type]
