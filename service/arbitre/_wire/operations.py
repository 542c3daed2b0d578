"""An operation: one function of a game, and all that the API needs to know about it."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar, get_type_hints, overload

import msgspec

from arbitre._wire.arguments import checked
from arbitre._wire.decoder import decode
from arbitre._wire.errors import RequestError

Fields = ParamSpec("Fields")
Request = TypeVar("Request")
Verdict = TypeVar("Verdict")

Example = Mapping[str, object]

JSON = "application/json"


@dataclass(eq=False, repr=False)
class Operation(Generic[Fields, Verdict]):
    """A callable that takes a request's fields as keyword arguments, and validates them.

    `parse` validates a body, as the service does. `run` is the undecorated function, which trusts
    its request's types.
    """

    run: Callable[[Any], Verdict]
    request_type: Callable[Fields, Any]
    path: str
    example: Example
    mistakes: Sequence[Example | bytes]
    takes_state: bool
    media_type: str
    cost: Callable[[Any], float]

    def __post_init__(self) -> None:
        update_wrapper(self, self.run)
        self.__name__: str = self.run.__name__
        self.verdict_type = get_type_hints(self.run)["return"]
        self.__signature__ = inspect.signature(self.request_type)
        self._decoder = msgspec.json.Decoder(self.request_type)

        in_path = re.findall(r"{(\w+)}", self.path)
        self.method = "GET" if in_path else "POST"
        if in_path and in_path != list(self.__signature__.parameters):
            raise TypeError(f"{self.__name__}: the path must hold every field, or none")
        if (self.media_type == JSON) == (self.verdict_type in (str, bytes)):
            raise TypeError(f"{self.__name__}: set media_type for text or bytes, and only then")

    def __call__(self, *args: Fields.args, **kwargs: Fields.kwargs) -> Verdict:
        return self.run(checked(self.request_type(*args, **kwargs)))

    def __reduce__(self) -> str:
        return self.__name__  # Pickled by name, as a function is.

    def parse(self, body: bytes) -> Any:
        """Return the typed request, or raise a `RequestError` that says what is wrong."""
        return decode(body, self._decoder)

    def run_each(self, requests: Iterable[object]) -> list[Verdict]:
        """Run a batch. A mistake in any request fails the whole batch."""
        verdicts: list[Verdict] = []
        try:
            for request in requests:
                verdicts.append(self.run(request))
        except RequestError as error:
            code, pointer, cause = error.args
            raise RequestError(code, f"/requests/{len(verdicts)}{pointer}", cause) from None
        return verdicts

    def encode(self, verdict: Verdict) -> bytes:
        if isinstance(verdict, bytes):
            return verdict
        return verdict.encode() if isinstance(verdict, str) else msgspec.json.encode(verdict)


class RecordOperation(Operation[Fields, Verdict]):
    """An operation whose request is a match's record. It also takes that record as `match=`."""

    def __init__(self, declared: Operation[Fields, Verdict]) -> None:
        vars(self).update(vars(declared))

    @overload
    def __call__(self, *args: Fields.args, **kwargs: Fields.kwargs) -> Verdict: ...
    @overload
    def __call__(self, *, match: object) -> Verdict: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Verdict:
        if "match" not in kwargs:
            return super().__call__(*args, **kwargs)
        if args or len(kwargs) > 1:
            raise TypeError(f"{self.__name__} takes either match or a record's fields, not both")
        return self.run(checked(kwargs["match"], self._decoder))


def operation(
    path: str,
    request_type: Callable[Fields, Request],
    *,
    example: Example,
    mistakes: Sequence[Example | bytes] = (),
    takes_state: bool = True,
    media_type: str = JSON,
    cost: Callable[[Request], float] = lambda _: 0.1,
) -> Callable[[Callable[[Request], Verdict]], Operation[Fields, Verdict]]:
    """Declare a pure function as an operation. Its docstring is the operation's reference.

    Args:
        path: Under the game's prefix. One with `{fields}` is a GET, whose answer may be cached for
            good; any other is a POST.
        request_type: The Struct whose fields are the body's, or the path's.
        example: A request for the reference. Its answer is computed, so it cannot go stale.
        mistakes: Requests that are refused, to show their errors in the reference.
        takes_state: A request can fit the schema and still be a state that no game reaches.
        media_type: Of the answer, for a function that returns text or bytes.
        cost: Roughly how many milliseconds a request can take, told at a glance. It is asked
            before any check but the schema's, so it must not raise.
    """
    return lambda run: Operation(
        run, request_type, path, example, mistakes, takes_state, media_type, cost
    )
