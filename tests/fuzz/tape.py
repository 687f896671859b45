"""Recording git's output, so that it can be damaged and played back."""

import io
import os
import re
from contextlib import contextmanager
from types import SimpleNamespace

EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"


class Tape:
    """Replaces `Git`. It records the answers of a `real` one, or else plays back `answers`."""

    def __init__(self, answers, real=None):
        self.answers, self._real = answers, real

    def _answer(self, arguments, ask):
        question = " ".join(word for word in arguments if not re.search("[0-9a-f]{40}", word))
        if self._real:
            self.answers[question] = ask()
        return self.answers[question]

    def empty_tree(self):
        return EMPTY_TREE

    def run(self, *arguments, env=None):
        def ask():
            return os.fsencode(self._real.run(*arguments, env=env))

        return os.fsdecode(self._answer(arguments, ask))

    @contextmanager
    def stream(self, *arguments, **options):
        def ask():
            with self._real.stream(*arguments, **options) as output:
                return output.read()

        yield io.BytesIO(self._answer(arguments, ask))

    @contextmanager
    def dialogue(self, *arguments):
        answers = io.BytesIO(self._answer(arguments, lambda: b""))
        if not self._real:
            yield io.BytesIO(), answers
            return
        with self._real.dialogue(*arguments) as (questions, output):

            def record(content):
                self.answers[" ".join(arguments)] += content
                return content

            yield (
                questions,
                SimpleNamespace(
                    read=lambda size: record(output.read(size)),
                    readline=lambda *size: record(output.readline(*size)),
                ),
            )
