"""The quick environment must draw exactly what Jinja's own does."""

import jinja2
import pytest
from markupsafe import Markup

from kayfabe.web.http import quick_jinja

SOURCE = """
{% macro cell(value, note="") %}<td title="{{ note }}">{{ value }}</td>{% endmacro %}{% set cell = pure(cell) %}
{% for value in values %}{% set kept = value %}{{ value }}{{ cell(value) }}{{ cell("x", note=kept) }}{% endfor %}
{{ "never" if false }}
"""


def both():
    options = {"autoescape": True, "undefined": jinja2.StrictUndefined}
    plain = jinja2.Environment(**options)
    plain.globals["pure"] = lambda macro: macro
    return plain, quick_jinja.Environment(**options)


def test_remembered_html_is_never_taken_for_an_equal_value_of_another_type():
    values = [Markup("<b>"), "<b>", "<b>" * 100, *"'&\"<>", 1, True, 1.0, None, ["<"], {"<": 1}, ("<",)] * 2
    plain, quick = (each.from_string(SOURCE).render(values=values) for each in both())
    assert quick == plain
    assert '<td title=""><b></td>' in quick
    assert '<td title="">&lt;b&gt;</td>' in quick


MACROS = """
{% macro m(a, b="b", class="c") %}{{ a }} {{ b }} {{ class }}{% endmacro %}
{% macro framed(a="a") %}<p>{{ a }}{% if caller is defined %}{{ caller() }}{% endif %}</p>{% endmacro %}
{% macro passed(a) %}{{ m(a, **kwargs) }}{% endmacro %}
"""


@pytest.mark.parametrize(
    "source",
    [
        "{{ m('<') }} {{ m(1, 2, 3) }} {{ m(class='<', a=none) }} {{ m(1, 2 if false) }}",
        "{{ framed() }} {% call framed('<') %}<b>{{ '<' }}{% endcall %}",
        "{{ passed(1, class='<') }} {% for n in range(2) %}{{ m(*[n], **{'b': loop.index}) }}{% endfor %}",
        "{{ (1 if false) is defined }} {{ (1 if false) | default('<') }} {{ m(1) ~ '<' }}",
    ],
)
def test_macros_take_their_arguments_as_usual(source):
    plain, quick = (each.from_string(MACROS + source).render() for each in both())
    assert quick == plain


@pytest.mark.parametrize("call", ["m(1, 2, 3, 4)", "m(1, a=2)", "m(1, nothing=2)", "framed(1, 2)"])
def test_a_wrong_call_is_still_an_error(call):
    with pytest.raises(TypeError, match="macro"):
        both()[1].from_string(MACROS + "{{ " + call + " }}").render()


@pytest.mark.parametrize("source", ["{{ nobody }}", "{% macro m(a) %}{{ a }}{% endmacro %}{{ pure(m)(nobody) }}"])
def test_a_missing_input_is_still_an_error(source):
    with pytest.raises(jinja2.UndefinedError):
        both()[1].from_string(source).render()
