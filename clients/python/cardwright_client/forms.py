"""One method serves both forms of the client, the blocking one and asyncio's.

It is written as a coroutine. A blocking connection's waits never suspend it, so that form runs it
to its end with no event loop, and the asyncio form hands it to the caller to await.
"""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast, overload

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Blocking:
    """Its methods return their results."""


class Awaited:
    """Its methods return coroutines."""


class Method(Protocol[P, T_co]):
    @overload
    def __get__(self, instance: Blocking, owner: object) -> Callable[P, T_co]: ...
    @overload
    def __get__(
        self, instance: Awaited, owner: object
    ) -> Callable[P, Coroutine[Any, Any, T_co]]: ...
    @overload
    def __get__(self, instance: None, owner: object) -> Callable[..., Any]: ...


def either_form(method: Callable[Concatenate[Any, P], Coroutine[Any, Any, T]]) -> Method[P, T]:
    @wraps(method)
    def call(self: object, /, *args: P.args, **kwargs: P.kwargs) -> object:
        work = method(self, *args, **kwargs)
        return work if isinstance(self, Awaited) else finish(work)

    return cast(Method[P, T], call)


def finish(work: Coroutine[Any, Any, T]) -> T:
    try:
        work.send(None)
    except StopIteration as finished:
        return cast(T, finished.value)
    work.close()
    raise TypeError("This is from an asyncio client: use `await` or `async for`.")
