id: matches
name: Stipulations and stakes
format: 1

methods:
  pinfall: {name: Pinfall, phrase: by pinfall, ordinary: true}
  submission: {name: Submission, phrase: by submission, ordinary: true}
  dq: {name: Disqualification, phrase: by disqualification, finisher: false, moves_title: false, ordinary: true}
  count_out: {name: Count-out, phrase: by count-out, finisher: false, moves_title: false, ordinary: true}
  no_contest: {name: No contest, phrase: in a no contest, finisher: false, moves_title: false, ordinary: true}
  elimination: {name: Last one in, phrase: as the last one in the ring}
  hill: {name: Holding the Hill, phrase: as King of the Hill}
  ten_count: {name: Ten count, phrase: by a count of ten}
  i_quit: {name: I quit, phrase: by forcing an "I quit"}
  four_corners: {name: Four corners, phrase: by touching all four corners}
  casket: {name: Shut inside, phrase: by shutting the lid}
  cage_escape: {name: Out of the cage, phrase: by escaping the cage}

stakes:
  championship: {name: Championship, text: "A title is on the line. It moves on a clean finish, never a disqualification or count-out."}
  last_standing: {name: Last One Standing, text: It ends when someone cannot beat a count of ten., method: ten_count}
  hair: {name: Hair against Hair, text: Somebody goes home bald., consequence: "{losers} must be shaved bald", forfeit: hair}
  mask: {name: Mask against Mask, text: Somebody shows their face., consequence: "{losers} must unmask", forfeit: mask}
  mask_or_hair:
    name: Mask against Hair
    text: A masked loser unmasks, and any other is shaved.
    consequence: "{losers} must give up mask or hair"
    forfeit: mask_or_hair
  title_contract:
    name: Title Contract
    text: The winner takes a contract, to cash in once for a title match. It is never defended.
    contract: true
  i_quit: {name: I Quit, text: It ends when someone gives up out loud., method: i_quit}
  loser_leaves:
    name: Loser Leaves Town
    text: The loser is gone from the promotion, or returns as someone new.
    consequence: "{losers} must leave town"
    losers: [{effect: leave_town}]
  beat_the_clock:
    name: Beat the Clock
    text: One of a series. The quickest win of them all takes the prize.
    consequence: Record how long {winners} took
    timed: true
  cage_escape: {name: Escape to Win, text: "In a cage, pins do not count. You win by climbing out.", method: cage_escape}
  strap: {name: Strap or Bullrope, text: "Tied together, you win by dragging them round all four corners.", method: four_corners}
  casket: {name: "Casket, Ambulance or Buried Alive", text: You win by shutting them in., method: casket}

