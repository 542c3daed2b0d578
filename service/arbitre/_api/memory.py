from arbitre._api import problems

_ALWAYS_FITS = 8 * 1024  # An ordinary request, or a probe, is never refused.


class MemoryBudget:
    """Bytes that all callers share. A caller may take half of what the others leave.

    So when memory is short, large requests are refused first. A caller who is alone may take any
    amount, because the largest answer could otherwise never be sent.
    """

    def __init__(self, mebibytes: int) -> None:
        self._free = mebibytes << 20
        self._reserved: dict[object, int] = {}

    def reserve(self, caller: object, size: int) -> None:
        """Hold `size` bytes in place of what `caller` held before, or refuse it with a 503."""
        self._free += self._reserved.pop(caller, 0)
        if size > _ALWAYS_FITS:
            if self._reserved and 2 * size > self._free:
                raise problems.RefusedError(problems.OVERLOADED)
            self._reserved[caller] = size
            self._free -= size
