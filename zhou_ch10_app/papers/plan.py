"""Which problems a paper sets, and what each part is worth."""

import re
from collections.abc import Sequence

from zhou_ch10.language import refusal
from zhou_ch10.study.practice.kinds import KINDS
from zhou_ch10.study.practice.problem import title

# One for each of the chapter's six sections.
USUAL = "knn_vote,mds_inner_products,pca_whole,kernel_centring,geodesics,mahalanobis"
FULL_MARKS = 100


def chosen_kinds(choice: str) -> list[str]:
    """From "3,geodesics": a lesson, by its number or its name, stands for its usual kinds."""
    kinds = []
    for word in re.split(r"[,，、\s]+", choice.strip(",， ")):
        found = [
            name
            for name, kind in KINDS.items()
            if word == name
            or (not kind.optional and word.zfill(2) in (kind.lesson, kind.lesson[:2]))
        ]
        if not found:
            menu = "".join(
                f"\n  {k.lesson[1]}  {name:20}{title(name)}" for name, k in KINDS.items()
            )
            raise refusal(
                f"No problem goes by “{word}”. Give --problems some of these lessons' numbers "
                f"or kinds, with commas between:{menu}",
                f"找不到“{word}”对应的题目。请在 --problems 后列出下面的课号或题型，"
                f"用逗号分隔：{menu}",
            )
        kinds += found
    if sum(len(KINDS[kind].lines) for kind in kinds) > FULL_MARKS:
        raise refusal(
            f"These problems have more parts than the paper's {FULL_MARKS} marks. Set fewer.",
            f"这些题目的小题数超过了满分 {FULL_MARKS}，请少选几题。",
        )
    return kinds


def marks_of(kinds: Sequence[str]) -> list[list[int]]:
    """Whole marks for each part, as even as can be. Those left over go to the final parts."""
    sizes = [len(KINDS[kind].lines) for kind in kinds]
    each, left_over = divmod(FULL_MARKS, sum(sizes))
    marks = [[each] * size for size in sizes]
    from_the_end = sorted((back, n) for n, size in enumerate(sizes) for back in range(size))
    for back, n in from_the_end[:left_over]:
        marks[n][-1 - back] += 1
    return marks
