"""The concept questions, the predictions' options and the look-up pages, as content."""

import re
from collections import Counter
from functools import cache

import numpy as np
import pytest

from tools.editions import edition, tags
from tools.lookup_cells import glossary, read_terms
from tools.predictions import OPTION, prediction_cell
from zhou_ch10.course import SOURCES
from zhou_ch10.language import LANGUAGES, speaking
from zhou_ch10.study import progress
from zhou_ch10.study.places import headings
from zhou_ch10.study.questions.card import card_html, shown_order
from zhou_ch10.study.questions.source import FORMS, question, questions, read_questions
from zhou_ch10.study.questions.widget import QuestionCard
from zhou_ch10.study.revision import sheet_html
from zhou_ch10.study.sources import lessons
from zhou_ch10_app.cell_text import cells_in


@pytest.fixture(params=LANGUAGES)
def language(request):
    with speaking(request.param):
        yield request.param


@cache
def cells_of(lesson, language):
    return edition(lesson, language).cells


def of_kind(kind):
    return [each for each in questions() if each.kind == kind]


def length(words):
    return len(re.sub(r"\\[a-zA-Z]+|[${}^_]", "", words))


def score_by_length(choices, rank):
    """The share got right by always picking the option of this rank by length; 0 is the shortest.

    Each choice is its options' words and the right one's place.
    """
    shares = []
    for options, key in choices:
        lengths = list(map(length, options))
        picked = sorted(lengths)[rank]
        shares.append((lengths[key] == picked) / lengths.count(picked))
    return np.mean(shares)


def test_there_are_a_hundred_questions_of_every_kind_each_with_its_own_name():
    written = sum(
        path.read_text(encoding="utf-8").count("\n## ") for path in SOURCES.glob("*/questions.txt")
    )
    assert len(questions()) == written >= 100
    assert all(len(of_kind(kind)) >= 8 for kind in FORMS)


def test_each_question_leads_to_a_step_and_its_lesson_offers_it():
    for each in questions():
        assert each.step in headings(each.lesson), each.id
    for lesson in {each.lesson for each in questions()}:
        assert cells_in(lesson, "en")[-1].text == f'practise("{lesson}")'


def test_each_card_is_in_its_language_with_no_markup_left(language):
    for each in questions():
        assert bool(re.search("[\u4e00-\u9fff]", each.ask + each.why)) == (language == "zh")
        assert len({option.words for option in each.options}) == len(each.options), each.id
        assert not re.search(r"\$|\*\*|\|\||<em>", card_html(each)), each.id
    assert not re.search(r"\$|\*\*|\|\|", sheet_html().partition("<style>")[0])


def test_no_right_option_gives_itself_away_by_its_length(language):
    for each in of_kind("choice"):
        right, *wrong = (length(option.words) for option in each.options)
        assert 0.75 * min(wrong) - 1 <= right <= 1.2 * max(wrong) + 1, each.id
    choices = [([option.words for option in each.options], 0) for each in of_kind("choice")]
    assert all(0.15 < score_by_length(choices, rank) < 0.35 for rank in range(4))


def test_no_answer_gives_itself_away_by_its_place():
    for seeds in ([0], range(20)):  # the reading edition's one order, and a learner's many
        places = Counter(shown_order(q, seed).index(0) for q in of_kind("choice") for seed in seeds)
        assert len(places) == 4 and max(places.values()) < 0.35 * places.total()
    orders = [shown_order(each, seed) for each in of_kind("order") for seed in range(20)]
    assert all(order != sorted(order) for order in orders)
    assert 0.4 < np.mean([each.key == "0" for each in of_kind("truth")]) < 0.6
    slips = Counter(each.key for each in of_kind("slip"))
    assert len(slips) == 4 and max(slips.values()) < 0.4 * slips.total()


def test_no_prediction_gives_itself_away(language):
    cells = [c for name in lessons() for c in cells_in(name, language) if "predict" in c.tags]
    found = [list(zip(*OPTION.findall(cell.text), strict=True)) for cell in cells]
    choices = [(words, marks.index("x")) for marks, words in found]
    chance = np.mean([1 / len(words) for words, _ in choices])
    by_place = [np.mean([key == at % len(words) for words, key in choices]) for at in (0, 1, -1)]
    by_length = [score_by_length(choices, rank) for rank in (0, -1)]
    assert max(by_place + by_length) < chance + 0.12


@pytest.mark.parametrize("lesson", lessons())
def test_a_prediction_has_one_answer_in_both_editions_and_then_what_to_notice(lesson):
    en, zh = (cells_of(lesson, language) for language in LANGUAGES)
    for index in (index for index, cell in enumerate(en) if "predict" in tags(cell)):
        assert en[index].metadata.prediction["key"] == zh[index].metadata.prediction["key"]
        assert "[x]" not in en[index].source
        assert en[index + 2].source.startswith("**What to notice")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("step: A\nask: a || 甲\nright: b || 乙", "my.one: No kind of question has these fields"),
        ("step: A\ntrue: only English\nwhy: b || 乙", "my.one: Write this as English"),
    ],
)
def test_a_badly_written_question_is_named(text, message):
    with pytest.raises(ValueError, match=f"03_mds, question {message}"):
        read_questions(f"## my.one\n{text}", "03_mds")


def test_a_prediction_with_no_right_option_stops_the_build():
    with pytest.raises(ValueError, match="needs options"):
        prediction_cell("**Predict.** Which?\n\n- [ ] This\n- [ ] That")


def test_a_card_records_one_answer_and_in_an_exam_only_the_last(monkeypatch):
    recorded = []
    monkeypatch.setattr(progress, "record", lambda *result: recorded.append(result))
    card, held = (QuestionCard(question("mds.input"), held=held) for held in (False, True))
    for answer in ("2", "0"):
        card.answer.value = held.answer.value = answer
    assert recorded == [("question:mds.input", False, "2")]
    assert held.hand_in() == 1
    assert recorded[1:] == [("question:mds.input", True, "0")]


def test_every_term_is_under_the_heading_that_it_points_to(language):
    def sections(lesson):
        """The words after each heading, by both of the fragments that can name it."""
        found, names = {}, []
        for cell in cells_of(lesson, language):
            if cell.cell_type == "markdown" and (heading := re.match("#+ (.+)", cell.source)):
                names = [heading[1].replace(" ", "-"), f"cell-id={cell.id}"]
            for name in names if cell.cell_type == "markdown" else ():
                found[name] = found.get(name, "") + cell.source.replace("$", "").lower()
        return found

    (shown,) = (c.source for c in cells_of("C_lookup", language) if "terms" in tags(c))
    links = re.findall(r"- \[\*\*(.+?)(?: ?[(（].+)?\*\*\]\((\w+)\.ipynb#(\S+)\) · ", shown)
    assert [lesson for _, lesson, _ in links] == [term.lesson for term in read_terms()]
    texts = {lesson: sections(lesson) for lesson in {lesson for _, lesson, _ in links}}
    for name, lesson, fragment in links:
        assert name.lower() in texts[lesson][fragment], name


def test_a_term_that_its_lesson_lacks_stops_the_build():
    with pytest.raises(LookupError, match="points to 01_knn"):
        glossary([])
