# For two people. Whatever divides them comes from outside, and what they make of it is theirs.

one_spot:
  name: Room for one
  hero: pair
  cast: {rival: person}
  cause:
    before:
      - label: One contract
        both: true
        lines: ["The Commissioner has sent for {hero} and {rival}, and put out one chair. The budget runs to one big push this year. It will go to whoever wins at {show}."]
        goal: "{hero} against {rival} at {show}, for the big push"
        ask: The Commissioner will see each of you privately.
        options:
          - {label: Make your case, points: 1, edge: -1, lines: ["The Commissioner hears {hero} out, and is impressed. It takes up the time that was meant for the gym."]}
          - {label: "Share what you know about {rival}", edge: 1, points: -1, heat: {rival: 1}, lines: ["The Commissioner writes down what {hero} says. The walls of that office are very thin."]}
    match: [{sides: [[hero, any_friend], [rival, any_foe]], win: 0.5}]
  rise:
    before:
      - label: A team exercise
        both: true
        lines: ["To see how they work with others, the office has made {hero} and {rival} partners for the night. A man with a clipboard will be marking them separately."]
        ask: The clipboard has a column for each of you.
        options:
          - {label: Play to the clipboard, points: 2, heat: {rival: 1}, edge: -1, lines: ["The man underlines {hero}, twice."]}
          - {label: Play for the team, momentum: 2, lines: ["The man looks for a box to tick for {hero}, and finds that there isn't one."]}
    match: [{sides: [[hero, rival], [any_foe, any_foe]]}]
  payoff:
    before:
      - label: The pen is on the table
        lines: ["The contract is at ringside on a velvet cushion, with the name left blank. {hero} and {rival} each have a minute on the microphone."]
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - {label: Signed, when: [won], points: 2, lines: ["The name that goes on the contract is {hero}. The Commissioner tells {rival} that there may be another budget in the spring."]}
      - {label: Signed, when: [lost], prize: 2, lines: ["The name that goes on the contract is {rival}. The Commissioner tells {hero} that there may be another budget in the spring."]}

whisperer:
  name: The whisperer
  hero: pair
  cast: {rival: person, snake: foe}
  cause:
    before:
      - label: A friendly warning
        both: true
        lines:
          - "{snake} has been seen with {hero} at lunch and with {rival} at tea, and said the same thing to both."
          - snake: "I wouldn't repeat what they call you. I only think you should have the chance to answer it. At {show}, say. I've already spoken to the office."
        goal: "{hero} against {rival} at {show}"
        ask: "{snake} waits, all sympathy."
        options:
          - {label: Ask for details, heat: {rival: 2}, momentum: 1, remember: {snake: helped}, lines: ["{snake} has plenty for {hero}, and does the voice."]}
          - {label: "Show {snake} the door", points: 1, remember: {snake: refused}, lines: ["{hero} is left in peace. The match, however, is already on the poster."]}
    match: [{sides: [[hero, any_friend], [rival, snake]], win: 0.5}]
  rise:
    match: [{sides: [[hero, rival], [snake, any_foe]]}]
    after:
      - label: A tape for sale
        both: true
        lines:
          - snake: "No hard feelings. In fact I've filmed you both in training, {hero} and {rival}, and I'd hate for only one of you to have a copy."
        ask: The price is a place in the queue.
        options:
          - {label: Buy the tape, edge: 1, points: -1, heat: {rival: 1}, lines: ["{hero} gets a tape in a paper bag."]}
          - {label: Stamp on it, points: 1, remember: {snake: humiliated}, lines: ["{snake} sends {hero} a bill for the cassette."]}
  payoff:
    before:
      - label: The best seat in the house
        lines:
          - "{snake} has taken bets on both {hero} and {rival}, and brought a flask."
          - snake: "Don't mind me. Say what you really think of each other."
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - label: The microphone was on
        both: true
        lines: ["{snake} is at ringside, counting money and explaining to a friend how it was all made up. The announcers' microphone is live. {hero} and {rival} are between {snake} and the exit."]
        ask: "{snake} has stopped counting."
        options:
          - {label: "Go after {snake}", heat: {snake: 2}, remember: {snake: ambushed}, points: 1, lines: ["{hero} is over the rail first. The flask is never found."]}
          - {label: Take a cut, points: 2, heat: {rival: 1}, lines: ["{snake} counts out a share for {hero}, weeping."]}

