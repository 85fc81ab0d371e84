# What an automated Creative has to hand between stories.

big_shows: [Rope Burn, The Blood Bank, Steel Wedding, Last Orders, Heavy Weather, No Fixed Abode, Glass Jaw, Hard Bargain]
finales: [The Reckoning Bell, Crown and Canvas, The Long Count]
teams: [The Late Fees, Loose Change, The Wrecking Ballet, Hammer and Tongs, The Short Fuses, Double Yellow, The Bitter Ends, Fire and Theft, The Last Resorts, Salt and Battery]
stables: [The Inner Office, The Velvet Rope, The Landlords, The Closed Shop]
cups: [The Founders' Cup, The Iron Kettle, The Commissioner's Vase, The Four Corners Trophy]

leads_to:
  next_step: challenger
  at_risk: responsibility
  kayfabe_badness: confrontation
  hard_choice: stable
  intrigue: betrayal
  swerve: protege
  microphone: rumour
  crowd_turns: rumour
  wrestler_turns: confrontation
  legit_badness: relationship
  no_win: responsibility
  push_npw: challenger
  hire_or_fire: protege

inductions:
  - "A banner goes up to the rafters, and the locker room comes out to see it. {who} is in the Hall of Fame."
  - "Ten bells are not rung, since {who} is alive and would object. There is a plaque instead, and a place in the Hall of Fame."
  - "The Hall of Fame has a new portrait. Nobody will be given the locker that belonged to {who}."

deeds:
  refused: {warm: false, note: you turned them down, line: "You told me no once. I've kept it somewhere safe."}
  humiliated: {warm: false, note: you made a fool of them, line: "People still stop me in the street about what you did. They do the face."}
  ambushed: {warm: false, note: you fought dirty, line: "I stand with my back to the wall these days. You taught me that."}
  abandoned: {warm: false, note: you left them to it, line: "I saw you, you know. Just before it went dark. Not coming."}
  robbed: {warm: false, note: you took what was theirs, line: "You took something of mine. I notice you've never mentioned it."}
  saved: {warm: true, note: you came to the rescue, line: "You came when nobody else did. I haven't forgotten."}
  spared: {warm: true, note: you showed mercy, line: "You could have finished me once, and you didn't. It still annoys me."}
  helped: {warm: true, note: you did them a good turn, line: "You've been good to me before. Don't think I've forgotten."}
  peace: {warm: true, note: the two of you settled it, line: "What's done is done between us. This is new business."}

