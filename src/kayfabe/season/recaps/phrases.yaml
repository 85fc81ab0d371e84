# The sentences of a recap. A list holds ways to say one thing, and a recap uses each way once if it can.
# {a} is the subject and {b} the other wrestler; {a_s} and {b_s} are their possessives. {his}, {him} and {himself}
# follow the subject's pronouns, and {b_his} and {b_him} the other's. {s} ends a present-tense verb.
# {m} is a manoeuvre and {finisher} a finisher, each with its article. A way that needs a missing slot is passed over.
# Stay in the past tense and away from "was" after {a}, so that a sentence fits a team and any pronouns.

# Words that open a sentence
lead.before: ["Before the bell,", "During the introductions,", "Before they could lock up,"]
lead.after: ["After the bell,", "Afterwards,", "With the match over,", "As the ring cleared,"]
lead.outside: ["At ringside,", "Meanwhile,", "Outside the ring,", "Away from the action,"]
lead.elsewhere: ["Elsewhere,", "Meanwhile,", "Not far away,"]
lead.build_up: ["Ahead of the match,", "In an interview beforehand,", "Earlier in the night,", "Before the entrances,"]
lead.fallout: ["Afterwards, backstage,", "Once the match was over,", "Minutes later,", "With the sweat still drying,"]
lead.lede: ["Elsewhere,", "Also on the show,", "On the same night,"]

# Opening a segment
open.first: ["{a} and {b} opened the show.", "The night's first match put {a} in with {b}.", "{a} met {b} to get things started."]
open.first_match: ["The wrestling began with {a} against {b}.", "{a} and {b} had the first match of the night.", "First into the ring were {a} and {b}."]
open.booked: ["The card called for a match with {names}.", "A match was booked for {names}.", "The crowd had been promised a match with {names}."]
open.team: ["{names} were out for {name}.", "For {name}, it was {names}."]
open.match:
  - "Next, {a} took on {b}."
  - "{a} and {b} were up next."
  - "Back in the ring, {a} faced {b}."
  - "Then it was {a} against {b}."
  - "{a} went up against {b}."
  - "The card rolled on with {a} and {b}."
open.main: ["{a} and {b} met in the main event.", "The main event pitted {a} against {b}.", "{a} and {b} had the last match of the night."]
open.only: ["{a} faced {b} in the night's only match.", "The one match on the card put {a} in with {b}."]
open.defence:
  - "{a} put the {title} on the line against {b}."
  - "{b} challenged {a} for the {title}."
  - "The {title} was at stake, with {a} defending against {b}."
  - "{a} brought the {title} to the ring, and {b} came to take it."
open.vacant: ["{names} met for the vacant {title}.", "The vacant {title} was the prize for {names}."]
open.many:
  - "It was everyone for themselves as {names} shared one ring."
  - "{names} all wanted this one, and only one could have it."
  - "There were no friends to be had among {names}."
open.teams: ["{names} crowded the corners for this one.", "It took a brave referee to get between {names}."]
open.field: ["A field of {count} went in, and only one would come out on top.", "This one drew a field of {count}.", "There were {count} in it, and room for one winner."]
open.rematch: ["They had last met in Episode {episode}, when {a} won.", "{a} had won their last meeting, in Episode {episode}.", "It was a rematch from Episode {episode}, which went {a_s} way."]
open.interview:
  - "{a} came out for an interview."
  - "The cameras found {a} with a microphone close by."
  - "It was time to hear from {a}."
  - "{a} got some time in front of the interviewer."
open.interviews:
  - "{names} were brought together for an interview."
  - "Somebody thought it wise to put {names} in front of one microphone."
  - "The interviewer had {names} to keep in order."
  - "Next to face the questions were {names}."
open.vignette: ["A video package featured {names}.", "The big screen cut to {names}.", "The show left the arena for a look at {names}.", "A taped piece caught up with {names}."]
open.action: ["The cameras caught up with {names}.", "Attention turned to {names}.", "The show cut to {names}.", "A camera crew went looking for {names}."]
open.nobody: ["The show took a moment away from the ring.", "There was a break in the action."]
debut: ["It was a first appearance for {a}.", "This was the crowd's first look at {a}.", "It was debut night for {a}."]
under_way: ["The match is still under way."]
not_begun: ["The bell has yet to ring."]
called_off: ["The match was called off, and there was no result.", "Officials waved it off before anyone could win.", "It was abandoned without a decision."]
never_began: ["The match was called off before the bell.", "It never got as far as the opening bell.", "The bell never rang on this one."]

# Wrestling
first.hit:
  - "{a} struck first with {m}."
  - "{a} came out of the corner fast and caught {b} with {m}."
  - "The first big move was {a_s}: {m}."
  - "{a} set the tone early with {m}."
  - "{a} had the better of the opening exchanges."
  - "{a} went straight after {b}."
  - "The early going belonged to {a}."
  - "{a} wasted no time getting on top."
answer.hit:
  - "{a} answered with {m}."
  - "{a} came back with {m}."
  - "{a_s} reply was {m}."
  - "{a} turned it around with {m}."
  - "{a} fired back with {m}."
  - "{a} found an opening and took it with {m}."
  - "{a} took over from there."
  - "Then it was {a_s} turn."
  - "{a} began to give as good as {he} got."
  - "The match swung {a_s} way."
