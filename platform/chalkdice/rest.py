"""What every API route has in common: the shape of lists and of errors."""

from collections.abc import Iterable, Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import JsonResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import PageNumberPagination
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from chalkdice.errors import Invalid

PROBLEM_JSON = "application/problem+json"


class Pages(PageNumberPagination):
    page_size = 100

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": "string", "format": "uri", "nullable": True}
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": link},
        }


class AlwaysAnswer(DefaultContentNegotiation):
    """Each route has one format, so an Accept header is no reason to refuse."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class Conflict(exceptions.APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "refused"


def validated(shape: type[Serializer[Any]], request: Request) -> dict[str, Any]:
    body = shape(data=request.data)
    body.is_valid(raise_exception=True)
    return dict(body.validated_data)


def problem(status: int, code: str, detail: str, **more: Any) -> JsonResponse:
    """An RFC 9457 error."""
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    return JsonResponse(
        {**body, "code": code, "detail": detail, **more}, status=status, content_type=PROBLEM_JSON
    )


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    from rest_framework import views  # which itself imports this module, by way of the settings

    if isinstance(error, Invalid):
        return problem(error.status, error.code, str(error))
    if isinstance(error, RequestDataTooBig):
        return problem(413, "too_large", _("The request is too large."))
    if isinstance(error, RecursionError):
        return problem(400, "parse_error", _("The JSON is nested too deeply."))
    if isinstance(error, exceptions.ValidationError):
        return problem(400, "invalid", sentences(error.detail), errors=error.detail)
    plain = views.exception_handler(error, context)
    if plain is None:
        return None
    detail = plain.data["detail"]
    response = problem(plain.status_code, detail.code, detail)
    for header in ("WWW-Authenticate", "Retry-After"):
        if header in plain:
            response[header] = plain[header]
    return response


def sentences(detail: Any) -> str:
    """A serializer's errors, as a person would read them."""
    return " ".join(_sentences(detail))


def _sentences(detail: Any, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _sentences(
                inner, field or ("" if name == "non_field_errors" else f"{name}: ")
            )
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, field)
    else:
        yield f"{field}{detail}"


def describe_errors(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Adds the error shape to every operation in the OpenAPI schema."""
    fields = {
        "type": "string",
        "title": "string",
        "status": "integer",
        "code": "string",
        "detail": "string",
    }
    result["components"]["schemas"]["Problem"] = {
        "type": "object",
        "required": list(fields),
        "properties": {name: {"type": kind} for name, kind in fields.items()},
    }
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["default"] = {
                "description": "An error",
                "content": {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            }
    return result
