"""Compression whose decompression is checked, and cannot run away."""

import zlib

LEVEL = 3  # most of the saving for a third of the time


def compress(data: bytes, limit: int) -> bytes:
    """Compress `data`. ValueError if `decompress` would refuse it."""
    _check_size(data, limit)
    return zlib.compress(data, LEVEL)


def decompress(compressed: bytes, limit: int) -> bytes:
    """What `compress` was given. ValueError if it is damaged, or longer than `limit` bytes."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(compressed, limit + 1)
    except zlib.error as error:
        raise ValueError("it is damaged") from error
    _check_size(data, limit)
    if not stream.eof:
        raise ValueError("it is cut short")
    return data


def _check_size(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise ValueError(f"it holds more than the limit of {limit // 2**20} MB")
