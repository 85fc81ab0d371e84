# An example pack: a ladder match, a relabelled stat and a small Gimmick.
# Copy it, change it, and try it with:  kayfabe check ladder-match.yaml
#
# Ids are lower case with underscores. One that Kayfabe already uses replaces that entry.
id: ladder_match
name: Ladder Match
format: 1
text: The prize hangs above the ring. Climb three rungs, then reach for it.

# A stat can be shown under another name. In the rest of the file it is still `real`.
stats:
  real: Nerve

# A way to win. The phrase completes "Skye Kestrel wins ...".
methods:
  retrieval: {name: Retrieval, phrase: by pulling down the prize, finisher: false}

stipulations:
  ladder:
    name: Ladder Match
    text: No pins and no booking. Climb three rungs, then reach for the prize.
    advice: It has no booked winner. Have NPWs climb too, so that the players must choose between climbing and stopping them.
    # Kayfabe refuses to combine two stipulations that each decide the ending.
    decides_ending: true
    conflicts: [two_of_three]
    format: {finish: never, bookable: false, method: retrieval}
    # Each wrestler has their own count, for this match only.
    counters: {rungs: Rungs climbed}
    # Everyone in the match gains these. Those of kind `npw` are Creative's buttons.
    moves: [climb, tip_the_ladder, reach_for_it, npw_climb, npw_tip_the_ladder, npw_take_the_prize]
    # A patch changes an existing move. Here a full hit on Wrestling gains a third option.
    patches:
      - patch: add_options
        move: wrestling
        full:
          options:
            knock_down:
              text: Shake the ladder
              do: [{effect: counter, who: target, what: rungs, amount: -1}]

moves:
  climb:
    name: Climb
    kind: granted
    when: You set up the ladder and start up it.
    roll: [work, power] # The roller chooses one.
    target: opponents
    needs: [in_match, bell_rung, "not counter:rungs:3"]
    # In each result, `do` happens first, and then the player picks from any options.
    full:
      text: You stay in control.
      do: [{effect: counter, what: rungs}]
    partial:
      options:
        press_on:
          text: Press on
          do: [{effect: counter, what: rungs}, {effect: control, who: target}]
        kick_them_off:
          text: Kick them off
          price: 1
          do: [{effect: counter, what: rungs}]
    botch:
      text: You slip.
      do: [{effect: counter, what: rungs, amount: -1}, {effect: control, who: target}]

  tip_the_ladder:
    name: Tip the Ladder
    kind: granted
    when: You put your shoulder to the ladder while someone is on it.
    roll: [power, real]
    target: opponents
    needs: [in_match, bell_rung]
    cost: {momentum: 1}
    full:
      do: [{effect: clear_counter, who: target, what: rungs}, {effect: heat_both}]
    partial:
      chooser: target # The one on the ladder decides.
      options:
        jump:
          text: Jump clear
          do: [{effect: clear_counter, who: target, what: rungs}]
        hang_on:
          text: Hang on
          do: [{effect: injury, who: target}]
    botch:
      text: It lands on you.
      do: [{effect: give}, {effect: control, who: target}]

  reach_for_it:
    name: Reach for It
    kind: granted
    when: You stand on the top rung with your fingertips on the prize.
    roll: [audience]
    target: opponents
    needs: [in_match, bell_rung, "counter:rungs:3"]
    full:
      do: [{effect: audience}, {effect: end_match, what: retrieval}]
    partial:
      options:
        fall_with_it:
          text: Fall with it in your hands
          do: [{effect: injury}, {effect: end_match, what: retrieval}]
        dangle:
          text: Hang there
          do: [{effect: next_roll}, {effect: control, who: target}]
    botch:
      text: It is a long way down.
      do: [{effect: clear_counter, what: rungs}, {effect: control, who: target}]

  # NPWs never roll, so they need their own ways to climb and win. Without them, a match of NPWs could not end.
  npw_climb:
    name: Climbs a rung
    kind: npw
    when: The NPW takes control and climbs.
    needs: [bell_rung, "not counter:rungs:3"]
    result: {do: [{effect: control}, {effect: counter, what: rungs}]}

  npw_tip_the_ladder:
    name: Shakes the ladder
    kind: npw
    when: The NPW knocks an opponent down a rung.
    target: opponents
    needs: [bell_rung]
    result: {do: [{effect: counter, who: target, what: rungs, amount: -1}]}

  npw_take_the_prize:
    name: Takes the prize
    kind: npw
    when: The NPW is at the top, and nobody has taken control from them.
    needs: [bell_rung, has_control, "counter:rungs:3"]
    result: {do: [{effect: end_match, what: retrieval}]}

  # The Gimmick's moves. With a `trigger`, a move happens by itself.
  head_for_heights:
    name: Head for Heights
    when: The bell rings on a ladder match, and you are already climbing.
    trigger: bell
    needs: ["stipulation:ladder"]
    result: {do: [{effect: counter, what: rungs}]}

  hold_my_drink:
    name: Hold My Drink
    when: Someone says that it cannot be done.
    roll: [real]
    limit: {per: episode}
    full: {do: [{effect: momentum, amount: 2}, {effect: next_roll}]}
    partial: {do: [{effect: momentum}]}
    # With no `botch`, Creative makes a Hard Move.

  # With only `standing` patches, a move is never made: it is always true.
  vertigo:
    name: Vertigo
    kind: granted
    when: You have started to look down.
    standing: [{patch: bonus, stat: real, amount: -1}]

gimmicks:
  steeplejack:
    name: The Steeplejack
    text: You used to mend chimneys. A ladder in a ring is a day off.
    stats: {look: -1, power: -1, real: 1, work: 0}
    injured: vertigo
    # With no `finisher`, it has the house one.
    moves: [head_for_heights, hold_my_drink]
    questions:
      - Who was supposed to be holding my ladder?
      - Who is secretly afraid of heights?
      - Who bet me that I would not jump?
    home_towns: [The top of the town hall]
    entrances: [Down the scaffolding with a ladder on one shoulder]
    names: [Lofty Flue, Gutter Gertie]
    finisher_names: [The Chimney Sweep]
