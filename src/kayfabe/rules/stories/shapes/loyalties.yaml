# For one person, about friends and old enemies.

jealous_partner:
  name: The jealous partner
  cast: {rival: partner}
  when: [not tag_champion]
  cause:
    before:
      - label: Better together
        lines:
          - "{rival} has had two jackets made. The names on the back are the same size, and have clearly been measured."
          - rival: "Nobody gets anywhere here alone. You and me, down the middle, starting tonight. Just let me be the one who gets the fall. My mother's watching."
        team: rival
        goal: "Make the team with {rival} work"
        ask: It is a good jacket.
        options:
          - {label: Share the spotlight, points: -1, momentum: 2, flag: shared, lines: [{rival: "You won't regret it. I'll wave to her from both of us."}]}
          - {label: Lead the team, points: 1, heat: {rival: 1}, lines: [{rival: "No, of course. Whatever's best for the team. That's what I always say."}]}
    match: [{sides: [[hero, rival], [any_foe, any_foe]], win: 0.8}]
  rise:
    match: [{sides: [[hero, rival], [any_foe, any_foe]], win: 0.4}]
    after:
      - label: One name
        lines:
          - "The crowd is chanting, and it is only chanting one name. {rival} listens for the other, right to the end, and then swings."
          - rival: "I bought the jackets! I drove! And the sign in the third row says {hero} AND FRIEND!"
        betrays: rival
        heat: {rival: 1}
        goal: "Settle it with {rival} at {show}"
        ask: "{rival} has gone to fetch a chair."
        options:
          - {label: Refuse to hit back, injury: true, audience: 1, flag: mercy, lines: ["The first shot is easy. {rival} lifts the chair for a second, cannot do it, and leaves through the crowd."]}
          - {label: Get to the chair first, terms: hardcore, heat: {rival: 1}, lines: ["It takes the whole locker room to part them. One of the jackets does not survive."]}
  payoff:
    before:
      - label: Returned goods
        lines:
          - "A box has been left outside the locker room. In it are half the petrol money, a spare key, and a notebook of every signal the team ever used."
          - rival: "That notebook wasn't meant to be in there. If we were ever friends, you won't read it."
        ask: It falls open at the page on counters.
        options:
          - {label: Read it, edge: 1, remember: {rival: robbed}, lines: [{rival: "No. Well. That's that answered."}]}
          - {label: Hand it back, momentum: 1, flag: mercy, lines: ["{rival} takes it, starts to say something, and goes to warm up instead."]}
    match: [{sides: [[hero], [rival]], label: Grudge match, win: 0.6}]
    after:
      - label: And friend
        when: [won, mercy]
        points: 1
        remember: {rival: peace}
        lines:
          - "{rival} stays down longer than the beating calls for."
          - rival: "They were right, weren't they? The third row. I'd have been glad of “and friend”, if I'd had any sense."
      - label: Solo
        when: [won]
        points: 1
        lines:
          - rival: "Enjoy it. You'll look round one night for somebody to tag, and I hope it's a long way to the corner."
      - label: Top billing
        when: [lost]
        lines:
          - "{rival} stands on the ropes and waits for the chant. It comes, and it is the same one as before."
          - rival: "I won. I won! What else do you people want?"

