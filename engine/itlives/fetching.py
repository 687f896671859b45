"""Reading an address whose server is not trusted to be quick or brief."""

from concurrent.futures import Future
from threading import Thread

import requests

from itlives.errors import UnusableError


class FetchError(UnusableError):
    """Its text ends a sentence that begins with the address."""


def fetch(url: str, seconds: float, most_bytes: int) -> bytes:
    """In a thread, since a server that drips its answer never trips a socket's time-out."""
    answer = Future[bytes]()

    def work() -> None:
        try:
            answer.set_result(_read(url, seconds, most_bytes))
        except Exception as error:
            answer.set_exception(error)

    Thread(target=work, daemon=True).start()
    try:
        return answer.result(seconds)
    except (TimeoutError, requests.Timeout):
        raise FetchError(f"did not answer within {seconds:g} s") from None
    except ValueError:
        raise FetchError("is not an http or https address") from None
    except requests.RequestException:
        raise FetchError("could not be reached") from None


def _read(url: str, seconds: float, most_bytes: int) -> bytes:
    with requests.get(url, timeout=seconds, stream=True) as reply:
        if reply.status_code != 200:
            raise FetchError(f"answered {reply.status_code}")
        content = bytearray()
        for chunk in reply.iter_content(1 << 16):
            content += chunk
            if len(content) > most_bytes:
                raise FetchError("sent far too much")
        return bytes(content)
