"""The kinds of socket that follow a room, and what each has been sent."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Raw

from kayfabe.journal import Key
from kayfabe.web.live.caller import NOBODY, Caller
from kayfabe.web.live.context import Context
from kayfabe.web.live.moment import Moment
from kayfabe.web.live.part import Part
from kayfabe.web.live.room import Room
from kayfabe.web.live.screen import Screen
from kayfabe.web.live.watchers import Watcher


class Follower(Watcher):
    def __init__(self, room: Room, key: Key | None, params: Mapping[str, str], caller: Caller = NOBODY) -> None:
        super().__init__(key)
        self.room = room
        self.params = params
        self.caller = caller
        self.second = caller.second

    def context(self) -> Context:
        return Context(self.room, self.key, self.params, self.caller)


class PatchFollower(Follower):
    """A socket that is sent a snapshot, and then each change as a patch, with the events that came with it."""

    _sent: dict[str, Any] = {}
    _moment: Moment | None = None

    def parts(self) -> dict[str, Any]:
        """The members of its snapshot, as they are now."""
        raise NotImplementedError

    def changes(self) -> dict[str, Any]:
        before, now, moment = self._sent, self.parts(), self.room.moment
        is_news = moment is not self._moment
        self._sent, self._moment = now, moment
        if not before:
            return {"snapshot": now}
        frame: dict[str, Any] = {}
        if patches := [patch for name, part in now.items() if (patch := moment.patch(before[name], part, f"/{name}"))]:
            frame["patch"] = Raw(b"[%b]" % b",".join(patches))
        if is_news and moment.events:
            frame["events"] = Raw(moment.events)
        return frame


class ScreenFollower(PatchFollower):
    """A browser. It has `show`, which is the same for the whole room, and its own `screen`."""

    binary = True

    def __init__(
        self,
        screen: Screen[Any],
        public: Callable[[Context], Part],
        version: str,
        context: Context,
    ) -> None:
        """`version` is that of the screen's script, so that a page from before an upgrade can reload itself."""
        super().__init__(context.room, context.key, context.params, context.caller)
        self._screen = screen
        self._public = public
        self._version = version

    def parts(self) -> dict[str, Any]:
        room = self.room
        return {
            "show": room.moment.once(self._public, lambda: self._public(Context(room, None, {}))),
            "screen": self._screen.build(self.context(), self._sent.get("screen")),
        }

    def changes(self) -> dict[str, Any]:
        frame = super().changes()
        return frame | {"script": self._version} if "snapshot" in frame else frame
