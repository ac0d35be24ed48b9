import msgspec

from games.kit.content import Content


def test_what_is_derived_is_kept_but_never_copied_compared_or_stored():
    def terms(content):
        return list(content.terms)

    content = Content(terms=("a",))
    stored = msgspec.json.encode(content)
    assert content.derived(terms) is content.derived(terms)
    assert msgspec.structs.replace(content, terms=("b",)).derived(terms) == ["b"]
    assert (content, msgspec.json.encode(content)) == (Content(terms=("a",)), stored)
