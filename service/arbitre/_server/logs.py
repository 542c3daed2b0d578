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
            "logger": record.name.removesuffix(".error"),  # uvicorn.error is not only for errors.
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json(level: str, logger_name: str | None = None) -> None:
    """Configure a logger and its children. The default is the root logger."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logger = logging.getLogger(logger_name)
    logger.addHandler(handler)
    logger.setLevel(level.upper())
    logger.propagate = False
    # These two ignore the level: the address is always logged, and the access log has a setting.
    for name in ("arbitre.start", "arbitre.access"):
        logging.getLogger(name).setLevel(logging.INFO)
