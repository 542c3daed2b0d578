"""`/rules/describe`: the rules for players, and the options that a front end can offer."""

from arbitre._core.language.description import Description, Variant, levels, paragraphs
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input
from arbitre.sept_jours._referee.deals import DICE, DISC_VALUES, DISCS, ORANGES, PAWNS, YELLOWS
from arbitre.sept_jours._referee.matches import SOLO_TARGET
from arbitre.sept_jours._referee.messages import CATALOG, say
from arbitre.sept_jours._referee.records import MOST_PLAYERS
from arbitre.sept_jours._referee.variants import BASE_GAME, VARIANTS, Rules, SeptJoursRules

_FIGURES = {
    "discs": DISCS,
    "values": [value for value in DISC_VALUES if value],
    "oranges": len(PAWNS[ORANGES]),
    "yellows": len(PAWNS[YELLOWS]),
    "dice": DICE,
    "target": SOLO_TARGET,
}


class SeptJoursDescribeRequest(Input, frozen=True):
    """The rules of 7 jours to describe."""

    rules: Rules = None


class SeptJoursVariant(Variant, frozen=True, kw_only=True):
    """One way to play 7 jours."""

    rules: SeptJoursRules
    """The value to use as a record's `rules`."""


class SeptJoursDescription(Description, frozen=True, kw_only=True):
    """The content for the setup screen and help page of 7 jours."""

    variants: list[SeptJoursVariant]
    """Every variant. Offer the first one by default."""


@operation(
    "/rules/describe",
    SeptJoursDescribeRequest,
    example={"rules": {"jumping": True}},
    takes_state=False,
)
def describe_rules(request: SeptJoursDescribeRequest) -> SeptJoursDescription:
    """Describe the rules and the options of 7 jours.

    Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
    variants and the computer levels.
    """
    rules = request.rules or BASE_GAME
    jumping = ["jumping"] if rules.jumping else []
    doubling = [] if rules.doubling == "none" else [f"doubling.{rules.doubling}"]
    topics = ["goal", "deal", "plan", "colors", *jumping, *doubling, "auction", "end", "solo"]
    return SeptJoursDescription(
        name=say("name"),
        text=paragraphs(CATALOG, "rules", [*topics, "credit"], **_FIGURES),
        typing=typing_help(rules) + "\n\n" + say("typing.real_dice"),
        most_players=MOST_PLAYERS,
        levels=levels(CATALOG),
        variants=[
            SeptJoursVariant(code=code, text=say(f"variants.{code}"), rules=each)
            for code, each in VARIANTS.items()
        ],
    )


def typing_help(rules: SeptJoursRules) -> str:
    """Explain what to type in a match whose dice are drawn."""
    jumping = ["jumping"] if rules.jumping else []
    return paragraphs(CATALOG, "typing", ["auction", "table", "moves", *jumping])
