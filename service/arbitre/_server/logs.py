"""Logs as JSON lines on standard error."""

import json
import logging
from datetime import UTC, datetime


class JsonLines(logging.Formatter):
    """Writes each record as one JSON object. `extra={"fields": {...}}` adds fields to it."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name.removesuffix(".error"),  # uvicorn.error logs good news too.
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json(level: str, logger_name: str | None = None) -> None:
    """Set up one logger and those below it. The default is the root, and so every logger."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logger = logging.getLogger(logger_name)
    logger.addHandler(handler)
    logger.setLevel(level.upper())
    logger.propagate = False
    # Whatever the level, the address is announced and the access log obeys its own setting.
    for name in ("arbitre.start", "arbitre.access"):
        logging.getLogger(name).setLevel(logging.INFO)
