id: moves
name: The moves
format: 1

moves:
  wrestling:
    name: Wrestling
    kind: basic
    when: You build to a big spot. Work is technique, Power is risky strength, Look is character, Heat is a sequence built together.
    roll: [work, power, look, heat]
    target: opponents
    needs: [in_match, bell_rung]
    full:
      text: Still in control.
      options:
        momentum: &two_momentum {text: "", do: [{effect: momentum, amount: 2}]}
        heat: &opponent_heat {text: "", do: [{effect: heat}]}
    partial:
      options:
        keep: {text: Keep control}
        give:
          text: ""
          do: [{effect: control, who: target}, {effect: momentum}]
    botch:
      text: Countered.
      do: [{effect: give}, {effect: control, who: target}]
    mythic:
      text: Still in control.
      options:
        win: &win {text: "", needs: [in_match], do: [{effect: override}]}
        steal_show: {text: Steal the show, do: [{effect: audience}]}
        do_the_job: {text: Make them look great, do: [{effect: audience, who: target}]}
        upstage:
          text: Someone storms out to interfere
          names: anyone
          do: [{effect: heat_both, other: named}]

  interrupt:
    name: Interrupt
    kind: basic
    when: You cut them off and seize the match.
    needs: [in_match, bell_rung, not has_control]
    needs_control: false
    cost: {momentum: 1}
    result: {do: [{effect: control}]}

  cut_a_promo:
    name: Cut a Promo
    kind: basic
    when: You get on the mic and say your piece.
    roll: [look]
    target: anyone
    target_optional: true
    full: {do: [{effect: momentum}], options_of: partial}
    partial:
      options:
        book_match: &book_match
          text: Call for a match
          do: [{effect: todo, what: book_match, text: Book the match they asked for}]
        stipulation: &stipulation
          text: Name your terms
          do: [{effect: todo, what: stipulation, text: Add the stipulation they named}]
        momentum: &one_momentum {text: "", do: [{effect: momentum}]}
        heat: {text: "", do: [{effect: heat}]}
    mythic:
      options:
        canon: {text: "", do: [{effect: lasting, what: canon}]}
        viral: {text: It goes viral, do: [{effect: base}]}
        next_level: {text: "The next level, for free", names: advanced_roles, do: [{effect: take_role}]}

  work_the_audience:
    name: Work the Audience
    kind: basic
    when: You play to the crowd for cheers or boos.
    roll: [audience]
    target: anyone
    target_optional: true
    needs_control: false
    full: {do: [{effect: momentum, amount: 2}]}
    partial:
      options:
        momentum: *one_momentum
        control: {text: "", needs: [in_match, bell_rung], do: [{effect: control}]}
    botch:
      text: Crickets.
      do: [{effect: lock, what: work_the_audience}]
    mythic:
      options:
        turn_crowd:
          text: Turn the crowd
          do: [{effect: lock, who: target, what: work_the_audience}, {effect: lock, who: target, what: cheap_heat}]
        frenzy: {text: The place comes unglued, do: [{effect: audience}]}

  cheap_heat:
    name: Cheap Heat
    kind: basic
    when: You flatter or trash the crowd and their town.
    limit: {per: episode}
    result: {do: [{effect: momentum}]}

  break_kayfabe:
    name: Break Kayfabe
    kind: basic
    when: You let the real story out while the cameras roll. In a match you may name a new winner.
    roll: [real]
    target: anyone
    target_optional: true
    swerve: true
    full: {do: [&swerve {effect: override, who: winner}, {effect: audience}]}
    partial:
      do: [*swerve, {effect: momentum, amount: 2}]
      options:
        punitive_match:
          text: The office is furious
          do: [{effect: todo, what: punishing_match, text: Book a match that punishes them}]
        lose_heat: {text: "", names: anyone, do: [{effect: heat, other: named, amount: -1}]}
        lose_support:
          text: A backstage ally drops you
          do: [{effect: todo, what: story, text: Someone backstage stops backing them}]
    mythic:
      do: [*swerve]
      options:
        creative_control:
          text: Creative control
          do: [{effect: lasting, what: creative_control}, {effect: base}]
        expose:
          text: Expose it all
          do:
            - {effect: lasting, what: expose}
            - {effect: todo, what: story, text: Own up on screen to what they exposed}
            - {effect: audience}

  feat_of_strength:
    name: Feat of Strength
    kind: basic
    when: You lift, bend or break something that nobody should.
    roll: [power]
    target: anyone
    target_optional: true
    full:
      options: {momentum: *two_momentum, heat: *opponent_heat}
    partial:
      do: [{effect: momentum}]
      chooser: target
      options:
        difficulty: {text: The crowd sees the strain}
        risk_self:
          text: The lifter risks getting hurt
          do: [{effect: todo, what: story, text: Their feat put them in danger of injury}]
        risk_them:
          text: The other wrestler risks getting hurt
          do: [{effect: todo, what: story, text: Their feat put someone else in danger of injury}]
    botch: {text: Something gives., do: [{effect: injury}]}
    mythic:
      options:
        imitated:
          text: Copied in every gym
          do: [{effect: audience}, {effect: base}]
        highlight_reel:
          text: ""
          do: [{effect: lasting, what: highlight_reel}]

  run_in:
    name: Run-In
    kind: basic
    when: You crash a match that you are not part of, to get at someone in it.
    roll: [heat]
    target: others_in_ring
    needs: [match_running, not in_match]
    before: [{effect: spark}, {effect: drop_mic}]
    full: {do: [{effect: heat_both}], options_of: partial}
    partial:
      do: [{effect: momentum}]
      chooser: target
      options:
        dq: {text: "", do: [{effect: override, who: target, what: dq}]}
        later_match:
          text: Settle it in the ring
          do: [{effect: todo, what: match_tonight, text: Book these two later tonight}]
        opponent_retaliates:
          text: The target's opponent goes after the intruder
          do: [{effect: todo, what: story, text: The target's opponent wants payback for the run-in}]
    mythic:
      do: [{effect: book_result}, {effect: heat_both}]
      options:
        blood_feud: {text: A blood feud, do: [{effect: lasting, what: blood_feud}]}
        upper_hand: {text: "", do: [{effect: lasting, what: upper_hand}]}
        settle_now:
          text: Settle it tonight
          do:
            - {effect: todo, what: main_event, text: Make these two tonight's main event}
            - {effect: audience}
            - {effect: audience, who: target}

  work_real_stiff:
    name: Work Real Stiff
    kind: basic
    when: You stop pulling your shots and mean to hurt them.
    roll: [real]
    target: opponents
    needs: [in_match, bell_rung]
    full: {pick: 2, options_of: partial}
    partial:
      options:
        injure: &injure {text: "", do: [{effect: injury, who: target}]}
        no_contest: {text: It is thrown out, do: [{effect: override, what: no_contest}]}
        audience_loss: {text: "", do: [{effect: audience, who: target, amount: -1}]}
    botch: {text: You come off worse., do: [{effect: injury}]}

  tag:
    name: Tag
    kind: basic
    when: You trade places with a partner, with no fuss.
    target: tag_partners
    needs: [in_match, has_partner, bell_rung, team_has_control]
    needs_control: false
    result: {do: [{effect: tag}, {effect: control, who: legal}]}

  hot_tag:
    name: Hot Tag
    kind: basic
    when: You reach for a tag, in or out, with everything on the line.
    roll: [heat]
    target: tag_partners
    needs: [in_match, has_partner, bell_rung]
    answered_by: [tag_turn]
    full:
      text: The tag lands, with a double-team.
      do: [{effect: tag}, {effect: momentum, who: team}, {effect: control, who: legal}]
    partial:
      text: The tag lands.
      do:
        - {effect: give, when: [legal]}
        - {effect: give, who: target, other: me, when: [not legal]}
        - {effect: tag}
        - {effect: control, who: legal}
    botch:
      text: Cut off from the corner.
      do: &to_the_other_team [{effect: give, other: rival}, {effect: control, who: rival}]

  tag_turn:
    name: Tag Turn
    kind: basic
    when: Your partner reaches for you, and you pull your hand away.
    roll: [heat]
    target: tag_partners
    needs: [in_match, has_partner, bell_rung, not legal]
    needs_control: false
    full:
      text: You leave them to it.
      do: [{effect: override, who: rival, what: pinfall}, {effect: heat}]
    partial:
      text: They are blindsided, and you let yourself in.
      do: [{effect: give, who: target, other: me}, {effect: tag}, {effect: control, when: [target_has_control]}]
    botch:
      text: The other team gets to you first.
      do: *to_the_other_team

  champions_advantage:
    name: Champion's Advantage
    kind: basic
    when: You take your belt and walk. The match ends in a count-out loss, and the title stays with you.
    roll: [audience]
    target: opponents
    needs: [in_match, defending, not revealed]
    needs_control: false
    before: [{effect: end_match, who: target, what: count_out}]
    full: {do: [{effect: momentum}, {effect: todo, what: stipulation, text: They name a stipulation for the rematch}]}
    partial:
      options: {momentum: *two_momentum, heat: *opponent_heat}
    botch: &lose_audience {do: [{effect: audience, amount: -1}]}

  over:
    name: Over
    kind: basic
    when: The show opens and you are its biggest star.
    trigger: episode_start
    needs: ["audience:4"]
    roll: [look]
    before: [{effect: momentum, amount: 2}]
    full: {pick: 2, options_of: partial}
    partial:
      options:
        demand_match: {text: Name any match you like, do: [{effect: todo, what: book_match, text: Book the match they demanded}]}
        call_out: {text: Call someone out, names: anyone, do: [{effect: heat, other: named}]}
        momentum: *one_momentum
    botch:
      do: [{effect: todo, what: coldest_match, text: "Book them against their lowest-Heat opponent, or a brand new NPW"}]

  house_finisher:
    name: Finishing Move
    kind: finisher
    when: You hit the move that ends it.
    roll: [flat]
    target: opponents
    full:
      do: [{effect: fall}]
      options:
        audience: &one_audience {text: "", do: [{effect: audience}]}
        opponent_audience: {text: "", do: [{effect: audience, who: target}]}
    partial:
      do: [{effect: fall}]
      options:
        momentum: *two_momentum
        heat: {text: "", do: [{effect: heat_both}]}
    botch:
      options:
        ugly_win: {text: An ugly finish, do: [{effect: fall}, {effect: audience, amount: -1}]}
        countered: {text: It is countered, do: [{effect: fall, who: target, what: pinfall}]}

  babyface:
    name: Babyface
    kind: role
    when: You make a stand for what is right.
    cost: {momentum: 2}
    target: anyone
    target_optional: true
    result:
      options:
        heat: *opponent_heat
        speechless: {text: They have no comeback}
        book_match: *book_match
        stipulation: *stipulation

  heel:
    name: Heel
    kind: role
    when: You lie, cheat or steal to get your way.
    cost: {momentum: 2}
    target: anyone
    target_optional: true
    result:
      options:
        heat: *opponent_heat
        win: *win
        helpless: {text: Someone is left flat on the floor}
        duck_match:
          text: Weasel out of a match
          do: [{effect: lasting, what: ducked}, {effect: todo, what: substitute, text: "They ducked their match: send a substitute or cancel it"}]

  tecnico:
    name: Técnico
    kind: role
    when: You show your craft, or insist on respect.
    cost: {momentum: 2}
    target: anyone
    target_optional: true
    result:
      options:
        heat: *opponent_heat
        ally: {text: A friend comes running, do: [{effect: todo, what: story, text: Send someone out to help them}]}
        win: *win

  rudo:
    name: Rudo
    kind: role
    when: You throw someone to the wolves, or spit on authority.
    cost: {momentum: 2}
    target: anyone
    target_optional: true
    result:
      options: {heat: *opponent_heat, injure: *injure, win: *win}

  legend:
    name: Legend
    kind: role
    when: The crowd sees you for the first time tonight.
    trigger: first_appearance
    roll: [audience]
    full: {pick: 2, options_of: partial}
    partial:
      options:
        audience: *one_audience
        heat: {text: "", names: present, do: [{effect: heat, other: named}]}
        other_audience: {text: "", names: present, do: [{effect: audience, who: named}]}
    botch: *lose_audience

  celebrity:
    name: Celebrity
    kind: role
    when: You cash in on being famous for something else.
    roll: [real]
    full: {pick: 2, options_of: partial}
    partial:
      options:
        win_next: {text: "", do: [{effect: lasting, what: win_next}]}
        book_any:
          text: "Book any match, finish and all"
          do: [{effect: todo, what: story, text: "They book a match of their choosing, finish and all"}]
        audience: *one_audience
        momentum: *two_momentum
    botch: *lose_audience

  icon:
    name: Icon
    kind: role
    when: One rolled move of your choice is the one that everybody pays to see.
    standing:
      - patch: add
        move: chosen
        full:
          options:
            icon_audience: *one_audience
            icon_other_audience: {text: "", do: [{effect: audience, who: target}]}
        partial: {do: [{effect: momentum}]}
        botch: *lose_audience

  highlight_reel:
    name: Highlight Reel
    kind: granted
    when: Your famous feat plays as you come out.
    trigger: first_appearance
    result: {do: [{effect: momentum}]}

  comeback:
    name: Back from Hospital
    kind: granted
    when: You return from the Episode that you missed.
    trigger: episode_start
    result: {do: [{effect: owe, what: over}]}

  plain_roll:
    name: Plain Roll
    kind: granted
    when: Creative calls for a roll, and says what it means.
    roll: [flat, look, power, real, work, audience]
    full: {text: It works.}
    partial: {text: "It works, at a cost."}

  npw_control:
    name: Takes control
    kind: npw
    when: The NPW turns the match around, or kicks out.
    needs: [bell_rung, not has_control]
    needs_control: false
    result: {do: [{effect: control}]}

  npw_tag:
    name: Tags
    kind: npw
    when: The NPW trades places with a partner.
    target: tag_partners
    needs: [has_partner, bell_rung]
    needs_control: false
    result: {do: [{effect: tag}, {effect: control, who: legal}]}

roles:
  babyface: {name: Babyface, text: The crowd's hero., side: face, turns_to: heel, moves: [babyface]}
  heel: {name: Heel, text: The one they love to boo., side: heel, turns_to: babyface, moves: [heel]}
  tecnico: {name: Técnico, text: A lucha hero., side: face, turns_to: rudo, plain: babyface, moves: [tecnico]}
  rudo: {name: Rudo, text: A lucha villain., side: heel, turns_to: tecnico, plain: heel, moves: [rudo]}
  legend: {name: Legend, text: Every entrance is an event., moves: [legend]}
  icon: {name: Icon, text: One move of yours is world famous., moves: [icon]}
  celebrity: {name: Celebrity, text: Bigger than wrestling., moves: [celebrity]}

lasting:
  creative_control: {name: Creative control, text: "{who} runs their own booking until the next reset", until: reset, binds: consult}
  expose: {name: Holding the pencil, text: "{who} books the rest of tonight's show", until: episode_end, binds: consult}
  canon: {name: Canon, text: "Quoting {who}'s promo is Cheap Heat for everyone", until: forever}
  highlight_reel: {name: Highlight reel, text: "{who} gains 1 Momentum on first appearing each Episode", until: forever, moves: [highlight_reel]}
  blood_feud: {name: Blood feud, text: "{who} and {other} are booked only against each other", until: feud_end, binds: opponent}
  upper_hand: {name: Upper hand, text: "{who} sets {other}'s stipulations until the next reset", until: reset, binds: consult}
  win_next: {name: Promised a win, text: "{who} must be booked to win their next match", until: next_match, binds: win}
  ducked: {name: Ducked a match, text: "{who} has got out of a match tonight", until: episode_end, binds: avoid}
  appear_next: {name: Still standing, text: "{who} appears in the next segment", until: next_segment, binds: appear}
  comeback: {name: In hospital, text: "{who} misses an Episode, and makes Over on returning", until: return, moves: [comeback]}

creative_moves:
  microphone: {name: Stick a mic on them, text: "Ask, accuse or cut in, and wait for the answer."}
  next_step: {name: Advance a storyline, text: Move a feud one beat on.}
  book_them: {name: Make a match, text: "Announce one for later, or ring the bell now."}
  on_deck: {name: Use an On Deck idea, text: Bring in something that you prepared.}
  at_risk: {name: Threaten what they love, text: "A belt, a mask, a friend."}
  kayfabe_badness: {name: Bad news on screen, text: "A dirty trick, a blunder, a ruling from the office."}
  hard_choice: {name: Force a choice, text: "Two things matter, and they can have one."}
  swerve: {name: Swerve, text: Send a story where nobody expected.}
  intrigue: {name: Stir the locker room, text: "Whispers, plots and secrets behind the curtain."}
  crowd_turns: {name: The crowd turns, text: They lose 1 Audience., hard: true, do: [{effect: audience, amount: -1}]}
  wrestler_turns: {name: A wrestler goes cold, text: They lose 1 Heat with someone., hard: true, do: [{effect: heat, amount: -1}]}
  legit_badness: {name: Bad news for real, text: "Somebody is hurt, missing or in trouble off camera.", hard: true}
  no_win: {name: No good way out, text: Their job or their self-respect., hard: true}
  hire_or_fire: {name: Hire or fire, text: "An enemy signs, or a friend is let go.", hard: true}
  push_npw: {name: Push someone else, text: An NPW gets the spot that was theirs., hard: true}
  steal_victory: {name: Snatch the win, text: Their moment goes to the last person they would choose., hard: true}
