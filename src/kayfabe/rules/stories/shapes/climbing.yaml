# For one person, on the way up.

gatekeeper:
  name: The gatekeeper
  cast: {rival: above, pupil: foe}
  cause:
    before:
      - label: The price of admission
        lines:
          - "{rival} has a folding chair set up across the corridor that leads to the ring, and is sitting in it."
          - rival: "Everyone who ever mattered here got past me first. I keep a list of the others. It runs to a second notebook."
          - rival: "Start with {pupil}. Or carry my bags, and I might go easy when your turn comes."
        heat: {rival: 1}
        goal: "Get past {rival} at {show}"
        ask: "{rival} holds out a kit bag."
        options:
          - {label: Carry the bag, edge: 1, points: -1, lines: ["It is heavier than it looks. Inside is a scouting report on {rival}, left there by mistake or as a test."]}
          - {label: Drop it down the stairs, momentum: 1, heat: {rival: 1}, remember: {rival: humiliated}, lines: ["It takes a long time to reach the bottom. {rival} listens to every step, then opens the notebook."]}
    match: [{sides: [[hero], [pupil]], win: 0.8}]
  rise:
    match: [{corner: {rival: any_foe}}]
    after:
      - label: Marks out of ten
        lines:
          - "{rival} climbs onto the apron with a microphone and a page of notes."
          - rival: "Footwork, four. Timing, five. Nerve, I haven't seen yet. At {show} you can have one fall, or you can have the full examination."
        heat: {rival: 1}
        ask: How long a test?
        options:
          - {label: The full examination, terms: two_of_three, points: 2, edge: -1, lines: [{rival: "Nobody picks that. All right. Eat a big lunch."}]}
          - {label: One fall will do, edge: 1, points: -1, lines: [{rival: "Nerve, three. But you may be brighter than you look."}]}
  payoff:
    before:
      - label: The bad knee
        lines:
          - "Through a door left ajar, {rival} can be seen taping a knee, then taping it again. Nobody else in the building knows."
        ask: It is the left one.
        options:
          - {label: Go after the knee, edge: 1, remember: {rival: ambushed}, lines: ["In the mirror, {rival} sees who is at the door, and reaches for more tape."]}
          - {label: Leave the knee alone, momentum: 1, remember: {rival: spared}, lines: [{rival: "I know you saw. If you're going to be decent about it, be decent and hit hard."}]}
    match: [{sides: [[hero], [rival]], win: 0.6}]
    after:
      - label: The gate opens
        when: [won]
        points: 2
        lines:
          - "{rival} sits against the ropes, finds the page with {hero} on it, and tears it out."
          - rival: "Go on, then. They're worse than me up there, and they don't warn you."
      - label: Back of the queue
        when: [lost]
        lines:
          - "{rival} writes a name in the notebook, thinks about it, and goes over it again in pencil."
          - rival: "Not tonight. I've said never to a lot of people, and I'm saying not tonight."

