"""A zip file, read in memory. Nothing is written to disk, and no zip inside it is opened."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from chalkdice.errors import Invalid
from chalkdice.imports.reading import limits

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
DIRECTORY_ENTRY = b"PK\x01\x02"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class Archive:
    def __init__(self, data: bytes) -> None:
        # Counted before it is opened, as listing a great many files is itself slow.
        if data.count(DIRECTORY_ENTRY) > limits.MOST_FILES_IN_A_ZIP:
            raise limits.TooLarge(
                _("A zip can hold at most %(most)s files.")
                % {"most": f"{limits.MOST_FILES_IN_A_ZIP:,}"}
            )
        with _refusing_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        self.size = sum(member.file_size for member in members)
        if self.size > limits.MOST_UNPACKED_MEGABYTES * limits.MEGABYTE:
            raise limits.TooLarge(
                _("A file can be at most %(most)d MB once it is unpacked.")
                % {"most": limits.MOST_UNPACKED_MEGABYTES}
            )
        if any(member.flag_bits & 1 for member in members):
            raise Invalid(_("The file has a password. Save a copy without one."))
        # Only these two can be unpacked a bounded piece at a time.
        if {member.compress_type for member in members} - {0, zipfile.ZIP_DEFLATED}:
            raise Invalid(_("The zip is packed in an unusual way. Unpack it and zip it again."))
        paths = ((_tidy(m.filename), m) for m in members if not m.filename.endswith("/"))
        self._members = {path: member for path, member in paths if not _is_litter(path)}

    @property
    def names(self) -> list[str]:
        return list(self._members)

    def __contains__(self, name: str) -> bool:
        return _tidy(name) in self._members

    def find(self, filename: str) -> str | None:
        """The path of the outermost file of that name, in any letter case."""
        paths = (p for p in self._members if posixpath.basename(p).lower() == filename.lower())
        return min(paths, key=lambda path: path.count("/"), default=None)

    def read(self, name: str) -> bytes:
        member = self._members[_tidy(name)]
        with _refusing_damage(), self._zip.open(member) as file:
            # No more than it declared, which is what was checked.
            return file.read(member.file_size)

    def pieces(self, name: str) -> Iterator[bytes]:
        """A megabyte at a time, for a reader that may not need it all."""
        with _refusing_damage(), self._zip.open(self._members[_tidy(name)]) as file:
            while piece := file.read(limits.MEGABYTE):
                yield piece


def _tidy(path: str) -> str:
    return posixpath.normpath(path.replace("\\", "/")).lstrip("/")


def _is_litter(path: str) -> bool:
    return "__MACOSX/" in path or posixpath.basename(path).startswith(".")


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise Invalid(_("The file is damaged or cut short. Save or download it again.")) from error
