# Durations, comparisons, groups and the rest of what people's own moves need, shown with nothing but a pack.
title: A lock lasts until something happens, or until an effect lifts it
packs:
  - id: home
    name: Home
    format: 1
    moves:
      vow: {name: Vow, kind: basic, result: {do: [{effect: lock, what: cheap_heat, until: win}]}}
      sulk: {name: Sulk, kind: basic, result: {do: [{effect: lock, what: cut_a_promo, until: lose}]}}
      curse: {name: Curse, kind: basic, target: anyone, result: {do: [{effect: lock, who: target, what: cheap_heat, until: lifted}]}}
      wind: {name: Wind, kind: basic, result: {do: [{effect: lock, what: interrupt, until: match}]}}
      bless: {name: Bless, kind: basic, target: anyone, result: {do: [{effect: unlock, who: target}]}}
      stubborn: {name: Stubborn, standing: [{patch: ignore_lock, move: cheap_heat}]}
wrestlers: {ava: {}, bo: {}, cy: {moves: [stubborn]}}
steps:
  - {do: vow, by: ava}
  - {do: sulk, by: ava}
  - {do: sulk, by: bo}
  - {do: wind, by: bo}
  - {do: curse, by: ava, target: bo}
  - {do: curse, by: ava, target: cy}
  - {do: end_episode}
  - {do: start_episode}
  - {do: cheap_heat, by: ava, refused: true}
  - {do: cheap_heat, by: cy, expect: {bo.locked: [cheap_heat, cut_a_promo, interrupt]}}
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: reveal}
  - {do: finish, expect: {ava.locked: [cut_a_promo], bo.locked: [cheap_heat]}}
  - {do: bless, by: ava, target: bo, expect: {bo.locked: []}}
  - {do: command, action: end_timed, item: "0", expect: {ava.locked: []}}
---
title: Creative chooses the stat
packs:
  - id: home
    name: Home
    format: 1
    moves:
      gamble: {name: Gamble, kind: basic, roll: [look, body], take: creative, full: {text: Fine.}, partial: {text: Fine.}}
wrestlers: {ava: {look: 2, body: -1}}
steps:
  - {do: gamble, by: ava, stat: look, dice: [4, 4], refused: true}
  - {do: gamble, by: ava, dice: [4, 4], pick: [body], expect: {roll.total: 7}}
---
title: A payoff, and a roll, fall due later
packs:
  - id: home
    name: Home
    format: 1
    moves:
      plant: {name: Plant, kind: basic, result: {do: [{effect: momentum, amount: 2, due: next_segment}, {effect: owe, what: reckoning, due: next_match}]}}
      reckoning: {name: Reckoning, kind: granted, roll: [flat], full: {text: Fine.}, partial: {text: Fine.}}
wrestlers: {ava: {}, bo: {}}
steps:
  - {do: segment, with: [ava]}
  - {do: plant, by: ava, expect: {ava.momentum: 0}}
  - {do: segment, with: [bo], expect: {ava.momentum: 0}}
  - {do: segment, with: [ava], expect: {ava.momentum: 2, ava.owes: []}}
  - {do: start_match, sides: [ava, bo], bell: false, expect: {ava.momentum: 2, ava.owes: [reckoning]}}
---
title: A contest that is not a match keeps score, and has a last one left
packs:
  - id: home
    name: Home
    format: 1
    moves:
      bite: {name: Bite, kind: basic, result: {do: [{effect: counter, what: pies, until: segment}, {effect: counter, what: glory, until: episode}]}}
      bow_out: {name: Bow Out, kind: basic, result: {do: [{effect: eliminate}]}}
      gloat: {name: Gloat, kind: basic, needs: [last_in], result: {do: [{effect: momentum}]}}
