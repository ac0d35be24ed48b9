"""A drawing from outside, built again from only the parts that draw."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _
from lxml import etree

from chalkdice.errors import Invalid
from chalkdice.pictures import SVG

CONTENT_TYPE = SVG
NAMESPACE = "http://www.w3.org/2000/svg"
LINK = "{http://www.w3.org/1999/xlink}href"
MOST_MEGABYTES = 2
ELEMENTS = {
    *("svg", "g", "defs", "symbol", "use", "switch", "title", "desc", "style", "marker"),
    *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan"),
    *("textPath", "linearGradient", "radialGradient", "stop", "pattern", "clipPath", "mask"),
}
# Without one of these, a drawing may not look as it did.
VISIBLE = {"image", "foreignObject", "flowRoot", "animate", "animateTransform", "animateMotion"}
ATTRIBUTES = re.compile(
    "id|class|d|[xy][12]?|[cdfr][xy]|r|width|height|points|transform|viewBox|preserveAspectRatio"
    "|offset|opacity|color|display|visibility|overflow|mask|orient|rotate|ref[XY]|startOffset"
    "|textLength|spreadMethod|paint-order|vector-effect|writing-mode|requiredFeatures"
    "|requiredExtensions|baseline-shift|(dominant|alignment)-baseline|(letter|word)-spacing"
    "|(fill|stroke|font|text|stop|clip|marker)(-[a-z]+)?"
    "|(gradient|pattern|marker|mask|clipPath)(Units|ContentUnits|Transform|Width|Height)"
)
FUNCTIONS = {
    *("", "rgb", "rgba", "hsl", "hsla", "calc", "var"),
    *("matrix", "translate", "scale", "rotate", "skewx", "skewy"),
}
CALL = re.compile(r"(?<![\w-])([\w-]*+)\(\s*+['\"]?(#?)")


class Drawing(NamedTuple):
    data: bytes
    lost_something: bool


def cleaned(data: bytes) -> Drawing:
    if len(data) > MOST_MEGABYTES * 1024 * 1024:
        raise Invalid(_("An SVG drawing can be at most %(most)d MB.") % {"most": MOST_MEGABYTES})
    damaged = Invalid(_("That file is not an SVG drawing, or it is damaged."))
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise damaged from error
    if _name(root) != "svg":
        raise damaged
    names = {None: NAMESPACE, "xlink": etree.QName(LINK).namespace or ""}
    copy = etree.Element(f"{{{NAMESPACE}}}svg", nsmap=names)
    _copy(root, copy)
    lost = any(_name(element) in VISIBLE for element in root.iter())
    return Drawing(etree.tostring(copy, encoding="utf-8"), lost)


def _name(element: etree._Element) -> str:
    """One from another namespace keeps its braces, and so is in no list."""
    return str(element.tag).removeprefix(f"{{{NAMESPACE}}}")


def _copy(element: etree._Element, copy: etree._Element) -> None:
    for name, value in element.items():
        if name in ("href", LINK) and value.startswith("#"):
            copy.set(LINK, value)
        elif name == "style":
            copy.set(name, ";".join(filter(_loads_nothing, value.split(";"))))
        elif ATTRIBUTES.fullmatch(name) and _loads_nothing(value):
            copy.set(name, value)
    if _name(element) == "style":
        copy.text = "}".join(filter(_loads_nothing, (element.text or "").split("}")))
        return
    copy.text = element.text
    for child in element:
        # A link's contents are kept, as a plain group.
        name = "g" if _name(child) == "a" else _name(child)
        if name in ELEMENTS:
            kept = etree.SubElement(copy, f"{{{NAMESPACE}}}{name}")
            kept.tail = child.tail
            _copy(child, kept)


def _loads_nothing(css: str) -> bool:
    """An escape could spell anything, and `url` may point only within the drawing."""
    if "@" in css or "\\" in css:
        return False
    calls = CALL.findall(css.lower())
    return all(name in FUNCTIONS or (name == "url" and inward) for name, inward in calls)
