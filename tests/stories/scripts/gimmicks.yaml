title: The Anti-Hero banks a grievance at the reveal, and not before
wrestlers: {ava: {gimmick: anti_hero, moves: [no_filter], real: 2, injuries: 1}, bo: {role: heel}}
steps:
  - {do: cut_a_promo, by: ava, dice: [3, 3], pick: [momentum], expect: {roll.total: 8}}
  - {do: start_match, sides: [ava, bo], winner: bo, expect: {ava.counters.grievance: 1}}
  - {do: wrestling, by: ava, dice: [4, 4], pick: [keep], expect: {roll.total: 7}}
  - {do: reveal, expect: {ava.counters.grievance: 2, ava.momentum: 2}}
---
title: The Golden Boy cashes in a win once a night
wrestlers: {ava: {gimmick: golden_boy, momentum: 4, moves: [full_pyro, protected_asset]}, bo: {role: heel}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq, expect: {ava.next_roll: 2}}
  - {do: feat_of_strength, by: ava, dice: [1, 1], expect: {roll.total: 4, ava.next_roll: 0, ava.injuries: 0, ava.momentum: 2}}
  - {do: reveal}
  - {do: finish, pick: [press_tour], expect: {ava.momentum: 0, ava.audience: 3, match: null}}
  - {do: end_episode}
  - {do: start_episode}
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: reveal}
  - {do: finish, pick: [gloat], expect: {ava.heat.bo: 1}}
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: reveal}
  - {do: finish, expect: {ava.heat.bo: 1, match: null}}
---
title: The Hardcore feeds on injuries, and patches them up between shows
wrestlers: {ava: {gimmick: hardcore, moves: [tape_and_staples], injuries: 1}}
steps:
  - {do: feat_of_strength, by: ava, dice: [1, 1], expect: {ava.injuries: 2, ava.momentum: 2}}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.injuries: 1}}
---
title: The High Flyer climbs on full hits and falls on a botch
wrestlers: {ava: {gimmick: high_flyer}, bo: {role: heel}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava}
  - {do: wrestling, by: ava, dice: [5, 5], pick: [heat], expect: {ava.counters.altitude: 1}}
  - {do: wrestling, by: ava, dice: [1, 1], expect: {ava.counters.altitude: 0}}
---
title: The Jobber is paid for losing, and is never fired
wrestlers: {ava: {gimmick: jobber, audience: 0, moves: [already_in_the_ring], injuries: 1}, nix: {npw: true}}
steps:
  - {do: start_match, sides: [ava, nix], winner: nix, expect: {ava.next_roll: 2, ava.counters.dues: 1}}
  - {do: reveal}
  - {do: finish, expect: {ava.counters.dues: 2, ava.momentum: 2}}
  - {do: end_episode, expect: {ava.fired: false}}
---
title: The Manager profits from a client's wins and losses
wrestlers: {ava: {gimmick: manager, momentum: 1, moves: [fine_print]}, bo: {}, nix: {npw: true}}
steps:
  - {do: sign_here, by: ava, target: bo}
  - &wins {do: start_match, sides: [bo, nix], winner: bo, method: dq}
  - {do: reveal}
  - {do: finish, pick: [credit], expect: {ava.audience: 3, ava.momentum: 0}}
  - &loses {do: start_match, sides: [bo, nix], winner: nix}
  - {do: reveal}
  - {do: finish, pick: [lawsuit], expect: {ava.heat.nix: 1, ava.momentum: 1}}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.momentum: 2, bo.momentum: 1}}
  - *wins
  - {do: reveal}
  - {do: finish, pick: [purse], expect: {ava.momentum: 3, bo.momentum: 2}}
  - *loses
  - {do: reveal}
  - {do: finish, pick: [rematch], expect: {todo.book_match: 1, todo.stipulation: 1}}
---
title: The Monster counts victims
wrestlers: {ava: {gimmick: monster, moves: [trail_of_bodies]}, nix: {npw: true}}
steps:
  - {do: start_match, sides: [ava, nix], winner: ava, method: count_out}
  - {do: reveal}
  - {do: finish, expect: {ava.counters.victims: 1}}
  - {do: work_the_audience, by: ava, dice: [4, 3], expect: {roll.total: 10}}
---
title: The Technician's leverage pays at the final bell
wrestlers: {ava: {gimmick: technician, moves: [studied_the_tape], heat: {nix: 2}, counters: {leverage: 2}}, nix: {npw: true}}
steps:
  - {do: start_match, sides: [ava, nix], winner: nix, expect: {ava.counters.leverage: 3}}
  - {do: reveal}
  - {do: finish, expect: {ava.counters.leverage: 0, ava.audience: 3}}
---
title: An injured Veteran starts slowly
wrestlers: {ava: {gimmick: veteran, injuries: 1}, bo: {role: heel}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, expect: {ava.next_roll: -2}}
---
title: The Wasted pays in demons
wrestlers: {ava: {gimmick: wasted, moves: [where_are_they], injuries: 1}, bo: {role: heel}}
steps:
  - {do: end_episode}
  - {do: start_episode, expect: {ava.owes: [where_are_they]}}
  - {do: where_are_they, by: ava, dice: [1, 1], expect: {ava.counters.demons: 1}}
  - {do: start_match, sides: [ava, bo], winner: ava, control: bo, expect: {ava.counters.demons: 2}}
  - {do: interrupt, by: ava, pay: demons, expect: {ava.counters.demons: 3, ava.momentum: 1, match.control: ava}}
  - {do: give_control, target: bo}
  - {do: interrupt, by: ava, pay: demons, refused: true}
