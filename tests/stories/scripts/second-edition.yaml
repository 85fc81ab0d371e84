title: The Top Spot is shared by one ending, does nothing twice, and is the first thing lost
rules: second
wrestlers:
  ava: {audience: 4, heat: {bo: 4}}
  bo: {role: heel, audience: 4, heat: {ava: 4}}
  cy: {top_spot: true, base: 2}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq}
  - {do: reveal}
  - {do: finish, expect: {ava.top_spot: true, bo.top_spot: true, ava.advances: 1, cy.top_spot: false, cy.audience: 2}}
  - {do: break_kayfabe, by: ava, dice: [5, 5], expect: {ava.audience: 4, ava.advances: 1, bo.top_spot: true}}
  - {do: command, action: creative_move, item: crowd_turns, args: {who: ava}, expect: {ava.top_spot: false, ava.audience: 4}}
  - {do: command, action: creative_move, item: crowd_turns, args: {who: ava}, expect: {ava.audience: 3}}
---
title: Growth empties the Top Spot
rules: second
wrestlers: {ava: {top_spot: true}, bo: {audience: 4}}
steps:
  - {do: end_episode}
  - {do: start_episode, expect: {ava.owes: [over]}}
  - {do: over, by: ava, expect: {ava.momentum: 3, promotion.growth: 1, ava.top_spot: false, ava.audience: 1}}
---
title: Over buys each thing once, and a segment of one's own pays when it starts
rules: second
wrestlers: {ava: {top_spot: true}, bo: {audience: 1}}
steps:
  - {do: end_episode}
  - {do: start_episode}
  - {do: over, by: ava, pick: [segment, segment], refused: true}
  - {do: over, by: ava, pick: [segment, stipulation, main_event, {call_out: bo}], refused: true}
  - {do: over, by: ava, pick: [segment, stipulation], expect: {ava.momentum: 1, todo.story: 1, todo.stipulation: 1}}
  - {do: segment, with: [bo], expect: {ava.momentum: 1}}
  - {do: segment, with: [ava], expect: {ava.momentum: 2}}
  - {do: segment, with: [ava], expect: {ava.momentum: 2}}
---
title: What earns an Advance, and what no longer does
rules: second
wrestlers: {ava: {audience: 1, gimmick: monster, want: Win}, bo: {role: heel, heat: {ava: 3}}}
steps:
  - {do: want_met, by: ava, refused: true}
  - {do: end_feud, by: ava, target: bo, expect: {ava.advances: 0, bo.heat.ava: 1}}
  - {do: command, action: creative_move, item: crowd_turns, args: {who: ava}, expect: {ava.advances: 1}}
  - {do: trigger_met, by: ava, expect: {ava.advances: 2}}
  - {do: trigger_met, by: bo, refused: true}
  - {do: start_match, sides: [ava, bo], winner: bo, method: dq}
  - {do: want_met, by: ava, refused: true}
  - {do: reveal}
  - {do: finish}
  - {do: command, by: ava, action: claim_advance, item: want}
  - {do: command, by: ava, action: choose_want, args: {want: Something easier}, refused: true}
  - {do: command, action: deny_claim, expect: {ava.advances: 2, ava.want: Win}}
  - {do: want_met, by: ava, expect: {ava.advances: 3, ava.want: ""}}
  - {do: want_met, by: ava, refused: true}
  - {do: command, by: ava, action: choose_want, args: {want: Win again}, expect: {ava.want: Win again}}
  - {do: stroke, by: ava, need: 1, refused: true}
---
title: Each Advance box is ticked once, and healing is a choice
rules: second
wrestlers: {ava: {advances: 9, injuries: 2, gimmick: jobber}, bo: {}}
steps:
  - {do: command, by: ava, action: advance, item: stat, refused: true}
  - {do: command, by: ava, action: advance, item: role, args: {role: icon}, refused: true}
  - {do: command, by: ava, action: advance, item: audience, args: {heal: false}, expect: {ava.audience: 3, ava.injuries: 2}}
  - {do: command, by: ava, action: advance, item: audience, refused: true}
  - {do: command, by: ava, action: advance, item: move, args: {move: spring_heeled}, expect: {ava.body: 1, ava.injuries: 1}}
  - {do: command, by: ava, action: advance, item: move, args: {move: giant_killer, heal: false}}
  - {do: command, by: ava, action: advance, item: move, args: {move: no_filter}, refused: true}
  - {do: command, by: ava, action: advance, item: role, args: {role: icon, heal: false}, expect: {ava.advanced_role: icon, ava.away: 0}}
  - {do: command, by: ava, action: advance, item: gimmick_monster, args: {heal: false}, expect: {ava.gimmick: monster, ava.away: 1, ava.injuries: 0}}
  - {do: command, by: ava, action: advance, item: wrestler, expect: {ava.npw: true, ava.status: active}}