again.hit:
  - "{a} followed up with {m}."
  - "{a} piled on with {m}."
  - "Before {b} could recover, {a_name} added {m}."
  - "{a} kept the pressure on with {m}."
  - "{a} gave {b} no rest, going straight to {m}."
wrestling.hit:
  - "{a} connected with {m}."
  - "{a} rocked {b} with {m}."
  - "{m} from {a} brought the crowd to its feet."
  - "{a} put {b} down with {m}."
  - "{a} got all of {m}."
  - "{b} had no answer to {m} from {a}."
  - "{a} scored with {m}."
  - "{a} picked {his} moment for {m}."
hold.hit:
  - "{a} trapped {b} in {m}."
  - "{a} locked in {m}, and {b} had to crawl for the ropes."
  - "{a} wore {b} down with {m}."
  - "{b} spent a long time in {m}, with {a} in no hurry to let go."
  - "{a} dragged {b} to the middle of the ring for {m}."
  - "{a} slipped into {m}, and it took {b} an age to break it."
  - "The referee kept asking {b} the question as {a} cranked on {m}."
wrestling.work:
  - "{a} tied {b} in knots on the mat."
  - "{a} stayed a hold ahead of {b}."
  - "{a} picked {b} apart with some crisp technical wrestling."
  - "{a} slowed things down and made {b} wrestle {his} kind of match."
  - "Every counter {b} tried, {a} had already thought of."
wrestling.power:
  - "{a} threw {b} from one side of the ring to the other."
  - "{a} simply overpowered {b}."
  - "{a} hoisted {b} up and drove {b_him} into the canvas."
  - "{a} bulldozed {b} into the corner."
  - "The ring shook as {a} put {b} down hard."
wrestling.look:
  - "{a} ran through {his} signature spots, milking every one."
  - "{a} floored {b} and stopped to let the crowd admire the view."
  - "{a} made {b} look a step slow, and enjoyed doing it."
  - "{a} turned on the style."
wrestling.heat:
  - "{a} and {b} tore into each other, and {a_name} came out on top."
  - "The bad blood boiled over into a wild exchange, with {a} getting the last shot in."
  - "{a} and {b} traded blows in the middle of the ring until {b} gave ground."
  - "It got personal, and that suited {a}."
wrestling.give:
  - "{a} landed {m} but could not keep {b} down."
  - "{a} hit {m}, though {b} was first back up."
  - "{m} bought {a} only a moment before {b} took over."
  - "{a} managed {m} and then ran straight into {b}."
  - "{a} had {b} reeling for a moment, and let {b_him} off the hook."
  - "{a} got a few shots in before {b} took charge."
  - "{b} weathered a flurry from {a}."
hold.give:
  - "{a} got {m} on, but {b} powered out."
  - "{b} fought free of {m} and made {a} pay for it."
wrestling.botch:
  - "{a} went for {m}, but {b} had it scouted."
  - "{a} tried {m} and paid for it when {b} countered."
  - "{b} saw {m} coming and left {a} in a heap."
  - "{a} wanted {m}; {b} was having none of it."
  - "{a} got careless, and {b} pounced."
  - "{a} charged in and found nothing but turnbuckle."
  - "One mistake from {a} was all {b} needed."
  - "{b} caught {a} with a counter out of nowhere."
wrestling.mythic:
  - "Then came a moment that will be replayed for years: {m} from {a} that had the whole building standing."
  - "{a} hit {m} as perfectly as it has ever been done, and even the announcers lost their voices."
  - "Years from now, people will claim they were there when {a} hit {m}."
  - "Then {a} put together a sequence that will be replayed for years."
  - "What {a} did next had the whole building standing."
  - "For one breathless minute {a} could do no wrong."
comeback:
  - "{a} dug deep and fought back with {m}."
  - "Just when it looked to be over, {a} found {m}."
  - "{a} refused to stay down, and the crowd roared {him} back into it."
  - "Just when it looked to be over, {a} found a second wind."
  - "{a} battled up from the mat and started to turn the tide."
  - "The comeback, when it came, was all {a}."
cutoff:
  - "{a} cut {b} off with {m}."
  - "{a} stopped {b} cold with {m}."
  - "{a} put a stop to that with {m}."
  - "{a} cut {b} off before {b_he} could build on it."
  - "{a} had seen enough, and stopped {b} cold."
  - "{a} wrenched the match back."
  - "It lasted until {a} caught {b} coming in."
  - "{a} broke {b_s} rhythm and took charge."
escape.kick_out:
  - "{b} thought it was won, but {a} got a shoulder up."
  - "{b} went for the cover, and {a} kicked out at two."
  - "{a} came within half a count of losing it to {b}."
  - "The referee's hand was on its way down for three when {a} broke free."
  - "Another cover from {b}, another escape from {a}."
escape.false_finish:
  - "{b} hit {finisher}, and somehow {a} kicked out."
  - "Not even {finisher} from {b} could keep {a} down."
  - "{b} landed {finisher} and could not believe it when {a} survived."
  - "{finisher} should have ended it for {b}, but {a} would not have it."
