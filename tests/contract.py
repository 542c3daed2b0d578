"""The committed OpenAPI document, for tests that go through its parts."""

import json

from tests.samples import ROOT

COMMITTED = (ROOT / "openapi/openapi.json").read_bytes()
DOCUMENT = json.loads(COMMITTED)
COMPONENTS = DOCUMENT["components"]
OPERATIONS = {path: item["post"] for path, item in DOCUMENT["paths"].items() if "post" in item}


def known_values(open_set):
    return set(COMPONENTS["schemas"][open_set]["x-extensible-enum"])
