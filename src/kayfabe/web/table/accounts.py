"""The forms in which people say what happened in a segment."""

from kayfabe.engine.model.forms import Offer
from kayfabe.web.live.context import Context


def accounts(context: Context) -> tuple[Offer, ...]:
    """The latest segment's, and the earlier ones' too while the browser says that the form is open."""
    return tuple(context.offers_of("recount", brief="_accounts" not in context.params))
