"""No test may reach Discord, or anything else beyond this machine."""

import socket

_THIS_MACHINE = {None, "localhost", "127.0.0.1", "::1"}


def stay_on_this_machine():
    """Every address that discord.py knows is a name, and from now on no name resolves."""
    resolve = socket.getaddrinfo

    def resolve_locally(host, *arguments, **options):
        if host not in _THIS_MACHINE:
            raise RuntimeError(f"A test tried to reach {host}")
        return resolve(host, *arguments, **options)

    socket.getaddrinfo = resolve_locally
