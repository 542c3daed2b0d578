"""All that a room knows of the two games. No other file of this package imports them."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple

from arbitre import attrep, sept_jours
from arbitre._core.flow.phases import Flow
from arbitre._core.language.catalogs import current_language, language
from arbitre.attrep._hosting.flow import play as attrep_play
from arbitre.attrep._hosting.flow.phases import AttrepFlow
from arbitre.attrep._hosting.language import actions as attrep_actions
from arbitre.attrep._hosting.language import description as attrep_description
from arbitre.attrep._hosting.language.narrator import EventKind as AttrepEventKind
from arbitre.sept_jours._hosting.flow import play as sept_jours_play
from arbitre.sept_jours._hosting.flow.phases import SeptJoursFlow
from arbitre.sept_jours._hosting.language import actions as sept_jours_actions
from arbitre.sept_jours._hosting.language import description as sept_jours_description
from arbitre.sept_jours._hosting.language.narrator import EventKind as SeptJoursEventKind

GameName = Literal["attrep", "sept-jours"]
EventKind = Literal[AttrepEventKind, SeptJoursEventKind]
AttrepRecord = attrep.AttrepMatchRequest
SeptJoursRecord = sept_jours.SeptJoursMatchRequest
State = attrep.AttrepState | sept_jours.SeptJoursState


class Game(NamedTuple):
    operations: Any
    """The game's package, for the operations that have the same name in both."""
    record_type: type[AttrepRecord | SeptJoursRecord]
    flow_type: type[Flow[Any, Any, Any]]
    state_of: Callable[[Any, None], State]
    group_of: Callable[[Any], str]
    typing_help: Callable[[Any], str]


GAMES: Mapping[GameName, Game] = {
    "attrep": Game(
        attrep,
        AttrepRecord,
        AttrepFlow,
        attrep_play.state_of,
        attrep_actions.group_of,
        attrep_description.typing_help,
    ),
    "sept-jours": Game(
        sept_jours,
        SeptJoursRecord,
        SeptJoursFlow,
        sept_jours_play.state_of,
        sept_jours_actions.group_of,
        sept_jours_description.typing_help,
    ),
}


def descriptions(tongue: str | None = None) -> dict[GameName, Any]:
    """Describe each game's default variant, in the current language unless one is given."""
    return _descriptions(tongue or current_language.get())


@cache
def _descriptions(tongue: str) -> dict[GameName, Any]:
    with language(tongue):
        return {name: game.operations.describe_rules() for name, game in GAMES.items()}
