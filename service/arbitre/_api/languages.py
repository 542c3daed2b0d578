"""The language of an answer, chosen from `Accept-Language`. This needs no web framework."""

from functools import lru_cache

from arbitre._core.catalogs import LANGUAGES


def pick_language(header: bytes) -> str:
    """The caller's favorite of our languages, by the weights of RFC 9110. English by default."""
    return _favorite(header[:200])  # A browser sends far less. The cut bounds the cache's size.


@lru_cache(maxsize=256)
def _favorite(header: bytes) -> str:
    weights: dict[str, float] = {}
    for entry in "".join(header.decode("latin-1").lower().split()).split(","):
        tag, _, weight = entry.partition(";q=")
        language = tag.replace("_", "-").partition("-")[0]
        try:
            weights[language] = max(float(weight or 1), weights.get(language, 0))
        except ValueError:
            continue
    for language in LANGUAGES:
        weights.setdefault(language, weights.get("*", 0))
    acceptable = [language for language in weights if language in LANGUAGES and weights[language]]
    return max(acceptable, key=weights.__getitem__, default="en")
