# For those whom nobody plays. One short scene a night, with no decisions.

next_in_line:
  name: Next in line
  hero: roster
  title: world
  cast: {hero: contender, rival: champion}
  cause:
    before:
      - label: The challenger
        lines:
          - "The Commissioner names {hero} to challenge for the {title} at {show}."
          - rival: "Who? No, I'm asking. Is that the one who does the lights?"
  rise:
    before:
      - label: Contract signing
        lines:
          - "The lights go out on {rival} in the middle of a signature. When they come on, the champion is lying in what was the table."
          - hero: "I do the lights."
  payoff:
    match: [{sides: [[hero], [rival]], win: 0.35}]
    after:
      - {label: A new champion, when: [champion], lines: [{hero: "It's {hero}. I'll spell it for the engraver, and then I'll spell it for {rival}."}]}
      - {label: The champion retains, when: [lost], lines: [{rival: "{hero}. All right. I'll remember that one, mostly when it rains."}]}

old_friends:
  name: They came up together
  hero: roster
  title: world
  cast: {hero: contender, rival: champion}
  cause:
    before:
      - label: An old photograph
        lines:
          - "{hero} brings out a photograph of two beginners asleep in a van. The other one is {rival}."
          - hero: "We swore that whoever got the {title} first would give the other a shot. I've been very patient. {show}."
  rise:
    before:
      - label: The champion replies
        lines:
          - rival: "I remember the van. I remember doing all the driving. You'll get your shot, {hero}, and then you'll lose my number."
  payoff:
    match: [{sides: [[hero], [rival]], win: 0.4}]
    after:
      - {label: A promise kept, when: [champion], lines: ["{hero} has the {title}, and holds the ropes open for {rival}. After some time, {rival} goes through them."]}
      - {label: A promise kept, when: [lost], lines: ["{rival} keeps the {title}, gets as far as the curtain, and comes back to help {hero} up. They are last seen arguing over who will drive."]}

hourglass:
  name: The hourglass
  hero: roster
  title: world
  cast: {hero: contender, rival: champion}
  cause:
    before:
      - label: A present for the champion
        lines:
          - "{rival} unwraps an hourglass as tall as a child. It is already running."
          - hero: "It runs out at {show}. So does your time with the {title}."
  rise:
    before:
      - label: Sand
        lines:
          - "{rival} has smashed the hourglass, and has since found sand in both boots, a sandwich and the bed."
          - rival: "I am not rattled! I always shout! Where is {hero}?"
  payoff:
    match: [{sides: [[hero], [rival]], win: 0.4}]
    after:
      - {label: Time, when: [champion], lines: ["{hero} lifts the {title}, and lets a last pinch of sand fall on {rival}."]}
      - {label: Turned over, when: [lost], lines: [{rival: "You know what you do when one of those runs out, {hero}? You turn it over."}]}

last_ride:
  name: The last ride
  hero: roster
  cast: {hero: elder, rival: foe}
  cause:
    before:
      - label: An announcement
        lines:
          - hero: "The doctor showed me a picture of my spine, and I asked which way up it went. {show} will be my last match."
          - rival: "Then I'll have it. I've always wanted to be the end of something."
  rise:
    before:
      - label: A retirement present
        lines:
          - "{rival} presents {hero} with a rocking chair. {hero} admires the joinery, tests the weight, and breaks it over {rival}."
  payoff:
    match: [{sides: [[hero], [rival]], label: The last match, win: 0.5}]
    after:
      - {label: Boots in the ring, when: [won], retires: hero, lines: ["{hero} goes out a winner, and walks up the ramp in socks. The boots stay in the middle of the ring."]}
      - {label: Boots in the ring, retires: hero, lines: ["{hero} unlaces both boots and leaves them on the mat. Even {rival} walks round them."]}

the_split:
  name: The split
  hero: roster
  cast: {hero: team, rival: team}
  cause:
    before:
      - label: Nothing is wrong
        lines:
          - "{hero} and {rival} have asked for time to deny the rumours. They have asked for it separately."
          - rival: "We have never been closer. Some of us could be closer to the corner when I need a tag."
  rise:
    before:
      - label: The anniversary
        betrays: rival
        lines:
          - "{hero} has bought a cake for the team's anniversary. {rival} reads the icing, sees whose name comes first, and puts {hero} through it."
  payoff:
    match: [{sides: [[hero], [rival]], label: Grudge match, win: 0.55}]
    after:
      - {label: Separate cars, when: [won], lines: [{hero: "It was alphabetical, or it was how the baker heard it. I never even looked, {rival}."}]}
      - {label: Separate cars, when: [lost], lines: [{rival: "Read the result, {hero}. See whose name comes first."}]}

comeback:
  name: The comeback
  hero: roster
  cast: {hero: elder, rival: foe}
  cause:
    before:
      - label: An ambulance is called
        hurt: hero
        lines:
          - "{hero} is found under a lighting rig. {rival} is standing nearby with a spanner."
          - rival: "Terrible. Six months, I should think. Is anyone using that parking space?"
  rise:
    before:
      - label: The memorial
        lines:
          - "{rival} is holding a memorial for a career, with a slide show, when a crutch comes through the screen."
          - hero: "They said six months. I told them I had something on at {show}."
  payoff:
    match: [{sides: [[hero], [rival]], win: 0.7}]
    after:
      - {label: Discharged, when: [won], lines: ["{hero} leaves the crutch beside {rival}, who has more use for it."]}
      - {label: Too soon, when: [lost], lines: ["It was too soon, and {rival} knew where to aim. But {hero} waves away the stretcher, and the whole house stands."]}

the_arrival:
  name: The arrival
  hero: roster
  cast: {hero: newcomer, rival: foe}
  cause:
    before:
      - label: An open challenge
        lines:
          - rival: "I've beaten everyone worth beating. At {show} I'll take anybody. I'll take somebody out of row F."
          - "Somebody in row F stands up, and takes off a raincoat. The name on the gear is {hero}."
  rise:
    before:
      - label: Some research
        lines:
          - "{rival} has sent abroad for tapes of {hero}, and has watched them with a hand over both eyes."
          - rival: "When I said row F, I was thinking of the man with the nachos."
  payoff:
    match: [{sides: [[hero], [rival]], label: A debut, win: 0.75}]
    after:
      - {label: Signed, when: [won], points: 6, lines: ["The Commissioner meets {hero} on the ramp with a contract. {rival} asks for row F to be taken out."]}
      - {label: Signed anyway, when: [lost], points: 4, lines: ["{rival} escapes with the win. The crowd has made up its mind about {hero}, and by the curtain so has the Commissioner."]}
