"""The season, as the journal tells it: recaps, title lineages, records and pictures. Nothing in it is secret::

    history = history_of(journal.entries())
    print(recap(history).markdown)

A `Chronicle` keeps a history up to date as play goes on. To export the journal itself without the words of struck
lines, pass its entries through `kayfabe.engine.history.struck.blanking`.
"""

from kayfabe.season.chronicle import Chronicle, history_of
from kayfabe.season.history import History, Missing
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps import Recap, recap
from kayfabe.season.recaps.short import short_recap

__all__ = ["Chronicle", "History", "Missing", "Recap", "Titles", "history_of", "recap", "short_recap"]
