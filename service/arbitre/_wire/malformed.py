"""Saying what a body is, when it is not JSON. It may hold a seed, so none of it is quoted."""

import codecs
import re
import zlib

_COMPRESSIONS = {
    b"\x1f\x8b": "gzip",
    b"\x28\xb5\x2f\xfd": "zstd",
    b"BZh": "bzip2",
    b"\xfd7zXZ": "xz",
    b"PK\x03\x04": "zip",
    b"\x04\x22\x4d\x18": "LZ4",
}
_GLANCE = 4096
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_OPENING = re.compile(rb'\s*(?:\[|\{\s*["}])')
_HALF_A_PAIR = re.compile(rb"(?<!\\)(?:\\\\)*+\\u[dD][89abAB][0-9a-fA-F]{2}(?!\\u)")
# A few at a time, because a match holds the interpreter, and so every other caller.
_JSON_TOKENS = re.compile(
    rb"""(?: [ \t\r\n{}\[\]:,]++
           | "(?:[^"\\\x00-\x1f]++|\\.)*+"
           | (?:-?\d[\d.eE+-]*+|true|false|null)\b
         ){1,2000}+""",
    re.VERBOSE,
)

_SEND_JSON = "send the JSON object itself"
_PYTHON = "as in a Python literal; use json.dumps rather than str"
_DOUBLE_QUOTES = "JSON needs plain double quotes"

# By how the body starts. The first that matches counts, here and below.
_FORMATS = {
    r"`|~~~|(?![{\[]|/[/*]).*?```": "it is in a Markdown code fence; remove the backticks",
    r"--.*?(?i:content-disposition)": f"it is a multipart form; {_SEND_JSON}",
    r"(?:eyJ|ew[o0])[\w+/=\s-]+\Z": f"it is base64; {_SEND_JSON}",
    r"%7[Bb]|[\w.%+\[\]-]+=(?!\s)": f"it is form-encoded (URL-encoded); {_SEND_JSON}",
    r"<(?!!--)": f"it is XML or HTML; {_SEND_JSON}",
    r"\[object Object\]": "it is a JavaScript object turned into text; use JSON.stringify",
    r"@": "it looks like a file's name; send the file's content",
    r"'\{": f"it is in single quotes, which cmd.exe passes on; {_SEND_JSON}",
    r"b['\"]": f"it is a Python literal of bytes; {_SEND_JSON}",
    r'---|\w+:\s++(?!\{")': f"it looks like YAML; {_SEND_JSON}",
}

# By the first thing that is no token of JSON.
_STRANGERS = {
    r"`": "it has a Markdown code fence{at}; remove the backticks",
    r"//|/\*|#|<!--": "it has a comment{at}, which JSON does not allow",
    r"[+-]?(?i:nan)\b": "it has NaN{at}; send a number, or leave the field out",
    r"[+-]?(?i:inf|infinity)\b": "it has Infinity{at}; send a number, or leave the field out",
    r"undefined\b": "it has JavaScript's undefined{at}; leave the field out",
    r"(?:True|False|None)\b": f"it has True, False or None{{at}}, {_PYTHON}",
    r"[ub]?'": f"it has single quotes{{at}}, {_PYTHON}, as {_DOUBLE_QUOTES}",
    r"\(|[A-Za-z_][\w.]*\(": f"it has a tuple or a call{{at}}, {_PYTHON}",
    r"[\u2018-\u201f«»]": f"it has typographic (curly) quotes{{at}}; {_DOUBLE_QUOTES}",
    r'\\+"': "its quotes are escaped with backslashes{at}; remove those",
    r"&(?:quot|#34|#x22);": "its quotes are escaped for HTML{at}; send them as they are",
    r'"(?:[^"\\]|\\.)*?[\x00-\x1f]': (
        "a string{at} is not closed, or holds a raw line break or control character"
    ),
    r"[A-Za-z_]\w*\s*:": "a key has no quotes{at}, as in JavaScript; put it in double quotes",
    r"[^\W\d]": "it has text outside double quotes{at}",
    r"[^ -~]": "it has the character U+{code:04X}{at} outside a string",
}


def what_is_wrong(body: bytes, error: Exception) -> str:
    """A sentence about a body that the JSON decoder refused with `error`."""
    if not body.strip():
        return "The body is empty; send a JSON object."
    if compression := _compression(body):
        return f"The body is compressed with {compression}; send it uncompressed."
    if _is_binary(body):
        return (
            "The body is binary, perhaps compressed with Brotli; send uncompressed JSON in UTF-8."
        )
    if not _is_utf8(body):
        return "The body is not UTF-8; encode it as UTF-8."
    cause = _near_miss(body) or str(error).removeprefix("JSON is malformed: ")
    if "trailing characters" in cause:
        cause += "; send one JSON object and nothing after it"
    return f"The body is not valid JSON: {cause}."


def _compression(body: bytes) -> str | None:
    for magic, name in _COMPRESSIONS.items():
        if body.startswith(magic):
            return name
    for header in (zlib.MAX_WBITS, -zlib.MAX_WBITS):  # With zlib's header, and without.
        try:
            if _OPENING.match(zlib.decompressobj(header).decompress(body[:_GLANCE], 64)):
                return "deflate (zlib)"
        except zlib.error:
            continue
    return None


def _is_binary(body: bytes) -> bool:
    is_text = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or _is_wide(body)
    return not (is_text or _OPENING.match(body)) and bool(_CONTROL.search(body, 0, _GLANCE))


def _is_wide(body: bytes) -> bool:
    """UTF-16 and UTF-32 without a byte order mark have NULs between letters."""
    return body[0:4:2] == b"\0\0" or body[1:4:2] == b"\0\0" or body.startswith(b"\0\0")


def _is_utf8(body: bytes) -> bool:
    try:
        body.decode()
    except UnicodeDecodeError:
        return False
    return not _is_wide(body)


def _near_miss(body: bytes) -> str | None:
    if found := _first_match(_FORMATS, _glance(body.lstrip())):
        return found
    end = 0
    while tokens := _JSON_TOKENS.match(body, end):
        end = tokens.end()
    rest = _glance(body[end:])
    if found := _first_match(_STRANGERS, rest):
        return found.format(at=f" (byte {end})", code=ord(rest[0]))
    return "an escape holds half a surrogate pair" if _HALF_A_PAIR.search(body) else None


def _glance(text: bytes) -> str:
    return text[:_GLANCE].decode(errors="ignore")  # The cut may fall within a character.


def _first_match(causes: dict[str, str], text: str) -> str | None:
    return next((causes[start] for start in causes if re.match(start, text, re.DOTALL)), None)