escape.save: ["{other} looked beaten until {a} dived in to break it up.", "Only a last-second save from {a} kept the match alive."]
escape.stay_in: ["{b} had {a} halfway over the top rope, but {a_name} hung on.", "{a} dangled from the ropes by one hand and hauled {himself} back in.", "{a} came within a boot's width of the floor."]
escape.bad_shit: ["{b} tried to drive {a} into the glass and wire, and {a_name} stopped inches short.", "{a} stared straight down at the wreckage and fought clear of it."]
bad_shit: ["{b} sent {a} crashing into the glass and wire.", "{a} went into the wreckage, courtesy of {b}.", "There was no saving {a} from the barbed wire."]
tag: ["{a} tagged in for {b}.", "{b} handed over to {a}.", "A quick tag brought in {a}."]
entered: ["{names} entered the fray.", "The buzzer brought out {names}.", "Next down the aisle came {names}.", "The ring filled up with the arrival of {names}.", "Then it was time for {names}.", "Out came {names}."]
joined: ["Then {a} came out to join in.", "That brought out {a}.", "{a} arrived uninvited."]
eliminated:
  - "{b} sent {a} to the floor."
  - "{b} dumped {a} out of the match."
  - "{a_s} night ended at the hands of {b}."
  - "Out went {a}, thrown by {b}."
  - "{b} got rid of {a}."
  - "{a} became {b_s} victim."
  - "{b} tipped {a} over and out."
  - "{a} went out."
  - "That was the end of the road for {a}."
crowned: ["{a} claimed the Hill.", "{a} scrambled to the top.", "The Hill passed to {a}.", "{a} seized the high ground."]
finishing_move.botch: ["{a} went for {finisher} and missed.", "{a} set up {finisher}, but {b} slipped out of it.", "{finisher} was there for the taking, and {a} fluffed it."]
injury: ["{a} came up hurt.", "{a} took a bad landing and was slow to get up.", "It left {a} in obvious pain.", "The trainers will want a look at {a} after that.", "{a} did not walk away from it unharmed."]
injury.out: ["{a} ended up too badly hurt to go on.", "The damage to {a} looked serious, and the medics came running.", "{a} will not be wrestling again until that heals.", "The doctor took one look at {a} and waved for the stretcher.", "That was one injury too many for {a}."]
swerve.own:
  - "From that moment, the match was {a_s} to lose."
  - "Whatever the plan had been, {a} now meant to win."
  - "That tipped the match {a_s} way."
  - "All of a sudden, {a} had the win in sight."
swerve.own.how: ["That set {a} up to steal it {how}.", "Now {a} stood to win, if only {how}."]
swerve.other: ["That tipped the match toward {b}.", "From there, {b} had the win in sight.", "It was {b} who stood to gain."]
swerve.other.how: ["{a} had stopped caring if {b} won it {how}.", "If {b} won now, it would only be {how}."]
swerve.nobody: ["After that, the referee was losing the match altogether.", "It began to look as if nobody would get to win."]

# How a fall ends
finish.finisher:
  - "{a} hit {finisher} and covered {b} for the three."
  - "The end came when {a} caught {b} with {finisher}."
  - "{a} put {b} away with {finisher}."
  - "{finisher} finished it, and {a} had the pin."
  - "One opening was enough: {a} landed {finisher}, and {b} stayed down."
  - "{a} called for {finisher}, hit it, and hooked the leg."
finish.finisher.submission:
  - "{a} locked in {finisher}, and {b} tapped."
  - "Caught in {finisher} with nowhere to go, {b} gave it up to {a}."
  - "{a} went to {finisher} and held on until {b} submitted."
