"""Starts a server, or opens the browser on the one that is running. It decides before Streamlit loads."""

import socket
import webbrowser
from contextlib import suppress

import click

from truehue.errors import InputError
from truehue.game.model import Game
from truehue.game.stage import for_reveal
from truehue.storage.folder import Folder
from truehue.words import _
from truehue_dashboard.startup import single_instance
from truehue_dashboard.startup.host_check import ADDRESS, address

_USUAL_PORTS = range(8501, 8601)


def start(
    folder: Folder, game: Game | None, port: int | None, *, browser: bool, language: str | None
) -> None:
    """Serve until stopped, unless a server is running already. A `game` is saved and opened."""
    single_instance.wait_for_one_that_quits(folder)
    try:
        listener = listen(port)
    except InputError:
        if not (port and single_instance.is_running_on(folder, port)):
            raise
        _open_running_server(port, _save_for_reveal(folder, game), browser=browser)
        return
    with listener, single_instance.claimed(folder, listener.getsockname()[1]) as other:
        if other and not port:
            _open_running_server(other, _save_for_reveal(folder, game), browser=browser)
        else:
            from truehue_dashboard.startup.server import run

            run(listener, folder, _save_for_reveal(folder, game), browser=browser, language=language)


def _save_for_reveal(folder: Folder, game: Game | None) -> str | None:
    return folder.add(*for_reveal(game)) if game else None


def _open_running_server(port: int, game_id: str | None, *, browser: bool) -> None:
    click.echo(_("truehue is at {url}", url=address(port, game_id)))
    if browser:
        webbrowser.open(address(port, game_id) + ("" if game_id else "?screen=home"))


def listen(port: int | None) -> socket.socket:
    """A socket on that port, or else on the first usual one that is free."""
    for candidate in [port] if port else _USUAL_PORTS:
        with suppress(OSError):
            listener = socket.create_server((ADDRESS, candidate))
            # Connections inherit this. Without it, Nagle's algorithm can hold a card back for 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    if port:
        raise InputError(
            _("Port {port} is in use or closed to truehue. Choose another, or drop --port.", port=port)
        )
    first, last = _USUAL_PORTS[0], _USUAL_PORTS[-1]
    raise InputError(
        _("Ports {first} to {last} are all in use. Choose another with --port.", first=first, last=last)
    )
