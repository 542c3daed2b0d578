"""Explaining why a body is not JSON. The body may contain a seed, so it is never quoted."""

import re

_GZIP = b"\x1f\x8b"
# JavaScript writes this when a string is cut inside an emoji. msgspec reports it as truncated.
_HALF_A_PAIR = re.compile(rb"(?<!\\)(?:\\\\)*+\\u[dD][89abAB][0-9a-fA-F]{2}(?!\\u)")
_GLANCE = 64  # This many characters are enough to tell one mistake from another.
_PYTHON = "as in a Python literal; use json.dumps rather than str"
_SEND_JSON = "send the JSON object itself"

# Causes, by how the body starts. In both tables, the first pattern that matches wins.
_FORMATS = {
    r"--": f"it is a multipart form; {_SEND_JSON}",
    r"%7[Bb]|[\w.%+\[\]-]+=[^=]": f"it is form-encoded (URL-encoded); {_SEND_JSON}",
    r"\[object Object\]": "it is a JavaScript object turned into text; use JSON.stringify",
    r"@": "it looks like a file name; send the file's content",
    r"'\{": f"it is wrapped in single quotes, which cmd.exe does not remove; {_SEND_JSON}",
}

# Causes, by the text at which the decoder stopped.
_MISTAKES = {
    r"```|~~~": "it has a Markdown code fence{at}; remove the fence",
    r"//|/\*|#": "it has a comment{at}, which JSON does not allow",
    r"NaN|-?Infinity": "it has NaN or Infinity{at}; send a number, or leave the field out",
    r"True|False|None": f"it has True, False or None{{at}}, {_PYTHON}",
    r"b?'": f"it has single quotes{{at}}, {_PYTHON}",
    r"[\u2018-\u201f«»]": "it has curly quotes{at}; JSON needs plain double quotes",
    r'\\+"': "its quotes are escaped with backslashes{at}; remove those",
    r"[\r\n\t]": "a string holds a raw line break or tab{at}",
    r"\xa0": "it has a no-break space (U+00A0){at} outside a string",
    r"[A-Za-z_]\w*\s*:": "a key has no quotes{at}; put it in double quotes",
}


def what_is_wrong(body: bytes, error: Exception) -> str:
    """Write a sentence about a body that the JSON decoder refused with `error`."""
    if not body.strip():
        return "The body is empty; send a JSON object."
    if body.startswith(_GZIP):
        return "The body is compressed with gzip; send it uncompressed."
    try:
        text = body.decode()
    except UnicodeDecodeError:
        return "The body is not UTF-8; send uncompressed JSON, encoded as UTF-8."
    if "\0" in text:
        return "The body has NUL bytes, as UTF-16 does; encode it as UTF-8."
    cause = str(error).removeprefix("JSON is malformed: ")
    cause = _first_match(_FORMATS, text.lstrip()) or _mistake(body, cause) or cause
    if cause.startswith("trailing characters"):
        cause += "; send one JSON object and nothing after it"
    return f"The body is not valid JSON: {cause}."


def _mistake(body: bytes, cause: str) -> str | None:
    if not (position := re.search(r" \(byte (\d+)\)", cause)):
        return "an escape holds half a surrogate pair" if _HALF_A_PAIR.search(body) else None
    # After a complete document, msgspec reports the byte that follows the first extra one.
    start = int(position[1]) - cause.startswith("trailing characters")
    rest = body[start : start + _GLANCE].decode(errors="ignore")
    if found := _first_match(_MISTAKES, rest):
        return found.format(at=f" (byte {start})")
    return "it has a Markdown code fence; remove the fence" if b"\n```" in body else None


def _first_match(causes: dict[str, str], text: str) -> str | None:
    return next((causes[start] for start in causes if re.match(start, text[:_GLANCE])), None)