finish.finisher.i_quit: ["After {finisher} from {a}, the microphone was held out, and {b} said the words.", "It took {finisher} from {a} to make {b} give up out loud."]
finish.finisher.ten_count: ["{a} hit {finisher}, and {b} had not stirred when the referee reached ten.", "{finisher} from {a} kept {b} down for the full count."]
finish.finisher.four_corners: ["{a} flattened {b} with {finisher} and dragged {b_him} from corner to corner."]
finish.finisher.casket: ["{a} hit {finisher}, rolled {b} inside and slammed the lid."]
finish.finisher.other: ["{a} hit {finisher}, and that was that.", "{finisher} settled it for {a}.", "It took {finisher}, but {a} got there."]
finish.ugly: ["{a} barely got {finisher} on {b}, and it was not pretty, but it was enough.", "{finisher} came off badly, and {a} scraped the win regardless.", "{a} made a mess of {finisher} and still got the decision, to groans."]
finish.countered: ["{b} went for {finisher}, but {a} reversed it and stole the pin.", "{b} was one move from winning when {a} turned {finisher} into a cradle for three.", "{b} reached for {finisher}, and {a} rolled {b_him} up for the shock win."]
finish.walkout: ["{b} had had enough, took the belt and walked, leaving {a} to win by count-out.", "Rather than risk the title, {b} headed up the aisle and let the referee count."]
finish.pinfall: ["{a} pinned {b} to end it.", "In the end {a} kept {b} down for three.", "{a} got the three count on {b}.", "It was {a} who made the cover that counted.", "{b} had nothing left when {a} made the final cover."]
finish.submission: ["{a} made {b} tap out.", "{b} held out as long as {b_he} could before submitting to {a}.", "{a} found the hold that {b} could not escape."]
finish.dq: ["The referee had seen enough and called for the bell, giving it to {a} by disqualification.", "It ended in a disqualification, and {a} had {his} hand raised.", "The bell rang for a disqualification, in {a_s} favour."]
finish.count_out: ["{b} could not beat the count back in, and {a} took it.", "The referee reached ten with {b} still on the floor, which made {a} the winner.", "{a} stood in the ring and watched {b} get counted out."]
finish.no_contest: ["The referee lost all control and threw the match out.", "It broke down completely, and was ruled a no contest.", "There would be no winner: officials stopped it."]
finish.elimination: ["That left {a} alone in the ring.", "{a} outlasted them all.", "When it was over, only {a} remained."]
finish.hill: ["When it was over, the Hill belonged to {a}.", "Nobody could shift {a} from the top."]
finish.i_quit: ["{b} could take no more from {a}, and said so for the whole building to hear.", "{a} would not let up until {b} said the words."]
finish.ten_count: ["{a} got up in time, and {b} did not.", "{a} leaned on the ropes and listened to the referee count {b} out."]
finish.four_corners: ["{a} hauled {b} round the ring and lunged for the last turnbuckle."]
finish.cage_escape: ["{a} got over the top of the cage and down to the floor.", "{a} left {b} behind and climbed out of the cage."]
finish.casket: ["{a} bundled {b} inside and slammed the lid."]
finish.other: ["In the end it went to {a}.", "The night belonged to {a}.", "{a} got the decision."]
fall.first: ["{a} took the first fall {how}.", "The first fall went to {a}, {how}."]
fall.level: ["{a} levelled it {how}.", "{a} evened the score {how}."]
fall.later: ["{a} took the next fall {how}.", "Another fall went to {a}, {how}."]
title.won: ["With that, the {title} had a new owner.", "The referee handed {a} the {title}.", "{a} left with the {title}."]
title.filled: ["The {title} is vacant no longer.", "That put the {title} around {a_s} waist."]
title.kept: ["The {title} stays where it was.", "{a} kept the {title}.", "The {title} went home with {a} again."]
title.escaped: ["The {title} cannot change hands that way, so {a} kept it.", "It was not enough to take the {title}, which stays with {a}.", "{a} lost the match and saved the {title}.", "Win or no win, the {title} still belongs to {a}."]

# Moves, by id. `ring.` is for someone who is in the match, and a result or a pick can follow the id.
cut_a_promo.hit:
  - "{a} took the microphone and let {b} have it."
  - "{a} had some pointed words for {b}."
  - "{a} tore into {b}, and the crowd hung on every word."
  - "{b} got a piece of {a_s} mind."
  - "{a} made it very clear what {he} thought of {b}."
  - "{a} rounded on {b}."
  - "{a} spelled it out for {b}."
  - "{a} had a warning for {b}."
  - "{a} did not mince words about {b}."
  - "{a} took the microphone and said {his} piece."
  - "{a} had plenty to say, and the crowd listened."
  - "{a} talked, and talked well."
  - "{a} laid out exactly where {he} stood."
cut_a_promo.botch:
  - "{a} tried to call out {b} and lost the thread."
  - "{a} went after {b} on the microphone, and it fell flat."
  - "{a} stumbled over {his} words, and the crowd let {him} know it."
  - "A promo from {a} died on its feet."
  - "{a} aimed a few words at {b}, and missed."
cut_a_promo.mythic:
  - "{a} turned on {b} with the promo of a lifetime."
  - "{a} cut a promo that fans will be reciting for years."
  - "You could have heard a pin drop as {a} gave the speech of {his} career."
