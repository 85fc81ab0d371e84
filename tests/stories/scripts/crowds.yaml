title: A cold house gives no starting Momentum and caps spending, until it is won over
settings: {crowds: true}
wrestlers: {ava: {audience: 3}, bo: {}}
steps:
  - {do: end_episode}
  - {do: start_episode, crowd: cold_house, expect: {ava.momentum: 0, promotion.crowd: cold_house}}
  - {do: command, action: adjust, item: ava, args: {number: momentum, by: 5}}
  - {do: segment, with: [ava]}
  - {do: cut_a_promo, by: ava, dice: [2, 3], spend: 2, pick: [book_match], refused: true}
  - {do: work_the_audience, by: ava, dice: [3, 3], spend: 1, expect: {ava.momentum: 6}}
  - {do: cut_a_promo, by: ava, dice: [2, 3], spend: 2, pick: [book_match], expect: {ava.momentum: 4}}
  - {do: segment, with: [ava]}
  - {do: cut_a_promo, by: ava, dice: [2, 3], spend: 2, pick: [book_match], refused: true}
  - {do: end_episode}
  - {do: start_episode, expect: {ava.momentum: 2, promotion.crowd: null}}
---
title: The know-it-alls go by Work, and think less of Look
rules: second
crowd: know_it_alls
wrestlers: {ava: {work: -1, audience: 4}}
steps:
  - {do: work_the_audience, by: ava, dice: [4, 4], expect: {roll.total: 7}}
  - {do: cut_a_promo, by: ava, dice: [2, 2], expect: {roll.total: 3}}
---
title: A powder keg pays for a full hit and takes for a botch
crowd: powder_keg
wrestlers: {ava: {}}
steps:
  - {do: break_kayfabe, by: ava, dice: [5, 5], expect: {ava.momentum: 1}}
  - {do: break_kayfabe, by: ava, dice: [1, 1], expect: {ava.momentum: 0}}
---
title: True believers charge for Audience, and keep their favourite on top
rules: second
crowd: true_believers
wrestlers: {ava: {audience: 4}, bo: {top_spot: true}}
steps:
  - {do: break_kayfabe, by: ava, dice: [5, 5], expect: {ava.top_spot: false}}
  - {do: cheap_heat, by: ava}
  - {do: break_kayfabe, by: ava, dice: [5, 5], expect: {ava.momentum: 0, ava.top_spot: true, bo.top_spot: true}}
