import errno
import os
from pathlib import Path

import pytest

from logreg_course.publishing.__main__ import start
from logreg_course.publishing.command import main, parse
from logreg_course.publishing.editions import is_exercise, lesson_paths, read_notebook

NAMES = [path.name for path in lesson_paths()]


def copy(folder, *options):
    main([str(folder), "--copy-only", *options])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def is_blank(folder):
    cell = next(filter(is_exercise, read_notebook(folder / NAMES[0]).cells))
    return "NotImplementedError" in cell.source


@pytest.mark.parametrize(
    ("words", "folder", "handed_on"),
    [
        ("", "my-course", []),
        ("--port 9999", "my-course", ["--port=9999"]),
        ("--port 9999 mine --worked", "mine", ["--port=9999"]),
        ("mine --port=9999 -y", "mine", ["--port=9999", "-y"]),
        ("--no-browser mine", "mine", ["--no-browser"]),
        ("--ServerApp.base_url /a=b/ 2027", "2027", ["--ServerApp.base_url=/a=b/"]),
    ],
)
def test_jupyterlab_s_options_and_their_values_are_handed_on(words, folder, handed_on):
    chosen, options = parse(words.split())
    assert (chosen.folder, options) == (folder, handed_on)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--workd", "has the option --workd"),
        ("--port", "--port needs a value"),
        ("--port --worked", "--port needs a value"),
        ("my course", "unrecognized arguments: course"),
        ("--notebook-dir elsewhere", "as FOLDER"),
        ("--ServerApp.root_dir=elsewhere", "as FOLDER"),
    ],
)
def test_a_mistyped_command_is_refused(words, complaint, capsys):
    with pytest.raises(SystemExit):
        parse(words.split())
    assert complaint in capsys.readouterr().err


def test_the_default_is_the_practice_edition_in_my_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    main(["--copy-only"])
    assert sorted(contents(tmp_path / "my-course")) == NAMES
    assert is_blank(tmp_path / "my-course")


def test_a_second_run_adds_missing_lessons_and_replaces_nothing(tmp_path):
    folder = tmp_path / "été 2027" / "my course"
    copy(folder)
    (folder / NAMES[0]).write_bytes(b"\xff not even a notebook")
    (folder / "notes.txt").write_bytes(b"mine")
    expected = contents(folder)
    (folder / NAMES[-1]).unlink()
    copy(folder)
    assert contents(folder) == expected


@pytest.mark.parametrize(
    ("first", "second", "inner"), [([], ["--worked"], "worked"), (["--worked"], [], "practice")]
)
def test_the_other_edition_gets_a_folder_of_its_own(tmp_path, capsys, first, second, inner):
    copy(tmp_path, *first)
    before = contents(tmp_path)
    copy(tmp_path, *second)
    assert contents(tmp_path) == before
    assert f"The {inner} edition is in {tmp_path / inner}" in capsys.readouterr().out
    assert is_blank(tmp_path / inner) == (inner == "practice") != is_blank(tmp_path)


@pytest.mark.parametrize("below", ["", "inner"])
def test_a_file_where_the_folder_should_be(tmp_path, below):
    (tmp_path / "essay").write_bytes(b"mine")
    with pytest.raises(SystemExit, match="essay is a file, not a folder"):
        copy(tmp_path / "essay" / below)
    assert contents(tmp_path) == {"essay": b"mine"}


@pytest.mark.skipif(
    not hasattr(os, "geteuid") or os.geteuid() == 0,
    reason="Windows and root ignore a folder's mode",
)
@pytest.mark.parametrize("below", ["", "inner"])
def test_a_read_only_folder(tmp_path, below):
    tmp_path.chmod(0o555)
    with pytest.raises(SystemExit, match="Cannot keep the lessons in .*(read-only|denied)"):
        copy(tmp_path / below)


@pytest.mark.parametrize(
    ("trouble", "message"),
    [(KeyboardInterrupt(), "Nothing is lost"), (OSError(errno.ENOSPC, "No space"), "No space")],
)
def test_an_interrupted_copy_leaves_no_half_lesson(tmp_path, monkeypatch, trouble, message):
    write_bytes = Path.write_bytes

    def write_half(path, content):
        write_bytes(path, content[: len(content) // 2])
        raise trouble

    monkeypatch.setattr(Path, "write_bytes", write_half)
    monkeypatch.setattr("sys.argv", ["logreg-course", str(tmp_path), "--copy-only"])
    with pytest.raises(SystemExit, match=message):
        start()
    assert contents(tmp_path) == {}
