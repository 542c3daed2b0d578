# Generated from openapi/openapi.json by `make generate`. Do not edit.


from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct, field

AttrepActionKind: TypeAlias = Literal["eliminate", "keep", "roll", "stop"]
"""New values may appear. Known values: `eliminate`, `keep`, `roll`, `stop`."""


AttrepEventKind: TypeAlias = Literal[
    "clashed",
    "eliminated",
    "joined",
    "kept",
    "left",
    "match_ended",
    "rolled",
    "scored",
    "timed_out",
]
"""
New values may appear. Known values: `clashed`, `eliminated`, `joined`, `kept`, `left`,
`match_ended`, `rolled`, `scored`, `timed_out`.
"""


class AttrepMistake(Struct, kw_only=True):
    """A decision about a roll that was worse than the best one."""

    pointer: str
    """A JSON Pointer to the play in the request."""
    player: str
    """The player who made the mistake."""
    played: list[str]
    """What the player played, as a list of actions."""
    best: list[str]
    """The best play from the same position, as a list of actions."""
    text: str
    """
    The position, the play and the better play, in words. The text contains a player's name,
    so escape it.
    """
    picture_code: str
    """The code to give `/pictures` for a picture of the table just before the mistake."""
    points_lost: float
    """The `expected_points` of the best decision, minus those of the one that was played."""
    chance_lost: float | None
    """
    The `win_chance` of the best decision, minus that of the one that was played. Null if
    the win chance is not known.
    """


class AttrepNext(Struct, kw_only=True):
    """Who must act next, and what they must do."""

    players: list[str]
    """The players who must act now, in seating order."""
    text: str
    """A prompt that asks those players to act, and says what to type."""
    phase: Literal["choose", "decide", "roll"]
    """
    `roll`: roll the dice. `choose`: pick the dice to eliminate. `decide`: stop, or roll
    again.
    """
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the phase is `roll`."""


class AttrepPlayerReview(Struct, kw_only=True):
    """
    How well one player played, and how lucky they were.  Their points = finished turns ×
    the average score of a perfect turn + `luck` - `points_lost`.
    """

    player: str
    """The player's name."""
    points_lost: float
    """
    The expected points that the player's decisions gave up. This includes decisions that
    were not mistakes.
    """
    luck: float
    """How many expected points the player's rolls gained in total. Bad luck is negative."""
    accuracy: float | None
    """
    How close the player came to perfect play, from 0 to 1. It is 1 - (the cost of their
    mistakes) / (their judged turns × the average score of a perfect turn), and at least 0.
    It is below 1 after any mistake. Null until a turn of theirs can be judged.
    """


class AttrepRatedAction(Struct, kw_only=True):
    """An action and what it is worth."""

    action: str
    """The text to send as `action`."""
    text: str
    """A label to show to players, as on a button."""
    expected_points: float
    """The turn's average final score, if the player then plays perfectly for points."""
    win_chance: float | None
    """
    The player's chance to win the match, if everyone plays to win. A win shared by n
    players counts as 1/n. The chance is known in a two-player match that has a
    `round_limit` or whose time is up, and in the last turn of a larger match. Otherwise it
    is null. It is also null once anyone has joined late or left.
    """


class AttrepRules(Struct, kw_only=True):
    """The rules of Attrep that a table plays by."""

    version: Literal[1, 2]
    """
    Version 1 uses dice with a blue and a red 2, 3 and 4, and the two colors of a number
    clash. Version 2 uses ordinary dice, and faces that add up to 7 clash.
    """
    clashes: Literal["once_per_pair", "until_clear"] = "until_clear"
    """
    How version 2 settles clashes. `until_clear` removes dice until no clash is left.
    `once_per_pair` removes one die for each separate pair of clashing dice. In version 1,
    the two values mean the same.
    """


class AttrepVariant(Struct, kw_only=True):
    """One way to play Attrep."""

    rules: AttrepRules
    """The value to use as a record's `rules`."""
    code: str
    """A short word that a person can type to pick this variant. It never changes."""
    text: str
    """A one-line label to show to players."""


class Bid(Struct, kw_only=True):
    """A total that a player promises to make."""

    player: str
    """The bidder's name, which must be in `players`."""
    points: int
    """The promised total."""


ButtonKind: TypeAlias = Literal[
    "away",
    "back",
    "bot",
    "confirm",
    "hint",
    "join",
    "leave",
    "new",
    "play",
    "rematch",
    "review",
    "start",
]
"""
New values may appear. Known values: `away`, `back`, `bot`, `confirm`, `hint`, `join`,
`leave`, `new`, `play`, `rematch`, `review`, `start`.
"""


class Computer(Struct, kw_only=True):
    """A computer player. The referee makes its plays."""

    player: str
    """The computer's name, which must be in `players`."""
    level: Literal["easy", "hard", "medium", "perfect"]
    """How well the computer plays."""


Direction: TypeAlias = Literal["clockwise", "counterclockwise"]
"""A direction around the ring. Disc indexes increase clockwise."""


Ending: TypeAlias = Literal["forfeit", "round_limit", "target", "time"]
"""New values may appear. Known values: `forfeit`, `round_limit`, `target`, `time`."""


class Entrant(Struct, kw_only=True):
    """A player as the referee seated them."""

    player: str
    """The player's name."""
    computer: bool = False
    """True if the player was a computer when seated."""


ErrorCode: TypeAlias = Literal[
    "bad_ring",
    "bad_room",
    "bad_seats",
    "body_too_large",
    "colors_share_disc",
    "duplicate_player",
    "internal_error",
    "invalid_request",
    "kept_dice_clash",
    "malformed_json",
    "method_not_allowed",
    "not_found",
    "overloaded",
    "pawn_on_numbered_disc",
    "request_timeout",
    "too_many_dice",
    "unknown_player",
    "wrong_faces",
    "wrong_secret",
]
"""
New values may appear. Known values: `bad_ring`, `bad_room`, `bad_seats`,
`body_too_large`, `colors_share_disc`, `duplicate_player`, `internal_error`,
`invalid_request`, `kept_dice_clash`, `malformed_json`, `method_not_allowed`,
`not_found`, `overloaded`, `pawn_on_numbered_disc`, `request_timeout`, `too_many_dice`,
`unknown_player`, `wrong_faces`, `wrong_secret`.
"""


Face: TypeAlias = (
    Literal["blue2", "blue3", "blue4", "red2", "red3", "red4"] | Literal[1, 2, 3, 4, 5, 6]
)
"""A die's face: a color and a number in version 1, or 1 to 6 in version 2."""


GameName: TypeAlias = Literal["attrep", "sept-jours"]
"""New values may appear. Known values: `attrep`, `sept-jours`."""