wrestlers: {ava: {}, bo: {}, cy: {}}
steps:
  - {do: segment, with: [ava, bo, cy]}
  - {do: bite, by: ava}
  - {do: bite, by: ava, expect: {ava.counters.pies: 2}}
  - {do: bow_out, by: bo, expect: {segment.out: [bo]}}
  - {do: gloat, by: ava, refused: true}
  - {do: bow_out, by: cy}
  - {do: gloat, by: ava, expect: {ava.momentum: 1}}
  - {do: segment, with: [ava], expect: {ava.counters.pies: 0, ava.counters.glory: 2, segment.out: []}}
  - {do: end_episode, expect: {ava.counters.glory: 0}}
---
title: A stable is a group, and lends its highest Heat
stables: {family: [ava, cy]}
packs:
  - id: home
    name: Home
    format: 1
    moves:
      gang_up: {name: Gang Up, kind: basic, roll: [heat], take: stable, target: anyone, needs: [in_stable], full: {text: Fine.}, partial: {text: Fine.}}
      rally: {name: Rally, kind: basic, result: {do: [{effect: momentum, who: stable}]}}
      scold: {name: Scold, kind: basic, target: stablemates, result: {do: [{effect: heat}]}}
      boss: {name: Boss, standing: [{patch: bonus, whom: stable, stat: look, amount: 1}]}
wrestlers: {ava: {heat: {bo: 1}}, bo: {}, cy: {heat: {bo: 3}, moves: [boss]}}
steps:
  - {do: gang_up, by: ava, target: bo, dice: [3, 3], expect: {roll.total: 9}}
  - {do: gang_up, by: bo, target: ava, dice: [3, 3], refused: true}
  - {do: rally, by: ava, expect: {ava.momentum: 1, cy.momentum: 1, bo.momentum: 0}}
  - {do: scold, by: ava, target: bo, refused: true}
  - {do: scold, by: ava, expect: {ava.heat.cy: 1}}
  - {do: cut_a_promo, by: ava, dice: [1, 1], expect: {roll.total: 3}}
  - {do: cut_a_promo, by: cy, dice: [1, 1], expect: {roll.total: 2}}
---
title: A stipulation forbids a move, and a move adds a stipulation
packs:
  - id: home
    name: Home
    format: 1
    moves:
      lower_it: {name: Lower It, kind: basic, result: {do: [{effect: add_stipulation, what: cage}]}}
      best_of_three: {name: Best Of Three, kind: basic, result: {do: [{effect: add_stipulation, what: two_of_three}]}}
    stipulations: {cage: {name: Cage, patches: [{patch: forbid, move: run_in}]}}
wrestlers: {ava: {}, bo: {}, cy: {}}
steps:
  - {do: lower_it, by: cy, expect: {todo.stipulation: 1}}
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: run_in, by: cy, target: bo, dice: [1, 1]}
  - {do: lower_it, by: ava, expect: {todo.stipulation: 1}}
  - {do: run_in, by: cy, target: bo, dice: [1, 1], refused: true}
  - {do: best_of_three, by: ava, expect: {todo.stipulation: 2}}
---
title: Comparisons, and what has happened tonight
packs:
  - id: home
    name: Home
    format: 1
    moves:
      bully: {name: Bully, kind: basic, target: anyone, needs: ["target_lower:body", target_face, "target_role:tecnico"], result: {do: [{effect: momentum}]}}
      envy: {name: Envy, kind: basic, target: anyone, needs: ["target_higher:look", "target_momentum:1"], result: {do: [{effect: momentum}]}}
      flex: {name: Flex, kind: basic, needs: ["stat:body:2", gained_audience], result: {do: [{effect: momentum}]}}
      debut: {name: Debut, kind: basic, result: {do: [{effect: momentum, amount: 3, when: [first_time]}, {effect: momentum, amount: -1, when: [not first_time]}]}}
      clean: {name: Clean, kind: basic, roll: [flat], partial: {text: Fine.}, full: {do: [{effect: next_roll, when: ["natural:full", "tier:full"]}]}}
