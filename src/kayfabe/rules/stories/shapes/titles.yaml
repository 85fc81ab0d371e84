# For one person, with a title at stake in the payoff.

ducking_champion:
  name: The champion who would not fight
  title: earned
  cast: {rival: champion, stand_in: foe}
  cause:
    before:
      - label: A doctor's note
        lines:
          - "The Commissioner makes it official: {hero} has earned a shot at the {title}. {rival} comes out in a neck brace that still has the price on it."
          - rival: "Nobody is sadder than I am. But if you're so keen, wrestle {stand_in} tonight, and I'll see how I feel by {show}."
        heat: {rival: 1}
        goal: "Win the {title} from {rival} at {show}"
        ask: The brace is on back to front.
        options:
          - {label: Throw the champion something to catch, audience: 1, edge: -1, remember: {rival: humiliated}, lines: ["It is a fine catch, over the shoulder, at full stretch. {rival} will now have to train."]}
          - {label: Play along, edge: 1, points: -1, lines: ["{rival} is wheeled away, and will be spending the week on a sun lounger to keep up the story."]}
    match: [{sides: [[hero], [stand_in]], win: 0.8}]
  rise:
    match: [{corner: {rival: any_foe}}]
    after:
      - label: The small print
        lines:
          - "{rival} has made a full recovery, and brought a lawyer."
          - rival: "Clause nine. If I get counted out at {show}, I keep the belt, and I've been working on my walking. I'd strike it out, for a consideration."
        heat: {rival: 1}
        ask: The lawyer uncaps a pen.
        options:
          - {label: Pay to strike it out, terms: hardcore, points: -2, edge: 1, lines: ["Clause nine goes, and takes the other rules with it. {rival} reads that part too late."]}
          - {label: Sign it as it is, points: 1, lines: [{rival: "Lovely. I've measured the ramp. It's eleven seconds."}]}
  payoff:
    before:
      - label: A taxi is waiting
        lines:
          - "There is a taxi at the stage door with its engine running, and {rival} is halfway into it with the {title} in a laundry bag."
        ask: The meter is on.
        options:
          - {label: Drag the champion back, edge: 1, injury: true, lines: ["The taxi gets forty yards with {hero} attached. {rival} is carried in through the front of the house."]}
          - {label: Call the cameras over, momentum: 2, lines: [{rival: "I was getting something out of it! I am a fighting champion! Driver, wait there."}]}
    match: [{sides: [[hero], [rival]], win: 0.3}]
    after:
      - label: Nowhere left to run
        when: [champion]
        lines:
          - "The referee has to unpick the champion's fingers one at a time. Then the {title} is handed to {hero}, and the roof comes off."
          - rival: "My neck! It really is my neck this time! Why is nobody coming?"
      - label: The getaway
        when: [lost]
        lines:
          - "{rival} does not stay for the music. The {title} leaves by the stage door at a run."
          - rival: "Never again! Put that in writing. Back of the line, and I hope it's a long one."

fighting_champion:
  name: The champion's standard
  title: earned
  cast: {rival: champion, jackal: foe}
  cause:
    before:
      - label: The champion chooses
        lines:
          - "{rival} lays the {title} on the mat, and reads the rankings aloud, stopping at {hero}."
          - rival: "I don't wait to be asked. {show}, you and me. I've seen all your matches, and I know how you lose. Would you like to be told?"
        heat: {rival: 1}
        goal: "Win the {title} from {rival} at {show}"
        ask: It would be in front of everyone.
        options:
          - {label: Listen, edge: 1, points: -2, lines: ["It takes four minutes, with gestures. The worst of it is that it is all true."]}
          - {label: Step over the belt, momentum: 2, heat: {rival: 1}, lines: [{rival: "That's one of the ways."}]}
  rise:
    match: [{sides: [[hero, rival], [jackal, any_foe]], label: Champion and challenger, win: 0.7}]
    after:
      - label: A gift
        lines:
          - "{jackal} comes back with a chair, and folds it round the ankle of {rival}."
          - jackal: "Go and have a shower, {hero}. You'll get a champion on one leg, and I'll get the first shot at you. Everybody wins."
        ask: "{jackal} is climbing the ropes."
        options:
          - {label: Save your rival, audience: 1, remember: {rival: saved, jackal: refused}, lines: [{rival: "That was stupid. I'd have done the same. You'll get all of me at {show}."}]}
          - {label: Walk away, edge: 2, hurt: rival, heat: {rival: 2}, remember: {rival: abandoned}, lines: ["The sound carries all the way to the showers."]}
  payoff:
    before:
      - label: The weigh-in
        lines:
          - rival: "I've carried this through two cracked ribs and a divorce. If you take it, I want there to be no argument. Best of three?"
        heat: {rival: 1}
        ask: The champion has never lost a long match.
        options:
          - {label: Best of three, terms: two_of_three, edge: -1, audience: 1, points: 1, lines: ["The timekeeper sends out for sandwiches."]}
          - {label: One fall, momentum: 1, lines: [{rival: "Then don't blink."}]}
    match: [{sides: [[hero], [rival]], win: 0.35}]
    after:
      - label: And new
        when: [champion]
        lines:
          - "{rival} takes the {title} from the referee, wipes the plate with a wristband, and fastens it on {hero} personally."
          - rival: "It's heavier on the second day. Don't you dare hide it."
      - label: And still
        when: [lost]
        lines:
          - "{rival} needs the ropes to stand, and sends the music away."
          - rival: "I said I knew how you lose. That wasn't it. I had to find a new way. Climb back up, and I'll be here."

