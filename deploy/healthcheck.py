"""The image's health check: exits 0 if the service in this container is ready."""

import os
import ssl
import sys
from http.client import HTTPConnection, HTTPException, HTTPSConnection


def connect(port: int) -> HTTPConnection:
    if not os.environ.get("CARDWRIGHT_TLS_CERT"):
        return HTTPConnection("127.0.0.1", port, timeout=3)
    # The certificate names the public host, not loopback, and nothing secret is sent.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return HTTPSConnection("127.0.0.1", port, timeout=3, context=context)


def main() -> None:
    port = os.environ.get("CARDWRIGHT_HTTP_PORT") or os.environ.get("PORT") or 8080
    connection = connect(int(port))
    try:
        connection.request("GET", "/readyz")
        status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        sys.exit(f"/readyz did not answer: {error}")
    if status != 200:
        sys.exit(f"/readyz answered {status}")


if __name__ == "__main__":
    main()