boss_favourite:
  name: The boss's favourite
  cast: {rival: foe}
  cause:
    before:
      - label: The face of the company
        lines:
          - "The Commissioner unveils the poster for {show}. It is all {rival}, twice life size. {hero} is on it too, partly, behind the ticket prices."
          - rival: "Don't take it personally. They tested both our faces, and mine sold soft drinks."
        heat: {rival: 1}
        goal: "Beat {rival}, the office's pick, at {show}"
        ask: The Commissioner would like a round of applause.
        options:
          - {label: Clap along, points: 1, edge: -1, lines: ["The Commissioner makes a note of who is a team player. {rival} makes a note of who can be pushed."]}
          - {label: Tear the poster down, audience: 1, points: -2, heat: {rival: 1}, lines: ["It comes away in one long strip. The crowd is delighted, and the fine is posted before the paper lands."]}
  rise:
    before:
      - label: A clerical error
        lines:
          - "Tonight's card has been retyped. {hero} now has two opponents and no partner, and {rival} has a seat at ringside with a cushion on it."
          - "The Commissioner regrets the error, and could perhaps be persuaded to send a fair referee to {show}, if tonight goes quietly."
        heat: {rival: 1}
        ask: Quietly means losing.
        options:
          - {label: Take the fall, finish: lose, edge: 2, lines: ["It goes in writing. {rival} is not shown the second page."]}
          - {label: Fight them both, injury: true, finish: win, lines: ["Two security guards see {hero} to the curtain, by way of a wall. Word gets round, and the building picks a side."]}
          - {label: Promise nothing, edge: -1, momentum: 1, lines: ["The Commissioner sighs, and telephones a referee who is also a nephew."]}
    match: [{sides: [[hero], [any_foe, any_foe]], label: Two against one, win: 0.35}]
  payoff:
    before:
      - label: The trophy is already engraved
        lines:
          - "A trophy has been delivered for the winner of tonight's match. It already says {rival}."
          - rival: "It saves time. Look, I'll be generous: we can throw out the rule book, if you think the rules are your problem."
        ask: The rule book belongs to the office.
        options:
          - {label: Throw it out, terms: hardcore, edge: 1, points: -1, lines: ["The Commissioner, who was not consulted, turns the colour of the carpet."]}
          - {label: Win by their rules, momentum: 2, lines: [{rival: "That's adorable. I'll mention you in the speech."}]}
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - label: A change of plan
        when: [won]
        points: 2
        lines:
          - "The confetti was on a timer, and comes down anyway, in the wrong colours. The Commissioner is already telling a camera that the office always believed in {hero}."
          - rival: "Commissioner? It's me. Why has my pass stopped working?"
      - label: As advertised
        when: [lost]
        lines:
          - "{rival} lifts the trophy. The applause sign is lit, and two thousand people sit on their hands."
          - rival: "Turn the music up. No, further. I can still hear who they're chanting for."

bounty:
  name: The bounty
  cast: {rival: foe, hunter: foe, ally: friend}
  cause:
    match: [{}]
    after:
      - label: Cash on the table
        lines:
          - "{rival} walks out with a briefcase, and opens it toward the locker room."
          - rival: "I don't like the way {hero} is coming along. This is for whoever puts a stop to it before {show}. I don't need a receipt."
          - "{ally} is the first through the curtain, and for a moment it is not clear why."
          - ally: "You'll want somebody watching your back. I'm not free, but I'm cheaper than that."
        heat: {rival: 1}
        goal: "Survive the bounty, and reach {rival} at {show}"
        ask: "{ally} wants your place in the queue."
        options:
          - {label: "Hire {ally}", points: -2, flag: guarded, remember: {ally: helped}, lines: ["{ally} takes up a position by the door, and glares at a man delivering sandwiches."]}
          - {label: Watch your own back, audience: 1, lines: ["The crowd likes that. So do several people in the locker room, who begin lacing their boots."]}
  rise:
    before:
      - label: Money well spent
        when: [guarded]
        lines:
          - "{hunter} has been hiding in a flight case since noon. {ally} has been sitting on the lid since five past."
          - ally: "Do I let this one out for your match now, or give it another hour?"
        ask: There is a faint knocking.
        options:
          - {label: Give it another hour, finish: win, remember: {hunter: humiliated}, lines: ["{hunter} will be coming to the ring in the shape of a flight case."]}
          - {label: Open the lid, edge: 1, remember: {hunter: spared}, lines: [{hunter: "Air. Thank you. Listen, {rival} drops the left hand. You didn't hear it from me."}]}
      - label: Somebody collects
        lines:
          - "The lights in the loading bay go out. When they come back, {hunter} is standing between {hero} and the door with a length of chain."
          - hunter: "Nothing personal. I've got a roof that needs doing. Lie down in our match, and I'll tell {rival} it was worse than it was."
        ask: It is a long chain.
        options:
          - {label: Take the fall, finish: lose, edge: 1, remember: {hunter: helped}, lines: [{hunter: "Limp a bit afterwards. You'll be fresh for {show}, and nobody will expect it."}]}
          - {label: "Go through {hunter}", injury: true, momentum: 2, points: 1, lines: ["It takes four referees to part them, and the match is still to come."]}
          - {label: Settle it in the ring, stipulation: hardcore, lines: [{hunter: "Suits me. I'll bring the chain."}]}
    match: [{sides: [[hero], [hunter]]}]
  payoff:
    before:
      - label: Unclaimed
        lines:
          - "Nobody has collected, and {rival} has run out of other people."
          - rival: "Fine. New offer. The briefcase is yours if you have an off night. Think what you could do with it."
        heat: {rival: 1}
        ask: The catches click open.
        options:
          - {label: Take the money, finish: lose, points: 3, lines: ["Money talks in the front office, too. The Commissioner discovers an error in the rankings."]}
          - {label: Empty it over the crowd, audience: 1, remember: {rival: humiliated}, lines: ["It flutters down over the first six rows. {rival} is seen trying to catch some."]}
    match: [{sides: [[hero], [rival]], win: 0.6}]
    after:
      - label: The bounty is off
        when: [won]
        points: 1
        lines:
          - "{rival} limps up the ramp, and finds half the locker room waiting at the top with their expenses."
          - rival: "It's off! The whole thing is off. Who told you there'd be mileage?"
      - label: Paid in full
        when: [lost]
        lines:
          - rival: "If you want a thing done, do it yourself. The bounty is withdrawn, and I'm giving myself a bonus."
          - "For the first time in weeks, nobody is waiting for {hero} in the car park."