work_the_audience.hit: ["{a} played to the crowd, and got it back double.", "{a} had the audience eating out of {his} hand.", "{a} took a moment to stir up the front rows.", "One look from {a} set the building off."]
work_the_audience.botch: ["{a} looked to the crowd and got silence.", "{a} tried to start a chant, and nobody joined in.", "The fans sat on their hands for {a}."]
work_the_audience.mythic: ["{a} whipped the crowd into a noise this building has never heard.", "The roof nearly came off for {a}."]
cheap_heat: ["{a} got an easy reaction by bringing up the town.", "{a} had a word or two about the locals.", "{a} went for the cheap reaction, and got it.", "{a} knew just which button to press with this crowd.", "{a} addressed the town directly.", "{a} spared a thought for the paying customers."]
break_kayfabe.hit: ["{a} went off the script and said things about {b} that were never meant for air.", "Things got uncomfortably real between {a} and {b}.", "{a} went off the script, and the production truck could only watch.", "For a moment {a} dropped the act altogether.", "{a} aired something that was meant to stay backstage."]
break_kayfabe.botch: ["{a} tried to go off the script, and it backfired badly.", "{a} said too much, and won no sympathy for it."]
break_kayfabe.mythic: ["{a} pulled back the curtain on the whole company, and nothing will be quite the same.", "{a} told the truth on live television, all of it."]
feat_of_strength.hit: ["{a} picked {b} up as if {b_he} weighed nothing.", "{a} manhandled {b} in a frightening show of strength.", "{a} drew gasps with a show of raw strength.", "{a} lifted something that nobody should be able to lift."]
feat_of_strength.botch: ["{a} tried a huge lift, and something gave way.", "{a} bit off more than {he} could lift."]
feat_of_strength.mythic: ["{a} pulled off a feat of strength that has to be seen to be believed.", "Nobody who saw what {a} lifted will forget it."]
athletic_feat.hit: ["{a} left {b} staring with a feat that should not have been possible.", "{a} did something that made the whole building gasp."]
athletic_feat.botch: ["{a} asked too much of {his} body, and it gave way.", "{a} tried something spectacular, and paid for it."]
athletic_feat.mythic: ["{a} pulled off a feat that will be replayed for years."]
the_comeback: ["{a} took a beating from {b}, and the crowd began to stir.", "{b} took over, and {a} soaked it all up."]
walk_out: ["{a} walked out on {b} and never looked back.", "{b} turned to the corner, and {a} was gone."]
run_in.hit: ["{a} hit the ring and went straight for {b}.", "Out of nowhere, {a} ran in and jumped {b}.", "{a} came through the crowd to get at {b}.", "{b} never saw {a} coming down the aisle."]
run_in.botch: ["{a} tried to interfere, but {b} was ready and sent {him} packing.", "{a} ran in after {b} and got nowhere.", "An attempted ambush by {a} came to nothing."]
run_in.mythic: ["{a} stormed the ring and laid out {b} in an ambush for the ages.", "The lights went out, and when they came back {a} stood over {b}."]
work_real_stiff.hit: ["{a} started laying into {b} for real.", "There was nothing pulled about the shots {a} gave {b}.", "{a} took liberties with {b}, and the mood turned ugly."]
work_real_stiff.botch: ["{a} tried to rough {b} up and came off worse.", "{a} picked a real fight with {b}, and lost it."]
hardcore.hit: ["{a} went under the ring for a weapon and used it on {b}.", "{a} wrapped a chair around {b}.", "{a} introduced {b} to the ringside furniture.", "Out came the plunder, and {b} got the worst of it from {a}."]
hardcore.botch: ["{a} brought in a weapon, only for {b} to take it away.", "{a} swung for {b} and hit the ring post."]
hot_tag.hit: ["{a} and {b} made the tag at full stretch, and the place erupted.", "The hot tag finally came between {a} and {b}.", "{a} and {b} found each other's hand just in time."]
hot_tag.botch: ["{a} reached for {b}, and the other team cut the ring in half.", "{a} and {b} were a fingertip from the tag when it was broken up."]
tag_turn.hit: ["{b} reached for the tag, and {a} pulled {his} hand away.", "{a} chose that moment to betray {b}."]
tag_turn.botch: ["{a} seemed about to abandon {b}, but the other team struck first."]
over.hit: ["{a}, the biggest star in the company, came out to a huge reaction.", "The show began with the crowd already chanting for {a}.", "{a} soaked up a star's welcome."]
over.botch: ["{a} came out expecting a star's welcome and did not get it.", "The reception for {a} was cooler than {he} would have liked."]
legend.hit: ["The building rose to greet {a}.", "{a} got the ovation that a legend is due."]
celebrity.hit: ["{a} traded on {his} fame, and the cameras lapped it up.", "{a} reminded everyone how famous {he} had become."]
babyface: ["{a} stood up to {b}.", "{a} looked {b} in the eye and would not back down.", "{a} made a stand, and the crowd stood with {him}.", "{a} did the right thing, whatever it might cost."]
ring.heel: ["{a} went to {b_s} eyes while the referee looked the other way.", "{a} took a shortcut, and {b} paid for it.", "{a} bent every rule within reach.", "The referee missed a blatant foul by {a}."]
heel: ["{a} pulled a fast one on {b}.", "{a} sank to a new low at {b_s} expense.", "{a} got up to {his} usual dirty tricks.", "{a} showed {his} true colours."]
tecnico: ["{a} demanded {b_s} respect, and earned it.", "{a} gave a dazzling display of lucha libre.", "{a} showed what the craft is all about."]
rudo: ["{a} showed {b} nothing but contempt.", "{a} spat on the rules and on everyone who keeps them.", "{a} showed a vicious streak."]
tear_up_the_script.hit: ["{a} stopped following anyone's orders but {his} own."]
hijack_the_show.hit: ["{a} sat down in the ring and held the show hostage."]
somebody_stop_this.hit: ["{a} set up a stunt so reckless that the announcers fled, and took {b} through it."]
somebody_stop_this.botch: ["{a} built something terrible at ringside, and was the one who went through it."]
my_kind_of_match.hit: ["{a} dared {b} to a fight with no rules."]
the_big_dive.hit: ["{a} climbed far higher than was sensible and came down on {b}.", "{a} took to the air again, and {b} broke the fall."]
the_big_dive.botch: ["{a} leapt from a terrifying height, and {b} was not there."]
land_on_your_feet.hit: ["{b} threw {a}, who flipped and landed on {his} feet."]
sell_it_to_the_back_row.hit: ["{a} took a beating from {b} that they felt in the back row."]
word_upstairs.hit: ["{a} had a quiet word with the boss."]
under_the_ring.hit: ["{a} went rummaging under the ring and came up armed."]
from_the_rafters.hit: ["{a} dropped in from the rafters."]
every_dog_has_its_day.hit: ["After all those losses, the crowd began to chant for {a}."]
knows_everybody.hit: ["{a} called in a favour."]
sign_here.hit: ["{a} signed {b} as a client."]
ringside_business.hit: ["{a} made a nuisance of {himself} at ringside, and {b} took the bait.", "{a} grabbed {b_s} ankle from the floor."]
ringside_business.botch: ["{a} got caught meddling at ringside."]
human_shield.hit: ["{a} threw {himself} between {b} and {his} client."]
is_that_all.hit: ["{a} took the best shot going and did not blink."]
demolition.hit: ["{a} put {b} through a piece of the building."]
pick_a_limb.hit: ["{a} picked one of {b_s} limbs and went to work on it.", "{a} wrenched at a limb until {b} howled."]
counter_for_everything.hit: ["The damage {a} had done earlier paid off in a beautiful counter."]
oldest_trick.hit: ["{a} tried the oldest trick in the book, and {b} fell for it."]
oldest_trick.botch: ["{a} tried the oldest trick in the book, but {b} had read it."]
pass_the_torch.hit: ["{a} brought the very best out of {b}."]
back_in_my_day.hit: ["{a} lectured {b} on how things used to be done."]
locker_room_judge.hit: ["{a} took {b} aside and laid down the law."]
one_more_run.hit: ["{a} rolled back the years."]
burn_the_candle.hit: ["{a} found another gear, never mind tomorrow."]
one_good_day.hit: ["For once, {a} let {b} help."]
named.hit:
  - "{a} caught {b} with {move}."
  - "{a} broke out {move}, and {b} had no answer."
  - "{b} found out all about {a_s} {bare}."
  - "{a} turned to {move} against {b}, and it paid off."
  - "{a} went to {move}, to good effect."
  - "It was time for {a_s} {bare}."
  - "{a} made the most of {move}."
