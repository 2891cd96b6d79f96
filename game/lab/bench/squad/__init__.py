"""The squad's benchmarks."""

from game.content import Content

CONTENT = Content()  # the benchmark measures what is shipped