monster:
  name: The thing in the crate
  cast: {rival: newcomer, victim: friend}
  cause:
    match: [{}]
    after:
      - label: A delivery
        lines:
          - "The crate that has stood by the stage all night comes apart from the inside. The paperwork says {rival}."
          - "{victim}, who only came out to sign for it, is lifted by the collar and carried toward the edge of the stage."
        heat: {rival: 1}
        goal: "Stop {rival} at {show}"
        ask: You are the only one near enough.
        options:
          - {label: "Save {victim}", injury: true, audience: 1, remember: {victim: saved}, flag: saved, lines: ["{victim} lands on the stage. {hero} lands somewhere below it. {rival} looks over the edge with interest."]}
          - {label: Stay back and study, edge: 1, hurt: victim, remember: {victim: abandoned}, lines: ["It is very instructive, though not for {victim}. Afterwards {rival} turns, and points at the one who was watching."]}
  rise:
    before:
      - label: What it left behind
        lines:
          - "The door of the locker room is lying in the car park. One locker has been folded in half, and it belongs to {hero}."
          - "The Commissioner, from under a desk, offers to have {rival} counted out at {show} if things get out of hand. Or there is the other kind of match."
        heat: {rival: 1}
        ask: The other kind needs a waiver.
        options:
          - {label: Sign the waiver, terms: last_standing, audience: 1, edge: -1, lines: ["The ticket office has to put on a second telephone."]}
          - {label: Keep the rules, edge: 1, points: -1, lines: ["The Commissioner agrees that there is no shame in it, and tells everyone so."]}
  payoff:
    before:
      - label: A debt repaid
        when: [saved]
        lines:
          - victim: "I had a good long look from up there. It can't turn to its left. I could come out and keep it turning, if you don't mind sharing the credit."
        ask: Something heavy is coming down the corridor.
        options:
          - {label: Take the help, edge: 2, points: -1, lines: ["{victim} goes to find a pair of running shoes."]}
          - {label: Go alone, momentum: 2, lines: [{victim: "Left. Remember. Its left, not yours."}]}
      - label: Nobody is coming
        lines:
          - "The locker room has drawn lots for who will help {hero} against {rival}, and then lost the hat. There is a fire extinguisher by the curtain."
        ask: Something heavy is coming down the corridor.
        options:
          - {label: Strike first, edge: 1, remember: {rival: ambushed}, lines: ["It rings like a church bell. {rival} stops, and seems to be trying to remember something."]}
          - {label: Wait for the bell, momentum: 2, lines: ["{rival} goes by without a glance, taking part of the door frame."]}
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - label: It can be beaten
        when: [won]
        points: 2
        lines:
          - "{rival} sits up, looks at {hero} for a long moment, and leaves by the door, opening it first. All over the building, people come out from behind things."
      - label: Still standing
        when: [lost]
        lines:
          - "{rival} has won, but takes the ramp slowly, one hand on the rail. Nobody had seen that before tonight, and the whole locker room was watching."

