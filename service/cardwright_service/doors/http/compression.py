"""Compressing what is the same for everyone: pages and the rulesets.

Other replies are left alone, since a compressed size tells of the cards and keys in it.
"""

import gzip
from functools import lru_cache, partial

from werkzeug.http import parse_accept_header

from cardwright_service.doors.http.exchange import Reply, Request

PUBLIC_CALL = "ListRulesets"
_LEAST_BYTES = 1024
_gzipped = lru_cache(maxsize=64)(partial(gzip.compress, compresslevel=6, mtime=0))


def compressed(request: Request, reply: Reply) -> Reply:
    if reply.status != 200 or len(reply.body) < _LEAST_BYTES:
        return reply
    headers, body = dict(reply.headers) | {b"vary": b"Accept-Encoding"}, reply.body
    if parse_accept_header(request.header(b"accept-encoding"))["gzip"]:
        body = _gzipped(body)
        headers |= {b"content-encoding": b"gzip", b"content-length": b"%d" % len(body)}
        if b"etag" in headers:  # a strong tag stands for the plain bytes
            headers[b"etag"] = b"W/" + headers[b"etag"]
    return Reply(reply.status, list(headers.items()), body)
