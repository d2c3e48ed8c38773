"""From the text of an email to a row of Spambase features."""

import re
from collections.abc import Callable

import numpy as np

from logreg_course.core.features import email_features
from logreg_course.exercises.definition import Exercise, Mistake, Trial
from logreg_course.exercises.values import same


def _words_from(found_in: Callable, counted: Callable | None = None) -> Callable:
    """The features, with the words found or counted in another way."""

    def features(text: str, words: list[str], characters: str) -> np.ndarray:
        found = found_in(text)
        counts = [counted(text, word) if counted else found.count(word) for word in words]
        shares = 100 * np.array(counts) / max(len(found), 1)
        return np.append(shares, email_features(text, [], characters))

    return features


def _only_wrong_in(part: Callable[[int], slice]) -> Callable[[Trial], bool]:
    """Whether all is right outside one slice, which is given by the number of words."""

    def test(trial: Trial) -> bool:
        wrong = part(len(trial.inputs["words"]))
        return np.shape(trial.value) == trial.expected.shape and same(
            np.delete(trial.value, wrong), np.delete(trial.expected, wrong)
        )

    return test


def _words(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", text.lower())


EMAIL_FEATURES = Exercise(
    email_features,
    lesson=13,
    hints=(
        "Make two lists first: the words of the text in lower case, and the length of each "
        "unbroken run of capitals. Every feature is a count or a summary of the text or of those.",
        '`re.findall("[a-z0-9]+", text.lower())` gives the words and `re.findall("[A-Z]+", text)` '
        "the runs; with no run, use the lengths `[1]`. A word's feature is 100 times its count "
        "over the number of words; a character's is 100 times its count over `len(text)`.",
    ),
    arguments=[
        ("Get it FREE now!", ["free", "money"], "!$"),
        (
            "FREE money, free-for-all! Call 650 for Your freedom: $5!!",
            ["free", "650", "our"],
            "$!;",
        ),
        ("see you at 3", ["you"], "!"),
        ("", ["free"], "!"),
    ],
    mistakes=[
        Mistake(
            "case-sensitive",
            'You do not count "FREE" as the word "free". Words are matched in lower case.',
            _words_from(lambda text: re.findall("[A-Za-z0-9]+", text)),
            _words_from(lambda text: re.findall("[a-z0-9]+", text)),
        ),
        Mistake(
            "split-on-spaces",
            "You split the text at spaces only, so punctuation sticks to the words. A word is an "
            "unbroken run of letters and digits.",
            _words_from(lambda text: text.lower().split()),
        ),
        Mistake(
            "digits-dropped",
            'You leave out numbers, but "650" is a word here too.',
            _words_from(lambda text: re.findall("[a-z]+", text.lower())),
        ),
        Mistake(
            "part-of-word",
            'You find "free" inside "freedom". Count in the list of words, not in the text.',
            _words_from(_words, lambda text, word: text.lower().count(word)),
        ),
        Mistake(
            "counts",
            "Your word features are counts. Each should be a percentage of all the words.",
            when=lambda trial: (
                same(
                    trial.value[: len(trial.inputs["words"])],
                    [_words(trial.inputs["text"]).count(word) for word in trial.inputs["words"]],
                )
                and any(trial.value[: len(trial.inputs["words"])])
            ),
        ),
        Mistake(
            "shares",
            "Your word and character features are shares from 0 to 1. Spambase has percentages.",
            lambda text, words, marks: (
                email_features(text, words, marks) / ([100] * (len(words) + len(marks)) + [1] * 3)
            ),
        ),
        Mistake(
            "no-capitals",
            "You are right until a text has no capitals. Spambase never has a run shorter than 1, "
            "so such a text counts as having one run of length 1.",
            when=lambda trial: (
                not re.search("[A-Z]", trial.inputs["text"])
                and _only_wrong_in(lambda words: slice(-3, None))(trial)
            ),
        ),
        Mistake(
            "capital-runs",
            "Only the last three features are wrong. They are the mean, the longest and the total "
            "length of the unbroken runs of capitals, in that order, found before lowering the "
            "case.",
            when=_only_wrong_in(lambda words: slice(-3, None)),
        ),
        Mistake(
            "character-shares",
            "Only the character features are wrong. Each is a percentage of all the characters in "
            "the text, spaces included.",
            when=_only_wrong_in(lambda words: slice(words, -3)),
        ),
    ],
)