mask:
  name: The mask
  cast: {rival: masked}
  when: [unshorn]
  cause:
    match: [{}]
    after:
      - label: A loose lace
        lines:
          - "{rival} hits the ring from behind. In the scramble a lace snaps, and the mask slides halfway round. {rival} drops to the mat, both arms over a face that nobody here has seen."
        heat: {rival: 1}
        goal: "Face {rival} and the mask at {show}"
        ask: A camera is closing in.
        options:
          - {label: Block the camera, edge: -1, audience: 1, remember: {rival: spared}, flag: honour, lines: [{rival: "Three generations have worn this, and none of us was ever pitied. Now I have to beat you."}]}
          - {label: Take a good look, edge: 1, heat: {rival: 1}, remember: {rival: humiliated}, lines: [{rival: "My own children have not seen me in this building without it. You will pay for what you know."}]}
  rise:
    before:
      - label: The wager
        lines:
          - "{rival} lays an older mask on the table, cracked and mended many times."
          - rival: "My grandmother sewed this. She said to bet it only against someone who bets as much. So: at {show}, everything. Or are you just passing through?"
        heat: {rival: 1}
        ask: The loser gives up their mask, or else their hair.
        options:
          - {label: Make the wager, terms: mask_or_hair, audience: 1, flag: wager, lines: ["The contract is signed. A barber is booked, in case, and asks to be paid in advance."]}
          - {label: Just a match, points: -1, lines: [{rival: "Then it is only your pride, and I will take that."}]}
  payoff:
    before:
      - label: A candle backstage
        lines:
          - "{rival} is kneeling in a storeroom before a candle and three photographs, back to the door, lacing the mask one eyelet at a time."
        ask: You have not been heard.
        options:
          - {label: Attack now, edge: 1, remember: {rival: ambushed}, lines: ["The candle goes over. It will be a long time before anyone from that family forgets it."]}
          - {label: Close the door quietly, momentum: 2, lines: [{rival: "I know your step. Thank you. It changes nothing."}]}
    match: [{sides: [[hero], [rival]], win: 0.6}]
    after:
      - label: A face
        when: [won, wager]
        points: 2
        lines:
          - "The face is younger than anyone expected. {rival} folds the mask in half, and holds it out."
          - rival: "Keep it somewhere dry. I'll have to find out who I am without it."
      - label: The mask stays on
        when: [won]
        points: 1
        lines:
          - rival: "You were right not to bet, and it turns out that I was lucky. I will light a fourth candle."
      - label: Three generations
        when: [lost]
        lines:
          - "{rival} touches the mask, then the mat, then points to the roof."
          - rival: "It is paid. What you saw, you may keep."

