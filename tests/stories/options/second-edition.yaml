# The second edition's options, in the form that basic.yaml describes.
scene:
  rules: second
  settings: {mythic_moments: true}
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: segment, with: [ava, cy]}]
stories:
  cut_a_promo:
    full heat stipulation: {ava.heat.bo: 2, todo.stipulation: 1}
    partial book_match: {todo.book_match: 1}
    partial stipulation: {todo.stipulation: 1}
    partial respond: {segment.who: [ava, bo, cy]}
    partial heat: {ava.heat.bo: 2}
    botch: {ava.momentum: 4}
  work_the_audience:
    full momentum: {ava.momentum: 4}
    full heat=cy: {ava.momentum: 2, ava.heat.cy: 3}
    partial: {ava.momentum: 4}
    botch: {ava.momentum: 4, ava.locked: [work_the_audience]}
    mythic new_crowd powder_keg: {ava.momentum: 0, promotion.crowd: powder_keg, promotion.mythic: [work_the_audience]}
    mythic frenzy: {ava.momentum: 0, ava.audience: 3, promotion.mythic: [work_the_audience]}
  break_kayfabe:
    full: {ava.audience: 3}
    partial punitive_match: {ava.momentum: 4, todo.book_match: 1}
    partial lose_heat=cy: {ava.momentum: 4, ava.heat.cy: 1}
    partial lose_support: {ava.momentum: 4, todo.story: 1}
    botch: {ava.momentum: 4, ava.heat.bo: 0, todo.book_match: 1, todo.story: 1}
    mythic expose: {ava.momentum: 0, ava.audience: 3, todo.story: 1, promotion.mythic: [break_kayfabe]}
  athletic_feat:
    full: {ava.heat.bo: 2}
    partial forfeit: {ava.momentum: 4, ava.lasting: [forfeit]}
    partial helped=cy: {ava.momentum: 4, cy.momentum: 1}
    botch: {ava.momentum: 4, ava.injuries: 1}
    mythic imitated: {ava.momentum: 0, ava.audience: 3, ava.base: 2, promotion.mythic: [athletic_feat]}
    mythic highlight_reel: {ava.momentum: 0, ava.lasting: [highlight_reel], promotion.mythic: [athletic_feat]}
  play_politics:
    with: {target_dice: [1, 1]}
    full concede private: {}
    partial private concede: {}
    partial arrange new_want: {todo.book_match: 1, ava.want: ""}
    botch: {ava.heat.bo: 0, todo.hard_move: 1}
  babyface:
    result heat: {ava.momentum: 1, ava.heat.bo: 2}
    result speechless: {ava.momentum: 1}
    result book_match: {ava.momentum: 1, todo.book_match: 1}
---
scene:
  rules: second
  wrestlers: {ava: {heat: {cy: 2}}, bo: {}, cy: {}}
stories:
  break_kayfabe:
    with: {target: null}
    botch lose_heat=cy: {ava.momentum: 1, ava.heat.cy: 1, todo.book_match: 1, todo.story: 1}
---
scene:
  rules: second
  settings: {mythic_moments: true}
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: ava}]
stories:
  wrestling:
    full: {ava.momentum: 4}
    partial keep: {}
    partial give: {ava.momentum: 4, match.control: bo}
    botch: {match.control: bo}
    mythic upstage=cy: {ava.momentum: 0, ava.heat.cy: 3, cy.heat.ava: 1, match.booked: bo, promotion.mythic: [wrestling]}
  work_real_stiff:
    full injure audience: {bo.injuries: 1, ava.audience: 3}
    partial audience: {ava.audience: 3}
    partial no_contest: {match.booked: null, match.method: no_contest}
    botch: {ava.injuries: 1, todo.hard_move: 1}
  demolition:
    partial shaken: {bo.next_roll: -2}
  the_comeback:
    result: {match.control: bo}
---
scene:
  rules: second
  wrestlers: {ava: {role: rudo, advanced_role: celebrity, momentum: 3}, bo: {}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: bo, control: ava}]
stories:
  heel:
    result heat: {ava.momentum: 1, ava.heat.bo: 1}
    result helpless: {ava.momentum: 1}
    result postpone: {ava.momentum: 1, ava.lasting: [ducked], todo.substitute: 1}
    result win: {ava.momentum: 1, match.booked: ava}
    result win_next: {ava.momentum: 1, ava.lasting: [win_next]}
    result walk_away: {ava.momentum: 1, ava.heat.bo: 1, bo.heat.ava: 1, match: null, result.winner: bo, result.method: count_out}
---
scene:
  rules: second
  wrestlers: {ava: {role: tecnico, advanced_role: celebrity, momentum: 3}, bo: {role: heel}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: bo}]
