"""The call by which `scripts/engine/cipher.js` answers the engine's questions."""

from collections.abc import Sequence

from itlives.browser.session import Session


def learn(
    session: Session, question: Sequence[str], answer: object = None, failure: str | None = None
) -> None:
    session.web_cipher.learn(question, answer, failure)
