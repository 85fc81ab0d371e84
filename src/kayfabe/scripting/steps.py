"""Playing one step of a script, by answering the offers and prompts that a browser would."""

from collections.abc import Callable
from typing import Any

from kayfabe.engine.errors import Illegal
from kayfabe.engine.model.forms import Args, Command, Offer
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.model.steps import Pick
from kayfabe.engine.table import Table
from kayfabe.rules.vocabulary import BODY, STOP
from kayfabe.scripting.script import Step


class StepPlayer:
    """Raises `Refused` if the rules refuse any part of the step, or if any part of it is left over."""

    def __init__(self, table: Table, step: Step) -> None:
        self.table, self.step = table, step
        self.dice, self.picks, self.target = step.dice, list(step.pick), step.target
        self.helper: str | None = None
        self.target_dice = step.target_dice
        self.unused = {key for key in ("spend", "put_over", "mythic", "winner", "target_spend") if getattr(step, key)}
        table.dice = self.throw

    def play(self) -> None:
        _STEPS.get(self.step.do, StepPlayer.move)(self)
        self.answer_prompts()
        if self.picks:
            raise Illegal("There is no pick left to make.")
        if self.dice is not None or self.target_dice is not None:
            raise Illegal("Nothing is rolled here, so the dice are left over.")
        if self.unused:
            raise Illegal(f"{min(self.unused)} has no use here.")

    def throw(self) -> tuple[int, int]:
        dice, self.dice, self.target_dice = self.dice, self.target_dice, None
        if dice is None or len(dice) != 2:
            raise Illegal("This roll needs two dice.")
        first, second = dice
        if not isinstance(first, int) or not isinstance(second, int):
            raise Illegal("A die shows a whole number.")
        return first, second

    def use(self, key: str) -> Any:
        self.unused.discard(key)
        return getattr(self.step, key)

    def winner(self) -> str | None:
        winners: tuple[str, ...] = self.use("winner")
        if len(winners) > 1:
            raise Illegal("Name one winner.")
        return next(iter(winners), None)

    def finish(self) -> Args:
        winner = self.winner()
        return {
            **({"winner": winner} if winner else {}),
            **({"method": self.step.method[0]} if self.step.method else {}),
        }

    @property
    def seat(self) -> Seat:
        return Seat.of(self.step.by) if self.step.by else CREATIVE

    def creative(self, action: str, item: str = "", **args: Any) -> None:
        self.table.do(CREATIVE, action, item, **args)

    def prompts(self, action: str) -> list[Offer]:
        return self.table.offers_of(CREATIVE, action)

    def move(self) -> None:
        step, table = self.step, self.table
        key = "npw_tag" if step.do == "tag" and table.state.wrestlers[step.by or ""].npw else step.do
        rule = table.state.book.moves.get(key)
        seat = CREATIVE if rule and rule.kind == "npw" else self.seat
        offer = next((each for each in table.offers_of(seat, "move") if (each.item, each.by) == (key, step.by)), None)
        if offer is None:
            offer = table.offer(seat, f"move:{key}:{step.by}")
        args: Args = {}
        if aim := offer.field("target"):
            self.target = args["target"] = step.target or aim.default
        if step.stat and (offer.field("stat") or not rule or rule.roll != (step.stat,)):
            args["stat"] = step.stat
        if offer.field("pay") or step.pay != "momentum":
            args["pay"] = step.pay
        if step.helper:
            args["helper"] = step.helper
        if offer.field("winner") and step.winner:
            args["winner"] = self.winner()
        table.submit(seat, Command(offer.id, args))

    def answer_prompts(self) -> None:
        while self.answer_prompt():
            pass

    def answer_prompt(self) -> bool:
        """Answers the open prompt. Returns False if there is none, or it is for a later step to answer."""
        waiting = self.table.view(CREATIVE).show.waiting
        if waiting.kind == "throw":
            first, second = self.throw()
            self.creative("dice", "typed", first=first, second=second)
        elif waiting.kind == "roll" and self.step.open:
            return False
        elif waiting.kind == "roll":
            self.weigh()
        elif waiting.kind == "pick":
            self.pick()
        elif waiting.kind == "answer" and self.dice is not None:
            self.decline()
        elif [offer.item for offer in self.prompts("pass")] == ["npws"] and not self.step.hold:
            self.creative("pass")
        else:
            return False
        return True

    def weigh(self) -> None:
        roll = self.table.view(CREATIVE).show.roll
        if roll and roll.against is not None and roll.who != self.step.by:
            self.creative("accept", spend=self.use("target_spend"))
            return
        if self.use("put_over"):
            match = self.table.view(CREATIVE).show.match
            if match is None or match.announcer is None:
                raise Illegal("No player has the mic, so nobody can be put over.")
            self.table.do(Seat.of(match.announcer), "put_over")
        if not self.use("mythic"):
            self.creative("accept", spend=self.use("spend"))
        elif not self.prompts("mythic"):
            raise Illegal("That roll is not open to a Mythic Moment.")
        else:
            # All their Momentum goes anyway, but an impossible spend is still refused.
            self.table.decide(CREATIVE, Command(self.prompts("accept")[0].id, {"spend": self.use("spend")}))
            self.creative("mythic")

    def pick(self) -> None:
        if self.prompts("book_result"):
            if not self.step.winner and not self.step.method:
                raise Illegal("The result needs a winner.")
            self.creative("book_result", **self.finish())
            return
        if self.prompts("name_helper"):
            if self.helper is None:
                raise Illegal("That option names two wrestlers.")
            helper, self.helper = self.helper, None
            self.creative("name_helper", helper)
            return
        offers = {offer.item: offer for offer in self.prompts("pick")}
        if STOP in offers and not self.picks:
            self.creative("pick", STOP)
            return
        if not self.picks:
            raise Illegal(f"A pick is missing: {', '.join(key for key, offer in offers.items() if offer.enabled)}.")
        picked = self.picks.pop(0)
        key, names = (picked, ()) if isinstance(picked, str) else next(iter(picked.items()))
        key = "power" if key == BODY and key not in offers else key
        step = self.table.state.prompt
        if isinstance(step, Pick) and key in step.options and step.options[key].helper and not step.options[key].names:
            names = ("", *(names or (self.target or "",)))
        self.creative("pick", key, **self.naming(offers.get(key), names))
        self.helper = names[1] if len(names) > 1 else None
        if len(names) > 1 + bool(self.prompts("name_helper")):
            raise Illegal("That option does not name so many wrestlers.")

    def naming(self, offer: Offer | None, names: tuple[str, ...]) -> Args:
        if offer is None or not offer.enabled:
            return {}
        if (field := offer.field("named")) is None:
            if names and names[0] and names[0] != self.target:
                raise Illegal(f"{offer.item} goes to the move's target.")
            return {}
        if not names and not self.target and len(field.choices) > 1:
            raise Illegal(f"{offer.item} must name someone.")
        return {"named": names[0] if names else self.target}

    def decline(self) -> None:
        if self.prompts("early_reveal"):
            self.creative("early_reveal", "let_go")
        else:
            self.creative("pass", next((offer.item for offer in reversed(self.prompts("pass"))), ""))

    def start_match(self) -> None:
        step = self.step
        args: Args = {
            "sides": step.sides,
            "stipulations": step.stipulations,
            "title": step.title,
            "announcer": step.announcer,
        }
        args["stakes"] = [key for key in step.stakes if key != "championship"]
        args["control"] = step.control if isinstance(step.control, str) else None
        for fall, winner in enumerate(self.use("winner") or (None,)):
            suffix = f"_{fall + 1}" if fall else ""
            method = step.method[min(fall, len(step.method) - 1)] if step.method else None
            # A stipulation's or stakes' own way of winning is the default, not a choice.
            own = method and (step.stipulations or step.stakes) and not self.table.state.book.methods[method].ordinary
            args |= {f"winner{suffix}": winner, f"method{suffix}": None if own else method}
        self.book_and_start(args)
        self.answer_prompts()
        while consents := self.prompts("consent"):
            self.table.submit(CREATIVE, Command(consents[0].id))
        if step.bell:
            self.ring_bell()

    def book_and_start(self, args: Args) -> None:
        offer = self.table.offer(CREATIVE, "start_now:match")
        asked = {name: value for name, value in args.items() if offer.field(name)}
        if not offer.enabled or asked == args:
            self.creative("start_now", "match", **args)
            return
        # The later falls of a multi-way match are asked for only once it is on the card.
        self.creative("plan", "match", **asked)
        plan = str(self.table.state.office.card[-1].id)
        if not all(map(self.table.offer(CREATIVE, f"edit_plan:{plan}").field, args)):
            raise Illegal("It books more falls than the match can have.")
        self.creative("edit_plan", plan, **args)
        self.creative("start", plan)

    def start_episode(self) -> None:
        playing = [each.id for each in self.table.state.player_wrestlers()]
        crowd = {"crowd": self.step.crowd} if self.step.crowd else {}
        self.creative("start_episode", absent=[who for who in self.step.absent if who in playing], **crowd)

    def turn(self) -> None:
        self.table.do(self.seat, "turn", **({"target": self.step.target} if self.step.target else {}))

    def claim(self, claim: str) -> None:
        self.table.do(self.seat, "claim_advance", claim)
        self.creative("uphold_claim", f"{self.step.by}.{claim}")

    def ring_bell(self) -> None:
        self.creative("ring_bell", control=self.step.control if isinstance(self.step.control, str) else None)

    def reveal(self) -> None:
        if self.prompts("early_reveal"):
            self.creative("early_reveal", "reveal")
        else:
            self.creative("reveal", **self.finish())

    def avoid(self) -> None:
        offer = next((each for each in self.prompts("avoid") if each.by == self.step.by), None)
        if offer is None:
            raise Illegal("They are not being sent into the Bad Shit.")
        self.table.submit(CREATIVE, Command(offer.id, {"control": bool(self.step.control)}))

    def stroke(self) -> None:
        step = self.step
        if step.target == step.by:
            raise Illegal("The target must be someone else.")
        spends = {step.by: self.use("spend"), step.target: self.use("target_spend")}
        against = [step.target] if step.target else []
        self.creative("stroke", who=step.by, against=against, need=str(step.need), harm=step.harm)
        while bids := self.prompts("bid"):
            self.creative("bid", spend=spends.pop(bids[0].by, 0))
        if any(spends.values()):
            raise Illegal("Only a player in the scene can spend Momentum on it.")
        if self.prompts("settle_tie"):
            self.creative("settle_tie", winner=self.winner())

    def command(self) -> None:
        step = self.step
        self.table.do(self.seat, step.action, step.item, **step.args)


_STEPS: dict[str, Callable[[StepPlayer], object]] = {
    "start_match": StepPlayer.start_match,
    "ring_bell": StepPlayer.ring_bell,
    "reveal": StepPlayer.reveal,
    "finish": lambda p: p.creative("finish"),
    "give_control": lambda p: p.creative("give_control", p.step.target or ""),
    "enter": lambda p: p.creative("enter", p.step.target or ""),
    "pass": StepPlayer.decline,
    "avoid": StepPlayer.avoid,
    "turn": StepPlayer.turn,
    "want_met": lambda p: p.claim("want"),
    "trigger_met": lambda p: p.claim("story"),
    "stroke": StepPlayer.stroke,
    "segment": lambda p: p.creative("start_now", "segment", who=p.step.cast),
    "end_feud": lambda p: p.creative("end_feud", who=p.step.by, other=p.step.target),
    "end_episode": lambda p: p.creative("end_episode"),
    "start_episode": StepPlayer.start_episode,
    "command": StepPlayer.command,
}