---
title: A turn names one wrestler
rules: second
wrestlers: {ava: {}, bo: {}, cy: {}}
steps:
  - {do: turn, by: ava, target: cy, expect: {ava.role: heel, ava.heat.cy: 1, ava.heat.bo: 0}}
---
title: Mythic Moments are off, and a botch with no result owes no Hard Move
rules: second
wrestlers: {ava: {momentum: 1, moves: [hijack_the_show]}, bo: {}}
steps:
  - {do: cut_a_promo, by: ava, dice: [6, 6], mythic: true, pick: [viral], refused: true}
  - {do: hijack_the_show, by: ava, target: bo, dice: [1, 1], expect: {todo.hard_move: 0}}
---
title: In politics both see both rolls, and whoever began it takes a tie
rules: second
wrestlers: {ava: {momentum: 2, want: A}, bo: {momentum: 2, want: B}, cy: {npw: true}}
steps:
  - {do: play_politics, by: ava, target: bo, dice: [4, 4], target_dice: [4, 4], pick: [new_want, private], expect: {roll.by: ava, ava.want: "", bo.want: B}}
  - {do: play_politics, by: ava, target: bo, dice: [4, 4], target_dice: [4, 4], spend: 1, target_spend: 2, pick: [new_want, private], expect: {roll.by: bo, bo.want: "", ava.momentum: 1, bo.momentum: 0}}
  - {do: play_politics, by: ava, target: bo, dice: [4, 4], target_dice: [1, 1], pick: [private, private], refused: true}
  - {do: play_politics, by: ava, target: cy, dice: [3, 3], target_dice: [1, 1], pick: [concede, private], refused: true}
  - {do: play_politics, by: ava, target: cy, dice: [3, 3], pick: [concede, private], expect: {roll.tier: partial}}
---
title: A hot tag hands over picks and botches too
rules: second
wrestlers: {ava: {}, cy: {}, bo: {role: heel}, di: {role: heel}}
steps:
  - {do: start_match, sides: [[ava, cy], [bo, di]], winner: ava}
  - {do: hot_tag, by: ava, dice: [4, 4], pick: [give], expect: {cy.momentum: 1, match.control: bo, match.legal: [bo, cy]}}
  - {do: tag_turn, by: di, dice: [5, 5], refused: true}
  - {do: hot_tag, by: bo, dice: [1, 1], expect: {match.control: cy, match.legal: [cy, di]}}
---
title: Walking out loses the match, and there is no tagging back
rules: second
wrestlers: {ava: {}, cy: {momentum: 1, moves: [nobodys_friend]}, bo: {role: heel, momentum: 1}, di: {role: heel}}
steps:
  - {do: start_match, sides: [[ava, cy], [bo, di]], winner: ava}
  - {do: walk_out, by: bo, refused: true}
  - {do: walk_out, by: cy, expect: {cy.momentum: 0, match.booked: bo, cy.heat.ava: 1, ava.heat.cy: 1, match.in_ring: [ava, bo, cy, di]}}
  - {do: tag, by: ava, target: cy, refused: true}
---
title: A champion needs control to walk away
rules: second
wrestlers: {ava: {}, bo: {role: heel}}
titles: {belt: bo}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, title: belt}
  - {do: champions_advantage, by: bo, dice: [3, 3], pick: [flee], refused: true}
---
title: An Icon makes anybody's open roll a full hit, without control
rules: second
wrestlers:
  ava: {}
  bo: {role: heel, advanced_role: icon, momentum: 4}
  cy: {advanced_role: icon, momentum: 2}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava}
  - {do: babyface, by: cy, pick: [make_it_full], refused: true}
  - {do: wrestling, by: ava, dice: [1, 1], open: true, expect: {waiting: roll}}
  - {do: heel, by: bo, pick: [win], refused: true}
  - {do: heel, by: bo, pick: [make_it_full], expect: {roll.tier: full, bo.momentum: 2, ava.momentum: 1, match.control: ava}}
  - {do: wrestling, by: ava, dice: [3, 4], open: true}
  - {do: babyface, by: cy, pick: [make_it_full], expect: {roll.tier: full, cy.momentum: 0, ava.momentum: 2}}
---
title: A Legend's star power lasts the segment
rules: second
wrestlers:
  ava: {advanced_role: legend, audience: 4, momentum: 2}
  bo: {role: heel, advanced_role: legend, momentum: 2}
steps:
  - {do: segment, with: [ava, bo], expect: {ava.owes: []}}
  - {do: babyface, by: ava, target: bo, pick: [star_power]}
  - {do: work_the_audience, by: ava, dice: [1, 1], expect: {roll.total: 7}}
  - {do: heel, by: bo, target: ava, pick: [star_power], expect: {bo.momentum: 0}}
  - {do: work_the_audience, by: bo, dice: [2, 2], expect: {roll.total: 8}}
  - {do: segment, with: [ava, bo]}
  - {do: work_the_audience, by: ava, dice: [2, 2], expect: {roll.total: 8}}