Intent: TypeAlias = Literal[
    "help", "hint", "join", "leave", "play", "rematch", "review", "rules", "scores", "undo"
]
"""
New values may appear. Known values: `help`, `hint`, `join`, `leave`, `play`, `rematch`,
`review`, `rules`, `scores`, `undo`.
"""


Level: TypeAlias = Literal["easy", "hard", "medium", "perfect"]
"""New values may appear. Known values: `easy`, `hard`, `medium`, `perfect`."""


NewsKind: TypeAlias = Literal[
    "auction_won",
    "away",
    "back",
    "bid",
    "bid_failed",
    "clashed",
    "closed",
    "conceded",
    "dealt",
    "doubled",
    "eliminated",
    "joined",
    "kept",
    "left",
    "match_ended",
    "moved",
    "opened",
    "passed",
    "paused",
    "revealed",
    "rolled",
    "round_passed",
    "scored",
    "started",
    "stuck",
    "time_up",
    "timed_out",
]
"""
New values may appear. Known values: `auction_won`, `away`, `back`, `bid`, `bid_failed`,
`clashed`, `closed`, `conceded`, `dealt`, `doubled`, `eliminated`, `joined`, `kept`,
`left`, `match_ended`, `moved`, `opened`, `passed`, `paused`, `revealed`, `rolled`,
`round_passed`, `scored`, `started`, `stuck`, `time_up`, `timed_out`.
"""


class NextPlay(Struct, kw_only=True):
    """Who must act next, and what they must do."""

    player: str
    """The player whose turn it is."""
    status: Literal["choose", "decide", "roll"]
    """
    `roll`: roll the dice. `choose`: pick one of the roll's `options`. `decide`: give `keep`
    and `then`.
    """
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""


class Note(Struct, kw_only=True):
    """Something that happened between two plays."""

    kind: Literal[
        "action",
        "by_computer",
        "by_player",
        "by_referee",
        "join",
        "leave",
        "time_added",
        "time_up",
        "time_was_up",
        "timeout",
    ]
    """What happened."""
    after: int = 0
    """How many rolls, decisions or moves came before it."""
    seats: list[int] = field(default_factory=list)
    """Whom it concerns, as indexes into `players`."""
    action: str = ""
    """The action, in a note of that kind."""


class Outcome(Struct, kw_only=True):
    """A score that the turn can end on."""

    points: int
    """The score."""
    chance: float
    """The chance of ending on this score, from 0 to 1."""


Pawn: TypeAlias = Literal["orange1", "orange2", "orange3", "yellow1", "yellow2"]
"""One of the five pawns."""


class Pawns(Struct, kw_only=True):
    """Where each pawn stands. A disc is identified by its index in the ring, from 0."""

    orange1: int
    """The first orange pawn's disc."""
    orange2: int
    """The second orange pawn's disc."""
    orange3: int
    """The third orange pawn's disc."""
    yellow1: int
    """The first yellow pawn's disc."""
    yellow2: int
    """The second yellow pawn's disc."""


class Roll(Struct, kw_only=True):
    """A roll, with as much of the decision about it as the player has made."""

    rolled: list[Face]
    """The dice that were just rolled, in any order."""
    eliminate: list[Face] = field(default_factory=list)
    """
    All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty
    until the player has chosen.
    """
    keep: list[Face] = field(default_factory=list)
    """The dice of this roll to set aside."""
    then: Literal["roll", "stop"] | None = None
    """Whether the player rolls again or stops. Leave it out until they have decided."""


class RollRequest(Struct, kw_only=True):
    """A roll to score."""

    rules: AttrepRules
    """The rules to play by."""
    rolled: list[Face]
    """The dice that were just rolled, in any order."""
    eliminate: list[Face] = field(default_factory=list)
    """
    All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty
    until the player has chosen.
    """
    keep: list[Face] = field(default_factory=list)
    """The dice of this roll to set aside."""
    then: Literal["roll", "stop"] | None = None
    """Whether the player rolls again or stops. Leave it out until they have decided."""
    kept: list[Face] = field(default_factory=list)
    """The dice that were set aside before this roll."""


class RoomPlayer(Struct, kw_only=True):
    """A player of a room's match."""

    id: str
    """The sender's id, which is the player's name in the record."""
    name: str
    """The name to show. Escape it."""
    points: int
    """The player's points so far."""
    computer: bool
    """True for a computer, but not for someone who is away."""
    away: bool
    """True while the player is away."""
    left: bool
    """True once the player has left the match."""


class Seat(Struct, kw_only=True):
    """A player's label, and the rounds in which they take part."""

    player: str
    """The player's name, which must be in `players`."""
    label: str | None = None
    """
    The name to show for this player in sentences, instead of `player`. You may change it at
    any time.
    """
    first_round: int = 1
    """The first round in which the player takes part, counting from 1."""
    last_round: int | None = None
    """The last round in which the player took part, if they have left. Null if they stay."""


class Sender(Struct, kw_only=True):
    """The person who sent a message."""

    id: str
    """An id that stays the same for this person. Everyone can see it."""
    name: str
    """The name to show. Only its first 64 characters are used."""


SeptJoursActionKind: TypeAlias = Literal["bid", "concede", "deal", "move", "pass"]
"""New values may appear. Known values: `bid`, `concede`, `deal`, `move`, `pass`."""


SeptJoursEventKind: TypeAlias = Literal[
    "auction_won",
    "bid",
    "bid_failed",
    "conceded",
    "dealt",
    "doubled",
    "joined",
    "left",
    "match_ended",
    "moved",
    "passed",
    "round_passed",
    "scored",
    "stuck",
    "timed_out",
]
"""
New values may appear. Known values: `auction_won`, `bid`, `bid_failed`, `conceded`,
`dealt`, `doubled`, `joined`, `left`, `match_ended`, `moved`, `passed`, `round_passed`,
`scored`, `stuck`, `timed_out`.
"""


class SeptJoursMistake(Struct, kw_only=True):
    """A top bid above the best total, or a play that lowered the best total within reach."""

    pointer: str
    """A JSON Pointer to the play in the request."""
    player: str
    """The player who made the mistake."""
    played: list[str]
    """What the player played, as a list of actions."""
    best: list[str]
    """The best play from the same position, as a list of actions."""
    text: str
    """
    The position, the play and the better play, in words. The text contains a player's name,
    so escape it.
    """
    picture_code: str
    """The code to give `/pictures` for a picture of the table just before the mistake."""
    points_lost: int
    """How much the mistake lowered the best total. 0 for a bid."""
    failed_bid: bool
    """True for the mistake that put the bid out of reach."""


