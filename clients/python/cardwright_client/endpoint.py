"""Reading where a client is to connect."""

import ssl
from importlib.util import find_spec
from os import PathLike
from pathlib import Path
from urllib.parse import urlsplit

from cardwright_client.errors import bad_input
from cardwright_client.transport import Endpoint, Local


def read_endpoint(address: str, ca: str | PathLike[str] | None, timeout: float) -> Endpoint | Local:
    local = address.startswith("local:")
    scheme, authority = ("local", "") if local else _read_address(address)
    tls = scheme in ("grpcs", "https")
    if ca is not None and not tls:
        raise bad_input("BAD_ADDRESS", "A CA is of use only with grpcs:// or https://.")
    if local:
        return _read_local(address.removeprefix("local:").removeprefix("//"))
    trusted = None if ca is None else _read_ca(Path(ca))
    return Endpoint(address, authority, scheme.startswith("grpc"), tls, trusted, timeout)


def _read_local(folder: str) -> Local:
    if not find_spec("cardwright_service"):
        raise bad_input("BAD_ADDRESS", "A local address needs the whole package, cardwright.")
    if not folder.isprintable() or folder != folder.strip():
        message = "The folder of a local address must be on one line, with no space around it."
        raise bad_input("BAD_ADDRESS", message)
    try:
        return Local(Path(folder).expanduser().absolute() if folder else None)
    except RuntimeError:
        raise bad_input("BAD_ADDRESS", f"No home folder is known for {folder}.") from None


def _read_address(address: str) -> tuple[str, str]:
    try:
        url = urlsplit(address)
        plain = url.hostname and url.port != 0 and not ("@" in url.netloc or url.query)
        has_path = url.path not in ("", "/")
        schemes = ("http", "https") if has_path else ("http", "https", "grpc", "grpcs")
        if plain and address.isprintable() and url.scheme in schemes:
            return url.scheme, url.netloc
    except ValueError:
        pass
    # The address is not quoted, since it may hold a password.
    message = "Write the address as grpc[s]://HOST:PORT, http[s]://HOST:PORT or local:."
    raise bad_input("BAD_ADDRESS", message)


def _read_ca(path: Path) -> str:
    try:
        text = path.read_text(encoding="ascii", errors="ignore")
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=text)
    except (OSError, ValueError) as error:
        raise bad_input("BAD_CA", f"The CA must be a file of PEM certificates: {error}") from None
    return text
