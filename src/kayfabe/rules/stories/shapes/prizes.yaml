# For one person, with a tournament or a title contract at stake.

the_cup:
  name: The cup
  when: [not champion]
  cast: {rival: foe, dark_horse: foe, makeweight: friend}
  bracket: [rival, hero, dark_horse, makeweight]
  cause:
    before:
      - label: The draw
        lines:
          - "Four names come out of a bingo machine for {cup}. Tonight {rival} meets {makeweight}. Next week it is {hero} and {dark_horse}, and the final is at {show}."
          - rival: "I've already had it engraved. It was cheaper to book early."
        heat: {rival: 1}
        goal: "Win {cup} at {show}"
        ask: "There is a free seat at ringside for the first semi-final."
        options:
          - {label: Scout it, edge: 1, points: -1, lines: ["It means missing the sponsors' reception. {rival} drops the left hand before every clothesline."]}
          - {label: Mind your own match, momentum: 2, lines: ["The seat goes to a man with a pie."]}
  rise:
    before:
      - label: The semi-final
        lines:
          - dark_horse: "Nobody's picked me. The programme has a picture of somebody else. I'm going to go after your knee, and I thought it was only fair to say."
        heat: {dark_horse: 1}
        ask: Whoever loses is out.
        options:
          - {label: Leave nothing for the final, finish: win, edge: -1, lines: ["The trainer lays out a week's ice, and asks if that is quite wise."]}
          - {label: Keep something back, edge: 1, lines: [{dark_horse: "You're thinking about the final. Oh, good."}]}
    match: [{sides: [[hero], [dark_horse]], win: 0.75}]
    after:
      - label: Out of the cup
        when: [lost]
        ends: lost
        lines:
          - "The name of {hero} is unscrewed from the bracket, and put in a bucket with the screws."
          - dark_horse: "Is there a form? I've never been in a final. Do I bring anything?"
      - label: One match away
        when: [won]
        lines:
          - "{rival} is waiting at the top of the ramp, polishing the cup with a sleeve."
          - rival: "Have a good look. That's as near as it gets, and I'd like you to have the memory."
        heat: {rival: 2}
        goal: "Beat {rival} in the final of {cup} at {show}"
  payoff:
    before:
      - label: Cup final night
        lines:
          - "There is a brass band. {rival} has been seen giving the referee a hamper."
        ask: The band could be asked for an encore.
        options:
          - {label: Have the referee changed, edge: 1, points: -1, lines: ["It holds the show up for ten minutes. The old one keeps the hamper."]}
          - {label: March in behind the band, momentum: 2, lines: ["They only know one tune, and by the second time round so does everybody."]}
    match: [{sides: [[hero], [rival]], win: 0.5}]
    after:
      - label: The cup is lifted
        when: [won]
        points: 5
        lines:
          - "{cup} goes to {hero}. The lid falls off, as it does every year."
          - rival: "It's got my name on it! You can't just put tape over it! They're putting tape over it."
      - label: Runner-up
        when: [lost]
        points: 1
        prize: 5
        lines:
          - "{rival} has {cup}, and is already drinking out of it. For {hero} there is a small shield, and a voucher."

the_briefcase:
  name: The briefcase
  when: [not champion]
  cast: {rival: foe, courier: friend}
  cause:
    before:
      - label: Any champion, any night
        lines:
          - "The Commissioner has a briefcase. Inside is a contract for one title match, on any night that its holder likes. {hero} and {rival} will wrestle for it at {show}."
          - rival: "Months of climbing, or one good night and some luggage. I know which I was born for."
        terms: title_contract
        heat: {rival: 1}
        goal: "Beat {rival} for a title contract at {show}"
        ask: Somebody has to look after it until then.
        options:
          - {label: Be handcuffed to it, audience: 1, edge: -1, lines: ["It is very good publicity. It is not possible to train, or to put on a jumper."]}
          - {label: "Leave it to {courier}", edge: 1, points: -1, lines: [{courier: "I'll guard it with my life. Is it all right to leave it in the car?"}]}
  rise:
    after:
      - label: The combination
        lines:
          - "{rival} has {courier} upside down over a laundry basket, and would like to know the combination."
          - rival: "I only want to read it. I've brought my own pen in case of mistakes."
        heat: {rival: 2}
        ask: The briefcase is lying unwatched by the door.
        options:
          - {label: "Get {courier} down", remember: {courier: saved}, edge: 1, points: -1, lines: [{courier: "It's four noughts. I'd never have told. I was just about to."}]}
          - {label: Take the briefcase upstairs, points: 2, remember: {courier: abandoned}, lines: ["The office is glad to have it back. {courier} is found on Thursday, with the towels."]}
  payoff:
    before:
      - label: A side deal
        lines:
          - "Both champions have turned up to watch, and are pretending to have come about something else."
          - rival: "Lie down tonight, and I'll put in a word when I've got the belt. It's a good word. I've used it before."
        ask: The briefcase is being winched up over the ring.
        options:
          - {label: Take the deal, finish: lose, points: 4, remember: {rival: helped}, lines: [{rival: "Sensible. I'd shake on it, but people are looking."}]}
          - {label: Go and get it, momentum: 2, heat: {rival: 1}, lines: [{rival: "Then I'll be keeping the word."}]}
    match: [{sides: [[hero], [rival]], win: 0.45}]
    after:
      - label: Signed and carried
        when: [won]
        lines:
          - "The briefcase goes to {hero}. It can be cashed in during any show, against any singles champion. Both of them have left by the fire exit."
      - label: Somebody else's luggage
        when: [lost]
        lines:
          - rival: "Any night I like. I'm going to carry it everywhere, and stand behind people."
          - "From now on, no champion will get through a big show without looking round."
