"""What a laptop asks of its hosted site. The token is the only credential."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import Http404, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from tournament.actions.pushing.receiving import Overtaken, receive
from tournament.formats.push import dump_copies, is_uid, read_push
from tournament.formats.reading import LARGEST_FILE
from tournament.models.pushing import PushToken
from tournament.queries.pushing import copies_at, find_token
from tournament.views.access import ANYONE, USER_ERRORS, Visit, allow
from tournament.wording.errors import explain

_View = Callable[..., HttpResponse]


def _with_token(view: _View) -> _View:
    @wraps(view)
    def checked(request: Visit, **arguments: str) -> HttpResponse:
        if not settings.HOSTED:
            raise Http404
        given = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if (token := find_token(request.club, given)) is None:
            return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
        return view(request, token, **arguments)

    # No cookie gives any power here.
    return csrf_exempt(never_cache(checked))


@allow(ANYONE)
@_with_token
def copies(request: Visit, token: PushToken) -> HttpResponse:
    return JsonResponse({"version": 1, "events": dump_copies(copies_at(request.club))})


@allow(ANYONE, "PUT")
@_with_token
def push(request: Visit, token: PushToken, uid: str) -> HttpResponse:
    if not is_uid(uid):
        raise Http404
    try:
        sent = read_push(request.read(LARGEST_FILE))
        receive(token, uid, sent)
    except USER_ERRORS as error:
        status = 409 if isinstance(error, Overtaken) else 422
        return JsonResponse({"refusal": explain(error)}, status=status)
    return JsonResponse({"revision": sent.copy.revision})
