"""Sends another revision's conformance cases to today's service: ... DIRECTORY"""

import sys
from pathlib import Path

from arbitre._conformance.cases import load_cases, topics
from arbitre._conformance.report import summary
from arbitre._conformance.runner import run_cases
from arbitre._process import running_service

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    cases = {topic: load_cases(topic, folder) for topic in topics(folder)}
    with running_service() as service:
        results = list(run_cases(service.url, cases))
    print(summary(results))
    sys.exit({result.outcome for result in results} != {"passed"})