copycat:
  name: The copycat
  cast: {rival: foe}
  cause:
    before:
      - label: That looks familiar
        lines:
          - "The music that plays belongs to {hero}. So do the boots, the walk and the pose. The person doing them is {rival}."
          - rival: "I've been through your tapes, and there's a good act in there. It only needed somebody talented. I've registered the {finisher}, by the way."
        heat: {rival: 1}
        goal: "Take your act back from {rival} at {show}"
        ask: "{rival} offers to license it back to you."
        options:
          - {label: Set the lawyers on it, points: -1, edge: 1, lines: ["{rival} will be spending the week in a waiting room instead of a gym."]}
          - {label: Take the boots back now, momentum: 1, heat: {rival: 1}, remember: {rival: humiliated}, lines: ["{rival} leaves in socks, still doing the walk."]}
  rise:
    match: [{sides: [[hero, any_friend], [rival, any_foe]], win: 0.45}]
    after:
      - label: Spot the difference
        lines:
          - "{rival} has set up a merchandise table at the top of the ramp. The shirts are the same as the real ones, a little cheaper, and selling."
          - rival: "I know every move you've got. Unless you've a new one by {show}, you'll be wrestling a mirror."
        heat: {rival: 1}
        ask: A new move would mean a hard week.
        options:
          - {label: Drill until it hurts, injury: true, edge: 2, lines: ["The gym's caretaker leaves the key under the mat, and later a bag of ice."]}
          - {label: Trust the original, points: 1, lines: ["A child at the table looks at both shirts, and asks for a refund."]}
  payoff:
    before:
      - label: Two of everything
        lines:
          - "Both wrestlers have handed in the same entrance music, and the sound desk will only play it once."
          - rival: "You take it. No, really. I'd like them to hear it one last time with you underneath."
        ask: Whoever goes without comes out to silence.
        options:
          - {label: Take your music, momentum: 2, lines: ["{rival} mouths along, slightly ahead."]}
          - {label: Come out to silence, audience: 1, edge: -1, lines: ["Word reaches the crowd, which begins to practise singing it."]}
    match: [{sides: [[hero], [rival]], win: 0.65}]
    after:
      - label: The original
        when: [won]
        points: 1
        lines:
          - "{rival} unlaces the boots, and leaves them in the middle of the ring."
          - rival: "They pinch anyway. I don't know how you do it. That's the trouble: I really don't."
      - label: On to the next
        when: [lost]
        lines:
          - rival: "You can have it all back. I've beaten you with it, and now it feels second-hand."
          - "The crowd goes on singing the music, and not to {rival}."

legend:
  name: One more match
  cast: {rival: legend, heckler: foe}
  cause:
    match: [{sides: [[hero], [heckler]]}]
    after:
      - label: In the front row
        lines:
          - "The camera finds {rival}, of the Hall of Fame, in the front row. So does {heckler}, who is in a mood to be remembered for something."
          - heckler: "Didn't you use to be somebody? Stand up. Let's see if it all still bends."
        goal: "Give {rival} one more match at {show}"
        ask: "{heckler} has a fistful of the old coat."
        options:
          - {label: Step in, audience: 1, remember: {heckler: humiliated}, lines: ["{heckler} goes over the rail. {rival}, who had it in hand, looks {hero} up and down and points to the sign for {show}."]}
          - {label: See what the legend has left, edge: 1, points: -1, lines: ["It takes one punch, a short right. {rival} steps over {heckler}, looks at {hero}, and points to the sign for {show}."]}
  rise:
    before:
      - label: Six in the morning
        lines:
          - "Film arrives from a gym over a bakery. {rival} runs the ropes, stops, holds on to them for a while, and runs them again."
          - "The doctor will sign the form if the match is kept short. {rival} has sent back the form with that line crossed out."
        heat: {rival: 1}
        ask: The doctor leaves it to you.
        options:
          - {label: Go the distance, terms: two_of_three, audience: 1, edge: -1, lines: ["A loaf is delivered to the locker room, still warm, with no note."]}
          - {label: Keep it short, edge: 1, points: -1, lines: ["The form comes back signed. The pen has gone through the paper."]}
  payoff:
    before:
      - label: The old boots
        lines:
          - "{rival} has brought the whole family, and they take up a row. The Commissioner mentions, to nobody in particular, what a lovely picture a win would make."
        ask: It would be a kindness, and a loss.
        options:
          - {label: Give them the picture, finish: lose, audience: 1, points: 2, lines: ["The Commissioner will not forget it. {rival} is never to know."]}
          - {label: Give them a fight, momentum: 2, lines: ["Down the corridor, somebody has started warming up much harder."]}
    match: [{sides: [[hero], [rival]], label: One more match, win: 0.7}]
    after:
      - label: The torch
        when: [won]
        points: 2
        lines:
          - "{rival} gets up without the ropes, takes {hero} by the wrist, and shows all four sides of the building who won. Then the legend asks the office about next week."
      - label: Still got it
        when: [lost]
        lines:
          - "The family comes over the rail. From the middle of them {rival} finds {hero} and nods, once. The old boots go back in the bag, on top, where they can be reached."
