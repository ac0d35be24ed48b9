"""Django's ASGI handler, cut down for a site whose views and middleware are all synchronous.

Django's own starts a thread for each request, and crosses to it five times. This crosses once.
"""

import asyncio
from functools import partial
from http import HTTPStatus
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import set_script_prefix

from chalkdice import request_threads
from chalkdice.outages import DISK_FULL
from chalkdice.turns import in_turn


class NoRoom(Exception):
    pass


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with await self.read_body(receive) as body:
                response = await self._respond_in_turn(scope, body, receive)
                try:
                    await self.send_response(response, send)
                finally:
                    if response.streaming:
                        await sync_to_async(response.close)()
        except RequestAborted:
            return
        except NoRoom:
            refusal = HttpResponse(
                str(DISK_FULL.reason),
                status=HTTPStatus.SERVICE_UNAVAILABLE,
                content_type="text/plain; charset=utf-8",
            )
            await self.send_response(refusal, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        """For a caller that has made its own request."""
        async with in_turn():
            return await sync_to_async(self.get_response)(request)

    async def read_body(self, receive: Any) -> IO[bytes]:
        try:
            return await super().read_body(receive)
        except OSError as error:
            raise NoRoom from error

    async def _respond_in_turn(self, scope: Any, body: IO[bytes], receive: Any) -> HttpResponseBase:
        hung_up = asyncio.ensure_future(receive())  # nothing else can follow the body
        try:
            async with in_turn():
                if hung_up.done():
                    raise RequestAborted
                return await request_threads.run(partial(self._respond, scope, body))
        finally:
            hung_up.cancel()

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, body)
        response = refusal if request is None else self.get_response(request)
        assert response is not None
        if response.streaming:
            close_old_connections()  # it will be read, and closed, on another thread
        else:
            response.close()
        return response
