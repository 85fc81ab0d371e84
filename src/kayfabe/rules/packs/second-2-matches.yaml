# The second edition's stipulations, where they differ from the first's. `amend` gives only the keys that change.
id: second_matches
name: The second edition's stipulations
format: 1

amend:
  stipulations:
    regal_wrangle:
      format: {starters: 2, teams: false, method: elimination, helpers: true}
      patches:
        - patch: replace
          move: wrestling
          full:
            text: Still in control.
            do: [{effect: momentum}]
            options:
              eliminate: {text: Over the top, do: [{effect: eliminate, who: target}]}
              entrant: &entrant {text: Choose who comes in, names: waiting, do: [{effect: enter, who: named}]}
          partial:
            options:
              give: &give {text: "", do: [{effect: control, who: target}, {effect: momentum}]}
              entrant: *entrant
              keep: {text: Keep control, needs: [not someone_waiting]}
          botch:
            text: You are on the ropes.
            do: [&lose_control {effect: control, who: target}]
            options:
              hang_on: {text: Hang on, price: 1}
              dumped: {text: Over the top, do: [{effect: heat}, {effect: eliminate}]}

    catch_as_catch_can:
      text: Real grappling. Wrestling can be rolled on Real, at the risk of injury, and earns Momentum only on Work or Real.
      patches:
        - {patch: add_stat, move: wrestling, stat: real}
        - {patch: block, move: wrestling, gain: momentum, when: ["not rolled:work", "not rolled:real"]}
        - patch: add
          move: wrestling
          when: ["rolled:real", "target_momentum:1"]
          botch:
            chooser: target
            optional: true
            options:
              injure: {text: Wrench it, do: [{effect: momentum, who: target, amount: -1}, {effect: injury}]}

    straight:
      text: Nobody books it. A full hit on Wrestling lets you pay to go for the victory.
      patches:
        - patch: replace
          move: wrestling
          when: ["not stipulation:mountevans", "not stipulation:exhibition"]
          full:
            text: Still in control.
            options:
              momentum: &momentum {text: "", do: [{effect: momentum}]}
        - patch: add_options
          move: wrestling
          full:
            options:
              go_for_victory: {text: "", price: 1, needs: [may_win], do: [{effect: victory_attempt}]}
        - patch: add
          when: [target_npw]
          botch: {do: [{effect: victory_attempt, who: rival, other: me}]}

    mountevans:
      text: Fouls earn Public Warnings, and a third books the opponent to win the fall. A warning can pay for an Interrupt.
      patches:
        - {patch: pay_with, move: interrupt, counter: warning}
        - patch: replace
          move: wrestling
          full:
            text: Still in control.
            options:
              momentum: *momentum
              trick: {text: Trick them into a foul, do: [{effect: counter, who: target, what: warning}]}
          botch:
            options:
              warning: {text: Foul to keep control, do: [{effect: counter, what: warning}]}
              countered: {text: Countered, do: [*lose_control]}

    death_match:
      text: Glass, wire and fire, and Hardcore besides. Staying out of the Bad Shit costs more and more, and going in hurts.
      format: {price: 1, consent: true, injury_stops: true, bad_shit_ends: true}
      moves: [bad_shit, hardcore, death_match_bell, aftermath, npw_bad_shit]

  moves:
    hardcore:
      full: {text: Still in control., pick: 2, options_of: partial}
      partial:
        do: [{effect: momentum}, *lose_control]
        options:
          injury: {text: Somebody will feel that later, names: in_ring, do: [{effect: injury, who: named, due: match_end}]}
          heat: {text: "", do: [{effect: heat}]}
          their_heat: {text: "", do: [{effect: heat, who: target, other: me}]}
      botch:
        do: [*lose_control]
        options:
          injury: {text: "", do: [{effect: injury}]}
          drained: {text: You have nothing left, do: [{effect: drain}]}

    third_warning:
      result: {do: [{effect: clear_counter, what: warning}, {effect: override, who: rival, what: dq}]}

    aftermath:
      full:
        text: It looked worse than it was.
        do: [{effect: heal, amount: 20, floor: 1}]
        options:
          heat: {text: "", do: [{effect: heat_both}]}
          appear:
            text: Walk it off
            do:
              - {effect: lasting, what: appear_next}
              - {effect: lasting, what: encore}
              - {effect: counter, what: encore, when: ["not counter:encore:1"]}

  crowds:
    empty_arena: {moves: [reshoot]}