named.botch: ["{a} tried {move} on {b}, and it went wrong.", "{a_s} {bare} did not come off.", "{a} gambled on {move} and lost."]
named.mythic: ["{a} produced {move} as nobody has seen it done before.", "{a_s} {bare} was one for the history books."]

# What a pick led to
pick.book_match: ["{a} demanded a match, and will get one.", "{a} came away with the promise of a match.", "The office had little choice but to grant {a} a match."]
pick.demand_match: ["{a} named the match {he} wanted, and nobody argued.", "{a} picked {his} own match for the night."]
pick.stipulation: ["{a} earned the right to name a stipulation.", "{a} raised the stakes with a stipulation of {his} own."]
pick.call_out: ["{a} called out {b}.", "{a} singled out {b} by name."]
pick.speechless: ["{b} had no comeback.", "There was no answer to that."]
pick.helpless: ["{b} ended up flat on the floor.", "{a} left a body on the floor."]
pick.duck_match: ["{a} wriggled out of {his} match.", "Somehow {a} got {himself} excused from wrestling."]
pick.postpone: ["{a} found a reason to put {his} match off."]
pick.respond: ["That brought {b} out to answer."]
pick.expose.second: ["{a} made sure that the truth came out."]
pick.ally: ["Help came running.", "{a} did not have to stand alone for long."]
pick.later_match: ["The two were told to settle it in the ring later on.", "A match between them was made on the spot."]
pick.opponent_retaliates: ["{b_s} opponent did not appreciate the help.", "It earned {a} a second enemy."]
pick.blood_feud: ["This is a blood feud now, and neither will face anyone else until it is settled."]
pick.settle_now: ["The main event was torn up so that they could settle it."]
pick.upstage: ["It was too much for {b}, who stormed out to spoil the moment.", "That brought out a jealous {b}."]
pick.upstage.inside: ["{b} did not care to be outshone, and took it personally.", "The ovation stung {b} more than the move had."]
pick.do_the_job: ["{b} came out of it looking like a star too."]
pick.viral: ["The clip was everywhere by morning."]
pick.punitive_match: ["The office is said to be furious, and has a match in mind as punishment.", "{a} can expect to pay for that in the ring."]
pick.creative_control: ["Word is that {a} now writes {his} own ticket."]
pick.expose: ["{a} ran the rest of the show."]

