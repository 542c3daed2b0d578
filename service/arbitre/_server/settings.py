"""What a host can set. The command line gives each a flag and an environment variable."""

from dataclasses import dataclass

ANY_ORIGIN = "*"


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    cors_origins: tuple[str, ...] = (ANY_ORIGIN,)
    body_timeout: float = 10
    keep_alive: int = 75
    drain_delay: int = 0
    access_log: bool = False
    log_level: str = "info"

    @property
    def seconds_to_finish(self) -> int:
        """For the requests in flight at shutdown: their body may still be on its way."""
        return int(self.body_timeout) + 5
