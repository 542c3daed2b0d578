"""Results as text for a terminal, and as JUnit XML for CI."""

from collections import Counter
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from arbitre._conformance.runner import Result

MARKS = {"passed": ".", "failure": "F", "error": "E", "skipped": "s"}


def summary(results: list[Result]) -> str:
    failures = [
        f"\nFAILED {topic}: {case.description}\n  POST {case.path}\n  " + "\n  ".join(notes)
        for topic, case, outcome, notes, _ in results
        if outcome in ("failure", "error")
    ]
    counts = Counter(result.outcome for result in results)
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    return "\n".join([*failures, f"\n{counts['passed']} passed, {len(failures)} failed{skipped}"])


def junit_xml(results: list[Result]) -> bytes:
    root = Element("testsuites", _totals("arbitre conformance", results))
    for topic, group in groupby(results, lambda result: result.topic):
        of_topic = list(group)
        suite = SubElement(root, "testsuite", _totals(topic, of_topic))
        suite.set("skipped", str(sum(result.outcome == "skipped" for result in of_topic)))
        for _, case, outcome, notes, seconds in of_topic:
            test = SubElement(
                suite, "testcase", classname=topic, name=case.description, time=f"{seconds:.3f}"
            )
            if outcome != "passed":
                SubElement(test, outcome, message=notes[0]).text = "\n".join(notes)
    report: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return report


def _totals(name: str, results: list[Result]) -> dict[str, str]:
    counts = Counter(result.outcome for result in results)
    return {
        "name": name,
        "tests": str(len(results)),
        "failures": str(counts["failure"]),
        "errors": str(counts["error"]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
