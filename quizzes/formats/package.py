"""The XML documents of a source, bare or zipped. All are sized up before any is parsed."""

import posixpath
import re
from collections import Counter
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from chalkdice.errors import Invalid
from chalkdice.imports.reading import limits, xml
from chalkdice.imports.reading.source import Source
from quizzes.formats.gallery import Files
from quizzes.formats.lines import where

MANIFEST, TEST = "manifest", "assessmentTest"
# By the name of a document's root, how each of its questions starts.
QUESTIONS = {
    "quiz": re.compile(rb"<question\s(?!\s*+type=.(?:category|description))"),
    "questestinterop": re.compile(rb"item(?<=[<:]item)\s"),
    "assessmentItem": re.compile(rb"assessmentItem(?<=[<:]assessmentItem)\s"),
}
# Canvas writes each quiz of a course twice, and the copy in here is the fuller.
CANVAS_COPIES = "non_cc_assessments/"
HEAD = 65_536
ROOT = re.compile(
    rb"(?:[\s\x80-\xff]++|<\?.*?\?>|<!--.*?-->|<!(?!--)[^>]*+>|\]\s*+>)*+"
    rb"(?P<tag><(?:[\w.-]++:)?(?P<name>[\w.-]++)[\s/>])",
    re.DOTALL,
)
CODE_PAGE = re.compile(rb"<\?xml[^>]{0,40}encoding=.((?:iso-8859|windows)-\d+)", re.IGNORECASE)
FILE_BASE = re.compile(r"\$IMS[-_]CC[-_]FILE[-_]?BASE\$", re.IGNORECASE)
PARSERS_DEEPEST = 256
MOST_FOLDERS = 8


class Document(NamedTuple):
    # Nothing, if it is the source itself.
    path: str
    root: str
    is_bank: bool


class _NoTree:
    def close(self) -> None:
        """A parser whose target listens for nothing builds nothing."""


class Package:
    def __init__(self, source: Source) -> None:
        self.source, self._archive = source, source.archive
        self.documents: list[Document] = []
        self._files: dict[str, bytes] = {}
        self._done = 0
        counts: Counter[bool] = Counter()
        names = self._archive.names if self._archive else []
        paths = [name for name in names if name.lower().endswith((".xml", ".qti", ".dat"))]
        for path in sorted(paths, key=_naturally) if self._archive else [""]:
            counts[CANVAS_COPIES in path] += self._size_up(path)
            limits.check_count(max(counts.values()))
        self._total = max(counts.values(), default=0)
        for document in self.documents:
            _refuse_deep_nesting(self._markup(document.path))

    def _size_up(self, path: str) -> int:
        data = self._markup(path)
        root = ROOT.match(data, 0, HEAD)
        name = root["name"].decode() if root else ""
        if name not in (*QUESTIONS, MANIFEST, TEST):
            return 0
        starts = QUESTIONS[name].finditer(data) if name in QUESTIONS else ()
        count = len(list(islice(starts, limits.MOST_ITEMS + 1)))
        limits.check_count(count)
        # The root of Canvas's file of settings is `quiz` too.
        if count or not (path and name == "quiz"):
            self.documents.append(Document(path, name, b"<objectbank" in data[:HEAD]))
        return count

    def _markup(self, path: str) -> bytes:
        """Without its zeros, the markup of UTF-16 reads as ASCII."""
        return self._bytes(path).replace(b"\0", b"")

    def _bytes(self, path: str) -> bytes:
        return self._archive.read(path) if self._archive else self.source.data

    def rooted(self, name: str) -> list[Document]:
        return [document for document in self.documents if document.root == name]

    def parse(self, document: Document) -> xml.Element:
        data = self._bytes(document.path)
        try:
            return xml.parse(self.source.decode(_as_declared(data), document.path))
        except Invalid as error:
            raise type(error)(": ".join(filter(None, (document.path, str(error))))) from error

    def count_one(self) -> None:
        self._done += 1
        limits.check_count(self._done)
        self.source.on_progress(self._done / max(self._done, self._total))

    def locate(self, address: str, origin: Document) -> str | None:
        """Its path. Exporters disagree on where an address starts from, so its ending will do."""
        for spelling in (unquote(address.partition("?")[0]), address):
            wanted = FILE_BASE.sub("", spelling).replace("\\", "/").lstrip("/")
            beside = posixpath.join(posixpath.dirname(origin.path), wanted)
            for path in map(posixpath.normpath, (beside, wanted, f"web_resources/{wanted}")):
                if self._archive and path in self._archive:
                    return path
            if found := self._by_ending.get(posixpath.normpath(wanted).lstrip("./").lower()):
                return found
        return None

    @cached_property
    def _by_ending(self) -> dict[str, str | None]:
        """An ending that two files share finds neither."""
        found: dict[str, str | None] = {}
        for path in self._archive.names if self._archive else []:
            parts = path.lower().split("/")[-MOST_FOLDERS:]
            for ending in ("/".join(parts[start:]) for start in range(len(parts))):
                found[ending] = None if ending in found else path
        return found

    def files(self, origin: Document) -> Files:
        def read(address: str) -> bytes | None:
            path = self.locate(address, origin)
            if path and path not in self._files:
                self._files[path] = self._bytes(path)
            return self._files.get(path or "")

        return read

    @cached_property
    def listed(self) -> dict[str, Document | None]:
        """The QTI files that the manifest names, in its order. None, for one that is not here."""
        by_path = {document.path: document for document in self.documents}
        listed = {}
        for manifest in self.rooted(MANIFEST)[:1]:
            for resource in self.parse(manifest).iter("{*}resource"):
                addresses = (part.get("href") for part in resource.iter())
                address = next(filter(None, addresses), "")
                kind = resource.get("type", "")
                if address and kind.startswith(("imsqti_xml", "imsqti_item")):
                    listed[address] = by_path.get(self.locate(address, manifest) or address)
        return listed


def place(document: Document, element: xml.Element) -> str:
    line = where(element.sourceline or 1)
    return f"{document.path[-100:]}, {line.lower()}" if document.path else line


def _refuse_deep_nesting(data: bytes) -> None:
    """Quickly, with no tree: padding brings the parser's own limit down to ours."""
    if data.count(b"<") > limits.MOST_TAGS:
        data = data[: limits.MEGABYTE]  # the real parse will refuse it at a glance
    parser = etree.XMLParser(  # type: ignore[call-overload]
        target=_NoTree(), encoding="iso-8859-1", resolve_entities=False, no_network=True
    )
    start = root.start("tag") if (root := ROOT.match(data, 0, HEAD)) else 0
    padding = b"<a>" * (PARSERS_DEEPEST - limits.DEEPEST_NESTING)
    # Any other fault is for the real parse to report.
    with suppress(etree.XMLSyntaxError):
        etree.fromstring(b"".join((padding, memoryview(data)[start:])), parser)
    if any("depth" in error.message for error in parser.error_log):
        raise xml.too_deep()


def _as_declared(data: bytes) -> bytes:
    """In UTF-8, if it names its code page. Files saved again as UTF-8 often name the old one."""
    declared = CODE_PAGE.match(data)
    if declared and data.decode(errors="ignore").encode() != data:
        # As in a browser, Latin-1 is taken to mean its Windows superset.
        name = declared[1].decode().lower()
        with suppress(LookupError, UnicodeError):
            return data.decode("cp1252" if name == "iso-8859-1" else name).encode()
    return data


def _naturally(path: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), path)
