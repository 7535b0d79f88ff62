"""Bytes to text, on generated class lists and on tables with few letters to go by."""

from random import Random

import pytest

from zhou_ch10.data.readers.text_file import decode

FAMILY, GIVEN = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗", "伟芳娜敏静丽强磊军洋浩宇轩梓涵欣怡"
RARE = "喆堃玥珺昇頔犇旻祎燚翀婳"
FIRST = ["Ann", "John", "Mary", "Luis", "Omar", "José", "João", "Zoë", "François", "Søren"]
LAST = ["Lee", "Smith", "Brown", "Silva", "Müller", "Conceição", "Núñez", "Åström"]


def chinese(random):
    return random.choice(FAMILY) + "".join(random.choices(3 * GIVEN + RARE, k=random.randint(1, 2)))


def western(random):
    return f"{random.choice(FIRST)} {random.choice(LAST)}"


@pytest.mark.parametrize(("name", "encoding"), [(chinese, "gbk"), (western, "cp1252")])
@pytest.mark.parametrize("size", [10, 30, 120])
def test_rare_characters_and_accents_in_a_class_list(name, encoding, size):
    random = Random(size)
    for _ in range(20):
        text = "ID,Name\r\n" + "".join(f"{2023001 + n},{name(random)}\r\n" for n in range(size))
        assert decode(text.encode(encoding), "list.csv", None)[0] == text


@pytest.mark.parametrize("word", ["θ", "±", "℃", "ΔT", "é", "Łódź", "Привет"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_anything_else(word, encoding):
    text = "a,b\n" + f"1,{word}\n" * 30
    assert decode(text.encode(encoding), "table.csv", None)[0] == text


@pytest.mark.parametrize("word", ["狗", "鲫鱼", "坏瓜", "买买提·艾力"])
def test_a_few_words_of_gbk_are_enough(word):
    text = f"编号,a,b\n01,甲,{word}\n02,乙,{word}\n03,丙,{word}\n"
    assert decode(text.encode("gbk"), "table.csv", None)[0] == text


@pytest.mark.parametrize("heading", ["T (°C)", "µg", "°F,µm", "angle (°)", "µg/m³", "José"])
@pytest.mark.parametrize("rows", [2, 300])
def test_a_lone_sign_or_accent_is_windows_1252(heading, rows):
    text = f"id,{heading}\r\n" + "1,20.5\r\n" * rows
    assert decode(text.encode("cp1252"), "table.csv", None) == (text, "cp1252")


def test_bytes_that_fit_no_encoding_are_refused():
    with pytest.raises(ValueError, match="encoding"):
        decode(b"a,\x81\xff\n", "table.csv", None)