class SeptJoursNext(Struct, kw_only=True):
    """Who must act next, and what they must do."""

    players: list[str]
    """The players who must act now, in seating order."""
    text: str
    """A prompt that asks those players to act, and says what to type."""
    phase: Literal["bid", "deal", "move"]
    """`deal`: start a round. `bid`: bid or pass. `move`: the top bidder moves pawns."""


class SeptJoursPlayerReview(Struct, kw_only=True):
    """How well one player played."""

    player: str
    """The player's name."""
    points_lost: int
    """The sum of the `points_lost` of the player's mistakes."""
    accuracy: float | None
    """
    How close the player came to perfect play, from 0 to 1. It is 1 - (their `points_lost`)
    / (the best totals of the deals that they played). An overbid counts as losing the whole
    bid. Null until they have played a deal themselves.
    """


class SeptJoursRatedAction(Struct, kw_only=True):
    """An action, and the best total that it can lead to."""

    action: str
    """The text to send as `action`."""
    text: str
    """A label to show to players, as on a button."""
    best_points: int | None
    """
    The best total that is still possible after this action. Null for a move after which no
    plan can be completed, for `concede` and for `deal`.
    """


class SeptJoursRules(Struct, kw_only=True):
    """The optional rules of 7 jours that a table plays by."""

    doubling: Literal["none", "total", "yellow"] = "none"
    """
    What is doubled when both yellow pawns end on the same disc. `yellow` doubles their
    points, `total` doubles the plan's total, and `none` doubles nothing.
    """
    jumping: bool = False
    """True if orange pawns may jump over yellow pawns."""


class SeptJoursVariant(Struct, kw_only=True):
    """One way to play 7 jours."""

    rules: SeptJoursRules
    """The value to use as a record's `rules`."""
    code: str
    """A short word that a person can type to pick this variant. It never changes."""
    text: str
    """A one-line label to show to players."""


class Setup(Struct, kw_only=True):
    """The match that a lobby is opened for."""

    game: Literal["attrep", "sept-jours"]
    """The game to play."""
    variant: str | None = None
    """A variant's code, from `/rules/describe`. The default is the first."""
    rounds: int | None = None
    """The round limit. The default is 3, or none with `minutes`."""
    minutes: float | None = None
    """How long the match lasts. A round that has begun is played to its end."""


Stage: TypeAlias = Literal["idle", "lobby", "over", "paused", "playing"]
"""New values may appear. Known values: `idle`, `lobby`, `over`, `paused`, `playing`."""


class Standing(Struct, kw_only=True):
    """One player's score."""

    player: str
    """The player's name."""
    points: int
    """The player's points so far."""
    rank: int
    """
    The player's rank, where 1 is best. Tied players share a rank, as in 1, 1, 3. Players
    who left rank below everyone who stayed.
    """


class Total(Struct, kw_only=True):
    """A total that some plan can make."""

    points: int
    """The total."""
    plans: int
    """How many plans make this total. The same moves in another order are another plan."""


class Turn(Struct, kw_only=True):
    """One player's turn."""

    rolls: list[Roll] = field(default_factory=list)
    """The rolls so far. If another roll follows, a roll's `then` defaults to `roll`."""
    history: list[Note] = field(default_factory=list)
    """The referee's notes, for replays and reviews. Store them, but do not write or edit them."""


class Verification(Struct, kw_only=True):
    """Whether a match's dice really came from its secret."""

    fair: bool
    """
    True if the `commitment`, `salt` and `players` are right, all the dice came from the
    secret, and the record breaks no rule.
    """
    pointer: str | None
    """
    A JSON Pointer to the first thing that is wrong, or null if `fair` is true. The checks
    run in this order: commitment, salt, players, dice, rules.
    """
    text: str
    """
    The result in words, with the events that the dice cannot prove. It may contain players'
    names, so escape it.
    """


ViolationCode: TypeAlias = Literal[
    "already_a_player",
    "ambiguous_move",
    "bad_deal",
    "bad_elimination",
    "bid_too_high",
    "bid_too_low",
    "choice_missing",
    "color_clash",
    "dice_are_drawn",
    "dice_needed",
    "die_not_free",
    "die_unavailable",
    "jump_not_allowed",
    "match_over",
    "must_keep",
    "no_bid",
    "not_a_player",
    "not_understood",
    "not_your_turn",
    "nothing_to_jump",
    "out_of_reach",
    "pawn_already_moved",
    "round_unfinished",
    "stale",
    "table_full",
    "too_late",
    "turn_over",
    "turn_unfinished",
    "wrong_dice_count",
    "wrong_phase",
]
"""
New values may appear. Known values: `already_a_player`, `ambiguous_move`, `bad_deal`,
`bad_elimination`, `bid_too_high`, `bid_too_low`, `choice_missing`, `color_clash`,
`dice_are_drawn`, `dice_needed`, `die_not_free`, `die_unavailable`, `jump_not_allowed`,
`match_over`, `must_keep`, `no_bid`, `not_a_player`, `not_understood`, `not_your_turn`,
`nothing_to_jump`, `out_of_reach`, `pawn_already_moved`, `round_unfinished`, `stale`,
`table_full`, `too_late`, `turn_over`, `turn_unfinished`, `wrong_dice_count`,
`wrong_phase`.
"""


class AttrepAction(Struct, kw_only=True):
    """An action that is available now."""

    action: str
    """The text to send as `action`."""
    text: str
    """A label to show to players, as on a button."""
    kind: AttrepActionKind
    """
    The kind of action. New values may appear. Known values: `eliminate`, `keep`, `roll`,
    `stop`.
    """
    faces: list[Face]
    """The dice that the action eliminates or keeps, sorted. Empty for other actions."""
    dice_to_roll: int | None
    """How many dice a `roll` or a `keep` rolls. Null for other actions."""
    points: int | None
    """
    The points that a `stop` scores, or that the dice are worth after an `eliminate`. Null
    for other actions.
    """


class AttrepAdvice(Struct, kw_only=True):
    """Advice for the player who must act now."""

    actions: list[AttrepRatedAction]
    """
    The available actions, best first: by `win_chance`, then by `expected_points`. Empty
    once nothing more can be played.
    """
    text: str
    """The best action and the reason for it, worded for a newcomer."""


