# The second edition's moves, where they differ from the first's. `amend` gives only the keys that change.
id: second_moves
name: The second edition's moves
format: 1
stats: {power: Body}

amend:
  moves:
    wrestling:
      when: You build to a big spot. Work is technique, Body is sheer athleticism, Heat is a sequence built together.
      roll: [work, power, heat]
      full: {text: Still in control., do: [{effect: momentum}]}
      botch: {text: Countered., do: [{effect: control, who: target}]}
      mythic:
        text: Still in control.
        options:
          win: &win {text: "", needs: [in_match], do: [{effect: override}]}
          steal_show: {text: Steal the show, do: [{effect: audience}]}
          do_the_job: {text: Make them look great, do: [{effect: audience, who: target}]}
          upstage:
            text: Someone storms out to interfere
            names: anyone
            do: [{effect: heat_both, other: named}, {effect: override, who: target}]

    cut_a_promo:
      full: {pick: 2, options_of: partial}
      partial:
        options:
          book_match: &book_match
            text: Call for a match
            do: [{effect: todo, what: book_match, text: Book the match they asked for}]
          stipulation: &stipulation
            text: Name your terms
            do: [{effect: todo, what: stipulation, text: Add the stipulation they named}]
          respond: {text: It gets an answer, needs: [has_target], do: [{effect: join, who: target}]}
          heat: &heat {text: "", do: [{effect: heat}]}
      botch: &consolation {text: "It falls flat, and you will remember that.", do: [{effect: momentum}]}

    work_the_audience:
      full:
        options:
          momentum: {text: "", do: [{effect: momentum}]}
          heat: {text: Turn them on an opponent of tonight or of nights to come, price: 1, names: anyone, do: [{effect: heat, other: named}]}
      partial: {do: [{effect: momentum}]}
      botch: {text: Crickets., do: [{effect: lock, what: work_the_audience}, {effect: momentum}]}
      mythic:
        options:
          new_crowd: {text: The whole building changes its mood, do: [{effect: crowd}]}
          frenzy: {text: The place comes unglued, do: [{effect: audience}]}

    break_kayfabe:
      when: You let the real story out on camera, or refuse what another move demands of you. In a match you may name a new winner.
      partial:
        do: [&swerve {effect: override, who: winner}, {effect: momentum}]
        options:
          punitive_match:
            text: The office is furious
            do: [&punished {effect: todo, what: punishing_match, text: Book a match that they must lose}]
          lose_heat: {text: "", names: anyone, do: [{effect: heat, other: named, amount: -1}]}
          lose_support:
            text: A backstage ally drops you
            do: [&dropped {effect: todo, what: story, text: Someone backstage stops backing them}]
      botch:
        text: It all lands on you.
        do: [{effect: momentum}, *punished, {effect: heat, amount: -1}, *dropped]
        options:
          lose_heat: {text: "", needs: [not has_target], names: anyone, do: [{effect: heat, other: named, amount: -1}]}
      mythic:
        do: [*swerve]
        options:
          creative_control: {text: Creative control, do: [{effect: lasting, what: creative_control}, {effect: base}]}
          expose:
            text: Expose it all
            do:
              - {effect: audience}
              - {effect: todo, what: story, text: Own up on screen to how they have changed the promotion}

    run_in:
      partial:
        do: [{effect: heat, who: target, other: me}]
        chooser: target
        options:
          dq: {text: "", do: [{effect: override, who: target, what: dq}]}
          distract:
            text: The target looks the wrong way
            do: [{effect: control, who: target_rival}, {effect: todo, what: match_tonight, text: Book these two later tonight}]
          no_contest:
            text: It all breaks down
            do: [{effect: override, what: no_contest}, {effect: momentum}, {effect: momentum, who: target}]
      botch: {text: You are seen off., do: [{effect: momentum}]}

    work_real_stiff:
      partial:
        options:
          injure: {text: "", do: [{effect: injury, who: target}]}
          no_contest: {text: The referee throws it out, do: [{effect: override, what: no_contest}]}
          audience_loss: {text: "", do: [{effect: audience, who: target, amount: -1}]}
          audience: {text: They love the violence, do: [{effect: audience}]}
      botch:
        text: You come off worse.
        do: [{effect: injury}, {effect: todo, what: hard_move, text: "Make a Hard Move: they botched Work Real Stiff"}]

    hot_tag:
      answered_by: []
      full: &tagged
        text: The tag lands.
        do: [{effect: tag}, {effect: control, who: target}, {effect: result_of, who: target, what: wrestling}]
      partial: *tagged
      botch: *tagged

    champions_advantage:
      needs: [in_match, defending]
      needs_control: true
      full: {do: [{effect: heat}], options_of: partial}
      partial:
        options:
          rematch:
            text: A rematch on your terms
            do: [{effect: todo, what: book_match, text: "Book the rematch on the champion's terms, stipulation included"}]
          flee: {text: You are out of the building before they can reach you}
          no_dq:
            text: Your next match has no disqualifications
            do: [{effect: todo, what: stipulation, text: Make their next match one with no disqualifications}]

    babyface:
      result:
        options:
          heat: *heat
          speechless: {text: They have no comeback}
          book_match: *book_match
          expose: {text: Show the referee how they cheated, needs: [in_match], do: [{effect: override}]}
      standing:
        - patch: add_options
          move: babyface
          when: [match_running, not in_match]
          result:
            options:
              expose: {text: Show the referee who cheated, names: in_ring, do: [{effect: override, who: named}]}

    heel:
      result:
        options:
          heat: *heat
          helpless: {text: Someone is left flat on the floor}
          postpone:
            text: Put off one of your matches
            do: [{effect: lasting, what: ducked}, {effect: todo, what: substitute, text: "They put off their match: send a substitute or cancel it"}]
          win: *win

  roles:
    tecnico: {moves: [babyface, tecnico]}
    rudo: {moves: [heel, rudo]}
    icon: {text: You can make anybody's moment perfect.}

moves:
  athletic_feat:
    name: Athletic Feat
    kind: basic
    when: You leap, lift or endure what nobody should be able to.
    roll: [power]
    target: anyone
    target_optional: true
    full:
      do: [{effect: heat, when: [has_target]}, {effect: momentum, amount: 2, when: [not has_target]}]
    partial:
      do: [{effect: momentum}]
      options:
        forfeit: {text: It takes too much out of you, do: [{effect: lasting, what: forfeit}]}
        helped:
          text: "You need a hand, from someone whom Creative names"
          helper: anyone
          helper_by: creative
          do: [{effect: momentum, who: helper}]
    botch: {text: Something gives., do: [{effect: injury}, {effect: momentum}]}
    mythic:
      options:
        imitated: {text: Copied in every gym, do: [{effect: audience}, {effect: base}]}
        highlight_reel: {text: "", do: [{effect: lasting, what: highlight_reel}]}

  play_politics:
    name: Play Politics
    kind: basic
    when: With the cameras off, you lean on someone to get your way.
    roll: [audience]
    target: anyone
    needs: [not in_match]
    opposed: true
    full: {then: target, options_of: partial}
    partial:
      chooser: target
      then: me
      options:
        concede: {text: The other gives way on the point at issue}
        private: {text: Nobody else gets to hear of it}
        arrange:
          text: Have a match or a segment arranged
          do:
            - {effect: todo, what: book_match, who: chooser, text: Book the match or segment that they bargained for}
        new_want: {text: A change of heart, do: [{effect: new_want}]}
    botch:
      text: It blows up.
      do: [{effect: heat_both, amount: -1}, {effect: todo, what: hard_move, text: "Make a Hard Move: their politics blew up"}]

  the_comeback:
    name: The Comeback
    kind: basic
    when: You take a beating on purpose, to make your return the sweeter.
    target: opponents
    needs: [in_match, bell_rung]
    result: {do: [{effect: control, who: target}, {effect: momentum, when: ["not momentum:1"]}]}

  walk_out:
    name: Walk Out
    kind: basic
    when: You drop off the apron, and leave your partner to it.
    target: partners
    needs: [in_match, has_partner, bell_rung]
    needs_control: false
    cost: {momentum: 2}
    result: {do: [{effect: override, who: rival}, {effect: heat_both}, {effect: walk_out}]}

  over:
    name: Over
    kind: basic
    when: >-
      The show opens and you are its biggest star. Your Momentum buys as much of the night as you like.
      Walking off a Death Match earns an encore, which also brings you this move.
    trigger: episode_start
    waits: true
    needs: [top_spot, "not lasting:comeback"]
    before:
      - {effect: drain}
      - {effect: momentum, amount: 3}
      - {effect: momentum, when: [top_spot, "counter:encore:1"]}
      - {effect: clear_counter, what: encore, when: ["counter:encore:1"]}
    result:
      pick: 4
      optional: true
      options:
        main_event: {text: Close the show, price: 1, do: [{effect: todo, what: main_event, text: Put them in tonight's main event}]}
        stipulation: {<<: *stipulation, price: 1}
        call_out: {text: Call someone out, price: 1, names: anyone, do: [{effect: heat, other: named}]}
        segment:
          text: A segment of your own
          price: 1
          do: [{effect: todo, what: story, text: Give them a segment of their own tonight}, {effect: momentum, due: next_scene}]

  reshoot:
    name: Reshoot
    kind: granted
    when: With nobody in the seats, you stop the tape and go again.
    needs_control: false
    cost: {momentum: 2}
    result:
      options:
        reframe: {text: Set the segment up differently}
        change_terms: {text: Change the terms of a match, do: [{effect: todo, what: stipulation, text: Change the match as they asked}]}
        lend_stat: {text: Coach another player through it, names: anyone, do: [{effect: lend, who: named, other: me}]}

  tecnico:
    name: Técnico
    kind: role
    when: A friend is never far away.
    standing:
      - patch: add_options
        move: babyface
        result:
          options:
            ally: {text: A friend comes running, names: not_in_match, do: [{effect: join, who: named}, {effect: heat, other: named}]}

  rudo:
    name: Rudo
    kind: role
    when: You owe nobody a finish.
    standing:
      - patch: add_options
        move: heel
        result:
          options:
            walk_away:
              text: Head for the back
              needs: [in_match]
              do: [{effect: end_match, who: rival, what: count_out}, {effect: heat_both, other: rival}]

  celebrity:
    name: Celebrity
    kind: role
    when: Fame from somewhere else opens doors here.
    standing:
      - &celebrity
        patch: add_options
        move: babyface
        result:
          options:
            win_next: {text: Cash in on your name, do: [{effect: lasting, what: win_next}]}
      - {<<: *celebrity, move: heel}

  icon:
    name: Icon
    kind: role
    when: When the dice are down, yours or anybody's, you can make the moment perfect. It needs no control.
    standing:
      - &icon
        patch: add_options
        move: babyface
        result:
          options:
            make_it_full: {text: Make the moment, do: [{effect: tier, amount: 2}]}
      - {<<: *icon, move: heel}

  legend:
    name: Legend
    kind: role
    when: Sharing a stage with you makes anyone look bigger.
    standing:
      - &legend
        patch: add_options
        move: babyface
        result:
          options:
            star_power:
              text: Star power
              do:
                - {effect: stat, stat: audience, until: segment}
                - {effect: stat, who: rival, stat: audience, until: segment, when: [has_target]}
      - {<<: *legend, move: heel}

  comeback:
    name: Back from Hospital
    kind: granted
    when: You return from the Episode that you missed.
    trigger: episode_start
    result: {do: [{effect: heal}, {effect: momentum}]}

  encore:
    name: Still Standing
    kind: granted
    when: Everyone is talking about how you walked away from that Death Match.
    trigger: episode_start
    result: {do: [{effect: owe, what: over}]}

lasting:
  forfeit: {name: Spent, text: "{who} must forfeit their next match", until: next_match, binds: lose}
  comeback: {name: A spell in hospital, text: "{who} misses an Episode, and comes back rested", until: return, moves: [comeback]}
  encore: {name: Talk of the town, text: "{who} makes Over at their next Episode", until: return, moves: [encore]}
