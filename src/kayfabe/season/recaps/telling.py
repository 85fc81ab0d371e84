"""Telling one segment: its opening, its turning points in order, the lines people typed, and how it ended."""

from typing import Literal, NamedTuple

from kayfabe.rules.book import house_rules
from kayfabe.rules.vocabulary import FINISHER, HOUSE_FINISHER
from kayfabe.season import angles
from kayfabe.season.history import Beat, Bout, Night, Segment
from kayfabe.season.lineage import Titles
from kayfabe.season.recaps.highlights import CUT_INS, Highlights
from kayfabe.season.recaps.openings import opening, side_subject
from kayfabe.season.recaps.wording import Subject, Writer, a_manoeuvre, is_hold, phrases, quoted, the
from kayfabe.text.plurals import spelled
from kayfabe.text.pronouns import THEY, pronouns

SENTENCES_A_PARAGRAPH = 4
_COME_TO_THE_RING = ("run_in", "ringside_business", "human_shield")
_TALKING = ("cut_a_promo", "cheap_heat", "break_kayfabe", "over", "hijack_the_show", "back_in_my_day")
_FINISHERS = (FINISHER, "npw_finisher")


class Block(NamedTuple):
    """A piece of a recap, in plain text. `label` is a quote's speaker, or what an item or a result leads with."""

    kind: Literal["headline", "dateline", "heading", "paragraph", "quote", "result", "item"]
    text: str
    label: str = ""


def tell_news(writer: Writer, played: Beat) -> str:
    """Nothing, if it is off the record, or is a wager that the lost mask or hair tells in its place."""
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


def _is_speech(beat: Beat) -> bool:
    """A line typed with a talking move runs on from its sentence. Any other is set apart."""
    return beat.kind == "said" and beat.cause is not None and beat.cause.key in _TALKING and beat.cause.who == beat.who


