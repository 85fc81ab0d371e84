"""The server: rooms, seats, live screens and the JSON API. Each feature has a folder, and `server/site.py` lists them.

To add to it:

- A live screen: see `live/screen.py`.
- A plain route: write a Litestar handler. In it, `visit = await enter(request, code, *roles)` (see `live/access.py`)
  gives the room and the seat or refuses; use `enter_to_act` for a write. `templating.page(...)` renders a template.
  Raise `Refused`, `StorageError` or `errors.Denied` to refuse.
- Something that plays at a table by itself: list a coroutine function in `site.COMPANIONS`. It runs for as long as
  its room is in memory, and uses `room.listen()`, `room.watched` and `room.submit(seat, command)`.
- A new way to found a promotion, with a host's seat if you like: `access.found(request, entries, founder=...)`.
"""