stolen_belt:
  name: The stolen belt
  title: held
  cast: {rival: contender, fence: foe}
  cause:
    match: [{}]
    after:
      - label: An empty table
        lines:
          - "The timekeeper's table has a bell on it, and a clean patch where the {title} was. The big screen shows {rival} in a moving car, wearing it."
          - rival: "They say possession is nine tenths. You can come and argue about the other tenth at {show}."
        heat: {rival: 2}
        goal: "Get your {title} back from {rival} at {show}"
        ask: The office has a replica in the gift shop.
        options:
          - {label: Wear the replica, points: 1, edge: -1, lines: ["It is made of foam, and squeaks. The office is grateful, and {rival} has never felt better."]}
          - {label: Go without, edge: 1, points: -1, lines: ["The posters will have to be redone. Nobody who sees that bare shoulder needs the story explained."]}
  rise:
    before:
      - label: Postcards
        lines:
          - "The {title} has been sending postcards: from a water park, from a barbecue, from under the short leg of a table."
          - fence: "I know where {rival} is training, and what for. All I want is to be seen beating a champion. Tonight would do."
        heat: {rival: 1}
        ask: The title would not be at stake.
        options:
          - {label: Take the fall, finish: lose, edge: 2, remember: {fence: helped}, lines: ["{fence} writes an address on the back of the water park."]}
          - {label: Beat it out of them, stipulation: hardcore, edge: 1, remember: {fence: humiliated}, lines: [{fence: "I'd like to go back to the first offer. Is that still open? Hello?"}]}
    match: [{sides: [[hero], [fence]]}]
  payoff:
    before:
      - label: New side plates
        lines:
          - "{rival} arrives with the {title}, and has had the name on it changed."
          - rival: "I've had it longer than some people have held it. I talk to it. Honestly, I think it's happier."
        ask: It is within reach.
        options:
          - {label: Snatch it now, momentum: 2, edge: -1, lines: ["The strap comes away. {rival} has lost the only thing that was slowing anybody down."]}
          - {label: Win it back properly, points: 1, lines: ["The referee takes charge of it, and removes a sticker."]}
    match: [{sides: [[hero], [rival]], win: 0.6}]
    after:
      - label: Home
        when: [champion]
        lines:
          - "The {title} goes back to {hero}, smelling faintly of chlorine."
          - rival: "It likes the window open at night. That's all. I just thought you should know."
      - label: Ten tenths
        when: [lost]
        lines:
          - rival: "And now it's legal! It's funny, I liked it better stolen."
          - "The engraver, who had been told to wait, is sent home."

