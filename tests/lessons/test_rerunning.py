import pytest

from logreg_course.publishing.editions import lesson_paths


@pytest.mark.parametrize("number", range(len(lesson_paths())))
def test_any_cell_run_again_at_the_end_gives_what_it_gave_before(lesson, number):
    """No later cell reuses a name that an earlier one reads."""
    finished = lesson(number)
    for source, result in zip(finished.sources, finished.results, strict=True):
        only_a_still = source.startswith("figures.") and not any(result)
        if "Time:" not in source and not only_a_still:
            assert finished.run(source, dict(finished.variables)) == result, source
