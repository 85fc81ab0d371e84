"""Telling one segment: what someone wrote of it, its turning points in order, and how it ended."""

from itertools import groupby
from typing import Literal, NamedTuple

from kayfabe.rules.book import house_rules
from kayfabe.rules.vocabulary import FINISHER, HOUSE_FINISHER
from kayfabe.season import angles
from kayfabe.season.history import Beat, Bout, Night, Segment
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps.background import Background, side_subject
from kayfabe.season.recaps.highlights import Highlights, is_speech, outcome_of
from kayfabe.season.recaps.wording import Side, Subject, Writer, a_manoeuvre, a_name, phrases, quoted
from kayfabe.text.plurals import spelled
from kayfabe.text.pronouns import THEY, pronouns

SENTENCES_A_PARAGRAPH = 4
_FINISHERS = (FINISHER, "npw_finisher")


class Block(NamedTuple):
    """A piece of a recap, in plain text. `label` is a quote's speaker, or what an item or a result leads with."""

    kind: Literal["headline", "dateline", "heading", "paragraph", "quote", "result", "item"]
    text: str
    label: str = ""


def tell_news(writer: Writer, played: Beat) -> str:
    """The beat as a sentence. Empty if it is off the record, or is a wager that is told by its lost mask or hair."""
    history = writer.history
    if (beat := angles.on_record(history, played)) is None or (beat.kind == "stakes" and beat.last):
        return ""
    kind = beat.kind + ".last" * beat.last + ".wagered" * bool(beat.match and beat.kind != "stakes")
    aimed = [f"{kind}.{beat.key}.on", f"{kind}.on"] if beat.other else []
    return writer.say(
        next(key for key in (*aimed, f"{kind}.{beat.key}", kind) if key in phrases()),
        a=beat.who,
        b=beat.other,
        names="" if beat.kind in angles.KINDS else writer.names(beat.group),
        name=beat.name,
        title=history.title_name(beat.key),
        promotion=history.show.promotion.name,
    )


