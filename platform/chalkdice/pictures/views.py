from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from chalkdice.accounts.access import EVERYONE, UserRequest, only
from chalkdice.pictures import SVG
from chalkdice.pictures.models import Picture

# An SVG that is opened by itself is a page. It has been cleaned, and this is a second lock.
SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


@only(EVERYONE)
def picture(request: UserRequest, key: str) -> HttpResponse:
    found = get_object_or_404(Picture, school=request.user.own_school, key=key)
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    if found.content_type == SVG:
        headers["Content-Security-Policy"] = SANDBOX
    return HttpResponse(bytes(found.data), content_type=found.content_type, headers=headers)
