"""Sends another revision's conformance cases to today's service: ... DIRECTORY"""

import sys
from pathlib import Path

from arbitre._conformance.cases import load_cases, topics
from arbitre._conformance.report import summary
from arbitre._conformance.runner import run_cases
from arbitre._process import running_service

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with running_service() as service:
        results = {
            topic: list(run_cases(service.url, load_cases(topic, folder)))
            for topic in topics(folder)
        }
    print(summary(results))
    sys.exit(not results or any(case.differences for each in results.values() for case in each))
