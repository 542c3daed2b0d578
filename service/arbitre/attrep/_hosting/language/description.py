"""`/rules/describe`: the rules for players, and the options that a front end can offer."""

from arbitre._core.language.description import Description, Variant, levels, paragraphs
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input
from arbitre.attrep._referee.dice import DICE, FACES, score
from arbitre.attrep._referee.messages import CATALOG, say
from arbitre.attrep._referee.records import MOST_PLAYERS
from arbitre.attrep._referee.variants import VARIANTS, AttrepRules


class AttrepDescribeRequest(Input, frozen=True):
    """The rules of Attrep to describe."""

    rules: AttrepRules | None = None
    """The rules to describe. The default is the first variant."""


class AttrepVariant(Variant, frozen=True, kw_only=True):
    """One way to play Attrep."""

    rules: AttrepRules
    """The value to use as a record's `rules`."""


class AttrepDescription(Description, frozen=True, kw_only=True):
    """The content for Attrep's setup screen and help page."""

    variants: list[AttrepVariant]
    """Every variant. Offer the first one by default."""


@operation(
    "/rules/describe", AttrepDescribeRequest, example={"rules": {"version": 2}}, takes_state=False
)
def describe_rules(request: AttrepDescribeRequest) -> AttrepDescription:
    """Describe the rules and the options of Attrep.

    Use this for a setup screen or a help page. It explains the game to a newcomer, and lists the
    variants and the computer levels.
    """
    rules = request.rules or next(iter(VARIANTS.values()))
    version = f"version_{rules.version}"
    # In version 1, the two ways to settle clashes are the same game.
    clashes = version if rules.version == 1 else rules.clashes
    topics = [f"goal.{version}", "turn", f"clashes.{clashes}", "decision", "points", "end"]
    points = {
        f"points_for_{size}": score(rules.version, FACES[rules.version][:1] * size)[0]
        for size in range(2, DICE + 1)
    }
    return AttrepDescription(
        name=say("name"),
        text=paragraphs(CATALOG, "rules", [*topics, "credit"], dice=DICE, **points),
        typing=typing_help(rules) + "\n\n" + say(f"typing.real_dice.{version}"),
        most_players=MOST_PLAYERS,
        levels=levels(CATALOG),
        variants=[
            AttrepVariant(code=code, text=say(f"variants.{code}"), rules=each)
            for code, each in VARIANTS.items()
        ],
    )


def typing_help(rules: AttrepRules) -> str:
    """Explain what to type in a match whose dice are drawn."""
    return say(f"typing.actions.version_{rules.version}")
