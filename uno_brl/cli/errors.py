"""How a command gives up. The message is one line with the cause and the cure."""


class Failure(Exception):
    """The command could not do its job."""

    status = 1


class UsageError(Failure):
    """The command line is wrong."""

    status = 2