the_poll:
  name: The people's vote
  hero: pair
  cast: {rival: person}
  cause:
    before:
      - label: A dead heat
        both: true
        lines: ["The programme ran a poll for the cover of the annual. After three recounts, {hero} and {rival} have 4,112 votes each. The editor will take whoever wins at {show}."]
        goal: "{hero} against {rival} at {show}, for the cover"
        ask: There is an hour until your match.
        options:
          - {label: Sign autographs in the rain, audience: 1, edge: -1, lines: ["The queue for {hero} goes round the building."]}
          - {label: Warm up properly, momentum: 2, lines: ["{hero} will be ready. Outside, a few damp people go home."]}
    match: [{sides: [[hero, rival], [any_foe, any_foe]]}]
  rise:
    match: [{sides: [[hero, any_friend], [rival, any_foe]], win: 0.5}]
    after:
      - label: A house divided
        both: true
        lines: ["The left of the hall is for {hero} and the right is for {rival}. Families have been split. Somebody has thrown a pie, and the stewards are looking to the ring for help."]
        ask: Your half is waiting for a sign.
        options:
          - {label: Stir them up, audience: 1, points: -2, heat: {rival: 1}, lines: ["The cleaning bill will be sent to {hero}."]}
          - {label: Calm them down, points: 1, lines: ["The half that belongs to {hero} sits down, and the office notices."]}
  payoff:
    before:
      - label: Two covers
        lines: ["The printer has made up both covers, and is waiting by the telephone. {hero} and {rival} are each shown the other one."]
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - {label: Hold the front page, when: [won], points: 2, lines: ["The presses roll with {hero} on the front. {rival} gets the centre pages, with a staple."]}
      - {label: Hold the front page, when: [lost], prize: 2, lines: ["The presses roll with {rival} on the front. {hero} gets the centre pages, with a staple."]}

photo_finish:
  name: The disputed record
  hero: pair
  cast: {rival: person}
  cause:
    match: [{sides: [[hero, rival], [any_foe, any_foe]], win: 0.8}]
    after:
      - label: A smudge in the book
        both: true
        lines: ["The record keeper has spilt tea on the ledger. A bonus is owed to either {hero} or {rival}, and nobody can read which. The office will pay it to the winner at {show}."]
        goal: "{hero} against {rival} at {show}, for the bonus"
        ask: The record keeper asks what you remember.
        options:
          - {label: Claim it, points: 1, heat: {rival: 2}, edge: -1, lines: ["The claim from {hero} is pinned up where everyone can read it."]}
          - {label: Leave it to the ring, edge: 1, points: -1, lines: ["{hero} is put down as “no comment”, in pencil."]}
  rise:
    before:
      - label: An expert is called
        both: true
        lines: ["A handwriting expert has examined the ledger, and finds that the smudge is a biscuit. Until {show}, {hero} and {rival} are to be kept on opposite sides of everything."]
        ask: There is one practice ring, and one key.
        options:
          - {label: Pocket the key, edge: 1, heat: {rival: 1}, points: -1, lines: ["The caretaker reports {hero}, who has had a very good session."]}
          - {label: Run the stairs instead, momentum: 2, lines: ["There are two hundred and six, and {hero} now knows them all."]}
    match: [{sides: [[hero, any_friend], [rival, any_foe]], win: 0.5}]
  payoff:
    before:
      - label: A clean page
        lines: ["The record keeper is at ringside with a new ledger and no tea. {hero} and {rival} are asked if they have anything to add."]
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - {label: In ink, when: [won], points: 2, lines: ["It goes in the book in capitals: {hero}. {rival} is invited to check the spelling."]}
      - {label: In ink, when: [lost], prize: 2, lines: ["It goes in the book in capitals: {rival}. {hero} is invited to check the spelling."]}
