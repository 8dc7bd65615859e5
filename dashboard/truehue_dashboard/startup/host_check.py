"""Middleware that refuses requests from any page but the server's own."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from truehue.words import _

ADDRESS = "127.0.0.1"
_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: ws://127.0.0.1:* ws://localhost:*; "
    "frame-ancestors 'none'"
)


def address(port: int, game_id: str | None) -> str:
    return f"http://{ADDRESS}:{port}/" + (f"?game={game_id}" if game_id else "")


class HostCheck:
    """Refuses another Host or Origin, and tells the browser to ask for nothing elsewhere.

    Streamlit checks the Host of WebSockets only, and answers a foreign Origin by looking up this
    machine's public address.
    """

    def __init__(self, app: ASGIApp, hosts: list[str]) -> None:
        self.app, self.hosts = app, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _POLICY
            await send(message)

        if scope["type"] == "lifespan" or self._is_ours(Headers(scope=scope)):
            await self.app(scope, receive, send_with_policy)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = PlainTextResponse(_("truehue answers only at {address}.", address=ADDRESS), 403)
            await refusal(scope, receive, send)

    def _is_ours(self, headers: Headers) -> bool:
        host = headers.get("host", "")
        return host.partition(":")[0] in self.hosts and headers.get("origin") in (None, f"http://{host}")