stipulations:
  hardcore:
    name: Hardcore
    text: Weapons and blood are welcome. Everyone gains the Hardcore move.
    moves: [hardcore]

  steel_cage:
    name: Steel Cage
    text: Four walls keep Run-Ins out.
    patches: [{patch: forbid, move: run_in}]

  regal_wrangle:
    name: Regal Wrangle
    text: Two start and the rest come in one by one. Over the top rope is out, and the last one in wins.
    advice: List the wrestlers in entry order, which stays secret. Bring at least as many NPWs as players. To play it straight, name no winner.
    decides_ending: true
    format: {starters: 2, teams: false, method: elimination}
    moves: [npw_eliminate]
    patches:
      - patch: replace
        move: wrestling
        full:
          text: Still in control.
          options:
            momentum: &two_momentum {text: "", do: [{effect: momentum, amount: 2}]}
            eliminate:
              text: Throw someone out
              names: opponents
              do: [{effect: heat, other: named}, {effect: eliminate, who: named}]
            entrant:
              text: Choose who comes in
              names: waiting
              do: [{effect: enter, who: named}, {effect: heat, other: named}]
        partial:
          options:
            team_up:
              text: Throw someone out with a helper
              needs: [three_in_ring]
              names: opponents
              helper: opponents
              do: [{effect: control, who: helper}, {effect: eliminate, who: named}]
            entrant: {text: Choose who comes in, names: waiting, do: [{effect: enter, who: named}]}
        botch:
          text: You are on the ropes.
          do: [{effect: control, who: target}]
          options:
            hang_on: {text: Hang on, price: 1}
            dumped: {text: Over the top, do: [{effect: heat}, {effect: eliminate}]}

  king_of_the_hill:
    name: King of the Hill
    text: Everyone fights for one platform. Whoever holds it when the timer runs out wins.
    advice: Whoever starts with control is the first King. To play it straight, name no winner.
    decides_ending: true
    format: {finish: never, teams: false, king: true, timer: 10, stay_in: false, method: hill}
    moves: [hill_time_up, hill_cleared, npw_take_hill, npw_tick, npw_eliminate]
    patches:
      - patch: replace
        move: wrestling
        when: [not king]
        full:
          text: Still in control.
          options:
            take_hill: {text: "", do: [{effect: crown}, {effect: tick}]}
            momentum: *two_momentum
            heat: {text: "", do: [{effect: heat, other: king}]}
        partial:
          do: [{effect: tick}]
          options:
            sabotaged:
              text: Someone drags you down
              names: opponents
              do: [{effect: heat, other: named}, {effect: control, who: named}]
            crown_other: {text: Hand the Hill over, names: challengers, do: [{effect: crown, who: named}]}
        botch:
          do: [{effect: tick}, {effect: control, who: king}]
          options: &off_the_hill
            pay: {text: Stay in, price: 1, pay_to: king}
            eliminated: {text: Off the Hill, do: [{effect: heat, other: king}, {effect: eliminate}]}
      - patch: replace
        move: wrestling
        when: [king]
        full:
          text: Still in control.
          options:
            momentum: *two_momentum
            heat: {text: "", names: opponents, do: [{effect: heat, other: named}]}
            eliminate:
              text: Throw a challenger out
              names: opponents
              do: [{effect: tick}, {effect: eliminate, who: named}]
        partial:
          do: [{effect: tick}]
          options:
            hold_hill: {text: Hold the Hill, names: opponents, do: [{effect: control, who: named}]}
            dethroned:
              text: Dethroned
              names: opponents
              do: [{effect: crown, who: named}, {effect: control, who: named}, {effect: heat, other: named}]
        botch:
          do: [{effect: tick}, {effect: crown, who: target}, {effect: control, who: target}]
          options: *off_the_hill

  two_of_three:
    name: Two out of Three Falls
    text: The first side to two falls wins. Each fall has its own sealed finish.
    conflicts: [regal_wrangle, king_of_the_hill]
    format: {falls: 2}

  catch_as_catch_can:
    name: Catch-as-Catch-Can
    text: Real grappling. Wrestling can be rolled on Real, and earns Momentum only on Work or Real.
    patches:
      - {patch: add_stat, move: wrestling, stat: real}
      - {patch: block, move: wrestling, gain: momentum, when: ["not rolled:work", "not rolled:real"]}

  straight:
    name: Straight
    text: Nobody books it. A full hit on Wrestling lets you go for the victory.
    advice: It has no booked winner, and is best between players.
    decides_ending: true
    format: {finish: earned, bookable: false}
    moves: [npw_go_for_victory]
    patches:
      - patch: add_options
        move: wrestling
        full:
          options:
            go_for_victory: {text: "", needs: [may_win], do: [{effect: victory_attempt}]}
      - patch: add
        when: [target_npw]
        botch: {do: [{effect: victory_attempt, who: rival, other: me}]}

  mountevans:
    name: Mountevan's Rules
    text: Fouls earn Public Warnings, and a third costs a fall. A warning can pay for an Interrupt.
    counters: {warning: Public Warnings}
    asks: {warning: "What was the Public Warning for?"}
    moves: [third_warning]
    patches:
      - {patch: pay_with, move: interrupt, counter: warning}
      - patch: replace
        move: wrestling
        full:
          text: Still in control.
          options:
            momentum: *two_momentum
            heat: &opponent_heat {text: "", do: [{effect: heat}]}
            trick: {text: Trick them into a foul, do: [{effect: counter, who: target, what: warning}]}
        botch:
          do: [{effect: give}]
          options:
            warning: {text: "Foul them, and keep control", do: [{effect: counter, what: warning}]}
            countered: {text: "", do: [{effect: control, who: target}]}

  spotfest:
    name: Spotfest
    text: Whoever has control can hit a finisher at any time. It wins unless someone Interrupts.
    advice: It has no booked winner, and 4 Heat earns no Audience at the end.
    decides_ending: true
    format: {finish: open, bookable: false, heat_pays: false}
    moves: [npw_finisher]
    patches:
      - patch: add
        move: finishing_move
        full: &near_fall {do: [{effect: false_finish}]}
        partial: *near_fall
        botch: {do: [{effect: control, who: target}]}

  death_match:
    name: Death Match
    text: Glass, wire and fire. Staying out of the Bad Shit costs more and more, and going in hurts.
    advice: Every player in it must agree before the bell.
    format: {price: 1, consent: true, injury_stops: true}
    moves: [bad_shit, death_match_bell, aftermath, npw_bad_shit]
    patches:
      - {patch: bonus, move: finishing_move, higher: [real, audience]}