odd_couple:
  name: The odd couple
  title: tag
  when: [not teamed]
  cast: {rival: champion, second: champion, partner: loner}
  cause:
    before:
      - label: Names from a hat
        lines:
          - "{rival} and {second} have run out of challengers for the {title}, so the Commissioner draws two names from a hat. One is {hero}. The other is {partner}."
          - partner: "No. Draw again. Fine, but I'm not travelling with that, and I go through the curtain first."
        team: partner
        goal: "Win the {title} with {partner} at {show}"
        ask: The curtain is only wide enough for one.
        options:
          - {label: "After you", points: -1, edge: 1, lines: ["{partner}, who had prepared for an argument, goes through it looking cheated."]}
          - {label: Get there first, momentum: 2, heat: {partner: 1}, lines: ["They arrive together, and bring the curtain with them. The champions laugh until they have to sit down."]}
    match: [{sides: [[hero, partner], [any_foe, any_foe]], win: 0.6}]
  rise:
    match: [{sides: [[hero], [second]], corner: {rival: second}, win: 0.55}]
    after:
      - label: Divide and rule
        lines:
          - "{partner} comes out to criticise, and walks straight into {rival} and {second}, who have brought a table."
          - rival: "You don't even like this one. Stay where you are, and we'll call it a favour."
        heat: {rival: 2}
        ask: It is true that you were not consulted.
        options:
          - {label: Take the table yourself, injury: true, edge: 2, remember: {partner: saved}, lines: [{partner: "What did you do that for? Nobody's ever done that. Don't move, I'm getting the car."}]}
          - {label: Stay where you are, points: 2, edge: -1, remember: {partner: abandoned}, lines: ["It is a good table, and takes two tries."]}
  payoff:
    before:
      - label: A plan, of sorts
        lines:
          - partner: "I've drawn up a plan. You get beaten up for ten minutes, and then I come in and I'm marvellous. I'm open to notes."
        ask: It is not the worst plan.
        options:
          - {label: Follow the plan, edge: 1, points: -1, lines: [{partner: "Really? I had us down for another argument. We've got ten minutes spare."}]}
          - {label: Swap the parts, momentum: 2, lines: [{partner: "I bruise, you know. Oh, give it here."}]}
    match: [{sides: [[hero, partner], [rival, second]], win: 0.3}]
    after:
      - label: Champions, somehow
        when: [champion]
        lines:
          - "There are two belts, exactly alike. {partner} looks at both, and takes the shinier one."
          - partner: "This doesn't make us friends. I've booked us a table for nine, and you're not to read anything into it."
      - label: Back in the hat
        when: [lost]
        lines:
          - "{rival} and {second} leave with the belts, no longer laughing."
          - partner: "That was your fault, and some of it was mine. I've never said that before. Same time next week?"

record_reign:
  name: The record
  title: earned
  cast: {rival: champion, statistician: friend}
  cause:
    before:
      - label: Counting the days
        lines:
          - "{rival} has had a calendar put up over the stage. One more defence, at {show}, and by the champion's own arithmetic it is the greatest reign that the {title} has known. The challenger is {hero}."
          - rival: "It's nothing personal. You're a number. I've ordered a cake in the shape of you."
        heat: {rival: 1}
        goal: "End the reign of {rival}, and take the {title}, at {show}"
        ask: The calendar is within reach.
        options:
          - {label: Tear it down, audience: 1, edge: -1, remember: {rival: humiliated}, lines: ["It takes the lighting for the first three rows with it. {rival} cancels a holiday, and goes to the gym."]}
          - {label: Let the champion count, edge: 1, points: -1, lines: ["{rival} spends the week choosing napkins."]}
  rise:
    before:
      - label: The scrapbooks
        lines:
          - statistician: "I've got every defence in a scrapbook. They all end the same way, in the same corner. I could take you through it, but it's eleven volumes, and you've got a match."
        ask: Volume one is already open.
        options:
          - {label: Read all eleven, finish: lose, edge: 2, remember: {statistician: helped}, lines: ["It is the far left corner. The bell for tonight's match goes somewhere in volume nine."]}
          - {label: Ask for the short version, momentum: 1, lines: [{statistician: "There isn't one. That's what's so lovely about it."}]}
  payoff:
    before:
      - label: The party is laid
        lines:
          - "The balloons are in a net above the ring, and the cake is at ringside. It is a fair likeness."
          - rival: "I'd like it to be in a cage, so that nobody can say I was lucky. They will be saying things about this for years, and I want to choose which."
        heat: {rival: 1}
        ask: The cage is on the lorry.
        options:
          - {label: Bring in the cage, terms: steel_cage, points: 2, edge: -1, lines: ["The cake has to be moved twice."]}
          - {label: An ordinary match, momentum: 2, lines: [{rival: "History will call that petty. I'll see to it."}]}
    match: [{sides: [[hero], [rival]], win: 0.35}]
    after:
      - label: Day one
        when: [champion]
        lines:
          - "Nobody has told the man with the balloons, and they come down anyway, on {hero} and the {title}."
          - rival: "One day short. One! Don't touch that cake."
      - label: The record falls
        when: [lost]
        lines:
          - "{rival} cuts the cake, starting with the head, and has a slice sent to the dressing room."
          - rival: "You'll be in the book, you know. In brackets."

