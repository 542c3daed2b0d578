"""Choosing a response's language from `Accept-Language`, without a web framework."""

from functools import lru_cache

from arbitre._core.language.catalogs import LANGUAGES


def pick_language(header: bytes) -> str:
    """Pick the supported language with the highest weight (RFC 9110). The default is English."""
    return _favorite(header[:200])  # Truncating bounds the cache's size. Browsers send far less.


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
