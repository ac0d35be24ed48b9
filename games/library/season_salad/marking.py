"""Whether a pair is right, and what it says about the pupil who laid it."""

from games.kit.content import Content, Evidence, seen, tried
from games.library.season_salad import deck
from games.library.season_salad.state import State, Verdict


def judge(food: str, season: str, content: Content) -> Verdict:
    fact, name = deck.fact_of(food, content), deck.name_of(season)
    if name == fact.object:
        return "right"
    return "also" if name in fact.also_true else "wrong"


def evidence(state: State, seat: int, food: str, season: str, content: Content) -> Evidence:
    fact, answer = deck.fact_of(food, content), deck.name_of(season)
    verdict = judge(food, season, content)
    if verdict == "also" or state.shows_season(seat, food):
        return seen(seat, fact, answer)
    wrong_options = len(deck.wrong_seasons(fact, content.derived(deck.foods_by_season)))
    return tried(seat, fact, right=verdict == "right", answer=answer, wrong_options=wrong_options)
