"""Keeps compiled templates as Python keeps compiled modules: if it may, and while they match."""

import pickle
import sys
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket


class TemplateCache(jinja2.FileSystemBytecodeCache):
    """`recipe` is whatever else decides what a template compiles to. Jinja checks for Python."""

    def __init__(self, folder: Path, recipe: str) -> None:
        super().__init__(str(folder), "%s.jinja")
        self.recipe = jinja2.__version__ + super().get_source_checksum(recipe)

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self.recipe + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if not sys.dont_write_bytecode:
            with suppress(OSError):
                Path(self.directory).mkdir(parents=True, exist_ok=True)
                super().dump_bytecode(bucket)
