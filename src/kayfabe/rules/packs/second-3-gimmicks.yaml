# Kayfabe's own Gimmicks, for the second edition. `amend` gives only the keys that change.
# No Advance raises a stat directly in this edition, so each Gimmick has one move that does.
# All have a base Audience of 1: losing the Top Spot goes back to it, so a higher one outweighs any move.
id: second_gimmicks
name: House Gimmicks for the second edition
format: 1

amend:
  gimmicks:
    anti_hero:
      stats: {look: 0, power: 0, real: 1, work: -1}
      adjustments: &up_and_down [{amount: 1}, {amount: -1}]
      optional: [no_filter, nobodys_friend, hijack_the_show, chip_on_the_shoulder]
      wants:
        - Win a match that I was booked to lose
        - Make the boss's favourite look like a fool
        - Have the crowd cheer me for breaking a rule
        - Stand alone against two or more, and walk out
        - Get thrown out of the building
      advance_trigger: The office punishes you on camera, and you refuse to back down.

    golden_boy:
      stats: {look: 1, power: 1, real: -2, work: 0}
      base: 1
      adjustments: *up_and_down
      optional: [protected_asset, full_pyro, born_for_gold, camera_ready]
      wants:
        - Leave with a title around my waist
        - Close the show with my hand raised
        - Beat someone who says that I was handed everything
        - Win without a hair out of place
        - Earn a handshake from someone who despises me
      advance_trigger: You turn down a favour from the office, and have to manage without it.

    hardcore:
      stats: {look: -1, power: 1, real: 1, work: -1}
      adjustments: *up_and_down
      optional: [under_the_ring, my_kind_of_match, tape_and_staples, calloused]
      wants:
        - Finish a match that the doctor wanted stopped
        - Drag a clean wrestler into my kind of fight
        - Use something that has never been a weapon before
        - Win without touching a weapon
        - Hear them chant for me as I am carried out
      advance_trigger: You take a beating that was meant for somebody else.

    high_flyer:
      stats: {look: 0, power: 1, real: -1, work: 1}
      adjustments: *up_and_down
      optional: [land_on_your_feet, from_the_rafters, giant_killer, spring_heeled]
      wants:
        - Pin somebody twice my size
        - Jump from higher than anyone here has dared
        - Land a move that I have only ever practised
        - Steal the show from the main event
        - Win after being grounded
      advance_trigger: You try the very thing that hurt you last time.

    jobber:
      stats: {look: -1, power: 0, real: 0, work: 1}
      adjustments: *up_and_down
      optional: [sell_it_to_the_back_row, knows_everybody, already_in_the_ring, ten_thousand_bumps]
      wants:
        - Last longer than anybody expected
        - Make a newcomer look like a champion
        - Get the crowd to believe, for one count of two
        - Be the one who is left standing, just once
        - Make a star learn my name
      advance_trigger: A bigger star admits, in front of others, that they need you.

    manager:
      stats: {look: 1, power: -1, real: 1, work: -1}
      adjustments: *up_and_down
      optional: [mouthpiece, fine_print, human_shield, silver_tongue]
      wants:
        - See my client win because of me
        - Get a title match for my client
        - Cheat in plain sight and get away with it
        - Escape the beating that I have earned
        - Have a rival's client ask for my card
      advance_trigger: You put a client's good ahead of your own cut.

    monster:
      stats: {look: 0, power: 2, real: -1, work: -1}
      adjustments: *up_and_down
      optional: [few_words, trail_of_bodies, smell_blood, still_growing]
      wants:
        - Flatten two opponents in one match
        - Get up from somebody's finisher
        - Make a brave wrestler run
        - Leave the ring in pieces
        - Meet somebody who can hurt me
      advance_trigger: You show mercy, and somebody sees it.

    technician:
      stats: {look: -1, power: 0, real: -1, work: 2}
      adjustments: *up_and_down
      optional: [counter_for_everything, studied_the_tape, let_the_work_talk, mat_hours]
      wants:
        - Make a proud wrestler tap out
        - Counter a finisher into a hold of my own
        - Win cleanly against a cheat
        - Get a great match out of a poor opponent
        - Hear a bored crowd fall silent and lean in
      advance_trigger: You lose your temper, and throw the rulebook away.

    veteran:
      stats: {look: 0, power: -1, real: 1, work: 1}
      base: 1
      adjustments: *up_and_down
      optional: [back_in_my_day, locker_room_judge, one_more_run, ring_general]
      wants:
        - Teach a youngster a lesson that sticks
        - Beat somebody half my age
        - Settle a score from the old days
        - Lose in a way that makes a new star
        - Get one more match for the title
      advance_trigger: You tell someone the truth about what this life has cost you.

    wasted:
      stats: {look: 1, power: -1, real: 1, work: 0}
      adjustments: *up_and_down
      optional: [one_good_day, cannot_look_away, where_are_they, what_you_were]
      wants:
        - Get through a match with a clear head
        - Remind them why I was going to be the best
        - Be there for a partner who expected nothing
        - Beat the one who took my spot
        - Get away with it one more time
      advance_trigger: You let down somebody who trusted you, and own up to it.

  moves:
    demolition: {cost: {}}
    nobodys_friend:
      standing:
        - {patch: bonus, move: run_in, amount: 1}
        - {patch: cost, move: walk_out, amount: -1}

moves:
  chip_on_the_shoulder:
    name: Chip on the Shoulder
    when: Every slight has gone into making you harder.
    on_learning: [{effect: stat, stat: real}]

  camera_ready:
    name: Camera Ready
    when: There is no angle from which you look ordinary.
    on_learning: [{effect: stat, stat: look}]

  calloused:
    name: Calloused
    when: There is very little left that you have not been hit with.
    on_learning: [{effect: stat, stat: real}]

  spring_heeled:
    name: Spring-Heeled
    when: You have found another foot of height from somewhere.
    on_learning: [{effect: stat, stat: power}]

  ten_thousand_bumps:
    name: Ten Thousand Bumps
    when: Nobody has had more practice at the basics.
    on_learning: [{effect: stat, stat: work}]

  silver_tongue:
    name: Silver Tongue
    when: You could sell a referee their own whistle.
    on_learning: [{effect: stat, stat: look}]

  still_growing:
    name: Still Growing
    when: The ring crew have had to add another beam, and everybody has noticed.
    on_learning: [{effect: stat, stat: look}]

  mat_hours:
    name: Hours on the Mat
    when: You drill while the others sleep, and your holds have stopped being pretend.
    on_learning: [{effect: stat, stat: real}]

  ring_general:
    name: Ring General
    when: You are three moves ahead, without having to hurry.
    on_learning: [{effect: stat, stat: work}]

  what_you_were:
    name: A Glimpse of What You Were
    when: Some nights the old shine comes back by itself.
    on_learning: [{effect: stat, stat: look}]