stipulations:
  battle_royal:
    name: Battle Royal
    text: Everyone starts in the ring. Over the top rope is out, and the last one in wins.
    advice: Bring at least as many NPWs as players. To play it straight, name no winner.
    decides_ending: true
    conflicts: [two_of_three]
    format: {teams: false, method: elimination, helpers: true}
    moves: [npw_eliminate]
    patches:
      - patch: replace
        move: wrestling
        full: {text: Still in control., do: [{effect: momentum}, {effect: eliminate, who: target}]}
        partial:
          options:
            give: *give
            keep: {text: "Keep control, and say who comes at you next", names: opponents}
        botch: {text: Countered., do: [*lose_control]}

  exhibition:
    name: Exhibition
    text: Show them everything. Each stat that you roll ticks its box, and ticks are worth Momentum or a better finisher.
    counters: {work_tick: Work tick, body_tick: Body tick, heat_tick: Heat tick}
    moves: [curtain_call]
    patches:
      - patch: add
        move: wrestling
        result:
          do:
            - {effect: counter, what: work_tick, when: ["rolled:work", "not counter:work_tick:1"]}
            - {effect: counter, what: body_tick, when: ["rolled:power", "not counter:body_tick:1"]}
            - {effect: counter, what: heat_tick, when: ["rolled:heat", "not counter:heat_tick:1"]}
      - patch: add
        move: wrestling
        when: ["not rolled:work", "not rolled:power", "not rolled:heat", "not tier:botch"]
        result:
          options:
            work_tick: {text: "", needs: ["not counter:work_tick:1"], do: [{effect: counter, what: work_tick}]}
            body_tick: {text: "", needs: ["not counter:body_tick:1"], do: [{effect: counter, what: body_tick}]}
            heat_tick: {text: "", needs: ["not counter:heat_tick:1"], do: [{effect: counter, what: heat_tick}]}
      - patch: replace
        move: wrestling
        full:
          text: Still in control.
          options:
            cash_in:
              text: Cash in
              do: &cash_in
                - {effect: momentum, when: ["counter:work_tick:1"]}
                - {effect: momentum, when: ["counter:body_tick:1"]}
                - {effect: momentum, when: ["counter:heat_tick:1"]}
                - {effect: clear_counter, what: work_tick, when: ["counter:work_tick:1"]}
                - {effect: clear_counter, what: body_tick, when: ["counter:body_tick:1"]}
                - {effect: clear_counter, what: heat_tick, when: ["counter:heat_tick:1"]}
            hold: {text: Keep your ticks for later}
        partial:
          options:
            keep: {text: Keep control}
            give: {text: "", do: [*lose_control]}
        botch:
          text: Countered.
          do:
            - *lose_control
            - {effect: clear_counter, what: work_tick, when: ["rolled:work"]}
            - {effect: clear_counter, what: body_tick, when: ["rolled:power"]}
            - {effect: clear_counter, what: heat_tick, when: ["rolled:heat"]}
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:work_tick:1"]}
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:body_tick:1"]}
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:heat_tick:1"]}

  empty_arena:
    name: Empty Arena
    text: It is filmed with nobody watching, so anything can be shot again.
    moves: [reshoot]

moves:
  curtain_call:
    name: Curtain Call
    kind: granted
    when: The Exhibition ends, and the crowd adds up what you showed them.
    trigger: match_end
    result: {do: *cash_in}