wrestlers: {ava: {body: 2}, bo: {role: tecnico, look: 1, momentum: 1}, cy: {}}
steps:
  - {do: bully, by: ava, target: cy, refused: true}
  - {do: bully, by: ava, target: bo}
  - {do: envy, by: bo, target: ava, refused: true}
  - {do: envy, by: ava, target: bo}
  - {do: flex, by: ava, refused: true}
  - {do: break_kayfabe, by: ava, dice: [5, 5]}
  - {do: flex, by: ava, expect: {ava.momentum: 3}}
  - {do: debut, by: cy, expect: {cy.momentum: 3}}
  - {do: debut, by: cy, expect: {cy.momentum: 2}}
  - {do: clean, by: cy, dice: [4, 5], spend: 1, expect: {cy.next_roll: 0}}
  - {do: clean, by: cy, dice: [5, 5], expect: {cy.next_roll: 1}}
---
title: An Interrupt is free once a match, or dearer for opponents
packs:
  - id: home
    name: Home
    format: 1
    moves:
      slippery: {name: Slippery, limit: {per: match}, standing: [{patch: cost, move: interrupt, amount: -1}]}
      heavy: {name: Heavy, standing: [{patch: cost, whom: opponents, move: interrupt, amount: 1}]}
wrestlers: {ava: {momentum: 2}, bo: {role: heel, moves: [slippery, heavy]}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: interrupt, by: bo, expect: {match.control: bo}}
  - {do: interrupt, by: ava, expect: {ava.momentum: 0}}
  - {do: interrupt, by: bo, refused: true}
---
title: Both Role moves, a stat for the finisher, and a client on my stat
packs:
  - id: home
    name: Home
    format: 1
    moves:
      tweener: {name: Tweener, grants: [babyface, heel], standing: [{patch: swap_stat, move: finishing_move, stat: flat, instead: work}]}
      agent: {name: Agent, standing: [{patch: lend_stat, whom: client, stat: look, move: cut_a_promo}]}
wrestlers: {ava: {work: 2, momentum: 2, moves: [tweener]}, bo: {}, cy: {look: 3, client: ava, moves: [agent]}}
steps:
  - {do: heel, by: ava, pick: [helpless]}
  - {do: cut_a_promo, by: ava, dice: [1, 1], expect: {roll.total: 5}}
  - {do: cut_a_promo, by: bo, dice: [1, 1], expect: {roll.total: 2}}
  - {do: start_match, sides: [ava, bo], winner: ava}
  - {do: reveal}
  - {do: finishing_move, by: ava, dice: [3, 3], pick: [momentum], expect: {roll.total: 8}}
---
title: A choice in place of losing Audience or taking an injury
packs:
  - id: home
    name: Home
    format: 1
    moves:
      teflon:
        name: Teflon
        standing:
          - patch: convert
            gain: audience_loss
            result: {options: {pay: {text: Spin it, price: 1}, take: {text: Take it, do: [{effect: audience, amount: -1}]}}}
          - patch: convert
            gain: injury
            result: {options: {empty: {text: Dig deep, do: [{effect: drain}]}, take: {text: Take it, do: [{effect: injury}]}}}
wrestlers: {ava: {momentum: 3, moves: [teflon]}}
steps:
  - {do: command, action: creative_move, item: crowd_turns, args: {who: ava}, pick: [pay], expect: {ava.audience: 2, ava.momentum: 2}}
  - {do: command, action: creative_move, item: crowd_turns, args: {who: ava}, pick: [take], expect: {ava.audience: 1}}
  - {do: feat_of_strength, by: ava, dice: [1, 1], pick: [empty], expect: {ava.injuries: 0, ava.momentum: 0}}
---
title: A tier is lowered, and a roll is made again for a price
packs:
  - id: home
    name: Home
    format: 1
    moves:
      heckle: {name: Heckle, kind: basic, result: {do: [{effect: tier, amount: -1}]}}
      again: {name: Again, kind: basic, cost: {momentum: 1}, result: {do: [{effect: reroll}]}}
