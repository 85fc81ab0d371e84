first:
  name: First edition
  text: One stat is called Power.
  source: >-
    These rules follow the publisher's reference sheets for the first edition and International Incident.
    Where those are silent, the ruling is ours.
  packs: [1-moves, 2-matches, 3-gimmicks, 4-crowds]
  earned: [top, bottom, title, feud]
  advances:
    stat: {name: +1 to a stat, buys: stat, unlimited: true}
    move: {name: Learn a move, text: From any Gimmick., buys: move, unlimited: true}
    custom: {name: Take a Custom Move, buys: custom, unlimited: true}
    manager: {name: Gain a manager, buys: manager, unlimited: true}
    team: {name: Form a tag team, buys: team, unlimited: true}
    role:
      name: Take an Advanced or lucha Role
      text: You miss the next Episode.
      buys: role
      do: [{effect: miss_episode}]
      unlimited: true
      big: true
    retire: {name: Retire, buys: retire, unlimited: true, big: true}
    gimmick: {name: Take a new Gimmick, buys: gimmick, unlimited: true, big: true}

second:
  name: Second edition
  text: The 2021 book. One stat is called Body.
  source: >-
    These rules were put together from the publisher's Gimmick sheets (2025 printing) and one fan's transcription of
    the moves. They have not been checked against the book. Promotion Tiers, the book's rule for growth and its
    Creative's moves were not found, so the first edition's stand in for them.
  packs: [1-moves, 2-matches, 3-gimmicks, 4-crowds, second-1-moves, second-2-matches, second-3-gimmicks]
  without: [feat_of_strength, tag_turn]
  earned: [bottom, top_spot, want, story]
  advances:
    audience: {name: +1 Audience, do: [{effect: audience}]}
    move: {name: Learn a move, text: From any Gimmick., buys: move, times: 2}
    custom: {name: Take a Custom Move, buys: custom}
    manager: {name: Gain an NPW as your second, buys: manager}
    team: {name: Form a tag team, buys: team}
    role: {name: Take an Advanced or lucha Role, buys: role, big: true}
    wrestler:
      name: Make a new wrestler
      text: This one stays on the roster, as an NPW.
      buys: wrestler
      big: true
    retire: {name: Retire, buys: retire, big: true}
    gimmick:
      name: Take a new Gimmick
      text: You miss the next Episode, and erase every injury.
      buys: gimmick
      do: [{effect: miss_episode}, {effect: heal, amount: 20}]
      big: true
  healing_optional: true
  top_spot: above_top
  turn_heat: one
  unlisted_botch_owes: false
  stroke: false
  starting_momentum: [0, 1, 1, 2, 2]
  mythic_moments: false
