# The colour voice: a retired villain with a soft spot for cheats. No phrase is used twice in a match.

any: |
  I had a match like this once. I won, obviously.
  You cannot teach that. I have tried, at very reasonable rates.
  I would be in there myself if it were not for my knee, my back and my lawyer.
  My mother hits harder, but then my mother was a champion.
  {b} needs a new plan. The old one was getting hit.
  Write that down, somebody. I want to take credit for it later.
  I said before the show that {a} would do that. You were not listening.
  I hope {b} kept the receipt for those teeth.
  The trick is to land on the other person. {a} understands that.
  If I were {b}, I would be thinking about a nice job in a library.
  That mat is plywood and bad intentions, you know.
  I felt that in my good hip.
face: |
  {a} signs every autograph, you know. It makes me ill.
  All that hand-slapping will catch up with {a} one day.
  {a} plays by the rules. It shows a lack of imagination.
  Fine. {a} is good. Do not make me say it twice.
  The children love {a}. Children also eat glue.
  {he} <is|are> so wholesome that my teeth hurt.
heel: |
  {a} is misunderstood. Mostly by referees.
  Say what you like about {a}, the cheques always clear.
  {a} sent me a fruit basket, and it has not affected my judgement at all.
  They are not booing {a}. They are booing their own life choices.
  That is a role model, right there.
  Listen to them. No gratitude at all.
  Manners are for people who need to be liked.
  {he} <has|have> until five, and {he} <knows|know> how to count.
cheat: |
  I saw nothing. My monitor went out.
  That is not cheating. That is preparation.
  It is only illegal if the referee is facing you.
  Textbook. I should know, I wrote the textbook.
feud: |
  {a} does not want to beat {b}. {a} wants to be there when {b} gets the bill.
  I have seen divorces friendlier than {a} and {b}. I have had two.
  These two would fight over the last seat in an empty bus.
  {a} has a picture of {b} on the dartboard. There is not much picture left.
  You do not hit somebody like that unless you know their middle name.
  Whoever wins, {a} and {b} are not finished.
title: |
  Nobody remembers who came second. I came second twice.
  That belt opens doors. I used mine to wedge one.
  Everything they have ever done comes down to tonight. No pressure.
  The {title} comes with a raise, you know. That is what I would be thinking about.
  People do strange things for the {title}. I did most of them.
  Ten pounds of gold makes everybody hit a little harder.
botch: |
  {a} meant to do that. It is a long game.
  We can fix that in the edit. We are live? Oh dear.
  I have seen that done better by a dropped piano.
  Somewhere, whoever trained {a} has just switched off the television.
  Shake it off, {a}. Only everybody saw.
  I did that once, and I moved to another country.
  It looked lovely in rehearsal. Not that we rehearse.
  Do not show the replay. Oh, they are showing the replay.
  {he} <is|are> going to hear about that one in the van.
spent: |
  {a} had no business pulling that off. That was pure stubbornness.
  That took something out of the tank, and {a} will miss it later.
  It was going wrong, and {a} simply refused to let it.
hurt: |
  {a} is held together with tape and spite at this point.
  If I can see that {a} is hurt, then so can {b}.
  A sensible person would stay down. Luckily, we do not employ any.
star: |
  I cannot hear myself think when {a} is out here. It is a great loss.
  The merchandise stand has run out of {a} shirts. I am selling mine.
promo: |
  Somebody write that on a shirt, and give me ten percent.
  I have heard shorter sermons, but not louder ones.
  I have been saying that for years, only better.
  Talk is cheap. Mine is not, but in general.
  If somebody said that about me, I would need a lie down and a solicitor.
  Who keeps giving {a} a microphone? Give them a raise.
  I would not want to be the next person {b} runs into.
  Lovely speech. Can {a} say it with a mouthful of boot?
near_fall: |
  That was three! That referee could not count his own feet!
  I had already started packing up.
  Hook the leg! How many times do I have to say it?
  My heart cannot take this, and I barely have one.
eliminated: |
  It is a long walk back, and everybody is looking at you.
  {a} should have done what I did, and hidden under the ring.
  One fewer for the catering.