class AttrepMatchRequest(Struct, kw_only=True):
    """The record of a match of Attrep: everything that was played since its start."""

    rules: AttrepRules
    """The rules to play by."""
    players: list[str]
    """The players' names, in seating order."""
    round_limit: int | None = None
    """The agreed number of rounds. Null means no limit."""
    time_up: bool = False
    """
    Set this when the agreed time for the match runs out. A round that has begun is played
    to its end, and then the match is over.
    """
    computers: list[Computer] = field(default_factory=list)
    """The players that are computers. `/matches/play` makes their plays."""
    salt: str = ""
    """
    Text that the players choose before any dice are drawn. It is mixed with the secret, so
    the host cannot pick the dice in advance. Scoring ignores it.
    """
    seats: list[Seat] = field(default_factory=list)
    """
    The players' labels, and who joined late or left. A player who is not listed has no
    label and takes part in every round.
    """
    commitment: str | None = None
    """
    The SHA-256 of the match's secret, in hex. The first call with a secret writes it, and
    any other secret is then refused. You may also write it yourself, in the lobby.
    """
    real_dice: bool = False
    """True once a player has typed dice. Any secret is then refused."""
    lineup: list[Entrant] = field(default_factory=list)
    """
    The players that the referee has seated. It writes this from the first dice on, and then
    refuses a change that you make to `players`.
    """
    turns: list[Turn] = field(default_factory=list)
    """The turns so far. The last one may be unfinished."""


class Button(Struct, kw_only=True):
    """Something that a person can do now."""

    id: str
    """What to send back as `button`. It has at most 64 bytes."""
    kind: ButtonKind
    """
    What the button does. New values may appear. Known values: `away`, `back`, `bot`,
    `confirm`, `hint`, `join`, `leave`, `new`, `play`, `rematch`, `review`, `start`.
    """
    text: str
    """The button's label."""
    action: str | None
    """The action, if the kind is `play`."""
    group: str
    """A heading for related buttons. At most 25 buttons share one."""
    players: list[str] | None
    """The ids of those who may press it, or null for all."""


class Clash(Struct, kw_only=True):
    """Two faces on the table that clash."""

    face: Face
    """The lower face, or the blue one in version 1."""
    other: Face
    """The face that it clashes with."""


class ClashOption(Struct, kw_only=True):
    """One way to settle a roll's clashes."""

    eliminate: list[Face]
    """All the dice that this option eliminates. To choose it, send them as `eliminate`."""
    points: int
    """What the remaining dice are worth."""


class Combination(Struct, kw_only=True):
    """A group of dice that show the same face."""

    name: Literal["five_of_a_kind", "four_of_a_kind", "pair", "six_of_a_kind", "three_of_a_kind"]
    """The group's name, which gives its size."""
    face: Face
    """The face that the dice show."""
    points: int
    """What the group scores."""


class ComputerLevel(Struct, kw_only=True):
    """A skill level for computer players."""

    level: Level
    """
    The value to send as a computer's `level`. New values may appear. Known values: `easy`,
    `hard`, `medium`, `perfect`.
    """
    text: str
    """The level's one-word name, to show to players."""


class Deal(Struct, kw_only=True):
    """
    The table at the start of a round.  Pawns start on neutral discs. An orange pawn and a
    yellow pawn never share a disc.
    """

    ring: list[Literal[0, 2, 4, 6]]
    """
    The values of the seven discs, clockwise. Four are neutral (0), and the others are 2, 4
    and 6.
    """
    pawns: Pawns
    """Where the pawns start."""
    dice: list[int]
    """The four dice, in any order."""


class Decision(Struct, kw_only=True):
    """A player's decision about a roll."""

    eliminate: list[Face] = field(default_factory=list)
    """
    All the dice to eliminate, copied from one of the verdict's `options`. Leave it empty
    until the player has chosen.
    """
    keep: list[Face] = field(default_factory=list)
    """The dice of this roll to set aside."""
    then: Literal["roll", "stop"] | None = None
    """Whether the player rolls again or stops. Leave it out until they have decided."""


class DrawnRoll(Struct, kw_only=True):
    """Dice drawn from a seed."""

    rolled: list[Face]
    """The faces, in the order they were drawn."""


class EliminatedDie(Struct, kw_only=True):
    """A die that a clash eliminated."""

    face: Face
    """The die's face."""
    was_kept: bool
    """True if the die had been set aside before this roll."""
    clashed_with: Face
    """The face that it clashed with."""


class Move(Struct, kw_only=True):
    """A move of one pawn, using one die."""

    pawn: Pawn
    """The pawn that moves."""
    die: int
    """The value of the die that the pawn uses."""
    direction: Direction
    """A direction around the ring. Disc indexes increase clockwise."""
    jumps: int = 0
    """
    How many times the pawn jumps over a disc that holds a yellow pawn. Each jump carries it
    one disc further.
    """


class News(Struct, kw_only=True):
    """Something that has just happened in a room."""

    kind: NewsKind
    """
    The kind of a match's event, or one of the room's own. New values may appear. Known
    values: `auction_won`, `away`, `back`, `bid`, `bid_failed`, `clashed`, `closed`,
    `conceded`, `dealt`, `doubled`, `eliminated`, `joined`, `kept`, `left`, `match_ended`,
    `moved`, `opened`, `passed`, `paused`, `revealed`, `rolled`, `round_passed`, `scored`,
    `started`, `stuck`, `time_up`, `timed_out`.
    """
    text: str
    """What to show to everyone. It may contain names, so escape it."""
    player: str | None
    """The id of the player whom it is about, if any."""
    picture: str | None
    """The table just after a match's event, as in the view."""


class Odds(Struct, kw_only=True):
    """The possible results of a roll and of the rest of its turn."""

    expected_points: float
    """The turn's average final score, if the player then plays perfectly for points."""
    target_chance: float | None
    """
    The chance of scoring at least `target`, if the player then plays perfectly for that
    goal. Null without a target.
    """
    outcomes: list[Outcome]
    """
    Each possible final score, lowest first. The chances assume perfect play for points,
    even if there is a `target`.
    """


class PlanRequest(Struct, kw_only=True):
    """A plan to score. A plan is the list of moves, one for each of the four dice."""

    deal: Deal
    """The table before any move."""
    rules: SeptJoursRules | None = None
    """The optional rules to play by. The default is no doubling and no jumping."""
    moves: list[Move] = field(default_factory=list)
    """The moves so far, in the order they were played."""
    bid: int | None = None
    """The total that the player promised, if any."""


class Puzzle(Struct, kw_only=True):
    """A deal of a known difficulty."""

    deal: Deal
    """The deal. To play it, put it in a round of a record's `rounds`."""
    code: str
    """The deal's code, which `/pictures` also accepts."""
    best_points: int
    """The best total, which the player must find."""
    greedy_chance: float
    """
    The chance that greedy play reaches `best_points`. Greedy play always picks, at random,
    one of the moves that land on the most valuable disc.
    """


