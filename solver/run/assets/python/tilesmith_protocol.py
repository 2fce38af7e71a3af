"""Reads requests and writes replies, as solver/run/protocol.hpp describes them."""

from __future__ import annotations

import os
from typing import Iterator, NamedTuple

REQUESTS, REPLIES = 3, 4


class Request(NamedTuple):
    variant: int
    step_limit: int
    time_ms: int
    output_bytes: int
    errors_kept: int
    forks: int
    with_branches: int
    needs_success: int
    text: bytes


def batches() -> Iterator[list[Request]]:
    """Says that we are ready, and then yields the requests that have arrived whole."""
    reply(b"ready")
    unread = bytearray()
    text = b""
    while more := os.read(REQUESTS, 1 << 20):
        unread += more
        batch = []
        while start := unread.find(b"\n") + 1:
            size, *words = map(int, unread[:start].split())
            if start + size > len(unread):
                break
            if size >= 0:
                text = bytes(unread[start:start + size])
            del unread[:start + max(size, 0)]
            batch.append(Request._make([*words, text]))
        yield batch


def reply(words: bytes, content: bytes = b"") -> None:
    unsent = memoryview(b"%d %s\n%s" % (len(content), words, content))
    while unsent:
        unsent = unsent[os.write(REPLIES, unsent):]
