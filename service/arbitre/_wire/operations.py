"""One function of a game, callable with Python arguments or with the bytes of a request."""

import inspect
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar, get_type_hints

import msgspec

from arbitre._wire.decoding import decode
from arbitre._wire.errors import RequestError, nested

Fields = ParamSpec("Fields")
Request = TypeVar("Request")
Verdict = TypeVar("Verdict")


class Operation(Generic[Fields, Verdict]):
    """Takes a request's fields as keyword arguments, and checks them as the service does."""

    __name__: str

    def __init__(self, request_type: Callable[Fields, Any], judge: Callable[[Any], Verdict]):
        update_wrapper(self, judge)
        self.judge = judge
        self.request_type = request_type
        self.verdict_type = get_type_hints(judge)["return"]
        self.__signature__ = inspect.signature(request_type)
        self._decoder = msgspec.json.Decoder(request_type)

    def __call__(self, *args: Fields.args, **kwargs: Fields.kwargs) -> Verdict:
        # Building a Struct checks nothing, so the request goes through JSON like any other. The
        # standard encoder is used because msgspec's would turn bytes into text, and NaN into null.
        request = self.request_type(*args, **kwargs)
        try:
            body = json.dumps(msgspec.to_builtins(request, builtin_types=[bytes], enc_hook=_plain))
        except TypeError as error:
            raise RequestError("invalid_request", None, f"{error}.") from None
        return self.answer(body.encode())

    def __reduce__(self) -> str:
        return self.__name__  # Pickled by name, as a function is.

    def answer(self, body: bytes) -> Verdict:
        return self.judge(decode(body, self._decoder))

    def judge_each(self, requests: Iterable[object]) -> list[Verdict]:
        """Judge a batch, which one mistake fails whole."""
        verdicts: list[Verdict] = []
        try:
            for request in requests:
                verdicts.append(self.judge(request))
        except RequestError as error:
            raise nested(error, f"/requests/{len(verdicts)}") from None
        return verdicts


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, str):
        return list(value)
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")


def operation(
    request_type: Callable[Fields, Request],
) -> Callable[[Callable[[Request], Verdict]], Operation[Fields, Verdict]]:
    """Make an operation of a pure function. Its docstring is the operation's reference."""
    return lambda judge: Operation(request_type, judge)