class RatedMove(Struct, kw_only=True):
    """A legal move, and the best total that it can lead to."""

    move: Move
    """The move."""
    best_points: int | None
    """
    The best total that is still possible after this move. Null if no plan can then be
    completed.
    """


class Round(Struct, kw_only=True):
    """One deal, its auction and the top bidder's plan."""

    deal: Deal
    """The round's deal."""
    bids: list[Bid] = field(default_factory=list)
    """The bids, in the order they were made."""
    moves: list[Move] = field(default_factory=list)
    """The moves so far, in the order they were played."""
    concede: bool = False
    """
    True if the bidder gave up an unfinished plan. In a round without a bid, true means that
    everyone passed.
    """
    passes: list[str] = field(default_factory=list)
    """
    The players who have passed since the last bid. Scoring only checks that their names are
    in `players`.
    """
    history: list[Note] = field(default_factory=list)
    """The referee's notes, for replays and reviews. Store them, but do not write or edit them."""


class SeptJoursAdvice(Struct, kw_only=True):
    """Advice for the players who must act now."""

    actions: list[SeptJoursRatedAction]
    """The actions, best first. Empty once nothing more can be played."""
    text: str
    """The best action and the reason for it, worded for a newcomer."""


class SeptJoursDescription(Struct, kw_only=True):
    """The content for the setup screen and help page of 7 jours."""

    name: str
    """The game's name."""
    text: str
    """
    How to play under these rules, written for someone who has never seen the game. Blank
    lines separate the paragraphs. It has at most 2,000 characters.
    """
    typing: str
    """Help on what a player can type, with examples. It has at most 2,000 characters."""
    most_players: int
    """The most players a match can have, computers included."""
    levels: list[ComputerLevel]
    """Every computer level, weakest first."""
    variants: list[SeptJoursVariant]
    """Every variant. Offer the first one by default."""


class SeptJoursMatchRequest(Struct, kw_only=True):
    """The record of a match of 7 jours: everything that was played since its start."""

    players: list[str]
    """The players' names, in seating order. A match with one player is a solo match."""
    rules: SeptJoursRules | None = None
    """The optional rules to play by. The default is no doubling and no jumping."""
    round_limit: int | None = None
    """The agreed number of rounds. Null means no limit."""
    time_up: bool = False
    """
    Set this when the agreed time for the match runs out. A round that has begun is played
    to its end, and then the match is over.
    """
    computers: list[Computer] = field(default_factory=list)
    """The players that are computers. `/matches/play` makes their plays."""
    salt: str = ""
    """
    Text that the players choose before any dice are drawn. It is mixed with the secret, so
    the host cannot pick the dice in advance. Scoring ignores it.
    """
    seats: list[Seat] = field(default_factory=list)
    """
    The players' labels, and who joined late or left. A player who is not listed has no
    label and takes part in every round.
    """
    commitment: str | None = None
    """
    The SHA-256 of the match's secret, in hex. The first call with a secret writes it, and
    any other secret is then refused. You may also write it yourself, in the lobby.
    """
    real_dice: bool = False
    """True once a player has typed dice. Any secret is then refused."""
    lineup: list[Entrant] = field(default_factory=list)
    """
    The players that the referee has seated. It writes this from the first dice on, and then
    refuses a change that you make to `players`.
    """
    rounds: list[Round] = field(default_factory=list)
    """The rounds so far. The last one may be unfinished."""


class Step(Struct, kw_only=True):
    """A legal move and what it does."""

    move: Move
    """The move. You can send it back in `moves` as it is."""
    origin: int
    """The disc that the pawn leaves."""
    landing: int
    """The disc that the pawn lands on."""
    points: int
    """The value of the landing disc, before any doubling."""


class View(Struct, kw_only=True):
    """
    A room as anyone may see it. It is all that a spectator, or a page that reconnects,
    needs.
    """

    version: int
    """It grows with each answer that has news. Drop an older view."""
    stage: Stage
    """
    What the room is doing. New values may appear. Known values: `idle`, `lobby`, `over`,
    `paused`, `playing`.
    """
    game: GameName | None
    """
    The game. Null in an idle room. New values may appear. Known values: `attrep`, `sept-
    jours`.
    """
    text: str
    """What the room is waiting for. It may contain names, so escape it."""
    table_text: str
    """The scores and the table as text. Empty in an idle room."""
    picture: str | None
    """The path of the table's PNG, relative to the service's address."""
    players: list[RoomPlayer]
    """The players, in seating order."""
    awaited: list[str]
    """The ids of the people who must act."""
    deadline: float | None
    """When their time runs out, in seconds since 1970."""
    winners: list[str]
    """The ids of the winners, once the match is over."""
    buttons: list[Button]
    """All that people can do now."""
    commitment: str | None
    """The SHA-256 of the match's secret."""
    salt: str | None
    """The match's salt. Null until the match starts."""
    secret: str | None
    """The match's secret. Null unless the stage is `over`."""
    attrep: AttrepMatchRequest | None
    """The record, if the game is Attrep."""
    sept_jours: SeptJoursMatchRequest | None
    """The record, if the game is 7 jours."""


class Violation(Struct, kw_only=True):
    """Why a play is illegal."""

    code: ViolationCode
    """
    The rule that was broken. New values may appear. Known values: `already_a_player`,
    `ambiguous_move`, `bad_deal`, `bad_elimination`, `bid_too_high`, `bid_too_low`,
    `choice_missing`, `color_clash`, `dice_are_drawn`, `dice_needed`, `die_not_free`,
    `die_unavailable`, `jump_not_allowed`, `match_over`, `must_keep`, `no_bid`,
    `not_a_player`, `not_understood`, `not_your_turn`, `nothing_to_jump`, `out_of_reach`,
    `pawn_already_moved`, `round_unfinished`, `stale`, `table_full`, `too_late`,
    `turn_over`, `turn_unfinished`, `wrong_dice_count`, `wrong_phase`.
    """
    message: str
    """A sentence to show to the player, in English or French."""
    pointer: str
    """A JSON Pointer to the illegal play in the request."""


class Action(Struct, kw_only=True):
    """A legal decision and what it is worth."""

    decision: Decision
    """
    The decision. Its `eliminate` is filled in even when there is no choice. A decision to
    stop keeps no dice.
    """
    expected_points: float
    """The turn's average final score, if the player then plays perfectly for points."""
    target_chance: float | None
    """
    The chance of scoring at least `target`, if the player then plays perfectly for that
    goal. Null without a target.
    """


class Advice(Struct, kw_only=True):
    """Every distinct legal decision about a roll."""

    actions: list[Action]
    """
    The decisions, best first. They are sorted by `target_chance`, then by
    `expected_points`. In a tie, stopping comes first.
    """


