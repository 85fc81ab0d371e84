import json

import pytest

from kayfabe.formats.problems import FileError, did_you_mean
from kayfabe.formats.yamlfile import MOST_BYTES, MOST_DEPTH, read_document, read_documents


def refusal(data):
    with pytest.raises(FileError) as caught:
        read_document(data if isinstance(data, bytes) else data.encode())
    return caught.value.problems[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    document = read_document(f"name: Niño “Dorado”{ending}look: +1{ending}".encode(encoding))
    assert document.data == {"name": "Niño “Dorado”", "look": 1}
    assert document.line("look") == 2


def test_words_dates_and_times_stay_text():
    data = read_document("[no, on, Yes, 2024-01-05, 3:16, '7', 010, −2, 1.5, true, False, ~]".encode()).data
    assert data == ["no", "on", "Yes", "2024-01-05", "3:16", "7", 10, -2, 1.5, True, False, None]


def test_each_document_knows_its_lines():
    first, second = read_documents(b"a: 1\n---\n---\nsteps:\n  - x\n  - move: y\n    pick: z\n")
    assert first.data == {"a": 1}
    assert second.line("steps", 1, "pick") == 7
    assert second.line("steps", 1, "never_written") == 6


def test_json_with_tabs_and_escaped_emoji():
    data = {"name": "獣神 😀", "path": "\\ud83d\\ude00", "list": [1, None]}
    assert read_document(json.dumps(data, indent="\t").encode()).data == data


def test_aliases_and_merges():
    data = read_document(b"a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\nc: *a").data
    assert data == {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}, "c": {"x": 1, "y": 2}}


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "empty"),
        ("a: 1\nb: 2\na: 3", 3, "a is given twice: it is also on line 1"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\nb: &b [*b]", 2, "inside its own anchor"),
        ("a: &heat 1\nb: *haet", 2, "did you mean heat?"),
        ("a: 1\nb: !!set {x}", 2, "tags"),
        ("a: 1\nb: Win: now", 2, "quotes"),
        ("a:\n\tb: 1", 2, "tabs"),
        ("a: 1\nb: 'open\nc: 2", 2, "closing quote"),
        ("a: 1\nb: [1, 2\nc: 2", 2, "closing ]"),
        ("a: 1\nb: {{who}: x}", 2, "key must be plain text"),
        ("a: 1\nb: {<<: 3}", 2, "merges"),
        (f"a: {'x' * 200}\nb: \x07", 2, "U+0007"),
        (b"\x81\x8d\x90", 1, "not a text file"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(text, line, says):
    problem = refusal(text)
    assert (problem.line, says in problem.message) == (line, True), problem


def test_size_limit():
    assert "too large" in refusal("a: " + "x" * MOST_BYTES).message


@pytest.mark.parametrize("depth", [MOST_DEPTH + 2, 100_000])
def test_nesting_limit(depth):
    assert "nested too deeply" in refusal("[" * depth + "]" * depth).message


def test_aliases_cannot_add_depth():
    chain = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(MOST_DEPTH + 1))
    assert "nested too deeply" in refusal(chain).message


def test_aliases_cannot_multiply_values_or_text():
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
    assert "aliases written out" in refusal(laughs).message
    assert "aliases written out" in refusal(f"a: &a {'x' * 100_000}\nb: [{'*a,' * 50}]").message


def test_did_you_mean():
    assert did_you_mean("Momentun", ["heat", "momentum"]) == "did you mean momentum?"
    assert did_you_mean("zebra", ["heat", "momentum"]) == ""
