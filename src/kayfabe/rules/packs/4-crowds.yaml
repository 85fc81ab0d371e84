id: crowds
name: Crowds
format: 1

crowds:
  cold_house:
    name: A Cold House
    text: They came in out of the rain, and will have to be won over from nothing.
    patches:
      - {patch: block, gain: starting_momentum}
      - {patch: cap_spend, amount: 1}
      - &won_over {patch: add, move: work_the_audience, full: {do: [{effect: calm_crowd}]}}

  know_it_alls:
    name: The Know-It-Alls
    text: They have read every rumour, and they are here to grade the wrestling.
    patches:
      - {patch: swap_stat, stat: audience, instead: work}
      - {patch: bonus, stat: look, amount: -1}
      - *won_over

  powder_keg:
    name: A Powder Keg
    text: Everything gets a roar or a riot, and nothing in between.
    patches:
      - {patch: add, full: {do: [{effect: momentum}]}, botch: {do: [{effect: momentum, amount: -1}]}}

  true_believers:
    name: The True Believers
    text: They chose their favourite long ago, and anybody else must work for a cheer.
    patches:
      - {patch: block, gain: top_spot_loss}
      - {patch: block, gain: audience, when: ["not momentum:1"]}
      - {patch: convert, gain: audience, into: [{effect: audience}, {effect: momentum, amount: -1}]}
      - *won_over

  empty_arena:
    name: An Empty Arena
    text: Rows of folded seats and one camera. Every word carries, and nobody cheers.
    patches:
      - {patch: forbid, move: cheap_heat}
      - {patch: swap_stat, stat: audience, instead: look}
