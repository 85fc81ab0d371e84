"""Kayfabe runs a night of World Wide Wrestling. The names listed here are its whole public Python API."""

from kayfabe.engine.errors import Illegal, Malformed, Refused, Stale, WrongSeat
from kayfabe.engine.model.forms import Command, Offer
from kayfabe.engine.model.seats import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.table import Table

__all__ = [
    "CREATIVE",
    "SPECTATOR",
    "Command",
    "Illegal",
    "Malformed",
    "Offer",
    "Refused",
    "Seat",
    "Stale",
    "Table",
    "WrongSeat",
]