won.face: |
  I had money on that, and not the right way round.
  The referee was in on it. I cannot prove it, and I do not intend to try.
  Well, somebody has to keep the children happy.
  I am clapping. It is under the desk, but I am clapping.
  Good triumphs. I shall need a moment.
  Enjoy it, {a}. I am lodging a complaint.
  A fluke. A long, dominant, well-earned fluke.
  Oh, they are going to be unbearable about this.
won.heel: |
  That is what happens when you want it more and care about it less.
  I am not crying. It is the pyrotechnics.
  Somebody send flowers to the loser. Cheap ones.
  Class always tells, and so does the other thing.
  I taught that, you know. Uncredited.
  Justice! Sweet, slightly illegal justice!
  Never in doubt. Drinks are on {a}, I am told by me.
  Boo all you like. It goes in the record book the same.
opening: |
  And I am here too, which is the real draw.
  I have a bad feeling about tonight, and I could not be happier.
  Somebody is leaving here in tears. I have brought a camera.
  I have read the card, and I have already picked my excuses.
  They have moved my chair again. I take it as a compliment.
  I am only here until my real show is commissioned.
  Lovely crowd. I have counted the exits.

gimmick: |
  {gimmick}, through and through. You get what it says on the poster with {a}.
  They call {a} {gimmick}, and now you know why.
gimmick.anti_hero: |
  {a} has been fined so often that payroll just sends a bill.
  Nobody tells {a} what to do. I tried once, and I still cannot whistle.
  The office hates this, which is the only reason {a} got out of bed.
gimmick.golden_boy: |
  {a} is the future of this company. It says so on the memo I was told to read out.
  Not a hair out of place on {a}. I believe the hair has its own contract.
  {a} has a private dressing room. I have a hook.
gimmick.hardcore: |
  {a} sets off airport scanners from the taxi rank.
  Hitting {a} is a mistake. It only encourages {him}.
  The hospital has named a corridor after {a}.
gimmick.high_flyer: |
  {a} and gravity have not been on speaking terms for years.
  I went to the top rope once. It was to get away from somebody.
  {a} should be collecting air miles for this.
gimmick.jobber: |
  Is that {a} on offence? Somebody take a photograph!
  {a} knows the ceiling of this building better than the man who painted it.
  If {a} wins, I will eat this headset.
gimmick.manager: |
  {a} is getting ten percent of that, you know.
  Never shake hands with {a} without counting your fingers afterwards.
  That suit was not made for this, and neither was {a}.
gimmick.monster: |
  We had the ring reinforced for {a}. I am not sure it was enough.
  Do not make eye contact with {a}. I am serious. Look at your notes.
  {a} ate the catering. Not the food, the table.
gimmick.technician: |
  {a} knows bones that the doctors have not found yet.
  It is like watching somebody take apart a watch, if the watch could scream.
  {a} is three holds ahead, and {b} has not finished reading the first.
gimmick.veteran: |
  {a} has boots older than {b}, and they have won more matches.
  {a} did that to me once. It still hurts when it rains.
  Slower than ever, and somehow {a} always gets there first.
gimmick.wasted: |
  Imagine how good {a} would be after a night's sleep.
  {a} arrived eleven minutes ago, in somebody else's coat.
  All the talent in the world, and {a} cannot remember where {he} parked it.

stipulation: |
  Whoever dreamed up the {stipulation} match has never had to wrestle one.
  I always did well under {stipulation} rules. They reward the thinker.
stipulation.hardcore: |
  It is all legal tonight, which takes half the fun out of it.
  If they come near this desk, you are on your own.
stipulation.regal_wrangle: |
  Make a friend, then throw the friend out. That is the whole strategy.
  Stay away from the ropes! It is not complicated!
stipulation.king_of_the_hill: |
  The trouble with being King is that everybody knows where you are.
  Never mind the opponents, watch the clock.
stipulation.two_of_three: |
  Anybody can get lucky once. This is why we make them do it twice.
stipulation.mountevans: |
  Public warnings! In my day we had the decency to cheat in private.
stipulation.spotfest: |
  Does anybody in this match know a headlock? Just one?
stipulation.death_match: |
  I signed a waiver just to sit here.
  There is not enough iodine in the county for this.
