"""The one error that is the user's to mend."""


class BadInput(Exception):
    """A file, name or option cannot be used. The message is one line that names the cause."""
