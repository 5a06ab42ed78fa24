"""What every request passes through."""

import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

_Handler = Callable[[HttpRequest], HttpResponse]

# Nothing comes from the internet, and a name that slipped through as markup could run nothing.
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def content_security_policy(get_response: _Handler) -> _Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware


# A poll that has taken this long is rescoring an event.
_SLOW_SECONDS = 0.03


def polls_give_way(get_response: _Handler) -> _Handler:
    """While one poll is rescoring, others get "nothing new" in place of queuing behind it.

    A poll is a request that names what it has `seen`, and so will come again in a few seconds.
    Hundreds of them would otherwise take every thread, and keep entries from the tables waiting.
    """
    started: dict[int, float] = {}

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_public_poll(request):
            return get_response(request)
        now = time.monotonic()
        if now - min(started.copy().values(), default=now) > _SLOW_SECONDS:
            return HttpResponse(
                status=204, headers={"Retry-After": "1", "Cache-Control": "no-store"}
            )
        started[id(request)] = now
        try:
            return get_response(request)
        finally:
            del started[id(request)]

    return middleware


def _is_public_poll(request: HttpRequest) -> bool:
    by_script = "HX-Request" in request.headers or request.path_info.endswith("/state/")
    is_public = settings.SESSION_COOKIE_NAME not in request.COOKIES
    return request.method == "GET" and by_script and is_public and bool(request.GET.get("seen"))