---
title: In an empty arena a stat can be lent for one roll
rules: second
crowd: empty_arena
wrestlers: {ava: {look: 2, momentum: 2}, bo: {look: -1}}
steps:
  - {do: cheap_heat, by: ava, refused: true}
  - {do: reshoot, by: ava, pick: [{lend_stat: bo}], expect: {ava.momentum: 0}}
  - {do: cut_a_promo, by: bo, dice: [1, 1], expect: {roll.total: 4}}
  - {do: cut_a_promo, by: bo, dice: [1, 1], expect: {roll.total: 1}}
  - {do: work_the_audience, by: bo, dice: [1, 1], expect: {roll.total: 1}}
---
title: A Hardcore injury is marked at the bell, before the Aftermath
rules: second
wrestlers: {ava: {audience: 2}, bo: {role: heel, injuries: 1, injury_boxes: 4}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq, stipulations: [death_match]}
  - {do: hardcore, by: ava, dice: [4, 4], pick: [{injury: bo}], expect: {bo.injuries: 1}}
  - {do: reveal}
  - {do: finish, expect: {bo.injuries: 2, bo.owes: [aftermath]}}
  - {do: aftermath, by: ava, dice: [5, 5], pick: [appear], expect: {ava.audience: 2}}
  - {do: aftermath, by: bo, dice: [1, 1]}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.owes: [over], bo.present: false}}
  - {do: over, by: ava, expect: {ava.momentum: 3}}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.owes: [], bo.owes: [], bo.injuries: 1, bo.momentum: 2}}
---
title: After a Death Match the Top Spot is worth four, or no Over at all
rules: second
wrestlers: {ava: {top_spot: true}, bo: {role: heel, top_spot: true}, cy: {audience: 1}, di: {audience: 1}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, method: dq, stipulations: [death_match]}
  - {do: reveal}
  - {do: finish}
  - {do: aftermath, by: ava, dice: [5, 5], pick: [appear]}
  - {do: aftermath, by: bo, dice: [1, 1]}
  - {do: end_episode}
  - {do: start_episode}
  - {do: over, by: ava, expect: {ava.momentum: 4}}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.owes: [over], bo.owes: [], bo.momentum: 3}}
  - {do: over, by: ava, expect: {ava.momentum: 3}}
---
title: The last injury box in the Bad Shit is a no contest
rules: second
wrestlers: {ava: {}, bo: {role: heel, injuries: 2}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, stipulations: [death_match]}
  - {do: bad_shit, by: ava}
  - {do: pass, expect: {match: null, result.method: no_contest}}
---
title: A third Public Warning changes the booking
rules: second
wrestlers: {ava: {}, bo: {role: heel}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, stipulations: [mountevans]}
  - {do: wrestling, by: ava, dice: [1, 1], pick: [warning]}
  - {do: wrestling, by: ava, dice: [1, 1], pick: [warning]}
  - {do: wrestling, by: ava, dice: [1, 1], pick: [warning], expect: {match.booked: bo, match.method: dq, match.falls.bo: 0}}
---
title: An Exhibition's ticks add to the finisher, and pay at the end
rules: second
wrestlers: {ava: {}, bo: {role: heel}}
steps:
  - {do: start_match, sides: [ava, bo], winner: ava, stipulations: [exhibition, mountevans], refused: true}
  - {do: start_match, sides: [ava, bo], winner: ava, stipulations: [exhibition]}
  - {do: wrestling, by: ava, stat: body, dice: [4, 4], pick: [keep]}
  - {do: wrestling, by: ava, stat: heat, dice: [4, 4], pick: [keep]}
  - {do: reveal}
  - {do: finishing_move, by: ava, dice: [4, 4], pick: [audience], expect: {roll.total: 10, ava.momentum: 2, bo.momentum: 0}}
---
title: Over the top rope, Heat is rolled with a helper
rules: second
wrestlers: {ava: {heat: {bo: 1, cy: 3}}, bo: {}, cy: {}, di: {}}
steps:
  - {do: start_match, sides: [ava, bo, cy, di], stipulations: [battle_royal]}
  - {do: wrestling, by: ava, target: bo, stat: heat, helper: cy, dice: [2, 2], pick: [keep], expect: {roll.total: 7}}
  - {do: wrestling, by: ava, target: bo, stat: heat, helper: di, dice: [2, 2], expect: {roll.total: 4}}
---
title: The first edition refuses the second's moves
wrestlers: {ava: {body: 2}, bo: {role: heel, momentum: 2}}
steps:
  - {do: athletic_feat, by: ava, dice: [5, 5], refused: true, expect: {ava.power: 2}}
  - {do: heel, by: bo, pick: [postpone], refused: true}
  - {do: start_match, sides: [ava, bo], stipulations: [exhibition], refused: true}
  - {do: want_met, by: ava, refused: true}
