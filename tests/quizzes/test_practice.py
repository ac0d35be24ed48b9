from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from msgspec.structs import replace

from chalkdice.curriculum.models import Fact, Objective
from chalkdice.errors import Invalid
from chalkdice.progress.services import set_voided
from games.kit.rng import Rng
from quizzes.schedule import Try, due_at
from quizzes.selectors.review import Review
from quizzes.services import authoring, practice, rulings, setting, sitting
from tests.support.quizzes import CHOICE, RIGHT, TEXT, WRONG, Live, set_quiz, sit
from tests.support.world import browser_of


def in_a_game(pupil, key, result):
    fact = Fact.objects.get(pack__region="UK", key=key)
    return pupil.evidence.create(
        objective=fact.objective, fact=fact, result=result, guess_chance=0.3, source="table:1"
    )


def due(pupil, objective_id=None):
    questions = Review(pupil).due(Rng(0), objective_id)
    return [Fact.objects.get(pk=q.fact_id).key if q.fact_id else q.prompt for q in questions]


def test_the_gaps_grow_with_each_success_and_shrink_after_a_lapse():
    tries, gaps = [Try(datetime(2030, 1, 1, tzinfo=UTC), True)], []
    for _ in range(4):
        gaps.append(due_at(tries) - tries[-1].at)
        tries.append(Try(due_at(tries), True))
    assert timedelta(days=1) <= gaps[0] < gaps[1] < gaps[2] < gaps[3]
    lapse = Try(due_at(tries), False)
    assert due_at([*tries, lapse]) == lapse.at
    relearnt = Try(lapse.at + timedelta(days=1), True)
    assert due_at([*tries, lapse, relearnt]) - relearnt.at < gaps[2]


def test_it_asks_mistakes_from_games_and_quizzes_and_then_what_is_due(world, wait, fruit):
    ann = world.pupils[0]
    in_a_game(ann, "pears", "right")
    in_a_game(ann, "asparagus", "wrong")
    in_a_game(ann, "plums", "seen")
    set_voided(in_a_game(ann, "leeks", "wrong"), True)
    wait(minutes=1)
    sit(ann, set_quiz(world, [TEXT]), **WRONG)
    assert due(ann) == [TEXT["prompt"], "asparagus"]
    wait(days=7)
    assert due(ann) == [TEXT["prompt"], "asparagus", "pears"]
    assert due(ann, fruit.pk) == ["pears"]
    assert due(world.pupils[1]) == []


def test_a_round_of_practice_explains_each_answer_and_reschedules_it(world, wait):
    ann = world.pupils[0]
    in_a_game(ann, "pears", "wrong")
    wait(hours=1)
    browser = browser_of(ann)
    assert "You have 1 thing to go over" in browser.get(reverse("objectives")).text
    address = browser.post(reverse("begin-practice")).url
    asked = ann.attempts.get().answers.get().asked
    assert asked.explanation not in browser.get(address).text
    assert "Give your answer first." in browser.post(address).text

    page = browser.post(address, {"answer[]": asked.correct[0]}, follow=True).text
    assert "The main season for pears is autumn." in page
    assert "You got 1 of 1" in page
    browser.post(address, {"pass": "yes"})
    assert [line.result for line in ann.evidence.order_by("pk")] == ["wrong", "right"]
    wait(hours=1)
    assert due(ann) == []
    wait(days=7)
    assert due(ann) == ["pears"]


def test_what_is_missed_again_comes_back_after_a_rest(world, wait):
    ann = world.pupils[0]
    sit(ann, set_quiz(world, [CHOICE]), **WRONG)
    practice.answer(practice.begin(ann), 1, None)
    assert due(ann) == []
    wait(minutes=6)
    assert due(ann) == [CHOICE["prompt"]]


def test_a_wrong_sum_in_a_game_is_explained_and_practised(world, wait):
    ann, sums = world.pupils[0], Objective.objects.get(key="signed-sums")
    ann.evidence.create(
        objective=sums,
        result="wrong",
        guess_chance=0.1,
        correction="9 + (−5) = 4",
        source="table:1",
    )
    assert "9 + (−5) = 4" in browser_of(ann).get(reverse("objectives")).text
    attempt = practice.begin(ann)
    asked = attempt.answers.get().asked
    assert asked.objective_id == sums.pk
    practice.answer(attempt, 1, asked.correct[: 1 if asked.type == "text" else None])
    wait(hours=1)
    assert due(ann) == []