stables_offer:
  name: The stable's offer
  cast: {rival: stable, muscle: stable}
  cause:
    before:
      - label: An invitation
        lines:
          - "{stable} have a dressing room with a sofa in it. {muscle} holds the door, and {rival} pours."
          - rival: "You're No. {rank}, and you did that by yourself, which is sweet. People who ride with us don't wait in line. Tonight, for instance, could be arranged."
        ask: There is an armband on the table, in your size.
        options:
          - {label: Take the offer, join: rival, finish: win, flag: joined, lines: [{rival: "Welcome to the family. There's nothing to pay. Not this week."}]}
          - {label: Turn them down, audience: 1, heat: {rival: 2}, edge: -1, remember: {rival: refused}, lines: [{rival: "That's a pity. I'll have {muscle} remember this face. I'd like to know what it used to look like."}]}
        goal: "Deal with {stable} by {show}"
  rise:
    before:
      - label: The bill
        when: [joined]
        lines:
          - rival: "Small thing. {muscle} needs a win, and has you tonight. After that you'll be carrying the bags until further notice. Did you think the sofa was free?"
        heat: {rival: 2}
        goal: "Answer to {rival} at {show}"
        ask: Everyone in the room has stopped talking.
        options:
          - {label: Take the fall, finish: lose, edge: 2, flag: inside, lines: [{rival: "Good. We'll do the same at {show}, you and I. I shan't even bother to train."}]}
          - {label: Hand back the armband, walks_out: true, audience: 1, remember: {rival: refused}, lines: [{rival: "Nobody leaves. They only get left, usually in a car park. {show}, then."}]}
      - label: The second offer
        lines:
          - "Nobody will change next to {hero} this week. {stable} have been having a word with people."
          - rival: "The first offer had a sofa. This one is that you lie down for {muscle}, and we only hurt you once, at {show}."
        heat: {rival: 1}
        goal: "Beat {rival} at {show}"
        ask: There are more of them behind you.
        options:
          - {label: Take the fall, finish: lose, edge: 2, lines: [{rival: "There. I knew you could be taught. I shan't even bother to train."}]}
          - {label: Fight your way out, injury: true, momentum: 2, points: 1, lines: ["It is four doors to the ring, and there is one of them behind each."]}
          - {label: Give no answer, edge: -1, lines: [{rival: "Both, then."}]}
    match: [{sides: [[hero], [muscle]], corner: {rival: muscle}, win: 0.55}]
  payoff:
    before:
      - label: A crack in the wall
        lines:
          - "{muscle} is waiting by the bins, alone for once."
          - muscle: "Four years I've held that door, and I've never sat on the sofa. I could be looking the wrong way tonight. I'd want your spot in the rankings for it."
        ask: It might even be true.
        options:
          - {label: Make the deal, edge: 2, points: -2, remember: {muscle: helped}, lines: [{muscle: "When I tie my boot, that's your moment."}]}
          - {label: Trust none of them, momentum: 1, remember: {muscle: refused}, lines: [{muscle: "Then I'll be looking right at you."}]}
    match: [{sides: [[hero], [rival]], corner: {muscle: rival}, win: 0.45}]
    after:
      - label: Under new management
        when: [won, inside]
        walks_out: true
        points: 2
        lines:
          - "That was not the arrangement. {rival} screams for {stable} to do something, and {muscle} does: {muscle} holds the door for {hero}."
      - label: No longer recruiting
        when: [won]
        points: 2
        lines:
          - "{rival} calls for help getting up, and has to call twice."
          - rival: "The offer is withdrawn. Do you hear me? You're not allowed to join!"
      - label: The numbers
        walks_out: true
        when: [lost]
        lines:
          - rival: "That's all it was ever about. Everybody saw, so now we can leave you alone."
          - "{stable} go back to their sofa. It took all of them, and the locker room can count."

old_score:
  name: The old score
  cast: {rival: grudge, ally: friend}
  cause:
    before:
      - label: A long memory
        lines:
          - "{rival} has paid for five minutes of air time, and spends four of them playing the same clip of {hero}."
          - rival: "You've moved on. I've watched it every night. I want an apology, in that ring, or I want {show}."
        heat: {rival: 2}
        goal: "Close the account with {rival} at {show}"
        ask: The clip starts again.
        options:
          - {label: Apologise, points: -1, edge: 1, flag: sorry, lines: [{rival: "Oh. I had a whole plan for if you didn't. No, it's not enough. I thought it would be."}]}
          - {label: Ask to see it again, momentum: 2, heat: {rival: 1}, edge: -1, lines: ["The truck obliges, in slow motion. {rival} bites through the foam on the microphone."]}
  rise:
    match: [{}]
    after:
      - label: Somebody else pays
        lines:
          - "The big screen cuts to the boiler room, where {rival} has {ally} by the arm, and the arm in a door."
          - rival: "You didn't care when it was me. I'm curious whether it's everyone."
        heat: {rival: 1}
        ask: It is a long run, and surely a trap.
        options:
          - {label: Run, injury: true, audience: 1, remember: {ally: saved}, lines: ["It is a trap. But {ally} gets away with both arms."]}
          - {label: Send security, edge: 1, hurt: ally, remember: {ally: abandoned}, lines: ["Security takes the lift. {rival} has spent a week on a trap that nobody walked into."]}
  payoff:
    before:
      - label: Last words
        lines:
          - rival: "I haven't slept properly since it happened. A three count won't fix that. I want one of us to have to say it's over."
        ask: "{rival} has brought a second microphone."
        options:
          - {label: Until someone quits, terms: i_quit, audience: 1, edge: -1, lines: [{rival: "Thank you. I mean that. I'm going to hurt you so much."}]}
          - {label: An ordinary match, momentum: 1, lines: [{rival: "Ordinary. It's all been ordinary to you, hasn't it?"}]}
    match: [{sides: [[hero], [rival]], label: Grudge match, win: 0.6}]
    after:
      - label: Paid off
        when: [won]
        points: 1
        remember: {rival: peace}
        lines:
          - "{rival} takes a tape out of one boot, looks at it, and pulls it out by the yard."
          - rival: "I gave that everything, and it wasn't enough. It's odd. I think I'll sleep."
      - label: Even
        when: [lost]
        remember: {rival: peace}
        lines:
          - rival: "There. Now you've got a clip of your own. We're even, and I don't know what to do with my evenings."