class Analysis(Struct, kw_only=True):
    """Everything that a position can lead to."""

    totals: list[Total]
    """The totals of all the complete legal plans, lowest first."""
    next_moves: list[RatedMove]
    """
    The legal next moves, best first. Ties keep the order of `legal_moves`, and dead ends
    come last.
    """
    violation: Violation | None
    """Why the moves in the request are illegal. Null if they are legal."""


class AttrepDescription(Struct, kw_only=True):
    """The content for Attrep's setup screen and help page."""

    name: str
    """The game's name."""
    text: str
    """
    How to play under these rules, written for someone who has never seen the game. Blank
    lines separate the paragraphs. It has at most 2,000 characters.
    """
    typing: str
    """Help on what a player can type, with examples. It has at most 2,000 characters."""
    most_players: int
    """The most players a match can have, computers included."""
    levels: list[ComputerLevel]
    """Every computer level, weakest first."""
    variants: list[AttrepVariant]
    """Every variant. Offer the first one by default."""


class AttrepReview(Struct, kw_only=True):
    """The mistakes and the luck of a match of Attrep."""

    text: str
    """A short summary to show to players, with one line for each."""
    violation: Violation | None
    """The illegal play in the record, if there is one. The review stops there."""
    players: list[AttrepPlayerReview]
    """Each player's results, in seating order."""
    mistakes: list[AttrepMistake]
    """The mistakes, in the order they were played."""
    win_chances: list[float]
    """
    The first player's chance to win, at the start and after each finished turn. The list is
    empty unless the match has two players and a `round_limit`, and nobody joined late or
    left.
    """


class AttrepTable(Struct, kw_only=True):
    """A roll, with all that a front end needs to draw it."""

    round: int
    """The round's number, counting from 1."""
    player: str
    """The player who rolled."""
    status: Literal["choose", "clash", "decide", "finished", "roll"]
    """
    The roll's status, as in `/rolls/score`. Events can also have `clash`, which shows a
    clash just before it is settled. With `choose` or `clash`, the dice are as they fell,
    and none is eliminated yet.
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


class BestPlan(Struct, kw_only=True):
    """The review of one round: the best plan for its deal, and what really happened."""

    best_points: int
    """The best total that the deal allowed."""
    best_plan: list[Move]
    """A plan that makes `best_points`."""
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody bid."""
    points: int
    """The total of the plan that was played. It is 0 unless the plan was complete."""
    awards: list[int]
    """The points that each player gained, in seating order."""
    outcome: str
    """
    How the round ended. `made`: the plan was complete, and reached the bid if there was
    one. `slipped`: the plan fell short of a bid that could be made, or was left unfinished
    without a bid. `overbid`: the bid was above `best_points`. `passed`: nobody bid.
    """
    text: str
    """An explanation of the round's points. It may contain players' names, so escape it."""


class PlanVerdict(Struct, kw_only=True):
    """What a plan scores, and what may be played next."""

    status: Literal["complete", "illegal", "partial", "stuck"]
    """
    `complete`: all four dice are used. `partial`: another move is possible. `stuck`: dice
    are left, but no move is legal. `illegal`: `violation` says which rule was broken.
    """
    points: int
    """
    The plan's total: the points of its steps plus `bonus`. It is 0 unless the plan is
    complete.
    """
    bonus: int
    """The points that doubling added. It is 0 unless the plan is complete."""
    bid_met: bool | None
    """
    True if the plan is complete and reaches the bid. Null if there is no bid, or if the
    plan is partial.
    """
    steps: list[Step]
    """The moves that were made, up to any illegal one."""
    pawns: Pawns
    """Where the pawns stand after `steps`."""
    dice_left: list[int]
    """The dice that are still unused after `steps`, lowest first."""
    legal_moves: list[Step]
    """The legal next moves, sorted by pawn, die, direction (clockwise first) and jumps."""
    violation: Violation | None
    """Why the plan is illegal. Null if it is legal."""


class RollVerdict(Struct, kw_only=True):
    """What a roll eliminates and scores, and what must happen next."""

    status: Literal["choose", "decide", "finished", "illegal", "roll"]
    """
    What must happen next. `choose`: the player must pick one of `options`, and the other
    fields describe the first option. `decide`: the player must give `keep` and `then`.
    `roll`: the player must roll `dice_to_roll` dice. `finished`: the turn is over and
    scores `points`. `illegal`: `violation` says which rule was broken.
    """
    options: list[ClashOption]
    """
    Every way to settle the clashes. The options are sorted by most points, then by fewest
    dice eliminated, then by face.
    """
    eliminated: list[EliminatedDie]
    """The eliminated dice, sorted by face. Within a face, kept dice come first."""
    kept: list[Face]
    """The dice that are set aside, after the clashes and any legal `keep`."""
    free: list[Face]
    """The dice in play that are not set aside. They may be rolled again."""
    must_keep: bool
    """True if nothing was eliminated, so the player must keep a die to roll again."""
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""
    combinations: list[Combination]
    """The groups of equal faces, sorted by face. Empty if the decision is illegal."""
    points: int
    """What the turn scores if it ends now. It is 0 if the decision is illegal."""
    violation: Violation | None
    """Why the decision is illegal. Null if it is legal."""


class RoomAnswer(Struct, kw_only=True):
    """A room after a call. Everything but `room` may be shown to anyone."""

    room: str
    """The text to store for the next call. It holds secrets: hide it."""
    wake_in: float | None
    """Seconds until you must wake the room, or null if no clock runs."""
    reply: str | None
    """A text for the sender, such as a refusal, a question or help. Escape it."""
    news: list[News]
    """What has just happened. Show it with `view`."""
    view: View
    """The room as it is now."""


class RoundVerdict(Struct, kw_only=True):
    """The result of one round."""

    status: Literal["open", "passed", "scored"]
    """
    `open`: the auction or the plan is under way. `scored`: the round is over. `passed`:
    nobody bid, so the round does not count.
    """
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody has bid."""
    plan: PlanVerdict
    """The verdict on the round's moves."""
    awards: list[int]
    """The points that each player gains, in seating order."""


class SeptJoursAction(Struct, kw_only=True):
    """An action that is available now."""

    action: str
    """The text to send as `action`."""
    text: str
    """A label to show to players, as on a button."""
    kind: SeptJoursActionKind
    """
    The kind of action. New values may appear. Known values: `bid`, `concede`, `deal`,
    `move`, `pass`.
    """
    bid: int | None
    """The total that a bid promises. Null for other actions."""
    step: Step | None
    """A move's pawn, die and discs. Null for other actions."""


