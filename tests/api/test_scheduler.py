"""Which work waits for which, told by events rather than by the clock."""

import asyncio
import threading
from typing import Annotated

import pytest
from msgspec.json import encode

from arbitre._api import problems, scheduler
from arbitre._api.memory import MemoryBudget
from arbitre._wire.operations import operation
from arbitre._wire.structs import Input, doc


class Job(Input, frozen=True):
    """Work of a given cost."""

    name: Annotated[str, doc("One that starts with `stuck` lasts until it is released.")]
    cost: Annotated[float, doc("Milliseconds.")]


class Worker:
    def __init__(self):
        self.begun, self.release = [], threading.Event()

        @operation("/job", Job, example={}, media_type="text/plain", cost=lambda job: job.cost)
        def work(job) -> str:
            self.begun.append(job.name)
            assert not job.name.startswith("stuck") or self.release.wait(20)
            return threading.current_thread().name

        self.operation = work

    def ask(self, name, cost, padding=0):
        body = encode(Job(name, cost)) + b" " * padding
        return asyncio.create_task(scheduler.answer(self.operation, body, "en"))

    async def get_stuck(self, cost, padding=0):
        stuck = self.ask("stuck", cost, padding)
        while "stuck" not in self.begun:
            await asyncio.sleep(0.001)
        return stuck


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.release.set()


@pytest.mark.parametrize(
    ("cost", "padding", "on_the_loop"),
    [(0.1, 0, True), (1, 0, True), (23, 0, False), (0.1, 500_000, False)],
)
def test_only_light_work_is_done_on_the_event_loop(worker, cost, padding, on_the_loop):
    async def scenario():
        return await worker.ask("job", cost, padding)

    assert (asyncio.run(scenario()) == b"MainThread") == on_the_loop


def test_the_loop_goes_round_between_light_jobs(worker):
    async def scenario():
        jobs = [worker.ask("light", 1) for _ in range(200)]
        while not worker.begun:
            await asyncio.sleep(0)
        await worker.ask("probe", 0.1)
        await asyncio.gather(*jobs)

    asyncio.run(scenario())
    assert worker.begun.index("probe") < 30


@pytest.mark.parametrize("padding", [0, 500_000])
@pytest.mark.parametrize(("long", "shorter"), [(2000, [0.1, 0.4, 5, 40]), (10, [0.1, 0.4])])
def test_a_long_job_holds_up_no_shorter_one(worker, long, shorter, padding):
    async def scenario():
        stuck = await worker.get_stuck(long, padding)
        await asyncio.gather(*(worker.ask("short", cost) for cost in shorter))
        assert not stuck.done()
        worker.release.set()
        await stuck

    asyncio.run(scenario())


def test_work_that_is_called_off_is_never_begun(worker):
    async def scenario():
        jobs = [await worker.get_stuck(2000), *(worker.ask("gone", 2000) for _ in range(20))]
        wanted = worker.ask("wanted", 2000)
        await asyncio.sleep(0)
        for job in jobs:
            job.cancel()
        await asyncio.sleep(0)
        worker.release.set()
        await wanted

    asyncio.run(scenario())
    assert worker.begun == ["stuck", "wanted"]


@pytest.mark.parametrize(("limit", "value"), [("MOST_WAITING", 0), ("MOST_SECONDS_WAITING", 0.01)])
def test_a_queue_has_a_bound(worker, monkeypatch, limit, value):
    async def scenario():
        stuck = await worker.get_stuck(2000)
        with monkeypatch.context() as patch:
            patch.setattr(scheduler, limit, value)
            with pytest.raises(problems.RefusedError) as refusal:
                await asyncio.wait_for(worker.ask("refused", 2000), 2)
        worker.release.set()
        assert refusal.value.problem == problems.OVERLOADED
        await asyncio.gather(stuck, worker.ask("later", 2000))

    asyncio.run(scenario())
    assert worker.begun == ["stuck", "later"]


def fits(budget, caller, mebibytes):
    try:
        budget.reserve(caller, int(mebibytes * 2**20))
    except problems.RefusedError:
        return False
    return True


def test_large_requests_leave_memory_for_smaller_ones():
    budget = MemoryBudget(mebibytes=8)
    assert [fits(budget, caller, 1) for caller in range(8)] == [True] * 7 + [False]
    assert fits(budget, "small", 0.5)
    assert fits(budget, 0, 0)
    assert not fits(budget, "large", 1)
    assert fits(budget, "small", 1)


def test_a_caller_who_is_alone_may_exceed_the_budget():
    assert fits(MemoryBudget(mebibytes=1), "alone", 2)