class Teller:
    """With `aside`, the key of the words that lead into it, the segment is told briefly as part of a match's story."""

    def __init__(self, writer: Writer, titles: Titles, night: Night, segment: Segment, aside: str = "") -> None:
        self._writer, self._history, self._titles = writer, writer.history, titles
        self._segment, self._bout, self._aside = segment, segment.bout, aside
        self._account = self._history.account(segment)
        self._cut = Highlights(self._history, night, segment)
        self._beats = self._cut.beats(brief=bool(aside), news_only=bool(self._account))
        self._background = Background(writer, titles, night, segment, segment.bout) if segment.bout else None
        self._blocks: list[Block] = []
        self._sentences: list[str] = []
        self._live = self._over = False
        self._falls: list[tuple[str, ...]] = []
        self._told: list[Beat] = []
        self._scene = ""

    def opening(self) -> list[Block]:
        """The segment's first blocks: a person's account of it, or else the match's background, or its debuts."""
        if self._account:
            self._blocks.append(Block("quote", self._account))
        elif self._bout and self._background and not self._bout.impromptu:
            self._sentences = self._background.before()
        elif 0 < len(debuts := self._segment.debuts) <= 3:
            self._add("debut", a=debuts[0] if len(debuts) == 1 else Side(self._writer.names(debuts)))
        return self._written()

    def _written(self) -> list[Block]:
        """The blocks written since the last call."""
        self._break()
        blocks, self._blocks = self._blocks, []
        return blocks

    def tell(self) -> list[Block]:
        speeches = {beat.cause: beat for beat in reversed(self._beats) if is_speech(beat)}
        for _, run in groupby(self._beats, key=lambda beat: beat.other if beat.kind == "eliminated" else beat):
            beat, *others = run
            if beat.kind == "said":
                if beat.cause not in self._told or speeches.get(beat.cause) is not beat:
                    self._quote(beat)
                continue
            new_speaker = beat in speeches and not self._aside and any(each[0] == "“" for each in self._sentences)
            if new_speaker or (
                len(self._sentences) >= SENTENCES_A_PARAGRAPH and beat.kind == "move" and not self._aside
            ):
                self._break()
            if beat.kind == "move":
                self._move(beat, speeches.get(beat))
            elif beat.kind == "eliminated":
                out = self._writer.names([each.who or "" for each in (beat, *others)])
                self._add("eliminated.by" if beat.other else "eliminated", a=beat.other, names=out)
            else:
                self._tell(beat)
        if (bout := self._bout) and not bout.played:
            self._add((("not_begun", "under_way"), ("never_began", "called_off"))[bout.called_off][self._live])
        elif not (bout or self._account or self._beats or self._segment.debuts or self._segment.auto_creative):
            self._add(f"only.{self._segment.kind}", names=self._writer.names(self._segment.who))
        return self._written()

    def _add(self, *keys: str, a: Subject = None, b: Subject = None, needed: bool = True, **slots: str) -> bool:
        if sentence := self._writer.say(*keys, a=a, b=b, needed=needed, **slots):
            self._sentences.append(sentence)
        return bool(sentence)

    def _break(self) -> None:
        if self._sentences:
            self._blocks.append(Block("paragraph", " ".join(self._sentences)))
        self._sentences = []
        self._writer.new_paragraph()

    def _quote(self, beat: Beat) -> None:
        speaker = self._history.name(beat.who) if beat.who else ""
        on_commentary = ", on commentary" if speaker and beat.key == "put_over" else ""
        text = self._history.lines[beat.line].text
        self._break()
        self._blocks.append(Block("quote", quoted(text) if speaker else text, speaker + on_commentary))

    # The action

    def _tell(self, beat: Beat) -> None:
        a, b = beat.who, beat.other
        match beat.kind:
            case "bell":
                self._live, self._scene = True, ""
            case "fall":
                self._fall(beat)
            case "escape":
                self._add("false_finish", a=a, b=b, finisher=self._finisher(b, beat.cause), needed=False)
            case "injury":
                self._add("injury.out" if beat.last else "injury", a=a)
            case "joined" | "bad_shit":
                self._add(beat.kind, a=a, b=b)
            case _:
                self._sentences += filter(None, [tell_news(self._writer, beat)])

    def _move(self, beat: Beat, speech: Beat | None) -> None:
        result, scene = outcome_of(beat), self._scene_of(beat)
        house = house_rules(self._history.book.edition_id).moves.get(beat.key)
        # A home-made move's name can be any part of speech, so it never goes into a sentence.
        key = beat.key if house and house.name == beat.name else "other"
        if result == "botch" and house and house.botch == house.partial:
            result = "hit"  # It happens whatever the dice say.
        keys = [f"{key}.{result}", f"other.{result}"]
        before = self._told[-1] if self._told else None
        if beat is self._cut.decisive:
            keys = [f"decisive.{key}", *keys] if result == "hit" else keys
        elif speech and before and (before.who, before.other) == (beat.other, beat.who) and key == "cut_a_promo":
            keys = [f"reply.{result}", *keys]
        lead = scene if scene != self._scene else ""
        known = next((each for each in keys if each in phrases()), "")
        if not self._add(known, a=beat.who, b=beat.other, m=a_manoeuvre(beat.manoeuvre), lead=lead):
            return
        self._scene = scene
        self._told.append(beat)
        if speech:
            self._sentences.append(quoted(self._history.lines[speech.line].text))
        for option, named in beat.picks if not self._aside else ():
            other = named or beat.other
            inside = f"pick.{option}.inside" in phrases() and self._bout and self._bout.side_of(other)
            key = f"pick.{option}" + ".inside" * bool(inside)
            edition = f"{key}.{self._history.book.edition_id}"
            self._add(edition if edition in phrases() else key, a=beat.who, b=other, needed=False)

    def _scene_of(self, beat: Beat) -> str:
        """The key of the words that say when a move happened, if it was not in the thick of the segment."""
        if self._aside or self._bout is None or self._live:
            return self._aside
        return "lead.after" if self._over else "lead.before"

    def _finisher(self, who: str | None, move: Beat | None) -> str:
        wrestler = self._history.show.wrestlers.get(who or "")
        name = move.name if move and move.key == FINISHER else wrestler.finisher_name if wrestler else ""
        if name and name != house_rules().moves[HOUSE_FINISHER].name:
            return a_name(name)
        return f"{(pronouns(wrestler.pronouns if wrestler else '') or THEY).his} finisher"

    # The finish

    def _fall(self, beat: Beat) -> None:
        history, bout = self._history, self._bout
        if bout is None or self._background is None:
            return
        if not beat.last:
            levels = len(self._falls) == 1 and self._falls[0] != beat.group
            key = "fall.first" if not self._falls else "fall.level" if levels else "fall.later"
            self._add(key, a=side_subject(history, bout, beat.group), how=beat.name)
            self._falls.append(beat.group)
            return
        self._live, self._over = False, True
        if history.outcome(bout) is None:
            return
        if not self._account:
            if bout.id not in history.amended:
                self._finish(beat)
            self._sentences += self._background.after()
        self._break()
        self._blocks.append(self._result(bout))

    def _finish(self, beat: Beat) -> None:
        """Tells how the match ended, if that adds something to its result line."""
        cause, method = beat.cause, beat.key
        if cause and cause.key == "champions_advantage":
            self._add("finish.walkout", a=cause.who)
        elif cause and cause.key in _FINISHERS and beat.who and self._history.book.method(method).finisher:
            key = f"finish.{method}" if f"finish.{method}" in phrases() else "finish"
            if cause.tier == "botch":
                key = "finish.ugly" if cause.who == beat.who else "finish.countered"
            self._add(key, a=beat.who, b=beat.other, finisher=self._finisher(cause.who, cause))

    def _result(self, bout: Bout) -> Block:
        history, stake = self._history, self._titles.at_stake.get(bout.id)
        result = history.outcome(bout)
        assert result is not None
        amended = " (result amended)" if bout.id in history.amended else ""
        if bout.id in self._titles.void:
            amended += f" (not for the {history.title_name(bout.title)}: the champion on record was not in it)"
        if not result.winners:
            return Block("result", f"No contest{amended}", "Result")
        text = f"{history.side_name(bout, result.winners)} {result.phrase}"
        if self._falls and len(bout.sides) == 2:
            won = self._falls.count(result.winners) + 1
            if won > (lost := len(self._falls) + 1 - won):
                text += f", {spelled(won)} falls to {spelled(lost) if lost else 'none'}"
        if stake and set(stake.after) & set(result.winners) and stake.what != "nothing":
            text += f", to {'win' if stake.what == 'won' else 'retain'} the {history.title_name(bout.title)}"
        return Block("result", text + amended, "Winners" if len(result.winners) > 1 else "Winner")
