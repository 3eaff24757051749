"""Who may open a socket."""

from websockets.http11 import Request

from cardwright.errors import excerpt
from cardwright_service.base.refusals import NotFound, PermissionDenied
from cardwright_service.base.settings import Settings

PATH = "/v1/socket"
HANDSHAKE_HEADERS = (
    b"host",
    b"origin",
    b"upgrade",
    b"connection",
    b"sec-websocket-key",
    b"sec-websocket-version",
    b"x-forwarded-for",
)
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def check_handshake(request: Request, settings: Settings) -> None:
    path = request.path.partition("?")[0]
    if path != PATH:
        path = excerpt(path)
        raise NotFound("UNKNOWN_PATH", f"There is no socket at {path}. Use {PATH}.", path=path)
    # CORS does not cover sockets, so the page's origin is checked here. Only browsers send one.
    origin = header(request, "Origin")
    listed = origin in settings.cors_origins or "*" in settings.cors_origins
    if origin and not listed and not _is_own(origin, header(request, "Host"), settings):
        message = "This page's origin may not open a socket. Add it to --cors-origins."
        raise PermissionDenied("NOT_ALLOWED", message, action="open a socket")


def _is_own(origin: str, host: str, settings: Settings) -> bool:
    """Without TLS of its own, the server cannot know whether a proxy gave the page over https."""
    scheme, _, authority = origin.lower().partition("://")
    if scheme not in _DEFAULT_PORTS or (settings.tls_cert and scheme != "https"):
        return False
    port = _DEFAULT_PORTS[scheme]
    return authority.removesuffix(port) == host.lower().removesuffix(port)