pools:
  debut:
    the_list:
      label: First night
      cast: {other: opponent}
      lines:
        - "The card is taped to a wall by the boiler. {hero} is at the very bottom of it, in biro, against {other}."
        - other: "You're the new one? We're on while they find their seats. Keep it simple and I'll make you look good. Get clever, and I won't."
      ask: Everybody starts somewhere.
      options:
        - {label: Keep it simple, finish: win, remember: {other: helped}, points: -1, lines: [{other: "Good. Nobody upstairs will notice, but you'll go home with a win."}]}
        - {label: Get clever, momentum: 2, heat: {other: 1}, lines: [{other: "There's one every year. All right, show me."}]}
    the_door:
      label: Not on the list
      cast: {other: opponent}
      lines:
        - "The man on the stage door cannot find {hero} on his list. {other}, who has been waiting for an opponent, leans out to look."
        - other: "That's mine. I can vouch for you, and you'll owe me. Or there's the way in through the crowd."
      ask: The opening match is in five minutes.
      options:
        - {label: Be vouched for, momentum: 2, points: -1, lines: ["There is even time to warm up. {other} tells the whole locker room about it."]}
        - {label: Go through the crowd, audience: 1, heat: {other: 1}, remember: {other: refused}, lines: ["By the time {hero} reaches the rail, several rows have decided that this is their wrestler."]}

  # Ahead of a match.
  before:
    work_hurt:
      label: The doctor's room
      when: [hurt]
      lines: ["The doctor presses on the place where {hero} was hurt, and listens to the noise it makes. The advice is a short match and an early night."]
      ask: The doctor has not filled in the form yet.
      options:
        - {label: Work hurt, injury: true, finish: win, points: 1, lines: ["The doctor uses a whole roll of tape, and asks not to be named."]}
        - {label: Go down early, finish: lose, points: 1, lines: ["The office would sooner lose a match than a wrestler, and makes an allowance."]}
        - {label: Take your chances, lines: ["The doctor writes “was told”, and underlines it."]}
    a_favour_returned:
      label: A favour returned
      cast: {other: debt}
      lines:
        - other: "I don't like owing people. I can tell you what to look out for tonight, or I can put in a word upstairs. Then we're square."
      ask: One or the other.
      options:
        - {label: Tonight's match, finish: win, forgets: other, lines: ["{other} draws it on a napkin. It is so simple that it seems unfair."]}
        - {label: A word upstairs, points: 2, forgets: other, lines: ["{other} goes up the stairs, and there is some shouting, and the rankings are retyped."]}
    payback:
      label: Cut laces
      cast: {other: grudge}
      lines:
        - "Someone has been through the kit bag that belongs to {hero} with a pair of scissors. {other} is across the corridor, cutting out a coupon."
        - other: "Oh dear. And you're on in ten minutes."
      ask: There is time to mend your boots, or to deal with this.
      options:
        - {label: "Call {other} out", match: {singles: other}, heat: {other: 2}, points: -1, lines: [{other: "Next week, then. Wear something you don't care about."}]}
        - {label: Mend your boots, momentum: 1, lines: ["String will do. {other} seems let down."]}
    take_the_fall:
      label: A quiet word
      when: [plain]
      cast: {other: opponent}
      lines:
        - other: "They're cutting someone on Friday, and I haven't won since the clocks changed. I wouldn't ask. I'm asking."
      ask: Nobody else is in earshot.
      options:
        - {label: Take the fall, finish: lose, audience: 1, remember: {other: saved}, lines: ["These things get round. By bell time the whole building knows, and is pretending not to."]}
        - {label: Wrestle to win, momentum: 1, remember: {other: refused}, lines: [{other: "No. Quite right. Forget I spoke."}]}
    slow_night:
      label: The ratings are in
      when: [plain]
      lines: ["The Commissioner has seen the viewing figures, and has had a skip full of furniture delivered. Somebody's match is going to have it. {hero} is asked first."]
      ask: There is a bonus in it.
      options:
        - {label: Take the furniture, stipulation: hardcore, points: 2, lines: ["The doctor, passing the skip, turns round and goes back for a bigger bag."]}
        - {label: Stick to wrestling, momentum: 1, lines: ["The skip is wheeled away to frighten somebody else."]}
    no_script:
      label: Nothing on the sheet
      when: [plain]
      cast: {other: opponent}
      lines:
        - other: "I hear you're only good when it's all been worked out for you. Let's leave the finish blank tonight, and see."
      ask: Whoever wins would have to earn it in the ring.
      options:
        - {label: Leave it blank, stipulation: straight, points: 2, lines: ["Wrestlers begin to gather round the monitor, and somebody opens a book."]}
        - {label: Not tonight, momentum: 1, heat: {other: 1}, lines: [{other: "That's what I heard."}]}
    the_sponsor:
      label: A word from our sponsor
      lines: ["A man from a carpet warehouse would like {hero} to come to the ring dressed as a roll of underlay. He is a close friend of the Commissioner."]
      ask: He has brought the costume.
      options:
        - {label: Wear it, points: 3, audience: -1, lines: ["It has armholes, of a kind. The photograph will be around for ever."]}
        - {label: Send him away, points: -1, momentum: 2, lines: ["The crew, who had to wear it last year, line the corridor and applaud."]}
    the_visitor:
      label: A visitor
      lines: ["A child has come four hours by bus with a drawing of {hero}, and the last bus back goes before the match. This is the time that was set aside for warming up."]
      ask: The drawing has six fingers and a cape.
      options:
        - {label: Give up the warm-up, momentum: -1, audience: 1, lines: ["There is a tour of the ring, and a go on the bell. A steward films it, and it is everywhere by morning."]}
        - {label: Sign it and get ready, momentum: 1, lines: ["It goes back on the bus, signed, held flat with both hands."]}
    the_referee:
      label: The referee's car
      lines: ["Tonight's referee mentions to {hero} that his car needs a new clutch, and that worry can make a man count quickly."]
      ask: The office has been watching him.
      options:
        - {label: Pay for the clutch, finish: win, points: -2, lines: ["He cheers up at once. Upstairs, somebody makes a note."]}
        - {label: Report him, points: 1, lines: ["He is replaced by a referee who cycles."]}

  # Later in the night.
  after:
    the_rescue:
      label: Trouble in the car park
      cast: {other: friend, bully: foe}
      lines:
        - "{bully} has {other} pinned against a van, and is explaining something with a wing mirror."
        - bully: "Keep walking, {hero}. You've had your match."
      ask: Your car is the other way.
      options:
        - {label: Step in, remember: {other: saved, bully: humiliated}, heat: {bully: 1}, points: -1, lines: ["{bully} ends up in the van, which is going to the coast. The office fines everyone for the mirror."]}
        - {label: Keep walking, points: 1, remember: {other: abandoned}, lines: ["The office likes a wrestler who stays out of trouble. {other} watches the tail lights go."]}
    the_shortcut:
      label: A gap on next week's card
      when: [not champion]
      cast: {other: above}
      lines:
        - "{other} needs an opponent for next week, and has asked for somebody easy."
        - other: "No. {rank}? That'll do. You'd have to put something up, of course. I don't get changed for nothing."
      ask: A win would be a long step up.
      options:
        - {label: Put up a point, match: {contender: other}, points: -1, heat: {other: 1}, lines: [{other: "Lovely. What was the name again?"}]}
        - {label: Wait your turn, lines: ["{other} goes off to find somebody easier."]}
    the_interview:
      label: One more question
      cast: {other: opponent}
      lines: ["The interviewer catches {hero} by the ice machine, and wants a few words on {other}, who is standing just out of shot."]
      ask: The red light is on.
      options:
        - {label: Give them credit, remember: {other: helped}, lines: ["{other} pretends not to have heard, and walks into the ice machine."]}
        - {label: Bury them, points: 1, heat: {other: 1}, remember: {other: humiliated}, lines: ["It is the clip of the night. {other} will be hearing it for months."]}
    the_long_drive:
      label: A booking up north
      lines: ["A promoter three hundred miles away is a wrestler short for tomorrow, and wants {hero}. The hall is packed every week. The ring is said to be mostly plywood."]
      ask: He needs an answer tonight.
      options:
        - {label: Make the drive, injury: true, audience: 1, points: 1, lines: ["It is entirely plywood. A coachload of them will be coming to every show from now on."]}
        - {label: Rest, lines: ["He says that he quite understands, and books a man who wrestles as a bee."]}
    the_broken_monitor:
      label: A broken monitor
      cast: {other: friend}
      lines:
        - "The Commissioner is holding what is left of a monitor, and wants a name. {hero} was the only witness."
        - other: "It was me. It was an accident, and I'm on my last warning. Please."
      ask: The Commissioner is waiting.
      options:
        - {label: Take the blame, points: -2, remember: {other: saved}, lines: ["It comes out of the rankings. {other} has to go and stand in a cupboard for a moment."]}
        - {label: Give the name, points: 1, remember: {other: abandoned}, lines: ["{other} will be putting up the ring, alone, until the spring."]}
    the_old_trick:
      label: The night porter
      lines: ["The night porter wrestled for thirty years, and has been watching {hero} on the little television. There is one thing wrong, and it could be put right by morning, the hard way."]
      ask: The mats are already down.
      options:
        - {label: Stay and learn, injury: true, points: 3, lines: ["By dawn it is right. The porter, who is seventy-one, has not broken sweat."]}
        - {label: Go home, lines: ["The porter nods, and rolls the mats up again. They were down last week too, for somebody else."]}
    the_column:
      label: Off the record
      cast: {other: foe}
      lines: ["A woman who writes a newsletter has heard that {other} is frightened of the pyrotechnics. She only needs a second source, and she is kind to her sources."]
      ask: It happens to be true.
      options:
        - {label: Confirm it, audience: 1, remember: {other: humiliated}, heat: {other: 1}, lines: ["It runs beside a glowing profile of {hero}. {other} can put two and two together."]}
        - {label: Deny it, remember: {other: spared}, lines: ["The story dies. {other}, behind a pillar with both ears covered, saw the whole thing."]}
    the_lift:
      label: A lift to the next town
      when: [not teamed]
      cast: {other: partner}
      lines:
        - other: "I've got a car and no partner, and you've got neither. The office is short of teams. We'd lose a bit of ground as singles, mind."
      ask: The passenger seat has been cleared specially.
      options:
        - {label: Get in, team: other, match: {tag: other}, points: -1, lines: ["By the second service station, {other} has thought of a name."]}
        - {label: Take the train, remember: {other: refused}, points: 1, lines: ["{other} puts everything back on the passenger seat."]}

  # Later in the night, for someone with that kind of idea On Deck.
  on_deck:
    the_poster:
      label: A new face on the poster
      idea: challenger
      cast: {other: foe}
      lines:
        - "{other} is going along the corridor with a pot of paste, putting a photograph over every picture of {hero}."
        - other: "It's only what's going to happen anyway. I'm saving the office a job."
      ask: There is one poster left.
      options:
        - {label: Settle it next week, match: {singles: other}, heat: {other: 2}, lines: [{other: "Good. I've already put it on the poster."}]}
        - {label: Let the paste dry, points: 1, remember: {other: refused}, lines: ["The office docks {other} for the wall."]}
    the_list_of_names:
      label: Next on the list
      idea: challenger
      cast: {other: foe}
      lines:
        - other: "I've got a list. It's everybody who's been talked about more than me. You've gone straight in at the top, and I wanted you to hear it from a friend."
      ask: It is laminated.
      options:
        - {label: Eat the list, audience: 1, heat: {other: 2}, remember: {other: humiliated}, lines: ["It takes some time, because of the laminate. The camera stays for all of it."]}
        - {label: Point out who is at No. 2, points: -1, remember: {other: spared}, lines: ["{other} reads it again, frowns, and goes off to be somebody else's problem."]}
    the_notebook:
      label: Somebody has been talking
      idea: betrayal
      cast: {other: friend, buyer: foe}
      lines:
        - "{buyer} has a notebook with everything that {hero} does in a match, in order. The handwriting belongs to {other}."
        - other: "It was the rent. I left out the good bits, and I spelt some of it wrong."
      ask: The Commissioner would call it a sacking matter.
      options:
        - {label: Let it go, points: -1, remember: {other: spared}, lines: [{other: "I'll get it back. I'll eat it, if I have to."}]}
        - {label: Take it upstairs, points: 2, heat: {other: 2}, remember: {other: humiliated}, lines: ["{other} is made to read it aloud, spelling and all."]}
    the_other_table:
      label: Dinner for two
      idea: betrayal
      when: [teamed]
      cast: {other: partner, buyer: foe}
      lines:
        - "{other} has been seen at dinner with {buyer}, trying on a matching jacket."
        - other: "It was only a fitting. But you're never there, and I'd like to be asked to stay."
      ask: The jacket is still in its bag.
      options:
        - {label: Ask, points: -1, match: {tag: other}, remember: {other: helped}, lines: [{other: "Next week, then, the two of us. It was tight under the arms anyway."}]}
        - {label: Hold the door open, points: 1, betrays: other, heat: {other: 2}, remember: {other: abandoned}, lines: ["{other} puts the jacket on, and uses the bag to hit {hero} with."]}
    the_keys:
      label: The keys to the van
      idea: responsibility
      lines: ["The Commissioner needs somebody reliable to drive the ring to the next town, overnight, and has decided that {hero} looks reliable. It has to be unloaded at the other end."]
      ask: The keys are already in the air.
      options:
        - {label: Catch them, injury: true, points: 3, lines: ["The ring arrives. One of the posts arrives on a foot."]}
        - {label: Let them fall, points: -1, lines: ["They lie there for some time, with everybody looking at them."]}
    the_spokesperson:
      label: A show of hands
      idea: responsibility
      cast: {other: friend}
      lines:
        - other: "We've had a meeting about the showers, and you were voted to go upstairs. It was unanimous. You were out of the room."
      ask: The Commissioner is known to be touchy about the showers.
      options:
        - {label: Go upstairs, points: -2, audience: 1, remember: {other: helped}, lines: ["There is hot water by the weekend. The story gets out, and grows."]}
        - {label: Decline the honour, points: 1, remember: {other: refused}, lines: ["The showers stay as they are. So does the Commissioner's good opinion."]}
    the_trainee:
      label: Work experience
      idea: protege
      lines: ["The office has a trainee, who is nineteen and has never been dropped on anything. For the next month the trainee belongs to {hero}, and would like to try a piledriver."]
      ask: Somebody would have to take it.
      options:
        - {label: Take it, injury: true, points: 3, lines: ["The fourth one is nearly right. The trainee turns out to be the Commissioner's godchild."]}
        - {label: Start with carrying bags, lines: ["The bags go to the wrong town, but with real promise."]}
    the_admirer:
      label: A shadow
      idea: protege
      cast: {other: friend}
      lines:
        - other: "I'm going nowhere, and you're going somewhere, and I thought I might walk behind you for a bit. One tag match. I'd just watch how you stand."
      ask: It would not help your singles ranking.
      options:
        - {label: One match, match: {tag: other}, points: -1, remember: {other: helped}, lines: ["{other} is already standing differently."]}
        - {label: Not now, points: 1, remember: {other: refused}, lines: [{other: "No, of course. I'll watch from further back."}]}
    the_subscription:
      label: Associate membership
      idea: stable
      cast: {other: stable}
      lines:
        - other: "We're not asking you to join. We're asking you to be out of the corridor at ten past nine, and not to have heard anything. There's a little something in it."
      ask: It is five past.
      options:
        - {label: Be somewhere else, points: 2, audience: -1, remember: {other: helped}, lines: ["It is a timekeeper, it turns out. The crowd hears who was not there."]}
        - {label: Stay in the corridor, heat: {other: 2}, remember: {other: refused}, lines: ["At ten past nine several people come round the corner, see {hero}, and ask the way to the canteen."]}
    the_third_row:
      label: Somebody in the third row
      idea: relationship
      lines: ["A producer has found out that there is somebody in the third row who comes every week for {hero}, and would like to point a camera at them, with music."]
      ask: They have not been asked.
      options:
        - {label: Let the camera look, audience: 1, points: -1, lines: ["They wave a sandwich. The crowd adopts them on the spot, and the segment overruns into the sponsor's."]}
        - {label: Keep it private, lines: ["The producer uses a dog instead."]}
    the_old_photograph:
      label: Before all this
      idea: relationship
      cast: {other: foe}
      lines:
        - "A fan has sent in a photograph from a village hall, years ago. It seems to show {hero} and {other}, sharing a bag of chips."
        - other: "That's not me. I've got a reputation. Tell them it's not me."
      ask: The interviewer is holding it up.
      options:
        - {label: Say that it is a stranger, points: -1, remember: {other: spared}, lines: ["{other} asks, later and quietly, whether there is a copy."]}
        - {label: Have it put on a shirt, points: 2, heat: {other: 2}, remember: {other: humiliated}, lines: ["It sells out by the interval."]}
    the_peg:
      label: Cameras off
      idea: confrontation
      cast: {other: foe}
      lines:
        - "{other} waits until the cameras have gone, and shuts the locker room door."
        - other: "That's my peg. It was my peg before you came, and so was a lot else. Move your coat, or we'll have it out now."
      ask: Everyone has become interested in their laces.
      options:
        - {label: Have it out, injury: true, points: 2, heat: {other: 2}, lines: ["The peg comes off the wall early on. Word of the rest gets upstairs, and does no harm."]}
        - {label: Move the coat, points: -1, remember: {other: peace}, lines: ["{other} has nothing to hang on it, and stands there for a while."]}
    wrestlers_court:
      label: The court is in session
      idea: confrontation
      cast: {other: foe}
      lines:
        - "The locker room has put a mop on the head of {other}, who is the judge. {hero} is charged with getting above the station."
        - other: "The fine is a round of drinks. Or you can plead not guilty, which is a match with me."
      ask: The jury is already drinking.
      options:
        - {label: Pay the fine, points: -1, remember: {other: helped}, lines: ["The court finds that {hero} is all right, really, and rises with difficulty."]}
        - {label: Not guilty, match: {singles: other}, heat: {other: 1}, lines: [{other: "Next week, then. Somebody take this mop."}]}
    the_whisper:
      label: They say you are leaving
      idea: rumour
      lines: ["It is all over the building that {hero} has signed for somebody else. It is not true, but the Commissioner has sent down a basket of fruit, and the crowd has started a song about traitors."]
      ask: One word would stop it.
      options:
        - {label: Let it run, points: 3, audience: -1, lines: ["A second basket arrives. So does a second verse."]}
        - {label: Deny it, lines: ["Somebody comes down for the fruit."]}
    the_source:
      label: Who started it
      idea: rumour
      cast: {other: foe}
      lines:
        - "The story going round is that {hero} is finished, and has been seen pricing a caravan. It has been traced to {other}."
        - other: "I only said it to three people, and one of them was a radio station."
      ask: The radio station would take a reply.
      options:
        - {label: Reply on the air, audience: 1, points: -1, heat: {other: 1}, remember: {other: humiliated}, lines: ["It has to be bleeped throughout, and is requested twice more that night."]}
        - {label: Reply in the ring, match: {singles: other}, heat: {other: 1}, lines: [{other: "Next week? I'd heard you were away. In the caravan."}]}

  # The end of a story that cannot reach its payoff. `other` is the reason.
  cut_short:
    hero_gone:
      label: An empty peg
      flag: closed
      lines:
        - "{hero} has gone, with the business with {rival} still open. The poster for the match is taken down, and nobody can bring themselves to throw it away."
        - "So it ends there, unsettled. Each side's supporters will always know who would have won."
    gone:
      label: The match is off
      flag: closed
      lines: ["{other} has left {promotion}, and the Commissioner comes out to say what everyone has guessed. What was brewing between {hero} and {rival} is over, with no winner."]
    hurt:
      label: Doctor's orders
      flag: closed
      lines: ["The doctor will not clear {other}, and will not say when. The Commissioner cannot hold the date any longer: {hero} against {rival} is off, with no winner."]
    title:
      label: Nothing left to fight over
      flag: closed
      lines: ["The {title} has gone elsewhere, and taken the point of the quarrel with it. The Commissioner tears up the contract for {hero} against {rival}, and has to have two goes at it."]
    bracket:
      label: The draw has other ideas
      flag: closed
      lines: ["The posters promised {hero} against {rival} in the final of {cup}, and the bracket has not obliged. They are being turned over and used for something else."]
    shelved:
      label: The moment has passed
      flag: closed
      lines: ["The match between {hero} and {rival} has been put off once too often. The Commissioner rules that it is over, with no winner, and that both are to find somebody else to glare at."]

  # At the end of a big show.
  aftermath:
    the_party:
      label: After the show
      when: [won]
      lines: ["Three hundred people are waiting at the stage door for {hero}, in the cold. Upstairs, the Commissioner has opened something expensive, and has put out two glasses."]
      ask: There is only time for one.
      options:
        - {label: The stage door, audience: 1, points: -1, lines: ["The last of them goes home at two. Upstairs, the second glass is put away."]}
        - {label: Upstairs, points: 1, lines: ["It tastes of furniture polish. The Commissioner talks about the future, and {hero} is in some of it."]}
    next_please:
      label: No rest
      when: [won]
      cast: {other: foe}
      lines:
        - "{hero} has one boot off when {other} puts a head round the door."
        - other: "Lovely match. You'll be sore for a fortnight, so I'd like you next week. I'll make it worth the points."
      ask: The other boot is still on.
      options:
        - {label: Accept, match: {contender: other}, points: -1, heat: {other: 1}, lines: [{other: "Don't get up. Save it."}]}
        - {label: Close the door, remember: {other: refused}, lines: ["It takes two tries, because of the head."]}
    the_credit:
      label: The morning papers
      when: [won]
      cast: {other: friend}
      lines: ["A reporter wants to know the secret of tonight's win. {other}, who has held the pads for {hero} every morning for a month, is sweeping up nearby and not listening."]
      ask: The reporter has room for one name.
      options:
        - {label: Share the credit, points: -1, remember: {other: helped}, lines: ["{other} sweeps the same piece of floor for some time."]}
        - {label: Keep it, points: 1, remember: {other: robbed}, lines: ["It makes a better headline. The pads are left outside the door next morning."]}
    the_complaint:
      label: The tape
      when: [lost]
      lines: ["There is an angle from which the referee looks to have got it wrong. A complaint from {hero} would not change the result, but it might change the arithmetic."]
      ask: The crowd hates a bad loser.
      options:
        - {label: Lodge it, points: 3, audience: -1, lines: ["It is upheld in part, and read out in full, in a whiny voice, on the radio."]}
        - {label: Let it stand, lines: ["The tape goes in a drawer. The referee, who has seen it too, sends round a cake."]}
    back_to_work:
      label: An empty hall
      when: [lost]
      lines: ["The seats are stacked, and the crew are waiting to take the ring down. They could give {hero} another two hours in it, if it would help to go over what went wrong."]
      ask: Everything already hurts.
      options:
        - {label: Go over it, injury: true, points: 3, lines: ["The Commissioner, leaving late, stops in the doorway and watches for longer than was intended."]}
        - {label: Help with the ropes, lines: ["It is all on the lorry by midnight, and somebody has saved {hero} some chips."]}

  # Ahead of a title match that is in no story.
  big_night:
    the_press:
      label: The press are in
      lines: ["There is gold at stake tonight, and a room full of people with notebooks would like an hour with {hero}. It is the hour before the match."]
      ask: The office has laid on biscuits.
      options:
        - {label: Face the press, points: 2, lines: ["They ask the same question nine ways. The office is very pleased."]}
        - {label: Lock the door, momentum: 2, points: -1, lines: ["An hour of quiet. The press eat the biscuits, and write that {hero} is difficult."]}
    the_engraver:
      label: The engraver
      lines: ["An old man with a case of small chisels asks {hero} how the name is spelt. He asks everyone who wrestles for a belt, he says. He could tell a few stories, if there is time."]
      ask: You ought to be warming up.
      options:
        - {label: Listen, points: 1, lines: ["He has cut forty names, and knows who paid for their own. It is all useful upstairs."]}
        - {label: Warm up, momentum: 1, lines: ["He writes it on his cuff, and says that it washes out."]}

  # A hard move, as a choice of prices.
  trouble:
    the_tape:
      label: Called upstairs
      lines: ["The Commissioner has the worst moment of the night paused on a monitor, with {hero} in the middle of it. It can go on the highlights, or it can go on the record."]
      ask: Somebody has to pay for it.
      options:
        - {label: Let them show it, audience: -1, lines: ["It goes out with a slide whistle on it."]}
        - {label: Put it on the record, points: -2, lines: ["The tape is wiped, and the rankings are retyped."]}
    the_landing:
      label: That landing
      cast: {other: opponent}
      lines:
        - other: "You nearly put me in hospital out there. Either you tell the office that it was your mistake, or I get a free one, here, now."
      ask: The locker room has gone quiet.
      options:
        - {label: Own up, points: -2, remember: {other: peace}, lines: [{other: "That's all I wanted. It happens."}]}
        - {label: Take the free one, injury: true, remember: {other: peace}, lines: ["It is a good one. {other} fetches the ice personally."]}
        - {label: Admit nothing, points: -1, heat: {other: 2}, remember: {other: ambushed}, lines: [{other: "Then I'll have it when you're not expecting it."}]}

  # For someone who would be fired if the show ended now.
  last_chance:
    the_envelope:
      label: An envelope
      lines: ["There is an envelope on the Commissioner's desk with {hero} on it, not yet sealed. There are four minutes of the show left, and somebody has to remind that crowd who {hero} is."]
      ask: At 0 Audience, you are fired tonight.
      options:
        - {label: Jump off something high, audience: 1, injury: true, lines: ["It is the lighting gantry. They will talk about it all the way home, and the envelope goes back in the drawer."]}
        - {label: Call in every favour, audience: 1, points: -3, lines: ["A highlight reel runs over the credits. It will have to be paid for, but the envelope goes back in the drawer."]}
    the_ring_crew:
      label: The last bus
      lines: ["Nobody has asked for {hero} at the merchandise table all night, and the office has noticed. The crowd is filing out past the stage door."]
      ask: At 0 Audience, you are fired tonight.
      options:
        - {label: Start a brawl in the foyer, audience: 1, injury: true, lines: ["It goes through the popcorn machine. Nobody leaves, and the office decides to give it another week."]}
        - {label: Buy them all a ticket for next week, audience: 1, points: -3, lines: ["It is a kind of popularity. The office takes the cost out of the rankings, and gives it another week."]}

  # For someone with no match.
  sidelined:
    on_the_shelf:
      label: Not cleared
      lines: ["The doctor will not clear {hero}. The office could use a pair of hands on the merchandise table, or a witness at a disciplinary hearing."]
      ask: It is that or sit in the car.
      options:
        - {label: Meet the fans, audience: 1, points: -1, lines: ["By the interval there is no room left on the bandages to sign."]}
        - {label: Help the office, points: 1, lines: ["It takes three hours, and concerns a stolen sandwich. The office is grateful."]}
    the_second_opinion:
      label: A second opinion
      lines: ["The trainer knows a vet who will sign anything. He has a look at {hero}, and even he will not sign that. There is a job going on the door, though, and another in the accounts office."]
      ask: Both can be done sitting down.
      options:
        - {label: Tear tickets, audience: 1, points: -1, lines: ["It takes twice as long as usual to fill the hall, because of the photographs."]}
        - {label: Add things up, points: 1, lines: ["It turns out that the promotion has been paying a horse. The office is grateful."]}
    the_card_from_everyone:
      label: Get well soon
      cast: {other: foe}
      lines:
        - "{other} has brought grapes for {hero}, and has eaten them on the way."
        - other: "No rush. I'm keeping your place on the card warm. I've had it taken in a bit."
      ask: There is a crutch within reach.
      options:
        - {label: Use the crutch, heat: {other: 2}, remember: {other: humiliated}, lines: ["It has a surprising range."]}
        - {label: Say thank you, points: 1, lines: ["The office hears that {hero} is being very grown-up about it."]}

  # For two people who have a match and no story.
  pair:
    the_bonus:
      label: A bonus on the match
      both: true
      lines: ["The Commissioner has money for one good match tonight, and thinks that it might be {hero} against {rival}. Each is asked how far they will go."]
      ask: The doctor is listening.
      options:
        - {label: As far as it takes, injury: true, audience: 1, points: 1, lines: ["{hero} is put down for the spot with the steps, and rehearses it once too often."]}
        - {label: Far enough, momentum: 1, lines: ["{hero} is put down as sensible."]}
    one_mirror:
      label: One dressing room
      both: true
      lines: ["A pipe has burst, and {hero} and {rival} have been given the same dressing room, an hour before they wrestle. It has one bench."]
      ask: The corridor is cold, and full of fans.
      options:
        - {label: Claim the bench, momentum: 2, heat: {rival: 1}, points: -1, lines: ["{hero} has the bench, or at least one end of it."]}
        - {label: Change in the corridor, points: 1, lines: ["{hero} meets a great many people."]}
    the_scout:
      label: A scout in the house
      both: true
      lines: ["A scout from overseas has come to see {hero} and {rival}, and has time for a word before the bell."]
      ask: The office does not like scouts.
      options:
        - {label: Have the word, audience: 1, points: -2, lines: ["The rumour about {hero} is round the hall in minutes."]}
        - {label: Stay loyal, points: 1, lines: ["The Commissioner hears that {hero} was not at home to visitors."]}

  # A payoff that its story has no scene for, such as a draw.
  unsettled:
    no_answer:
      label: Not how anyone wanted it
      lines: ["It is over between {hero} and {rival}, and it has settled less than anyone hoped. The Commissioner rules that it will have to do. They will be arguing about it in the car park for years."]

  # Creative's answers to a promo. The scenes of a pool take turns.
  challenge_taken:
    gladly: {label: Answered, match: {singles: other}, heat: {other: 1}, lines: [{other: "I was halfway through a sandwich, and I came out anyway. Next week. Bring a friend to carry you."}]}
    finally: {label: Answered, match: {singles: other}, heat: {other: 1}, lines: [{other: "I wondered when you'd get round to me. Next week, and don't say you weren't warned."}]}
  challenge_raised:
    stakes: {label: Answered, match: {contender: other}, heat: {other: 1}, lines: [{other: "You've got them all on their feet, so let's make it count. Next week, and my place in the rankings is on it."}]}
  challenge_made:
    official: {label: Answered, match: {singles: other}, lines: ["The Commissioner knows a draw when one is shouted across the building. Next week it is {hero} against {other}."]}
  challenge_booked:
    wait: {label: Answered, heat: {other: 1}, edge: 1, lines: ["The Commissioner will not give away {hero} against {other} before {show}. But that struck home, and everybody saw it."]}
  challenge_stale:
    again: {label: Answered, heat: {other: 1}, lines: ["The Commissioner has put {hero} in with {other} quite enough for one season, and says to pick on somebody new."]}
  challenge_ignored:
    nobody: {label: No answer, lines: ["Everyone turns to the curtain. A cleaner comes through it, sees the crowd, and goes back. There will be no match."]}
    wrong_music: {label: No answer, lines: ["Some music plays, but it is the raffle. There will be no match."]}
  shot_granted:
    signed: {label: Answered, match: {shot: other}, heat: {other: 1}, lines: ["The Commissioner checks the rankings, twice, and can find no way out of it. Next week {other} defends the {title} against {hero}."]}
  shot_booked:
    patience: {label: Answered, heat: {other: 1}, edge: 1, lines: ["The Commissioner holds up the contract: {hero} has that shot, at {show}, and not a night sooner. {other} has begun to look as though it is quite soon enough."]}
  shot_climb:
    prove_it: {label: Answered, match: {contender: other}, lines: ["The Commissioner comes out with the rankings, and runs a finger down to No. {rank}. The {title} is out of the question. A win over {other} next week would put it a good deal nearer."]}
    a_queue: {label: Answered, match: {contender: other}, lines: [{other: "There's a queue for the {title}, and I'm in it. You want to get by, get by me. Next week."}]}
  shot_wait:
    spoken_for: {label: Answered, points: 1, lines: ["The Commissioner cannot offer the {title} just now, but likes the noise that the idea got, and makes a note beside {hero}."]}
  shot_ignored:
    feedback: {label: No answer, lines: ["The microphone cuts out on the word “title”. By the time another is found, the Commissioner has gone to dinner."]}
  partner_found:
    yes_please: {label: Answered, team: other, match: {tag: other}, lines: [{other: "I thought nobody was ever going to ask. I snore, and I'm bad at tagging out. We start next week."}]}
    on_trial: {label: Answered, team: other, match: {tag: other}, lines: [{other: "One match, next week, and we'll see. I've already thought of a name, but that means nothing."}]}
  partner_refused:
    no_thanks: {label: Answered, lines: [{other: "Stand on the apron with my back to you? I don't think so."}]}
    busy: {label: Answered, lines: [{other: "That's very kind. I'd sooner team with the ring post, but it's very kind."}]}
  partner_asked:
    over_to_you:
      label: An offer
      lines: ["{other} has asked for a partner, and the spotlight finds {hero}."]
      ask: "Will you team with {other}?"
      options:
        - {label: Shake on it, team: other, match: {tag: other}, lines: ["The Commissioner has them on next week's card before the handshake is over."]}
        - {label: Turn it down, heat: {other: 1}, lines: ["The spotlight goes off {hero}, a little late."]}
  peace_made:
    tired: {label: Answered, heat: {other: -2}, remember: {other: peace}, lines: [{other: "Do you know, I'm tired of it too. It's a lot of work, hating you. Go on, then."}]}
    forgot: {label: Answered, heat: {other: -2}, remember: {other: peace}, lines: [{other: "I was going to say no, but I can't remember what it was about. Don't tell me. Shake."}]}
    terms: {label: Answered, heat: {other: -2}, remember: {other: peace}, lines: [{other: "I'm not saying I was wrong. I'm saying it's a long drive to the next town, and you've got the good sweets."}]}
  peace_ends_it:
    called_off: {label: Answered, heat: {other: -2}, remember: {other: peace}, ends: peace, lines: ["{other} looks at the hand for a long time, and takes it. Somewhere upstairs, a poster for {show} goes in the bin."]}
  peace_too_late:
    afterwards: {label: Answered, momentum: 1, lines: ["{other} very nearly takes the hand, and then looks up at the sign for {show}. It has gone too far. The match stands."]}
  peace_refused:
    slapped: {label: Answered, heat: {other: 1}, lines: ["The crowd does not believe a word of it, and there is no handshake from {other}."]}
  peace_asked:
    over_to_you:
      label: An olive branch
      lines: ["{other} has offered peace, and the spotlight finds {hero}."]
      ask: "Will you make peace with {other}?"
      options:
        - {label: Shake hands, heat: {other: -2}, points: 1, lines: ["The office, which pays for the breakages, is delighted."]}
        - {label: Leave it hanging, heat: {other: 1}, lines: ["The hand stays out for a while, and the crowd makes the noise that it keeps for these occasions."]}