wrestlers: {ava: {momentum: 1}, bo: {momentum: 1}}
steps:
  - {do: again, by: ava, refused: true}
  - {do: break_kayfabe, by: ava, dice: [5, 5], open: true}
  - {do: again, by: bo, refused: true}
  - {do: heckle, by: bo, pick: [lose_support], expect: {roll.tier: partial, ava.audience: 2, ava.momentum: 3}}
  - {do: break_kayfabe, by: ava, dice: [1, 1], open: true}
  - {do: again, by: ava, dice: [5, 5], expect: {roll.tier: full, ava.audience: 3, ava.momentum: 2}}
---
title: A stat changes for the Episode, or for good
packs:
  - id: home
    name: Home
    format: 1
    moves:
      pump: {name: Pump, kind: basic, result: {do: [{effect: stat, stat: body, amount: 2, until: episode}]}}
      train: {name: Train, kind: basic, result: {do: [{effect: stat, stat: body}]}}
      lift: {name: Lift, kind: basic, roll: [body], full: {text: Fine.}, partial: {text: Fine.}}
wrestlers: {ava: {body: 2}}
steps:
  - {do: pump, by: ava}
  - {do: train, by: ava}
  - {do: train, by: ava, expect: {ava.body: 3}}
  - {do: lift, by: ava, dice: [1, 1], expect: {roll.total: 7}}
  - {do: end_episode}
  - {do: start_episode}
  - {do: lift, by: ava, dice: [1, 1], expect: {roll.total: 5}}
---
title: A Gimmick that is never on top, rolls when it loses, and is fired when it breaks
rules: second
packs:
  - id: home
    name: Home
    format: 1
    moves:
      humble: {name: Humble, standing: [{patch: block, gain: top_spot}]}
      lie_down: {name: Lie Down, trigger: lose, roll: [work], full: {text: Fine.}, partial: {text: Fine.}}
      broken: {name: Broken, trigger: injured, needs: [too_hurt], result: {do: [{effect: fire}]}}
wrestlers: {ava: {}, bo: {audience: 4, injuries: 1, moves: [humble, lie_down, broken]}}
steps:
  - {do: break_kayfabe, by: bo, dice: [5, 5], expect: {bo.top_spot: false, bo.advances: 0}}
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: reveal}
  - {do: finish}
  - {do: lie_down, by: bo, dice: [4, 4]}
  - {do: athletic_feat, by: bo, dice: [1, 1], expect: {bo.fired: false}}
  - {do: athletic_feat, by: bo, dice: [1, 1], expect: {bo.fired: true}}
---
title: Moves with requirements, and a Gimmick's own boxes
rules: second
packs:
  - id: home
    name: Home
    format: 1
    moves:
      crown: {name: Crown, unique: true, on_learning: [{effect: base}]}
      muscle: {name: Muscle, requires: ["stat:body:2"], on_learning: [{effect: stat, stat: look}]}
    gimmicks:
      royal:
        name: The Royal
        optional: [crown, muscle]
        advances: {audience: {name: Gone, times: 0}, tribute: {name: Tribute, do: [{effect: momentum, amount: 3}]}}
wrestlers: {ava: {gimmick: royal, advances: 3}, bo: {body: 2, advances: 3}}
steps:
  - {do: command, by: ava, action: advance, item: move, args: {move: muscle}, refused: true}
  - {do: command, by: bo, action: advance, item: move, args: {move: muscle}, expect: {bo.look: 1}}
  - {do: command, by: ava, action: advance, item: move, args: {move: crown}, expect: {ava.base: 2}}
  - {do: command, by: bo, action: advance, item: move, args: {move: crown}, refused: true}
  - {do: command, by: ava, action: advance, item: audience, refused: true}
  - {do: command, by: ava, action: advance, item: tribute, expect: {ava.momentum: 3}}
  - {do: command, by: bo, action: advance, item: tribute, refused: true}
