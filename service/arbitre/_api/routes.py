"""The route table. The handlers, the OpenAPI document and so the SDK are all made from it."""

from typing import Any, NamedTuple

from arbitre import attrep, sept_jours
from arbitre._api import examples
from arbitre._wire.operations import Operation


class Route(NamedTuple):
    game: str
    subpath: str
    operation: Operation[..., Any]
    example: dict[str, object]
    takes_state: bool = True

    @property
    def path(self) -> str:
        return f"/v1/{self.game}{self.subpath}"

    @property
    def operation_id(self) -> str:
        return f"{self.game.replace('-', '_')}_{self.operation.__name__}"


GAMES = {
    "sept-jours": "7 jours: move pawns around a ring of seven discs, and make your bid.",
    "attrep": "Attrep: roll six dice, lose those that clash, and score equal faces.",
}

ROUTES = [
    Route("sept-jours", "/plans/score", sept_jours.score_plan, examples.PLAN),
    Route("sept-jours", "/plans/score-batch", sept_jours.score_plan_batch, examples.PLANS),
    Route("sept-jours", "/matches/score", sept_jours.score_match, examples.SEPT_JOURS_MATCH),
    Route("sept-jours", "/deals/draw", sept_jours.draw_deal, examples.DEAL_SEED, takes_state=False),
    Route("sept-jours", "/deals/solve", sept_jours.solve_deal, examples.POSITION),
    Route("sept-jours", "/deals/analyze", sept_jours.analyze_deal, examples.LATE_POSITION),
    Route("attrep", "/rolls/score", attrep.score_roll, examples.ROLL),
    Route("attrep", "/rolls/score-batch", attrep.score_roll_batch, examples.ROLLS),
    Route("attrep", "/turns/score", attrep.score_turn, examples.TURN),
    Route("attrep", "/matches/score", attrep.score_match, examples.ATTREP_MATCH),
    Route("attrep", "/rolls/draw", attrep.draw_roll, examples.ROLL_SEED, takes_state=False),
    Route("attrep", "/rolls/advise", attrep.advise_roll, examples.UNDECIDED_ROLL),
    Route("attrep", "/rolls/odds", attrep.roll_odds, examples.THROW),
]