moves:
  hardcore:
    name: Hardcore
    kind: granted
    when: You reach for a weapon, or for blood.
    roll: [real]
    target: opponents
    needs: [in_match, bell_rung]
    full: {text: Still in control., do: [{effect: audience}], options_of: partial}
    partial:
      do: [{effect: control, who: target}]
      options:
        injury: {text: "", names: in_ring, do: [{effect: injury, who: named}]}
        momentum: *two_momentum
        heat: *opponent_heat
    botch:
      do: [{effect: give}, {effect: control, who: target}]
      options:
        audience_loss: {text: "", do: [{effect: audience, amount: -1}]}
        injury: {text: "", do: [{effect: injury}]}

  hill_time_up:
    name: Time's Up
    kind: granted
    when: The timer runs out while you are King.
    trigger: move_resolved
    needs: [king, timer_out]
    result: &king_wins {do: [{effect: audience}, {effect: end_match, what: hill}]}

  hill_cleared:
    name: Last on the Hill
    kind: granted
    when: You are King and nobody else is left.
    trigger: move_resolved
    needs: [king, last_in, not timer_out]
    result: *king_wins

  third_warning:
    name: Third Public Warning
    kind: granted
    when: The referee has warned you three times.
    trigger: counted
    needs: ["counter:warning:3"]
    result: {do: [{effect: clear_counter, what: warning}, {effect: fall, who: rival, what: dq}]}

  bad_shit:
    name: The Bad Shit
    kind: granted
    when: You hurl them toward the glass, the wire or the flames. They pay the price to stop short, or go in.
    target: opponents
    needs: [in_match, bell_rung]
    result: {do: [{effect: bad_shit}]}

  death_match_bell:
    name: No Way Back
    kind: granted
    when: The bell rings on a Death Match.
    trigger: bell
    result: {do: [{effect: momentum}]}

  aftermath:
    name: Aftermath
    kind: granted
    when: The medics look you over after a Death Match.
    trigger: match_end
    roll: [real]
    target: opponents
    full:
      text: It looked worse than it was.
      do: [{effect: heal, amount: 20, floor: 1}]
      options:
        heat: {text: "", do: [{effect: heat_both}]}
        appear: {text: Shrug it off, do: [{effect: lasting, what: appear_next}, {effect: audience}]}
    partial:
      text: Patched up.
      do: [{effect: heal, floor: 1}, {effect: heat}]
    botch:
      text: You leave in an ambulance.
      do: [{effect: miss_episode}, {effect: lasting, what: comeback}]

  npw_eliminate:
    name: Throws someone out
    kind: npw
    when: The NPW eliminates an opponent.
    target: opponents
    needs: [bell_rung]
    result: {do: [{effect: control}, {effect: eliminate, who: target}]}

  npw_take_hill:
    name: Takes the Hill
    kind: npw
    when: The NPW becomes King.
    needs: [bell_rung, not king]
    result: {do: [{effect: crown}, {effect: control}]}

  npw_tick:
    name: Runs down the clock
    kind: npw
    when: The timer ticks while the NPW brawls.
    needs: [bell_rung]
    result: {do: [{effect: tick}]}

  npw_go_for_victory:
    name: Goes for the win
    kind: npw
    when: The NPW covers an opponent, who can kick out.
    target: opponents
    needs: [bell_rung, may_win]
    result: {do: [{effect: victory_attempt}]}

  npw_finisher:
    name: Hits a finisher
    kind: npw
    when: The NPW's finisher wins unless someone Interrupts.
    target: opponents
    needs: [bell_rung]
    result: {do: [{effect: control}, {effect: false_finish}]}

  npw_bad_shit:
    name: Uses the Bad Shit
    kind: npw
    when: The NPW hurls an opponent at it.
    target: opponents
    needs: [bell_rung]
    result: {do: [{effect: control}, {effect: bad_shit}]}