stories:
  babyface:
    result expose: {ava.momentum: 1, match.booked: ava}
    result ally=cy: {ava.momentum: 1, ava.heat.cy: 1}
    result win_next: {ava.momentum: 1, ava.lasting: [win_next]}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1}}, bo: {role: heel}, cy: {}}
  steps: [{do: start_match, sides: [bo, cy], winner: cy, control: bo}]
stories:
  run_in:
    full dq: {ava.heat.bo: 2, bo.heat.ava: 1, match.booked: bo, match.method: dq}
    partial dq: {bo.heat.ava: 1, match.booked: bo, match.method: dq}
    partial distract: {bo.heat.ava: 1, match.control: cy, todo.book_match: 1}
    partial no_contest: {bo.heat.ava: 1, ava.momentum: 4, bo.momentum: 1, match.booked: null, match.method: no_contest}
    botch: {ava.momentum: 4}
  babyface:
    with: {target: cy}
    result expose=bo: {ava.momentum: 1, match.booked: bo}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  titles: {belt: ava}
  steps: [{do: start_match, sides: [ava, bo], winner: bo, title: belt}, {do: reveal}]
stories:
  champions_advantage:
    full flee: {ava.heat.bo: 2, match: null, result.winner: bo, result.method: count_out}
    partial flee: {match: null, result.winner: bo, result.method: count_out}
    partial rematch: {todo.book_match: 1, match: null, result.winner: bo, result.method: count_out}
    partial no_dq: {todo.stipulation: 1, match: null, result.winner: bo, result.method: count_out}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: ava, stipulations: [hardcore, empty_arena]}]
stories:
  hardcore:
    full heat their_heat: {ava.heat.bo: 2, bo.heat.ava: 1}
    partial heat: {ava.momentum: 4, match.control: bo, ava.heat.bo: 2}
    partial their_heat: {ava.momentum: 4, match.control: bo, bo.heat.ava: 1}
    botch injury: {match.control: bo, ava.injuries: 1}
    botch drained: {match.control: bo, ava.momentum: 0}
  reshoot:
    with: {target: null}
    result reframe: {ava.momentum: 1}
    result change_terms: {ava.momentum: 1, todo.stipulation: 1}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3}, bo: {npw: true}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo, cy], stipulations: [regal_wrangle]}]
stories:
  wrestling:
    full eliminate: {ava.momentum: 4, match.in_ring: [ava], match.legal: [ava]}
    full entrant=cy: {ava.momentum: 4, match.in_ring: [ava, bo, cy], match.legal: [ava, bo, cy]}
    partial give: {ava.momentum: 4, match.control: bo}
    partial entrant=cy: {match.in_ring: [ava, bo, cy], match.legal: [ava, bo, cy]}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo, cy], stipulations: [regal_wrangle]}, {do: enter, target: cy}]
stories:
  wrestling:
    partial keep: {}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo, cy], stipulations: [battle_royal]}]
stories:
  wrestling:
    partial give: {ava.momentum: 4, match.control: bo}
    partial keep=cy: {}
    botch: {match.control: bo}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], stipulations: [straight]}]
stories:
  wrestling:
    full momentum: {ava.momentum: 4}
    full go_for_victory: {ava.momentum: 2, waiting: kick_out}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], stipulations: [mountevans, straight]}]
stories:
  wrestling:
    full momentum: {ava.momentum: 4}
    full trick: {match.warnings.bo: 1, match.counters.bo.warning: 1}
    full go_for_victory: {ava.momentum: 2, waiting: kick_out}
    botch warning: {match.warnings.ava: 1, match.counters.ava.warning: 1}
    botch countered: {match.control: bo}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: ava, stipulations: [catch_as_catch_can]}]
stories:
  wrestling:
    with: {stat: real}
    botch injure: {match.control: bo, bo.momentum: 1, ava.injuries: 1}
    botch: {match.control: bo}
---
scene:
  rules: second
  wrestlers: {ava: {momentum: 3, heat: {bo: 1, cy: 2}, want: Gold}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: ava, stipulations: [exhibition]}]
stories:
  wrestling:
    full cash_in: {ava.momentum: 4}
    full hold: {match.counters.ava.work_tick: 1}
    partial keep: {match.counters.ava.work_tick: 1}
    partial give: {match.counters.ava.work_tick: 1, match.control: bo}
    botch: {match.control: bo}
---
scene:
  rules: second
  wrestlers: {ava: {gimmick: hardcore, moves: [under_the_ring]}, bo: {role: heel}}
  steps: [{do: start_match, sides: [ava, bo], winner: ava, stipulations: [exhibition]}]
stories:
  wrestling:
    with: {stat: real}
    partial work_tick keep: {match.counters.ava.work_tick: 1}
    partial body_tick keep: {match.counters.ava.body_tick: 1}
    partial heat_tick keep: {match.counters.ava.heat_tick: 1}
    botch: {match.control: bo}
