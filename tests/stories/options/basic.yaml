# Each document sets a scene. Under `stories`, each line plays one move from that scene, as `tier pick pick=name`,
# and lists everything in the state that it changes. `with` adds keys to the step.
scene:
  wrestlers: &cast {ava: {momentum: 3, heat: {cy: 2}}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [&on_screen {do: segment, with: [ava, bo]}]
stories:
  cheap_heat:
    result: {ava.momentum: 4}
  cut_a_promo:
    full heat: {ava.momentum: 4, ava.heat.bo: 1}
    partial book_match: {todo.book_match: 1}
    partial stipulation: {todo.stipulation: 1}
    partial momentum: {ava.momentum: 4}
    partial heat: {ava.heat.bo: 1}
    botch: {todo.hard_move: 1}
    mythic canon: {ava.momentum: 0, ava.lasting: [canon], promotion.mythic: [cut_a_promo]}
    mythic viral: {ava.momentum: 0, ava.base: 2, promotion.mythic: [cut_a_promo]}
    mythic next_level=celebrity: {ava.momentum: 0, ava.advanced_role: celebrity, promotion.mythic: [cut_a_promo]}
    mythic next_level=tecnico: {ava.momentum: 0, ava.role: tecnico, promotion.mythic: [cut_a_promo]}
  work_the_audience:
    full: {ava.momentum: 5}
    partial momentum: {ava.momentum: 4}
    botch: {ava.locked: [work_the_audience]}
    mythic turn_crowd: {ava.momentum: 0, bo.locked: [cheap_heat, work_the_audience], promotion.mythic: [work_the_audience]}
    mythic frenzy: {ava.momentum: 0, ava.audience: 3, promotion.mythic: [work_the_audience]}
  break_kayfabe:
    full: {ava.audience: 3}
    partial punitive_match: {ava.momentum: 5, todo.book_match: 1}
    partial lose_heat=cy: {ava.momentum: 5, ava.heat.cy: 1}
    partial lose_support: {ava.momentum: 5, todo.story: 1}
    mythic creative_control: {ava.momentum: 0, ava.base: 2, ava.lasting: [creative_control], promotion.mythic: [break_kayfabe]}
    mythic expose: {ava.momentum: 0, ava.audience: 3, ava.lasting: [expose], todo.story: 1, promotion.mythic: [break_kayfabe]}
  feat_of_strength:
    full momentum: {ava.momentum: 5}
    full heat: {ava.heat.bo: 1}
    partial difficulty: {ava.momentum: 4}
    partial risk_self: {ava.momentum: 4, todo.story: 1}
    partial risk_them: {ava.momentum: 4, todo.story: 1}
    botch: {ava.injuries: 1}
    mythic imitated: {ava.momentum: 0, ava.audience: 3, ava.base: 2, promotion.mythic: [feat_of_strength]}
    mythic highlight_reel: {ava.momentum: 0, ava.lasting: [highlight_reel], promotion.mythic: [feat_of_strength]}
  babyface:
    result heat: {ava.momentum: 1, ava.heat.bo: 1}
    result speechless: {ava.momentum: 1}
    result book_match: {ava.momentum: 1, todo.book_match: 1}
    result stipulation: {ava.momentum: 1, todo.stipulation: 1}
---
scene:
  wrestlers: &cast {ava: {momentum: 3}, bo: {role: heel, momentum: 2}, cy: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: bo}]
stories:
  wrestling:
    full momentum: {ava.momentum: 5}
    full heat: {ava.heat.bo: 1}
    partial keep: {}
    partial give: {ava.momentum: 4, match.control: bo}
    botch: {ava.momentum: 2, bo.momentum: 3, match.control: bo}
    mythic win: {ava.momentum: 0, match.booked: ava, promotion.mythic: [wrestling]}
    mythic steal_show: {ava.momentum: 0, ava.audience: 3, promotion.mythic: [wrestling]}
    mythic do_the_job: {ava.momentum: 0, bo.audience: 3, promotion.mythic: [wrestling]}
    mythic upstage=cy: {ava.momentum: 0, ava.heat.cy: 1, cy.heat.ava: 1, promotion.mythic: [wrestling]}
  work_real_stiff:
    full injure audience_loss: {bo.injuries: 1, bo.audience: 1}
    partial injure: {bo.injuries: 1}
    partial no_contest: {match.booked: null, match.method: no_contest}
    partial audience_loss: {bo.audience: 1}
    botch: {ava.injuries: 1}
  work_the_audience:
    with: {by: bo, target: ava}
    partial control: {match.control: bo}
  interrupt:
    with: {by: bo}
    result: {bo.momentum: 1, match.control: bo}
---
scene:
  wrestlers: {ava: {momentum: 3, heat: {bo: 1}}, bo: {}, cy: {role: heel}}
  steps: [{do: start_match, sides: [bo, cy], winner: cy, announcer: ava}]
stories:
  run_in:
    full dq: {ava.heat.bo: 2, bo.heat.ava: 1, match.booked: bo, match.method: dq, match.announcer: null}
    partial dq: {ava.momentum: 4, match.booked: bo, match.method: dq, match.announcer: null}
    partial later_match: {ava.momentum: 4, todo.book_match: 1, match.announcer: null}
    partial opponent_retaliates: {ava.momentum: 4, todo.story: 1, match.announcer: null}
    botch: {todo.hard_move: 1, match.announcer: null}