class SeptJoursMatchVerdict(Struct, kw_only=True):
    """The state of a match of 7 jours."""

    standings: list[Standing]
    """Each player's score, in seating order."""
    rounds_played: int
    """The number of completed rounds."""
    finished: bool
    """True once the match is over."""
    ended_by: Ending | None
    """
    Why the match ended, or null while it goes on. If several reasons apply, this is the
    first of `target` (a solo player reached the target score), `round_limit`, `time` and
    `forfeit`. A match whose record is full ends by `round_limit`. A match can end by
    `forfeit` only after someone has left. New values may appear. Known values: `forfeit`,
    `round_limit`, `target`, `time`.
    """
    winners: list[str]
    """The players of rank 1, excluding any who left. Empty until the match is over and won."""
    violation: Violation | None
    """The illegal play at which scoring stopped, if there is one."""
    rounds: list[RoundVerdict]
    """
    A verdict for each round. The list ends just before a round that should not have been
    played.
    """


class SeptJoursReview(Struct, kw_only=True):
    """The rounds and the mistakes of a match of 7 jours."""

    text: str
    """A short summary to show to players, with one line for each."""
    violation: Violation | None
    """The illegal play in the record, if there is one. The review stops there."""
    players: list[SeptJoursPlayerReview]
    """Each player's results, in seating order."""
    mistakes: list[SeptJoursMistake]
    """The mistakes, in the order they were played."""
    rounds: list[BestPlan | None]
    """The review of each round. An entry is null while its round is still open."""


class SeptJoursTable(Struct, kw_only=True):
    """A round, with all that a front end needs to draw it."""

    round: int
    """
    The round's number, counting from 1. After a deal on which nobody bid, the next deal has
    the same number.
    """
    status: Literal["open", "passed", "scored"]
    """
    `open`: the auction or the plan is under way. `scored`: the round is over. `passed`:
    nobody bid, so the round does not count.
    """
    deal: Deal
    """The ring, the pawns and the dice before any move."""
    code: str
    """The deal's code. Players can share it, or type it after `deal`."""
    player: str | None
    """The top bidder, or the solo player. Null if there is neither."""
    bid: int | None
    """The top bid. Null if nobody has bid."""
    passes: list[str]
    """The players who have passed since the last bid."""
    plan_status: Literal["complete", "illegal", "partial", "stuck"]
    """The plan's status, as in `/plans/score`."""
    steps: list[Step]
    """The moves made so far."""
    pawns: Pawns
    """Where the pawns stand now."""
    dice_left: list[int]
    """The unused dice, lowest first."""
    points: int
    """The points of the moves so far. This includes `bonus` once the plan is complete."""
    bonus: int
    """The points that doubling added. It is 0 unless the plan is complete."""
    awards: list[int]
    """The points that each player gained in this round, in seating order."""
    totals: list[int]
    """Each player's points in the match, in seating order."""


class Solution(Struct, kw_only=True):
    """A plan with the highest possible total."""

    best_points: int | None
    """The plan's total. Null if the moves in the request cannot be completed."""
    best_plan: list[Move]
    """The plan's four moves, including those in the request. Empty if there is no plan."""
    violation: Violation | None
    """Why the moves in the request are illegal. Null if they are legal."""


class TurnVerdict(Struct, kw_only=True):
    """The state of a turn."""

    status: Literal["choose", "decide", "finished", "illegal", "roll"]
    """
    The status of the last roll. It is `roll` before the first roll, and `illegal` after a
    violation.
    """
    points: int
    """What the turn scores if it ends now. It is 0 after a violation."""
    dice_to_roll: int
    """How many dice to roll. It is 0 unless the status is `roll`."""
    rolls: list[RollVerdict]
    """
    A verdict for each roll. The list ends with the first roll whose decision is illegal, or
    just before a roll that should not have happened.
    """
    violation: Violation | None
    """Why the turn is illegal. Null if it is legal."""


class AttrepEvent(Struct, kw_only=True):
    """Something that happened in the match."""

    player: str | None
    """The player who acted, or whom the event is about, if any."""
    players: list[str]
    """Everyone whom the event is about: who timed out, who won the match, or else `player`."""
    text: str
    """A sentence to show to players. It may contain their names, so escape it."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of `table`. Null if `table` is null."""
    kind: AttrepEventKind
    """
    The kind of event. New values may appear. Known values: `clashed`, `eliminated`,
    `joined`, `kept`, `left`, `match_ended`, `rolled`, `scored`, `timed_out`.
    """
    dice: list[Face]
    """The dice that were rolled, that clashed, that were eliminated or that were kept."""
    points: int | None
    """The turn's points, if the kind is `scored`."""
    table: AttrepTable | None
    """The table just after the event. Null before the first roll."""


class AttrepReplay(Struct, kw_only=True):
    """The events of one round of Attrep."""

    events: list[AttrepEvent]
    """The events that were told during the round, in order."""
    violation: Violation | None
    """The illegal play in the record, if there is one. The events stop there."""


class AttrepState(Struct, kw_only=True):
    """The state of a match of Attrep after a call."""

    standings: list[Standing]
    """Each player's score, in seating order."""
    rounds_played: int
    """The number of completed rounds."""
    finished: bool
    """True once the match is over."""
    ended_by: Ending | None
    """
    Why the match ended, or null while it goes on. If several reasons apply, this is the
    first of `target` (a solo player reached the target score), `round_limit`, `time` and
    `forfeit`. A match whose record is full ends by `round_limit`. A match can end by
    `forfeit` only after someone has left. New values may appear. Known values: `forfeit`,
    `round_limit`, `target`, `time`.
    """
    winners: list[str]
    """The players of rank 1, excluding any who left. Empty until the match is over and won."""
    violation: Violation | None
    """Why the action was refused, or which rule the record breaks. Null if all is well."""
    intent: Intent | None
    """
    What the player seems to want, when the violation is `not_understood`. `play` means that
    they tried to play, so show the violation's message. The others are requests for your
    front end to handle. Null means chatter, which needs no reply. The field is also null
    with any other violation, or with none. New values may appear. Known values: `help`,
    `hint`, `join`, `leave`, `play`, `rematch`, `review`, `rules`, `scores`, `undo`.
    """
    step: str
    """
    An opaque token for this state of the match, of at most 32 characters. Send it back with
    an action to detect a stale tap. It changes whenever the record does, except when only
    labels change.
    """
    table_text: str
    """The scores and the table as a few lines of text, for any font."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of the table. Null before any dice."""
    commitment: str | None
    """The SHA-256 of the match's secret, in lowercase hex. Null if it has no secret."""
    match: AttrepMatchRequest
    """The updated record. Store it, and send it with the next call."""
    events: list[AttrepEvent]
    """What happened during this call, in order."""
    next: AttrepNext | None
    """Who must act next. Null once nothing more can be played."""
    actions: list[AttrepAction]
    """
    The actions available now, to show as buttons. The phase `roll` offers `roll`. The phase
    `choose` offers one `eliminate` for each option. The phase `decide` offers `stop`, then
    `roll` if it is allowed, then each `keep`.
    """
    guess: AttrepAction | None
    """
    The one legal play that an awaited player's text seems to hold, when the referee is not
    sure enough to make it. `intent` is then `play`, and the violation's message asks about
    it. Otherwise null.
    """
    table: AttrepTable | None
    """The latest roll. Null before the first roll."""