@pytest.mark.parametrize(
    "set_again",
    [
        lambda world, quiz: set_quiz(world, quiz=quiz, show_answers="each_attempt"),
        lambda world, quiz: set_quiz(world, quiz=authoring.copy(world.teacher, quiz)),
        lambda world, quiz: Live(world, quiz=quiz),
    ],
    ids=["as homework", "as a copy", "live"],
)
def test_a_question_that_is_set_again_keeps_its_key(world, set_again):
    ann, first = world.pupils[0], set_quiz(world, [CHOICE])
    sit(ann, first, **WRONG)
    dealt_before = reverse("practice", args=[practice.begin(ann).pk, 1])
    set_again(world, first.quiz)
    assert due(ann) == []
    page = browser_of(ann).post(dealt_before, {"pass": "yes"}, follow=True).text
    assert "My objectives" in page
    assert "Mersey" not in page


def test_the_facts_of_a_generated_quiz_are_corrected_only_once_its_answers_are_shown(world, fruit):
    ann = world.pupils[0]
    quiz = authoring.generate(world.teacher, [fruit], 5)
    paper = set_quiz(world, quiz=quiz, show_answers="never")
    attempt = sit(ann, paper, hand_in=False)
    for answer in attempt.answers.all():
        wrong = [option for option in answer.asked.options if option not in answer.asked.correct]
        sitting.save_answer(answer.pk, wrong[:1] or ["never"])
    sitting.hand_in(attempt.pk)
    assert due(ann) == []
    assert "main season" not in browser_of(ann).get(reverse("objectives")).text
    setting.change(paper, setting.Conditions())
    assert len(due(ann)) == 5
    assert "main season" in browser_of(ann).get(reverse("objectives")).text


def test_a_question_that_has_been_reworded_is_not_asked(world):
    paper = set_quiz(world, [CHOICE])
    sit(world.pupils[0], paper, **WRONG)
    question = paper.quiz.questions.get()
    authoring.edit(question, replace(question.spec, prompt="Next week's question"))
    assert due(world.pupils[0]) == []


def test_what_they_did_not_know_comes_round_again(world, fruit, wait):
    attempt = practice.begin(world.pupils[0], fruit)
    practice.answer(attempt, 1, None)
    wait(days=1)
    assert len(due(world.pupils[0])) == 1


def test_it_drops_what_was_voided_removed_or_accepted(world):
    ann, paper = world.pupils[0], set_quiz(world, [CHOICE, TEXT, CHOICE | {"prompt": "Again?"}])
    sit(ann, paper, **WRONG)
    voided, accepted, removed = paper.quiz.questions.all()
    rulings.set_voided(paper, voided.pk, True)
    rulings.set_accepted(paper, accepted.spec, WRONG["text"], right=True)
    authoring.set_retired(removed, True)
    assert due(ann) == []


def test_with_nothing_due_it_asks_something_new(world, fruit):
    ann = world.pupils[0]
    known = in_a_game(ann, "pears", "right")
    abandoned = practice.begin(ann)
    asked = [answer.asked for answer in practice.begin(ann, fruit).answers.all()]
    assert [question.objective_id for question in asked] == [fruit.pk] * practice.MOST_NEW
    assert known.fact_id not in {question.fact_id for question in asked}
    assert abandoned not in ann.attempts.all()


def test_it_keeps_to_what_the_class_is_being_taught(world):
    ann = world.pupils[0]
    with pytest.raises(Invalid, match="Nothing is due"):
        practice.begin(ann)
    world.homework()
    asked = [answer.asked.objective_id for answer in practice.begin(ann).answers.all()]
    assert {o.key for o in Objective.objects.filter(pk__in=asked)} == {"fruit", "vegetables"}
    assert sorted(map(asked.count, set(asked))) == [2, 3]


def test_it_is_put_away_during_a_lesson(world, fruit):
    ann = world.pupils[0]
    address = reverse("practice", args=[practice.begin(ann, fruit).pk, 1])
    world.lesson()
    assert browser_of(ann).get(address).url == reverse("objectives")
    with pytest.raises(Invalid, match="put away"):
        practice.begin(ann)


def test_a_pupil_sees_their_own_quiz_mistakes_explained_and_one_next_step(world):
    paper, (ann, bob, cal, _dee) = set_quiz(world, [CHOICE]), world.pupils
    sit(ann, paper, **WRONG)
    sit(bob, paper, **RIGHT)
    pages = [browser_of(pupil).get(reverse("objectives")).text for pupil in (ann, bob, cal)]
    assert [CHOICE["explanation"] in page for page in pages] == [True, False, False]
    assert ["Start Mixed bag" in page for page in pages] == [False, False, True]
    assert all(page.count("Your next step") == 1 and "I can say" in page for page in pages)