---
scene:
  wrestlers: {ava: {momentum: 3, heat: {bo: 1}}, bo: {}, cy: {role: heel}}
  steps: [{do: start_match, sides: [bo, cy], winner: cy}]
stories:
  run_in:
    with: {winner: bo, method: submission}
    mythic blood_feud:
      <<: &booked {ava.momentum: 0, ava.heat.bo: 2, bo.heat.ava: 1, match.booked: bo, match.method: submission, promotion.mythic: [run_in]}
      ava.lasting: [blood_feud]
    mythic upper_hand: {<<: *booked, ava.lasting: [upper_hand]}
    mythic settle_now: {<<: *booked, ava.audience: 3, bo.audience: 3, todo.book_match: 1}
---
scene:
  wrestlers: {ava: {role: heel, momentum: 3}, bo: {}}
  titles: {world: ava}
  steps: [{do: start_match, sides: [ava, bo], winner: bo, control: ava, title: world}]
stories:
  heel:
    result heat: {ava.momentum: 1, ava.heat.bo: 1}
    result win: {ava.momentum: 1, match.booked: ava}
    result helpless: {ava.momentum: 1}
    result duck_match: {ava.momentum: 1, ava.lasting: [ducked], todo.substitute: 1}
  champions_advantage:
    full: {<<: &walked {match: null, result.winner: bo, result.method: count_out}, ava.momentum: 4, todo.stipulation: 1}
    partial momentum: {<<: *walked, ava.momentum: 5}
    partial heat: {<<: *walked, ava.heat.bo: 1}
    botch: {<<: *walked, ava.audience: 1}
---
scene:
  wrestlers: {ava: {role: tecnico, momentum: 3}, bo: {role: rudo, momentum: 2}}
  steps: [{do: start_match, sides: [ava, bo], winner: bo}]
stories:
  tecnico:
    result heat: {ava.momentum: 1, ava.heat.bo: 1}
    result ally: {ava.momentum: 1, todo.story: 1}
    result win: {ava.momentum: 1, match.booked: ava}
---
scene:
  wrestlers: {ava: {role: rudo, momentum: 3}, bo: {}}
  steps: [{do: start_match, sides: [ava, bo], winner: bo, control: ava}]
stories:
  rudo:
    result heat: {ava.momentum: 1, ava.heat.bo: 1}
    result injure: {ava.momentum: 1, bo.injuries: 1}
    result win: {ava.momentum: 1, match.booked: ava}
---
scene:
  wrestlers: {ava: {audience: 4}, bo: {audience: 1}}
  steps: [{do: end_episode}, {do: start_episode}]
stories:
  over:
    full momentum call_out=bo: {ava.owes: [], ava.momentum: 3, ava.heat.bo: 1}
    partial demand_match: {ava.owes: [], ava.momentum: 2, todo.book_match: 1}
    partial call_out=bo: {ava.owes: [], ava.momentum: 2, ava.heat.bo: 1}
    partial momentum: {ava.owes: [], ava.momentum: 3}
    botch: {ava.owes: [], ava.momentum: 2, todo.book_match: 1}
---
scene:
  wrestlers: {ava: {advanced_role: legend}, bo: {}}
  steps: [{do: segment, with: [ava, bo]}]
stories:
  legend:
    partial audience: {ava.owes: [], ava.audience: 3}
    partial heat=bo: {ava.owes: [], ava.heat.bo: 1}
    partial other_audience=bo: {ava.owes: [], bo.audience: 3}
    botch: {ava.owes: [], ava.audience: 1}
---
scene:
  wrestlers: {ava: {advanced_role: celebrity}, bo: {}}
stories:
  celebrity:
    partial win_next: {ava.lasting: [win_next]}
    partial book_any: {todo.story: 1}
    partial audience: {ava.audience: 3}
    partial momentum: {ava.momentum: 2}
    botch: {ava.audience: 1}
---
scene:
  wrestlers: {ava: {advanced_role: icon, icon_move: break_kayfabe, momentum: 1}, bo: {}}
stories:
  break_kayfabe:
    full icon_audience: {ava.audience: 4, ava.top_spot: true, ava.advances: 1}
    full icon_other_audience: {ava.audience: 3, bo.audience: 3}
    partial lose_support: {ava.momentum: 4, todo.story: 1}
    mythic creative_control icon_audience:
      {ava.momentum: 0, ava.base: 2, ava.audience: 3, ava.lasting: [creative_control], promotion.mythic: [break_kayfabe]}
---
scene:
  wrestlers: {ava: {momentum: 3}, cy: {momentum: 1}, bo: {role: heel}, dee: {role: heel}}
  steps: [{do: start_match, sides: [[ava, cy], [bo, dee]], winner: ava}]
stories:
  tag:
    with: {target: cy}
    result: {match.legal: [bo, cy], match.control: cy}
  hot_tag:
    with: {target: cy}
    full: {match.legal: [bo, cy], match.control: cy, ava.momentum: 4, cy.momentum: 2}
    partial: {match.legal: [bo, cy], match.control: cy, ava.momentum: 2, cy.momentum: 2}
    botch: {match.control: bo, ava.momentum: 2, bo.momentum: 1}
  tag_turn:
    with: {by: cy, target: ava}
    full: {match.booked: bo, cy.heat.ava: 1}
    partial: {match.legal: [bo, cy], match.control: cy, ava.momentum: 2, cy.momentum: 2}
    botch: {match.control: bo, cy.momentum: 0, bo.momentum: 1}
