"""Which articles one page of the reference shows. Only a table with very many of its own has more than one."""

from typing import NamedTuple

from kayfabe.web.http.paging import Page, mentions, paged
from kayfabe.web.reference.articles import Article, Chapter
from kayfabe.web.reference.searching import widened

ARTICLES_A_PAGE = 100


class Wanted(NamedTuple):
    """A `page` of one `chapter`, the page with an `article`, or what long chapters have on a `query`."""

    chapter: str = ""
    page: int = 1
    article: str = ""
    query: str = ""


def is_long(chapter: Chapter) -> bool:
    return len(chapter.articles) > ARTICLES_A_PAGE


def page_of(chapter: Chapter, wanted: Wanted) -> Page[Article]:
    articles = chapter.articles
    if is_long(chapter) and wanted.query:
        texts = ((each, " ".join((each.name, *each.text))) for each in articles)
        wide = widened(wanted.query)
        articles = tuple(each for each, text in texts if mentions(text, wanted.query) or mentions(text, wide))
    holding = next((at for at, each in enumerate(articles) if each.id == wanted.article), None)
    return paged(articles, ARTICLES_A_PAGE, wanted.page if wanted.chapter == chapter.id else 1, holding=holding)