class PlanBatchVerdict(Struct, kw_only=True):
    """The verdicts on a batch of plans."""

    verdicts: list[PlanVerdict]
    """
    One verdict for each request, in order. A verdict's pointers are relative to its own
    request.
    """


class PlayedTurn(Struct, kw_only=True):
    """A turn and its player."""

    player: str
    """The player whose turn it was."""
    turn: TurnVerdict
    """The verdict on the turn."""


class RollBatchVerdict(Struct, kw_only=True):
    """The verdicts on a batch of rolls."""

    verdicts: list[RollVerdict]
    """
    One verdict for each request, in order. A verdict's pointers are relative to its own
    request.
    """


class SeptJoursEvent(Struct, kw_only=True):
    """Something that happened in the match."""

    player: str | None
    """The player who acted, or whom the event is about, if any."""
    players: list[str]
    """Everyone whom the event is about: who timed out, who won the match, or else `player`."""
    text: str
    """A sentence to show to players. It may contain their names, so escape it."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of `table`. Null if `table` is null."""
    kind: SeptJoursEventKind
    """
    The kind of event. New values may appear. Known values: `auction_won`, `bid`,
    `bid_failed`, `conceded`, `dealt`, `doubled`, `joined`, `left`, `match_ended`, `moved`,
    `passed`, `round_passed`, `scored`, `stuck`, `timed_out`.
    """
    dice: list[int]
    """The four dice, if the kind is `dealt`."""
    bid: int | None
    """The bid that was placed, that won, that was made or that failed."""
    step: Step | None
    """The move and its discs, if the kind is `moved`."""
    points: int | None
    """The points of a move, the bonus of doubling, or what the bidder scored."""
    table: SeptJoursTable | None
    """The table just after the event. Null before the first deal."""


class SeptJoursReplay(Struct, kw_only=True):
    """The events of one round of 7 jours."""

    events: list[SeptJoursEvent]
    """The events that were told during the round, in order."""
    violation: Violation | None
    """The illegal play in the record, if there is one. The events stop there."""


class SeptJoursState(Struct, kw_only=True):
    """The state of a match of 7 jours after a call."""

    standings: list[Standing]
    """Each player's score, in seating order."""
    rounds_played: int
    """The number of completed rounds."""
    finished: bool
    """True once the match is over."""
    ended_by: Ending | None
    """
    Why the match ended, or null while it goes on. If several reasons apply, this is the
    first of `target` (a solo player reached the target score), `round_limit`, `time` and
    `forfeit`. A match whose record is full ends by `round_limit`. A match can end by
    `forfeit` only after someone has left. New values may appear. Known values: `forfeit`,
    `round_limit`, `target`, `time`.
    """
    winners: list[str]
    """The players of rank 1, excluding any who left. Empty until the match is over and won."""
    violation: Violation | None
    """Why the action was refused, or which rule the record breaks. Null if all is well."""
    intent: Intent | None
    """
    What the player seems to want, when the violation is `not_understood`. `play` means that
    they tried to play, so show the violation's message. The others are requests for your
    front end to handle. Null means chatter, which needs no reply. The field is also null
    with any other violation, or with none. New values may appear. Known values: `help`,
    `hint`, `join`, `leave`, `play`, `rematch`, `review`, `rules`, `scores`, `undo`.
    """
    step: str
    """
    An opaque token for this state of the match, of at most 32 characters. Send it back with
    an action to detect a stale tap. It changes whenever the record does, except when only
    labels change.
    """
    table_text: str
    """The scores and the table as a few lines of text, for any font."""
    picture_code: str | None
    """The code to give `/pictures` for a picture of the table. Null before any dice."""
    commitment: str | None
    """The SHA-256 of the match's secret, in lowercase hex. Null if it has no secret."""
    match: SeptJoursMatchRequest
    """The updated record. Store it, and send it with the next call."""
    events: list[SeptJoursEvent]
    """What happened during this call, in order."""
    next: SeptJoursNext | None
    """Who must act next. Null once nothing more can be played."""
    actions: list[SeptJoursAction]
    """
    The actions available now, to show as buttons. The phase `deal` offers `deal`. The phase
    `bid` offers the even bids, then `pass`. The phase `move` offers the legal moves, then
    `concede`.
    """
    guess: SeptJoursAction | None
    """
    The one legal play that an awaited player's text seems to hold, when the referee is not
    sure enough to make it. `intent` is then `play`, and the violation's message asks about
    it. Otherwise null.
    """
    table: SeptJoursTable | None
    """The latest round. Null before the first deal."""


class AttrepMatchVerdict(Struct, kw_only=True):
    """The state of a match of Attrep."""

    standings: list[Standing]
    """Each player's score, in seating order."""
    rounds_played: int
    """The number of completed rounds."""
    finished: bool
    """True once the match is over."""
    ended_by: Ending | None
    """
    Why the match ended, or null while it goes on. If several reasons apply, this is the
    first of `target` (a solo player reached the target score), `round_limit`, `time` and
    `forfeit`. A match whose record is full ends by `round_limit`. A match can end by
    `forfeit` only after someone has left. New values may appear. Known values: `forfeit`,
    `round_limit`, `target`, `time`.
    """
    winners: list[str]
    """The players of rank 1, excluding any who left. Empty until the match is over and won."""
    violation: Violation | None
    """The illegal play at which scoring stopped, if there is one."""
    turns: list[PlayedTurn]
    """
    A verdict for each turn. The list ends with the first illegal turn, or just before a
    turn that should not have begun.
    """
    next: NextPlay | None
    """Who must act next. Null once the match is over, or after a violation."""


if not TYPE_CHECKING:  # A later service may send other values.
    AttrepActionKind = str
    AttrepEventKind = str
    ButtonKind = str
    Ending = str
    ErrorCode = str
    GameName = str
    Intent = str
    Level = str
    NewsKind = str
    SeptJoursActionKind = str
    SeptJoursEventKind = str
    Stage = str
    ViolationCode = str
