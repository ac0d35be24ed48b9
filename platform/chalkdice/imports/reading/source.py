"""What a teacher gave us, opened in whichever way a reader asks for."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from django.utils.translation import gettext as _

from chalkdice.errors import Invalid
from chalkdice.imports.reading import archive, decoding, limits
from chalkdice.imports.reading.plan import Picked, Picker, Remark
from chalkdice.imports.reading.tables import Table, from_text, from_workbook, refuse_long_workbook

T = TypeVar("T")

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
WORKBOOK_PARTS = ("xl/workbook.xml", "xl/workbook.bin", "content.xml")
DOCUMENT_PARTS = ("word/document.xml", "ppt/presentation.xml", "Index/Document.iwa")


class Source:
    def __init__(
        self,
        data: bytes,
        name: str = "",
        picked: Picked | None = None,
        on_progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        """Pasted text has no name. A name is only ever shown: the content decides the format."""
        limits.check_size(len(data))
        self.data, self.name, self.picked, self.on_progress = data, name, picked, on_progress
        self.archive = archive.Archive(data) if data.startswith(archive.SIGNATURES) else None
        if not data.strip():
            raise Invalid(_("The file is empty."))
        if data.startswith(b"%PDF") or self._holds(DOCUMENT_PARTS):
            raise Invalid(_("Documents of that kind are not read. Copy its text, and paste that."))
        self.is_workbook = data.startswith(OLD_OFFICE) or self._holds(WORKBOOK_PARTS)
        self.is_text = not (self.is_workbook or self.archive)
        # Readers leave these two for the preview.
        self.notes: list[Remark] = []
        self.picker: Picker | None = None

    def _holds(self, names: Sequence[str]) -> bool:
        return any(name in self.archive for name in names) if self.archive else False

    @property
    def size(self) -> int:
        """Once unpacked."""
        return self.archive.size if self.archive else len(self.data)

    @cached_property
    def text(self) -> str:
        if not self.is_text:
            raise Invalid(_("The zip holds nothing that can be imported here."))
        return self.decode(self.data)

    def decode(self, data: bytes, where: str = "") -> str:
        """For itself, or for a file in its archive."""
        text, guess = decoding.decode(data)
        if guess:
            advice = _(
                "It is not in Unicode, and was read as %(encoding)s. If accents look wrong, "
                "save it again as UTF-8."
            )
            self.notes.append(Remark(where or _("The file"), advice % {"encoding": guess}))
        return text

    @cached_property
    def tables(self) -> list[Table]:
        """There is at least one, and each has a row."""
        if self.archive and self.is_workbook:
            refuse_long_workbook(self.archive)
        found = from_workbook(self.data) if self.is_workbook else [from_text(self.text)]
        if not any(table.rows for table in found):
            raise Invalid(_("The file is empty."))
        return found

    def each(self, items: Sequence[T]) -> Iterator[T]:
        """Refuses too many before any is read, and moves the progress bar."""
        limits.check_count(len(items))
        for done, item in enumerate(items):
            self.on_progress(done / len(items))
            yield item
