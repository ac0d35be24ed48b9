import asyncio
from contextvars import ContextVar

from chalkdice.live.mailbox import Mailbox


def test_calls_come_in_order_and_what_they_put_off_comes_once_after_them():
    heard = []

    def draw():
        heard.append("drawn")

    async def run():
        mailbox = Mailbox(asyncio.get_running_loop())

        def note(news):
            heard.append(news)
            mailbox.afterwards(draw)

        for lot in ("ab", "c"):
            for news in lot:
                mailbox.post(note, news)
            await asyncio.sleep(0)

    asyncio.run(run())
    assert heard == ["a", "b", "drawn", "c", "drawn"]


def test_another_thread_wakes_the_loop_and_keeps_its_context_to_itself():
    zone = ContextVar("zone", default="the server's")

    async def run():
        loop = asyncio.get_running_loop()
        mailbox, seen = Mailbox(loop), loop.create_future()

        def send():
            zone.set("a school's")
            mailbox.post(lambda future: future.set_result(zone.get()), seen)

        await asyncio.to_thread(send)
        return await asyncio.wait_for(seen, 30)

    assert asyncio.run(run()) == "the server's"
