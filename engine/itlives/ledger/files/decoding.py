"""Decoding a Move file from UTF-8 or UTF-16."""

import codecs
import re

from itlives.rules import limits
from itlives.rules.refusal import Refusal

_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_RESAVE = "Save the Move as plain text in UTF-8."


def decode(content: bytes) -> str:
    """Return the file's text with every line ending as a line feed, or raise a `Refusal`."""
    if len(content) > limits.FILE_BYTES:
        reason = f"The file is over {limits.FILE_BYTES // 1024} KiB. Split it or shorten it."
        raise Refusal("file-too-large", reason, line=1)
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if utf16 else "utf-8"
    try:
        text = _LINE_END.sub("\n", content.decode(encoding))
    except UnicodeDecodeError as error:
        before = _LINE_END.sub("\n", content[: error.start].decode(encoding, "replace"))
        reason = f"This line is not {encoding.upper()} text. {_RESAVE}"
        raise Refusal("bad-encoding", reason, line=before.count("\n") + 1) from None
    if control := _CONTROL.search(text):
        reason = f"This line holds the control character U+{ord(control[0]):04X}. {_RESAVE}"
        raise Refusal("bad-encoding", reason, line=text.count("\n", 0, control.start()) + 1)
    return text
