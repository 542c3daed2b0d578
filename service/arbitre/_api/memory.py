from arbitre._api import problems

_ALWAYS_FITS = 8 * 1024  # Ordinary requests and health probes are never refused.


class MemoryBudget:
    """Bounds what callers can make a worker hold. Each may reserve half of what is free.

    When memory is short, large requests are therefore refused first. A caller who is alone may
    reserve any amount, because the largest answer could otherwise never be sent.
    """

    def __init__(self, mebibytes: int) -> None:
        self._free = mebibytes << 20
        self._reserved: dict[object, int] = {}

    def reserve(self, caller: object, size: int) -> None:
        """Set the caller's reservation to `size` bytes, or refuse the request with a 503."""
        self._free += self._reserved.pop(caller, 0)
        if size > _ALWAYS_FITS:
            if self._reserved and 2 * size > self._free:
                raise problems.RefusedError(problems.OVERLOADED)
            self._reserved[caller] = size
            self._free -= size