# News
stakes.hair: ["Then out came the clippers, and {names} left the building bald.", "A bet is a bet: {names} sat in the middle of the ring and got shaved to the scalp."]
stakes.loser_leaves: ["The terms were clear, and {names} took the long walk out of town.", "That was the last that this town will see of {names}."]
stakes: ["The terms were enforced: {name}."]
turn.heel: ["{a} turned heel, and the boos rained down.", "{a} turned {his} back on the fans.", "The fans have lost {a}, who turned heel."]
turn.face: ["{a} turned face, and the crowd welcomed {him} with open arms.", "{a} saw the light and sided with the fans.", "The boos turned to cheers as {a} turned face."]
departure.fired: ["{a} got fired.", "The office let {a} go.", "{a} lost {his} job.", "There is no longer a contract for {a}."]
departure.retired: ["{a} retired from the ring.", "{a} hung up {his} boots.", "{a} called time on {his} career."]
departure.left: ["{a} left the promotion.", "{a} cleared out {his} locker.", "{a} parted ways with the company."]
return: ["{a} rejoined the roster.", "The office brought {a} back."]
feud_end: ["{a} and {b} finally put their feud to rest.", "It is over between {a} and {b}.", "The book is closed on {a} and {b}."]
team: ["{names} joined forces as {name}.", "Say hello to {name}, the new team of {names}."]
award: ["The office awarded the {title} to {names}.", "The {title} went to {names} without a match."]
vacancy: ["The {title} was declared vacant.", "That leaves the {title} without a holder."]
growth: ["Business is booming: {promotion} has outgrown its old home, and everyone has a bigger crowd to win over.", "{promotion} took another step up in the world."]
top_spot: ["{a} took the Top Spot.", "The Top Spot now belongs to {a}."]
want: ["{a} got something that {he} had been chasing.", "It was the night that {a} had been waiting for."]
repackaged: ["{a} unveiled a whole new persona.", "{a} reinvented {himself}."]
stroke: ["Word from backstage is that {a} got {his} way.", "{a} reportedly won an argument behind the curtain."]

# Angles. `.on` names the other wrestler, and `.wagered` was at stake in a match.
# `.last` is the end of the team, or a cash-in that joins a running match.
turn.heel.on: ["{a} turned heel, and did it at {b_s} expense.", "{a} turned on {b}, and on the fans too."]
turn.face.on: ["{a} turned on {b}, and the fans loved {him} for it.", "{a} broke with {b} and turned face."]
ringside.referee: ["{a} wore the stripes as guest referee.", "The guest referee was {a}."]
ringside.manager: ["{a} came out to manage {b}.", "{b} had {a} in {b_his} corner."]
ringside.enforcer: ["{a} stood guard at ringside as the enforcer.", "The enforcer on the floor was {a}."]
ringside.enforcer.on: ["{a} stood guard at ringside for {b}.", "{b} had {a} for an enforcer."]
ringside.commentator: ["{a} sat in on commentary.", "{a} took a seat at the commentary desk."]
team_joined: ["{a} joined {name}.", "{a} became the newest member of {name}."]
team_left: ["{a} left {name}.", "{a} parted ways with {name}."]
team_left.last: ["{a} left {name}, and that was the end of the team.", "{a} called time on {name}."]
betrayal: ["{a} turned on the rest of {name}.", "{a} betrayed {name} and walked away."]
betrayal.on: ["{a} betrayed {b} and walked out on {name}.", "{a} turned on {b}, and quit {name}."]
betrayal.last: ["{a} turned on the others, and that was the end of {name}."]
betrayal.last.on: ["{a} betrayed {b}, and that was the end of {name}.", "{a} turned on {b} and tore {name} apart."]
contract: ["{a} came away with the {name}, to cash in at any time.", "The {name} went to {a}."]
contract.wagered: ["That earned {a} the {name}, to cash in at any time.", "With the win came the {name}, and {a} can pick {his} moment."]
cash_in: ["{a} cashed in the {name}, and {b} had to defend the {title} on the spot."]
cash_in.last: ["{a} cashed in the {name} and joined the match."]
forfeit.mask: ["{a} unmasked for all to see.", "{a} took off the mask."]
forfeit.mask.on: ["{b} pulled off {a_s} mask.", "{a} lost {his} mask to {b}."]
forfeit.hair: ["{a} had {his} head shaved."]
forfeit.hair.on: ["{b} took the clippers to {a}.", "{a} lost {his} hair to {b}."]
forfeit.wagered.mask: ["The wager had to be paid: {a} unmasked, and the mask went to {b}.", "As agreed, {a} gave up {his} mask to {b}."]
forfeit.wagered.hair: ["Then out came the clippers, and {a} left the building bald.", "A bet is a bet, and {a} got shaved to the scalp."]
head.turn.heel.on: ["{a} turn{s} on {b}"]
head.turn.face.on: ["{a} stand{s} up to {b}"]
head.betrayal: ["{a} betray{s} {name}"]
head.betrayal.on: ["{a} betray{s} {b}"]
head.team_joined: ["{a} join{s} {name}"]
head.contract: ["{a} hold{s} the {name}"]
head.cash_in.won: ["{a} cash{es} in on {b} for the {title}"]
head.cash_in.failed: ["{b} survive{b_verb} {a_s} cash-in"]
head.forfeit.mask: ["{a} unmask{s}"]
head.forfeit.mask.on: ["{b} take{b_verb} {a_s} mask"]
head.forfeit.hair: ["{a} lose{s} {his} hair"]
head.forfeit.hair.on: ["{b} take{b_verb} {a_s} hair"]
lede.turn.heel.on: ["{a} turned heel on {b}."]
lede.turn.face.on: ["{a} turned face on {b}."]
lede.betrayal: ["{a} betrayed the rest of {name}."]
lede.betrayal.on: ["{a} betrayed {b}."]
lede.team_joined: ["{a} threw in with {name}."]
lede.contract: ["{a} left with the {name}, and a title match to call at will."]
lede.cash_in.won: ["{a} cashed in the {name} and took the {title} from {b}."]
lede.cash_in.failed: ["{a} cashed in the {name} on {b}, and came away with nothing."]
lede.forfeit.mask: ["{a} showed {his} face at last."]
lede.forfeit.mask.on: ["{b} unmasked {a}."]
lede.forfeit.hair: ["{a} went home bald."]
lede.forfeit.hair.on: ["{b} sent {a} home bald."]

