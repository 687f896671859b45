"""Downloading from a server that is not trusted to answer quickly or briefly."""

from concurrent.futures import Future
from threading import Thread

from itlives.ledger.errors import CommandError


class FetchError(CommandError):
    """A download failed. The message continues a sentence that begins with the address."""


def fetch(url: str, timeout: float, max_bytes: int) -> bytes:
    """Return the content at `url`, or raise `FetchError` after at most `timeout` seconds.

    It uses a thread, because a server that sends a byte at a time never trips a socket's timeout.
    """
    import requests  # It is slow to import, and most commands download nothing.

    result = Future[bytes]()

    def download() -> bytes:
        with requests.get(url, timeout=timeout, stream=True) as response:
            if response.status_code != 200:
                raise FetchError(f"answered {response.status_code}")
            content = bytearray()
            for chunk in response.iter_content(1 << 16):
                content += chunk
                if len(content) > max_bytes:
                    raise FetchError("sent far too much")
            return bytes(content)

    def run() -> None:
        try:
            result.set_result(download())
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return result.result(timeout)
    except (TimeoutError, requests.Timeout):
        raise FetchError(f"did not answer within {timeout:g} s") from None
    except ValueError:
        raise FetchError("is not an http or https address") from None
    except requests.RequestException:
        raise FetchError("could not be reached") from None