leaving_champion:
  name: The champion is leaving
  title: earned
  cast: {rival: champion, agent: foe}
  cause:
    match: [{}]
    after:
      - label: A better offer
        lines:
          - "{rival} has had an offer from overseas, and means to take the {title} along as hand luggage. The Commissioner has one match left on the contract, and gives it to {hero}."
          - rival: "They have a dental plan. After {show}, you can all visit the belt on weekends."
        heat: {rival: 1}
        goal: "Win the {title} before {rival} walks out with it, at {show}"
        ask: The Commissioner would like it done by any means.
        options:
          - {label: Take the office's help, edge: 1, remember: {rival: ambushed}, heat: {rival: 1}, points: -1, lines: ["The champion's dressing room is moved next to the boiler, and the boiler is turned up."]}
          - {label: Do it for the locker room, points: 1, lines: ["Somebody leaves a flask of soup outside the door, with no note."]}
  rise:
    before:
      - label: Room for one more
        lines:
          - agent: "I'm handling the move, and there's a second ticket. All you'd have to do is have an off night at {show}. Here's something on account."
        ask: It is a thick envelope.
        options:
          - {label: Keep the envelope, points: 3, edge: -2, remember: {agent: helped}, lines: ["It buys a good deal of goodwill upstairs, where nobody asks where it came from."]}
          - {label: Empty it over the crowd, edge: 1, heat: {agent: 2}, remember: {agent: humiliated}, lines: [{agent: "Only the top one was real. But it's the principle, and I'll see you in the ring."}]}
    match: [{sides: [[hero], [agent]]}]
  payoff:
    before:
      - label: Bags packed
        lines:
          - "The whole roster has come to stand along the corridor. {rival} walks down it with a suitcase on wheels."
          - rival: "Don't all cry at once. My flight's at midnight, so I'll be brief with you."
        heat: {rival: 1}
        ask: They would all come to ringside, if asked.
        options:
          - {label: Bring them, edge: 1, points: -2, lines: ["They stand three deep. It will be said afterwards that it took all of them."]}
          - {label: Go out alone, momentum: 2, lines: ["Every one of them has something to say on the way past, and it is mostly the same thing."]}
    match: [{sides: [[hero], [rival]], win: 0.35}]
    after:
      - label: It stays here
        when: [champion]
        lines:
          - "The {title} is staying, with {hero}. The locker room empties into the ring."
          - rival: "They only wanted me with the belt. Has anybody had my peg yet?"
      - label: A rise in pay
        when: [lost]
        lines:
          - "The Commissioner catches {rival} at the stage door with a new contract, and does not look at the figure while signing it."
          - rival: "There never was any offer. But thank you, {hero}. You've bought me a conservatory."

open_challenge:
  name: The one who keeps getting up
  title: held
  cast: {rival: contender, coach: friend}
  cause:
    before:
      - label: A petition
        lines:
          - "{rival} has collected four thousand signatures, asking for a shot at the {title}. Some of them are from people in {hero} shirts."
          - rival: "I've been here six years, and I've never been asked. So I'm asking. {show}. You can sign at the bottom."
        heat: {rival: 1}
        goal: "Keep the {title} from {rival} at {show}"
        ask: The pen is on a string.
        options:
          - {label: Sign it, audience: 1, edge: -1, lines: [{rival: "Oh. I had a whole second speech. I'll go and start training."}]}
          - {label: Make them wait for the office, edge: 1, heat: {rival: 1}, remember: {rival: refused}, lines: ["The office says yes on Friday. {rival} has not slept."]}
  rise:
    after:
      - label: The other side of the belt
        lines:
          - "There are more signs for {rival} than for the champion tonight."
          - coach: "That was you, not long ago. You've been to nine lunches since you won that thing. I'm at the gym at five, if you remember where it is."
        heat: {rival: 1}
        ask: There is a tenth lunch tomorrow.
        options:
          - {label: Five o'clock, edge: 2, points: -2, remember: {coach: helped}, lines: ["It is where it always was. So is the bucket."]}
          - {label: Go to the lunch, points: 2, lines: ["It is salmon. {rival} runs past the window twice."]}
  payoff:
    before:
      - label: A coach party
        lines:
          - "Everyone who signed the petition seems to have come. {rival} has been sick twice, and looks dangerous."
          - rival: "I don't want to win on a slip, or lose on one. Two falls out of three?"
        ask: It would suit whoever has been running.
        options:
          - {label: Two out of three, terms: two_of_three, points: 2, edge: -1, lines: ["The coach drivers are told, and put their feet up."]}
          - {label: Champion's rules, momentum: 2, heat: {rival: 1}, lines: [{rival: "One, then. I only ever asked for one."}]}
    match: [{sides: [[hero], [rival]], win: 0.6}]
    after:
      - label: Not this year
        when: [champion]
        lines:
          - "{hero} keeps the {title}. Four thousand people stay to applaud the loser, who has to be pointed toward them."
          - rival: "That's the best thing that's ever happened to me, and I lost. I'm keeping the clipboard."
      - label: By popular demand
        when: [lost]
        lines:
          - "{rival} is carried out on the shoulders of the crowd, with the {title}, and is not brought back for some time."
