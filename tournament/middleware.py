"""What every request passes through."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from tournament.queries.cache import seconds_computing

_Handler = Callable[[HttpRequest], HttpResponse]

# Nothing comes from the internet, and a name that slipped through as markup could run nothing.
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# A briefer computation is worth waiting for. A longer one, such as a PDF, must not freeze the room.
_BRIEF_SECONDS, _LONG_SECONDS = 0.012, 2


def content_security_policy(get_response: _Handler) -> _Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware


def polls_give_way(get_response: _Handler) -> _Handler:
    """While an event is being rescored, polls get "nothing new" in place of queuing for it.

    A poll is a request that names what it has `seen`, and so will come again in a few seconds.
    Hundreds of them would otherwise take every thread, and keep entries from the tables waiting.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if _BRIEF_SECONDS < seconds_computing() < _LONG_SECONDS and _is_public_poll(request):
            headers = {"Retry-After": "1", "Cache-Control": "no-store"}
            return HttpResponse(status=204, headers=headers)
        return get_response(request)

    return middleware


def _is_public_poll(request: HttpRequest) -> bool:
    by_script = "HX-Request" in request.headers or request.path_info.endswith("/state/")
    is_public = settings.SESSION_COOKIE_NAME not in request.COOKIES
    return request.method == "GET" and by_script and is_public and bool(request.GET.get("seen"))
