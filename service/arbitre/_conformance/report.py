"""Results by topic, as text for a terminal and as JUnit XML for CI."""

from xml.etree.ElementTree import Element, SubElement, tostring

from arbitre._conformance.runner import Result


def summary(results: dict[str, list[Result]]) -> str:
    failures = [
        f"\nFAILED {topic}: {case.description}\n  POST {case.path}\n  " + "\n  ".join(differences)
        for topic, each in results.items()
        for case, differences, _ in each
        if differences
    ]
    passed = sum(len(each) for each in results.values()) - len(failures)
    return "\n".join([*failures, f"\n{passed} passed, {len(failures)} failed"])


def junit_xml(results: dict[str, list[Result]]) -> bytes:
    everything = [result for each in results.values() for result in each]
    root = Element("testsuites", _totals("arbitre conformance", everything))
    for topic, each in results.items():
        suite = SubElement(root, "testsuite", _totals(topic, each))
        for case, differences, seconds in each:
            test = SubElement(
                suite, "testcase", classname=topic, name=case.description, time=f"{seconds:.3f}"
            )
            if differences:
                SubElement(test, "failure", message=differences[0]).text = "\n".join(differences)
    report: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return report


def _totals(name: str, results: list[Result]) -> dict[str, str]:
    failures = sum(bool(result.differences) for result in results)
    return {"name": name, "tests": str(len(results)), "failures": str(failures)}
