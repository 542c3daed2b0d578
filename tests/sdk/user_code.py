"""What a user writes. It must pass strict mypy, and run."""

import asyncio

from arbitre_sdk import AsyncClient, AttrepRules, Client, Move, PlanRequest, Roll, Round

with Client() as client:
    deal = client.sept_jours.draw_deal(seed="2026-12-24")
    first = client.sept_jours.score_plan(deal=deal).legal_moves[0].move
    best = client.sept_jours.solve_deal(deal=deal, moves=[first], rules={"jumping": True})
    client.sept_jours.score_plan(
        deal=deal, moves=[Move(pawn="orange1", die=1, direction="clockwise")]
    )
    client.sept_jours.score_plan(
        deal=deal, moves=[{"pawn": "orange1", "die": 1, "direction": "clockwise"}]
    )
    client.sept_jours.score_plan_batch(requests=[PlanRequest(deal=deal), {"deal": deal}])
    client.sept_jours.score_match(
        players=["Ana"],
        rounds=[Round(deal=deal, moves=best.best_plan), {"deal": deal, "moves": [first]}],
    )
    state = client.sept_jours.play_match(match={"players": ["Ana"]}, secret="s", action="deal")
    assert client.sept_jours.score_match(match=state.match).standings == state.standings


async def follow_advice() -> int:
    rules = AttrepRules(version=2)
    async with AsyncClient() as client:
        rolled = (await client.attrep.draw_roll(rules=rules, seed="a", dice_to_roll=6)).rolled
        best = (await client.attrep.advise_roll(rules=rules, rolled=rolled)).actions[0].decision
        roll = Roll(rolled=rolled, eliminate=best.eliminate, keep=best.keep, then=best.then)
        turn = await client.attrep.score_turn(rules=rules, rolls=[roll])
        verdict = await client.attrep.score_roll(
            rules={"version": 2}, kept=turn.rolls[0].kept[:1], rolled=[5, 1], then=best.then
        )
        return verdict.points


asyncio.run(follow_advice())