class Teller:
    def __init__(self, writer: Writer, titles: Titles, night: Night, segment: Segment) -> None:
        self._writer, self._history, self._titles = writer, writer.history, titles
        self._night, self._segment, self._bout = night, segment, segment.bout
        self._cut = Highlights(self._history, segment)
        self._blocks: list[Block] = []
        self._sentences: list[str] = []
        self._quotes: list[Block] = []
        self._live = self._under_way = False
        self._on_top: str | None = None
        self._run = 0
        self._falls: list[tuple[str, ...]] = []
        self._told: list[Beat] = []
        self._scene = self._aside = ""
        self._spoken: dict[Beat | None, Beat] = {}

    def tell(self, aside: str = "") -> list[Block]:
        """With `aside`, the key of the words that lead into it, it is told briefly as part of a match's story."""
        self._aside = aside
        beats = self._cut.brief() if aside else self._cut.beats()
        impromptu = self._bout and self._bout.impromptu
        if not aside and not impromptu and not self._creative_sets_the_scene(beats):
            self._sentences = opening(self._writer, self._titles, self._night, self._segment)
        self._spoken = {beat.cause: beat for beat in reversed(beats) if _is_speech(beat)}
        for at, beat in enumerate(beats):
            if beat.kind == "said":
                if beat.cause not in self._told or self._spoken.get(beat.cause) is not beat:
                    self._quote(beat)
                continue
            follows_on = beat.kind in ("injury", "swerve")
            new_speaker = not aside and beat in self._spoken and any(each[0] == "“" for each in self._sentences)
            if not follows_on and (
                new_speaker or self._quotes or len(self._sentences) >= SENTENCES_A_PARAGRAPH + 2 * bool(aside)
            ):
                self._break()
            if beat.kind != "entered":
                self._tell(beat)
            elif not at or beats[at - 1].kind != "entered":
                run = next((end for end in range(at, len(beats)) if beats[end].kind != "entered"), len(beats))
                self._add("entered", names=self._writer.names([each.who or "" for each in beats[at:run]]))
        if (bout := self._bout) and not bout.played:
            rang = any(beat.kind == "bell" for beat in beats)
            self._add((("not_begun", "under_way"), ("never_began", "called_off"))[bout.called_off][rang])
        self._break()
        return self._blocks

    def _creative_sets_the_scene(self, beats: list[Beat]) -> bool:
        if self._bout or not beats or beats[0].kind != "said" or beats[0].who:
            return False
        return all(self._history.name(who) in self._history.lines[beats[0].line].text for who in self._segment.who)

    def _add(self, *keys: str, a: Subject = None, b: Subject = None, needed: bool = True, **slots: str) -> bool:
        if sentence := self._writer.say(*keys, a=a, b=b, needed=needed, **slots):
            self._sentences.append(sentence)
        return bool(sentence)

    def _break(self) -> None:
        if self._sentences:
            self._blocks.append(Block("paragraph", " ".join(self._sentences)))
        self._blocks += self._quotes
        self._sentences, self._quotes = [], []
        self._writer.new_paragraph()

    def _quote(self, beat: Beat) -> None:
        speaker = self._history.name(beat.who) if beat.who else ""
        on_commentary = ", on commentary" if speaker and beat.key == "put_over" else ""
        text = self._history.lines[beat.line].text
        self._quotes.append(Block("quote", quoted(text) if speaker else text, speaker + on_commentary))

    # The action

    def _tell(self, beat: Beat) -> None:
        a, b = beat.who, beat.other
        match beat.kind:
            case "bell":
                self._live = True
            case "move" if beat.key in CUT_INS:
                self._cut_in(beat)
            case "move":
                self._move(beat)
            case "fall":
                self._fall(beat)
            case "escape":
                self._escape(beat)
            case "injury":
                self._add("injury.out" if beat.last else "injury", a=a, needed=False)
            case "swerve" if beat.cause in self._told:
                cheap = [f"swerve.{beat.key}.how"] * bool(beat.name)
                self._add(*cheap, f"swerve.{beat.key}", a=a, b=b if b != a else None, how=beat.name, needed=False)
            case "tag" | "crowned" | "joined" | "bad_shit" | "eliminated" | "stroke":
                self._add(beat.kind, a=a, b=b, needed=beat.kind == "eliminated")
            case kind if kind in ("turn", "stakes", *angles.KINDS):
                self._sentences += filter(None, [tell_news(self._writer, beat)])

    def _against_the_run(self, who: str | None) -> bool:
        return bool(self._bout and self._on_top and self._on_top not in self._bout.side_of(who))

    def _take_over(self, who: str | None, hits: int = 0) -> None:
        self._run = (self._run if who == self._on_top else 0) + hits
        self._on_top = who

    def _cut_in(self, beat: Beat) -> None:
        if not self._against_the_run(beat.who) or not (self._run or beat.manoeuvre):
            return
        wrestler = self._night.roster.get(beat.who or "")
        role = self._history.book.roles.get(wrestler.role if wrestler else "")
        rally = self._run > 1 and not (role and role.side == "heel")
        keys = ("comeback", "cutoff") if rally else ("cutoff",)
        if self._add(*keys, a=beat.who, b=self._on_top, m=a_manoeuvre(beat.manoeuvre), needed=False):
            self._take_over(beat.who)

    def _escape(self, beat: Beat) -> None:
        cause = beat.cause
        if cause and cause.other and cause.other != beat.who and beat.key in ("kick_out", "false_finish"):
            self._add("escape.save", a=beat.who, other=self._history.name(cause.other), needed=False)
        else:
            finisher = self._finisher(beat.other, cause) if beat.key == "false_finish" else ""
            self._add(f"escape.{beat.key}", a=beat.who, b=beat.other, finisher=finisher, needed=False)
        self._take_over(beat.who)

    def _move(self, beat: Beat) -> None:
        result = beat.tier if beat.tier in ("botch", "mythic") else "hit"
        if self._wrestling(beat, result) if beat.key == "wrestling" else self._other_move(beat, result):
            self._told.append(beat)
            self._under_way = self._live
            if speech := self._spoken.get(beat):
                self._sentences.append(quoted(self._history.lines[speech.line].text))
            for option, named in beat.picks:
                other = named or beat.other
                inside = f"pick.{option}.inside" in phrases() and self._bout and self._bout.side_of(other)
                key = f"pick.{option}" + ".inside" * bool(inside)
                self._add(f"{key}.{self._history.book.edition_id}", key, a=beat.who, b=other, needed=False)

    def _other_move(self, beat: Beat, result: str) -> bool:
        house, scene = house_rules(self._history.book.edition_id).moves.get(beat.key), self._scene_of(beat)
        if result == "botch" and house and house.botch == house.partial:
            result = "hit"  # It happens whatever the dice say.
        if result != "mythic" and sum((each.who, each.key) == (beat.who, beat.key) for each in self._told) >= 2:
            return False
        keys = [f"{beat.key}.{result}", *([beat.key] if result == "hit" else [])]
        if self._live and not scene:
            keys = [f"ring.{key}" for key in keys if f"ring.{key}" in phrases()] or keys
        if beat.key != FINISHER and not (house and house.name == beat.name and phrases().keys() & keys):
            keys = [f"named.{result}"]
        name = the(beat.name)
        told = self._add(
            *keys,
            a=beat.who,
            b=beat.other,
            move=name,
            bare=name[4:] if name.startswith("the ") else "",
            finisher=self._finisher(beat.who, beat) if beat.key == FINISHER else "",
            lead=scene if scene != self._scene else "",
            needed=result == "mythic" or (not house and all(each.key != beat.key for each in self._told)),
        )
        self._scene = scene if told else self._scene
        return told

    def _scene_of(self, beat: Beat) -> str:
        """The key of the words that say where a move happened, if it was not in the thick of the segment."""
        bout = self._bout
        if self._aside:
            return self._aside
        if bout is None:
            return "" if beat.who in self._segment.who or self._segment.kind == "opening" else "lead.elsewhere"
        if not self._live:
            return "lead.after" if any(block.kind == "result" for block in self._blocks) else "lead.before"
        return "" if beat.who in bout.wrestlers or beat.key in _COME_TO_THE_RING else "lead.outside"

    def _wrestling(self, beat: Beat, result: str) -> bool:
        family = "hold" if is_hold(beat.manoeuvre) else "wrestling"
        handed_over = any(option == "give" for option, _ in beat.picks)
        if result != "hit":
            keys = [f"wrestling.{result}"]
        elif handed_over:
            keys = [f"{family}.give"]
        elif family == "hold":
            keys = ["hold.hit", "wrestling.hit"]
        else:
            turn = "answer" if self._against_the_run(beat.who) else "again" if self._on_top else "first"
            if turn == "first" and self._under_way:
                turn = "wrestling"
            keys = [f"{turn}.hit", "wrestling.hit" if beat.manoeuvre else f"wrestling.{beat.stat}"]
            if turn == "again" and (not self._run or self._told[-1].who != beat.who):
                keys.reverse()
        m = a_manoeuvre(beat.manoeuvre)
        if told := self._add(*keys, a=beat.who, b=beat.other, m=m, needed=result == "mythic"):
            self._take_over(beat.other if handed_over or result == "botch" else beat.who, hits=1)
            self._scene = ""
        return told

    def _finisher(self, who: str | None, move: Beat | None) -> str:
        wrestler = self._history.show.wrestlers.get(who or "")
        name = move.name if move and move.key == FINISHER else wrestler.finisher_name if wrestler else ""
        if name and name != house_rules().moves[HOUSE_FINISHER].name:
            return the(name)
        return f"{(pronouns(wrestler.pronouns if wrestler else '') or THEY).his} finisher"

    # The finish

    def _fall(self, beat: Beat) -> None:
        history, bout = self._history, self._bout
        if bout is None:
            return
        if not beat.last:
            levels = len(self._falls) == 1 and self._falls[0] != beat.group
            key = "fall.first" if not self._falls else "fall.level" if levels else "fall.later"
            self._add(key, a=side_subject(history, bout, beat.group), how=beat.name)
            self._falls.append(beat.group)
            return
        self._live = False
        if (result := history.outcome(bout)) is None:
            return
        winners = side_subject(history, bout, result.winners) if result.winners else None
        if bout.id in history.amended:
            self._add("finish.other" if winners else "finish.no_contest", a=winners, how=result.phrase)
        else:
            self._finish(beat, winners)
        self._title(bout)
        self._break()
        self._blocks.append(self._result(bout))

    def _finish(self, beat: Beat, winners: Subject) -> None:
        cause, method = beat.cause, beat.key
        keys, finisher = [f"finish.{method}" if f"finish.{method}" in phrases() else "finish.other"], ""
        if cause and cause.key == "champions_advantage":
            keys = ["finish.walkout"]
        elif cause and cause.key in _FINISHERS and beat.who and self._history.book.method(method).finisher:
            finisher = self._finisher(cause.who, cause)
            keys = ["finish.finisher" if method == "pinfall" else f"finish.finisher.{method}", "finish.finisher.other"]
            if cause.tier == "botch":
                keys = ["finish.ugly" if cause.who == beat.who else "finish.countered"]
        as_a_side = keys[0] in ("finish.other", "finish.dq", "finish.count_out")
        a = winners if as_a_side else beat.who
        self._add(*keys, "finish.other", a=a, b=beat.other, finisher=finisher, how=beat.name)

    def _title(self, bout: Bout) -> None:
        stake, result = self._titles.at_stake.get(bout.id), self._history.outcome(bout)
        if not stake or not result or stake.what == "nothing":
            return
        if stake.what == "won":
            key = "title.won" if stake.before else "title.filled"
        elif set(result.winners) & set(stake.before):
            return  # The result line says so.
        else:
            key = "title.escaped" if result.winners else "title.kept"
        champions = side_subject(self._history, bout, stake.after)
        self._add(key, a=champions, title=self._history.title_name(bout.title), needed=False)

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