# Headlines, and the sentences of the lede
head.title_won: ["{a} dethrone{s} {b} for the {title}", "{a} take{s} the {title} from {b}", "{a} end{s} {b_s} {title} reign"]
head.title_filled: ["{a} claim{s} the vacant {title}", "{a} capture{s} the {title}"]
head.title_kept: ["{a} turn{s} back {b} to keep the {title}", "{a} retain{s} the {title} against {b}", "{b} come{b_verb} up short as {a} keep{s} the {title}"]
head.title_escaped: ["{a} escape{s} with the {title}", "{a} cling{s} to the {title}"]
head.win: ["{a} beat{s} {b}", "{a} get{s} the better of {b}", "{a} put{s} down {b}", "{a} stand{s} tall over {b}"]
head.win_many: ["{a} outlast{s} the field", "{a} come{s} out on top"]
head.no_contest: ["No winner as {names} boil over", "Chaos leaves {names} with nothing settled"]
head.turn.heel: ["{a} turn{s} on the fans", "{a} show{s} {his} dark side"]
head.turn.face: ["{a} see{s} the light", "{a} win{s} over the fans"]
head.departure.fired: ["{a} is fired", "{a} is shown the door"]
head.departure.retired: ["{a} call{s} it a career", "{a} say{s} goodbye"]
head.departure.left: ["{a} leave{s} {promotion}", "{a} is gone"]
head.growth: ["{promotion} hit{s} a new high", "{promotion} move{s} up in the world"]
head.feud_end: ["{a} and {b} settle it at last"]
head.mythic.cut_a_promo: ["{a} say{s} it all", "{a} set{s} the microphone on fire"]
head.mythic: ["{a} steal{s} the show", "A night to remember for {a}"]
head.injury: ["{a} goes down hurt", "Injury scare for {a}"]
head.run_in: ["{a} ambush{es} {b}"]
head.promo: ["{a} has words for {b}", "{a} speak{s} out"]
head.quiet: ["A quiet night at {promotion}"]
head.on_air: ["{promotion} is on the air"]
lede.title_won: ["{a} beat {b} {how} to win the {title}.", "The {title} changed hands when {a} defeated {b} {how}.", "{b_s} hold on the {title} is over, ended by {a}."]
lede.title_filled: ["{a} beat {b} {how} to win the vacant {title}.", "The vacant {title} went to {a}, at {b_s} expense."]
lede.title_kept: ["{a} held on to the {title}, beating {b} {how}.", "{b} came for the {title}, and {a} sent {b_him} home without it."]
lede.title_escaped: ["{a} failed to beat {b} and kept the {title} anyway.", "The {title} stayed with {a}, though {b} will feel robbed."]
lede.win: ["{a} defeated {b} {how}.", "{a} scored a win over {b}.", "{b} fell to {a} {how}."]
lede.main_event: ["In the main event, {a} defeated {b} {how}.", "The main event went to {a}, who beat {b} {how}.", "{a} closed the show with a win over {b}."]
lede.win_many: ["{a} saw off {b}.", "{a} came through a crowded match against {b}."]
lede.no_contest: ["{names} fought to a no contest.", "Nothing was settled between {names}."]
lede.turn.heel: ["{a} stunned the crowd with a heel turn.", "{a} went over to the dark side."]
lede.turn.face: ["{a} had a change of heart and turned face.", "{a} came over to the side of the fans."]
lede.departure.fired: ["{a} ended the night out of a job.", "{promotion} fired {a}."]
lede.departure.retired: ["{a} brought {his} career to a close.", "The fans saw the last of {a}, who retired."]
lede.departure.left: ["{a} is gone from {promotion}.", "{a} said goodbye to {promotion}."]
lede.growth: ["{promotion} is bigger than it has ever been.", "The crowds have spoken, and {promotion} is growing."]
lede.feud_end: ["The long fight between {a} and {b} came to an end."]
lede.mythic.feat_of_strength: ["{a} stunned everyone with an impossible feat of strength."]
lede.mythic.work_the_audience: ["{a} drew the loudest reaction in living memory."]
lede.mythic.break_kayfabe: ["{a} blew the lid off the business, live on air."]
lede.mythic.run_in: ["{a} sprang the ambush of the year."]
lede.mythic.cut_a_promo: ["{a} cut the promo of the year.", "{a} said something that the fans will not forget."]
lede.mythic: ["{a} brought the house down with {m}.", "{a} gave the fans a moment they will never forget.", "{a} produced the moment of the night."]
lede.injury: ["{a} left the building injured.", "There is concern for {a}, who got hurt."]
lede.run_in: ["{a} crashed {b_s} match.", "{b} had an unwelcome visit from {a}."]
lede.promo: ["{a} had a message for {b}.", "{a} did {his} talking on the microphone."]
lede.quiet: ["The show came and went without a match being settled."]
lede.on_air: ["The show is under way, and this report grows as it goes."]
