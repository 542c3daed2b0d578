"""Chromium, and a static host for it to visit."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.system.tools import nginx

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@contextmanager
def chromium(name="chromium"):
    program = shutil.which(name)
    assert program, f"install {name}"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@contextmanager
def static_host(directory, files):
    """Serves the folder `files` under a path, and yields its URL. It logs in `directory`.

    Like an old host, it compresses but knows few media types: neither .mjs nor .wasm.
    """
    site = f"""server {{
        listen 127.0.0.1:PORT;
        types {{ text/html html; text/css css; text/javascript js; image/svg+xml svg; }}
        default_type application/octet-stream;
        gzip on; gzip_types *;
        access_log access.log sizes;
        location /some/path/ {{ alias {files}/; }}
    }}"""
    with nginx(directory, "log_format sizes '$uri $bytes_sent';" + site) as url:
        yield f"{url}/some/path/"


def bytes_sent(directory):
    """What the static host has sent so far, as (file name, bytes with the headers)."""
    lines = (directory / "access.log").read_text().splitlines()
    return [(path.rpartition("/")[2], int(size)) for path, size in map(str.split, lines)]
