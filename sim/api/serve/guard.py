"""The guard: only whoever started the workbench may use it, and only from its own page."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}
NO_TOKEN = "Open the address that blipsim serve printed when it started. It is new each time."


class Guard:
    """An application around another, which sees only the requests that pass."""

    def __init__(self, inner: ASGIApp, port: int) -> None:
        self._inner, self._hosts = inner, {f"{name}:{port}" for name in (LOOPBACK, "localhost")}
        self._token, self._pass = secrets.token_urlsafe(32), secrets.token_urlsafe(32)
        self._cookie = f"blipsim-{port}"  # a browser shares cookies between ports
        self.address = f"http://{LOOPBACK}:{port}/?token={self._token}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await (self._instead(Request(scope)) or self._inner)(scope, receive, send_with_headers)

    def _instead(self, request: Request) -> Response | None:
        if request.headers.get("host") not in self._hosts or _is_from_another_site(request):
            return PlainTextResponse("The workbench answers only its own page.", 403)
        if request.method == "GET" and _is_same(request.query_params.get("token"), self._token):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(self._cookie, self._pass, httponly=True, samesite="lax")
            return welcome
        if not _is_same(request.cookies.get(self._cookie), self._pass):
            return PlainTextResponse(NO_TOKEN, 403)
        return None


def _is_from_another_site(request: Request) -> bool:
    """Such a site may link to a page, which it cannot read and which changes nothing."""
    headers, own = request.headers, f"http://{request.headers['host']}"
    is_a_link = request.method == "GET" and headers.get("sec-fetch-dest") == "document"
    return headers.get("origin", own) != own or not (
        is_a_link or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    )


def _is_same(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode())
