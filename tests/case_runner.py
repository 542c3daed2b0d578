"""Runs the conformance cases on the games directly."""

import json

import msgspec

from arbitre import RequestError
from arbitre._api.problems import problem_for
from arbitre._api.routes import ROUTES
from arbitre._conformance.cases import differences, load_cases, topics

# A case is a POST; pictures have tests of their own.
OPERATIONS = {route.path: route.operation for route in ROUTES if route.operation.method == "POST"}
CASES = {f"{topic}: {case.description}": case for topic in topics() for case in load_cases(topic)}


def answer(case):
    try:
        operation = OPERATIONS[case.path]
        reply = operation.run(operation.parse(json.dumps(case.request).encode()))
    except RequestError as error:
        reply = problem_for(error)
    return json.loads(msgspec.json.encode(reply))


def failures(case):
    return list(differences(case.expect, answer(case)))
