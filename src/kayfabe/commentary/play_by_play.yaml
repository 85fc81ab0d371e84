# The play-by-play voice: earnest, loud, and on the side of the good guys. One phrase to a line.
# These describe what a bot's wrestler does. hands_off.yaml has those for a person's, and for any move without a list.
# The slots are listed in phrasebook.py. A phrase is passed over when one of its slots has nothing to fill it.

on_air: |
  Good evening, wherever you are, and welcome to {promotion}!
  We are live, we are sold out, and this is {promotion}!
  The lights are up, the ropes are tight, and {promotion} is on the air!
  You could not fit one more soul in this building. Welcome to {promotion}!
  Put the kettle on later. It is time for {promotion}!
  The doors are shut, the seats are full, and {promotion} starts right now!
  Seven days is a long time to wait. Welcome to {promotion}!
  Can you hear that noise? That is the sound of {promotion}!
  Scores to settle and a ring to settle them in: this is {promotion}!
  From ringside, and a little too close to it, welcome to {promotion}!
  They have been queuing since lunchtime, and {promotion} is finally here!
  Cameras rolling, bell polished, referee nervous. It must be {promotion}!
off_air: |
  We are out of time! For all of us at {promotion}, good night!
  What a night. Get home safe, and we will see you next week!
  They are telling me we have to go. Do not miss next week!
  That is all from {promotion}. I need a lie down.
  Somebody switch off the lights. Good night, everybody!
  They will be arguing about this one all the way home. Good night!
grew: |
  I am hearing that we just broke our attendance record. {promotion} has never been bigger!
  They are turning people away at the door. {promotion} is going to need a bigger building!

entrance: |
  It is {a} against {b}, and nobody is going for popcorn.
  Here we go: {a}, {b}, and one referee who looks like he wants to go home.
  Up next, {a} meets {b}. I have had this one circled all week.
  {a} in one corner, {b} in the other, and not much room for friendship in between.
  That music means {a}, and {b} is not far behind.
entrance.feud: |
  {a} and {b}, in the same ring at last. This stopped being about wrestling a while ago.
  They have had to give {a} and {b} separate dressing rooms. Now they share a ring.
  There is bad blood between {a} and {b}, and it is about to be all over the canvas.
entrance.title: |
  The {title} is on the line! {a}, {b}, and only one belt.
  The referee holds up the {title}. {a} cannot stop looking at it, and neither can {b}.
  This is what they all get up in the morning for: {a} and {b}, for the {title}!
entrance.teams: |
  {a} is on one side and {b} is on the other, and the referee has only two eyes.
  Watch the corners in this one. Whatever {a} and {b} start, somebody else may finish.
  Friends count for a lot tonight. We will soon see who has more, {a} or {b}.
entrance.crowd: |
  Look at the size of this field! {a} is out here, {b} is out here, and they keep coming.
  We are going to need more referees. Keep your eye on {a}, and your other eye on {b}.
  Bodies everywhere, and the bell has not even rung. {a} has already picked out {b}.
bell: |
  There's the bell, and we are under way!
  The referee calls for the bell. Here we go!
  Ding, ding! {a} comes straight out of the corner.
  The bell sounds, they circle, and {a} makes the first move.
  Collar and elbow to start, and {a} gets the better of it.
  No handshake. There's the bell, and {a} is all over {b}!

wrestling.full: |
  {a} hits the {m}, and {b} is seeing stars!
  {m} by {a}! Right on the button!
  {b} never saw it coming: {m} from {a}!
  {a} ducks the clothesline, turns, {m}! Beautiful!
  Oh, the {m}! {a} got every bit of that one!
  {a} sends {b} off the ropes and, on the way back, {m}!
  {m}! {b} is down, and {a} is just getting started!
  They heard that {m} in the car park! {a} is rolling!
  {a} calls {his} shot, and there it is: {m}!
  {b} swings, misses, and pays for it. {m} by {a}!
  {m} from {a}, and {b} folds up like a deckchair!
  Look at {a} go! {he} <has|have> been saving that {m} all night!
  That is how you deliver the {m}. {a} has {b} reeling!
wrestling.partial: |
  {a} gets most of the {m}, but {b} is already stirring.
  {m} from {a}! Not flush, but it will do.
  {b} fights it, fights it, and {a} finally forces the {m}.
  {a} lands the {m}, and both of them are slow to get up.
  There's the {m}, though it took plenty out of {a} as well.
  They trade in the middle of the ring until {a} sneaks in the {m}.
  {m} by {a}, and a cover! Only one. {b} has plenty left.
  {a} connects with the {m}, but {b} rolls toward the ropes.
  {b} half blocks the {m}. {a} will take half.
  {m}! {a} shakes out {his} arm. That one cost something.
  A scrappy {m} from {a}, and this is anybody's match.
  {a} goes for the {m} and gets enough of it to put {b} on one knee.
wrestling.botch: |
  {a} goes for the {m}, and {b} has it scouted!
  {m}... no! {a} loses the grip, and {b} slips out the back.
  {a} wants the {m} and gets a faceful of turnbuckle instead.
  Oh, that is not how the {m} is meant to go. {a} landed badly.
  {a} took too long setting up the {m}, and {b} says thank you very much.
  {b} counters the {m}! {a} cannot believe it!
  {a} tries the {m}, and {his} knee gives way!
  The {m} goes nowhere, and {a} is wide open.
  {a} telegraphed that {m} from the next county.
wrestling.mythic: |
  The {m}! THE {M}! {a} has just made every highlight reel there will ever be!
  I have called matches all my life, and I have never seen the {m} done like {a} just did it!
  {a} with the {m}, and the whole building has left its seat! Remember this night!
flying.full: |
  {a} is up top... {m}! You could have driven a bus under that!
  {a} takes flight! {m}, and {b} is flattened!
  Off the ropes comes {a}, and the {m} is perfect!
  {m}! {a} hung in the air long enough to wave!
  {b} looks up, and there is {a}, already airborne. {m}!
  {a} springs off the middle rope, {m}! How <does|do> {he} do that?
flying.partial: |
  {a} leaps, {m}! Both of them crash to the mat.
  {m} from {a}, but {b} got a forearm up on the way down.
  {a} wobbles on the rope, goes anyway, and clips {b} with the {m}.
  High risk from {a}! The {m} lands, and so does {a}, hard.
flying.botch: |
  {a} goes for the {m}, and there is nobody home!
  {a} flies, {b} moves, and the {m} finds nothing but canvas.
  {a} slips on the rope! So much for the {m}.
submissions.full: |
  {a} has the {m} locked in, dead centre of the ring!
  {m}! {b} is clawing for the ropes, and {a} drags {b_him} right back!
  {a} floats over into the {m}. {b} is howling!
  The {m} is on tight, and {a} is leaning into it!
  {a} picks the limb, turns the hips, and there is the {m}. Nowhere to go for {b}!
  Out of nowhere, {a} ties {b} up in the {m}!
  The referee is asking {b}, and {a} just cranks the {m} harder!
submissions.partial: |
  {a} gets the {m}, but {b} hooks a toe on the bottom rope.
  {m} applied by {a}. {b} is inching, inching, and gets there!
  {a} has the {m} half on, and {b} is fighting the other half.
  {b} powers out of the {m}, but {a} has done some damage.
  {a} wears {b} down with the {m}. It is not pretty, and it is not meant to be.
submissions.botch: |
  {a} reaches for the {m}, and {b} kicks free!
  {b} rolls through the {m} and sends {a} into the corner!
  {a} cannot get the {m} hooked, and {b} is making {him} pay for trying.
by_power.full: |
  {a} just picks {b} up like shopping. {m}!
  Raw strength from {a}! The {m} moved the ring six inches!
  {m}! {a} nearly put {b} through the boards!
by_power.botch: |
  {a} cannot get {b} up for the {m}, and they both go over in a heap!
  {a} strains for the {m}, and something in that back did not like it.
by_look.full: |
  {a} stops, finds the camera, winks, and only then hits the {m}!
  The crowd calls for the {m}, and {a} makes them ask twice before delivering!
  Nobody sells the {m} like {a}. Listen to this place!
by_work.full: |
  Wristlock, reversal, reversal again, {m}! {a} is putting on a lesson!
  Not an inch wasted. {a} flows straight into the {m}.
by_heat.full: |
  Counter, counter, counter! They know each other too well, but {a} finds the {m}!
  {a} and {b} are throwing everything they have! {m}, and the crowd is on its feet!
  Every word {b} ever said about {a} was in that {m}!
by_heat.partial: |
  Forehead to forehead, neither one giving an inch, until {a} breaks it with the {m}.
  {b} slaps {a}. {a} answers with the {m}. This is personal.

interrupt: |
  {a} cuts {b} off!
  Wait, here comes {a}! The tide has turned!
  {a} gets a boot up, and just like that it is a different match!
  {a} has had enough! Right hand, right hand, and {b} is backing up!
  Reversal! {a} was playing possum!
  {b} went to the well once too often, and {a} was waiting.
  Out of nowhere, {a} stops {b} cold!
  {a} catches the leg, shakes {his} head, and takes over!
  There is life in {a} yet!
  {a} slips behind, and now it is {b} who is in trouble.
control: |
  Now it is {a} on the attack.
  {a} fights back to a vertical base and takes over.
  {b} stops for breath, and {a} makes the most of it.
  The pendulum swings toward {a}.
  An elbow, another elbow, and {a} is back in this.
  {a} finds an opening. What can {he} do with it?
  {a} backs {b} into the corner, and the referee steps well clear.
  Here comes {a}, and the crowd can feel it.
  {b} lets up for one second, which is all that {a} needs.

cut_a_promo.full: |
  {a} has this crowd hanging on every word!
  You could hear a pin drop. {a} means all of it.
  If {b} is watching, and {b} is, that one left a mark.
  {a} drops the microphone, and there is nothing left to say!
  Strong words from {a}, and the roof has just lifted an inch!
  That is the best I have ever heard {a} talk. Your move, {b}.
cut_a_promo.partial: |
  {a} has made {his} point, and some of these people agree.
  Fighting talk from {a}. Now comes the hard part: backing it up.
  {a} takes a while to get there, but the message reaches {b}.
  A mixed reaction for {a}, but nobody is looking at their phone.
  Well, {a} has said it now, and there is no taking it back.
cut_a_promo.botch: |
  {a} has lost the thread, and I think the crowd went with it.
  That is a very long silence. {a} may want that one back.
  I believe {a} just got the name of this town wrong.
  They are chanting over {a}, and it is about the hot dogs.
work_the_audience.full: |
  {a} raises one hand, and the noise is unbelievable!
  {a} is conducting this crowd like an orchestra!
  Up on the turnbuckle goes {a}, and every soul in here has an opinion!
  Listen to that! {a} has not even done anything yet!
work_the_audience.partial: |
  {a} plays to the crowd, and the front rows bite.
  {a} gets a chant going. It is small, but it is growing.
  {a} cups an ear, and about half the building obliges.
work_the_audience.botch: |
  {a} poses, and holds it, and holds it. Nothing.
  {a} starts a slow clap, and finishes it alone.
  {a} asks for some noise, and one man coughs.
cheap_heat.face: |
  {a} says the name of the town, and the town goes wild!
  {a} loves it here, and they love hearing it!
  High fives all down the aisle from {a}!
  A little local pride from {a}, and it works every time.
cheap_heat.heel: |
  Oh, come on! There is no call for {a} to talk to these people like that!
  {a} has insulted the town, the team and somebody's grandmother.
  The boos are raining down, and {a} is bathing in them.
  Here come the paper cups. {a} has earned every one.
break_kayfabe.full: |
  That was... folks, I do not think {a} was meant to say that. And they love it.
  {a} has gone completely off the page, and nobody can look away!
  My headset has gone very quiet. That was real, from {a}.
break_kayfabe.partial: |
  {a} is saying things that are usually said behind the curtain.
  I have a producer screaming in my ear about {a}.
  Well. That is not on my sheet, and {a} knows it.
break_kayfabe.botch: |
  We, ah, apologise for {a}. Can we go to a break? We cannot.
  They have cut the microphone on {a}. There will be a meeting about this.
feat_of_strength.full: |
  {a} has got it up! That is not humanly possible!
  Look at the power of {a}! Somebody check the floor!
  {a} did not even grunt!
feat_of_strength.partial: |
  {a} is shaking, {a} is purple, but up it goes!
  It takes two tries, but {a} gets it done!
feat_of_strength.botch: |
  {a} heaves, and heaves, and it is not going anywhere.
  I heard something pop, and I think it was {a}.
athletic_feat.full: |
  How does {a} do that? Bodies are not meant to do that!
  Show me that again! {a} made it look like nothing!
athletic_feat.partial: |
  {a} gets there, but only just!
  That took everything {a} had!
athletic_feat.botch: |
  {a} goes for it, and something has gone badly wrong.
  That was too much to ask, even of {a}.
the_comeback: |
  {a} is taking a hammering, and this crowd is trying to will {him} back into it!
  It is all {b} now. How much more can {a} take?
walk_out: |
  Where is {a} going? {b} is all alone out there!
  {a} has had enough, and is heading for the back!
run_in.full: |
  Wait a minute! That's {a}! {a} is not in this match, and {b} has just been levelled!
  Through the crowd! It's {a}, and {b} is about to have a very bad night!
run_in.partial: |
  Here comes {a} down the aisle! The referee has lost all control!
  What is {a} doing out here? {b} has seen it, and now it is a brawl!
run_in.botch: |
  {a} charges the ring, and {b} was waiting for it!
  {a} slides in, and is sent straight back out the other side!
work_real_stiff.full: |
  Good grief. {a} did not pull that one at all, and {b} knows it.
  That sounded different. {a} is trying to hurt {b}.
work_real_stiff.partial: |
  {a} lays one in, and {b} has sent one right back. This is getting ugly.
  The referee is having a real word with {a}. That was far too snug.
work_real_stiff.botch: |
  {a} took a liberty, and it has gone badly wrong.
  This has stopped being a wrestling match, and {a} started it.
hot_tag.full: |
  Crawling, stretching, fingertips... {a} gets the tag, and the place explodes!
  There's the tag from {a}! Here comes the cavalry!
hot_tag.partial: |
  {a} dives, and just about makes the tag!
  Was that a tag? The referee says {a} got it!
hot_tag.botch: |
  {a} is inches from the tag, and it is snatched away!
  The referee did not see the tag! {a} is beside {himself}!
tag_turn: |
  {a} has dropped off the apron! No! Not like this!
  The hand was right there, and {a} pulled it away! Why?
champions_advantage: |
  {a} has grabbed the belt and is leaving! Get back here!
  The champion is walking out! {a} would rather be counted out than beaten!
over: |
  They have been chanting for {a} since the doors opened.
  Every second shirt in this building has {a} on it.
babyface: |
  {a} will not stand for it! That is why these people believe!
  {a} could take the easy way, and will not hear of it!
  Look at the heart of {a}!
heel: |
  Thumb to the eye by {a}! Referee, turn around!
  {a} has something in that boot! I saw it, everybody saw it!
  A handful of tights, a foot on the rope: {a} has no shame at all!
  Low blow! {a} is already explaining that it was an accident.
tecnico: |
  Pure craft from {a}. That is the tradition, done right.
  {a} demands respect, and has just earned it.
rudo: |
  {a} shoves the referee aside! Is nothing sacred?
  {a} has just hidden behind somebody, and is proud of it!
legend: |
  They are on their feet for {a}. Some of them were brought here as children to see this.
  Hats off, everybody. That is {a}.
celebrity: |
  The cameras are all pointing at {a}, as they usually are.
  {a} is famous, and would like to remind you of it.
hardcore.full: |
  {a} has a chair! Oh, {b} is wearing it!
  {a} went under the ring and came back with the whole hardware shop!
  Through the table! {a} has turned {b} into furniture!
hardcore.partial: |
  {a} swings the bin lid, and everybody gets some of it!
  {a} has the kendo stick, and there are splinters in my coffee!
  That ladder hit {b}, and then it hit {a}!
hardcore.botch: |
  The chair bounces off the rope, and {a} has just been hit by {a}!
  {a} set up that table, and {a} is the one who goes through it!
third_warning: |
  That is three warnings! The referee has run out of patience with {a}!
aftermath: |
  The medics have reached {a}. Give them some room, please.
  They are shining a light in the eyes of {a}. What a price to pay.
npw_tick: |
  The seconds are draining away, and that suits {a} just fine.
  {a} has one eye on the clock.
  {a} is brawling, stalling, anything to run down the time.

finisher.full: |
  {a} is calling for it... {f}! {f}! Good night, {b}!
  {f}! {a} hit all of it, and {b} is not moving!
  Here it comes! {f}, from {a}, in the middle of the ring!
  {b} turns around, right into {f}! {a} has done it!
finisher.partial: |
  {f}! {a} had just enough left to hit it!
  {b} blocks it once, but not twice! {f} from {a}!
  {a} hauls {b} up, and there it is: {f}!
finisher.hold: |
  {f}! {a} has it locked in, and the ropes are a mile away!
  {a} drags {b} to the middle of the ring, and there it is: {f}!
  {f}! Nobody gets out of this, and {b} knows it!
finisher.botch: |
  {f}... sort of! {a} will not want to watch that one back.
  {a} stumbles into {f}. That was ugly, and the crowd saw it.
  That was meant to be {f}. {a} and {b} seem to have had different ideas.
put_over: |
  Even {b}, here at the desk, is on {b_his} feet for {a}!
  High praise for {a} from our guest, {b}!
  You heard it from {b}: {a} is the real thing!
  {b} has taken off the headset to applaud {a}!
injury: |
  Hold on. {a} is hurt. That is not a wrestler catching a breath.
  {a} is clutching that shoulder, and the referee is concerned.
  I do not like the way {a} landed. I do not like it at all.
  {a} is limping badly now.

tag: |
  Tag made, and in comes {a}.
  {b} slaps the hand of {a}, who is fresh and looks it.
  Quick tag! {a} is the legal one now.
  Blind tag by {a}! I am not sure that {b} even felt it.
  They are cutting the ring in half. Out goes {b}, in comes {a}.
  {a} has been begging for the tag, and finally gets it.
  Good teamwork, this. {b} rolls out, and {a} picks up the thread.
  {b} has done enough for the moment. Over to {a}.
  {a} vaults in over the top rope to take over from {b}.
entered: |
  Three, two, one... it's {a}!
  The buzzer sounds, and here comes {a} at a sprint!
  Who's next? Oh my, it is {a}!
  {a} joins the fray, and everybody stops to look.
  Fresh legs! {a} is in!
eliminated: |
  {a} is gone! {b} did it!
  Over the top and down to the floor! That is the end for {a}!
  Both feet have touched. {a} is out of here!
  {b} sends {a} flying, and the field gets smaller!
  {a} is eliminated, and is arguing with anyone who will listen.
crowned: |
  {a} takes the Hill! Now try keeping it!
  We have a new King, and it is {a}!
  {a} stands on top, and everybody else is looking up.
  The Hill belongs to {a}, and the clock is running!
  Down goes the old King, and up goes {a}!
threat.kick_out: |
  {a} covers! One! Two!...
  {a} hooks the leg, and the referee slides in! One! Two!...
  {a} has {b} stacked up! This could be it!
  Shoulders down on {b}! {a} is counting along!
threat.false_finish: |
  {a} falls into the cover! Nobody gets up from that!
  That has to be all! One! Two!...
  {a} has {b} beaten, surely!
threat.stay_in: |
  {a} has {b} up and over the top rope!
  {b} is teetering, and {a} is pushing with everything!
  {a} has {b} by the boots! One more heave!
  {b} is on the wrong side of the ropes, and here comes {a}!
threat.bad_shit: |
  No. No! {a} is dragging {b} toward the Bad Shit!
  {a} is pointing at the Bad Shit, and {b} is shaking {b_his} head!
  {a} whips {b} straight at the Bad Shit! I cannot look!
  Somebody stop this! {a} has {b} an inch from the Bad Shit!
into_the_bad_shit: |
  {a} goes in! Oh, that is horrible! Cover the children's eyes!
  Right into it! {a} is not going to forget that, and neither am I!
  There was no stopping! {a} is in the wreckage, and the referee has gone white!
  {a} hits it at full speed! Somebody get a medic to ringside!
escape.kick_out: |
  No! {a} gets a shoulder up!
  Two and nine tenths! {a} is still in this!
  {a} kicks out! {b} is holding up three fingers, but it was two!
  Kick-out! Where did {a} find that?
escape.false_finish: |
  {a} KICKED OUT! Nobody has ever kicked out of that!
  It is not over! {a} will not stay down, and {b} looks haunted!
  A foot on the rope! {a} survives, and I have lost my voice!
escape.stay_in: |
  {a} hangs on by one hand!
  One foot touched! Only one! {a} is still alive!
  {a} rolls back in under the bottom rope!
  {a} will not let go of that rope!
escape.bad_shit: |
  {a} puts on the brakes with a whisker to spare!
  {a} gets a boot up and stops just short!
  {a} twists away! That was nearly a trip to the hospital!

closing: |
  The timekeeper has picked up the hammer. He knows.
  Neither corner has much left. It is now or never.
  Nobody in this building is looking at anything else.
  One more big one will do it, for whoever can find it.
  They are running on fumes in there. The next mistake ends it.
  Everybody is standing. You can feel the end coming.
  We are into deep water now. Something has to give.
  The referee is watching very closely. This cannot go on much longer.
swerve: |
  Wait, what? {a} has just turned this whole match on its head!
  Tear up your predictions! {a} has other plans!
  The timekeeper looks confused, the referee looks confused, and {a} looks delighted.
  Something has changed in there, and {a} changed it.
  I do not think that anybody backstage saw this coming from {a}!
fall: |
  {a} takes the fall, and we are not done yet!
  That is one for {a}! {b} has no time to feel sorry about it.
  The fall goes to {a}. Back to your corners!
win: |
  It's over! {a} wins it {how}!
  Ring the bell! {a} has beaten {b} {how}!
  {a} gets it done {how}, and gets {his} hand raised!
win.pinfall: |
  Shoulders down, and they stay down! {a} has done it!
  The hand comes down a third time, and {b} is beaten!
  One! Two! Three! {a} wins it!
  The cover, the count, and that is three! {a} has pinned {b}!
  Three! It is all over, and {a} is your winner!
win.submission: |
  {b} taps! {b} taps! {a} wins it!
  There is nowhere to go, and {b} gives it up! Victory for {a}!
win.dq: |
  The referee has seen enough! {b} is disqualified, and {a} wins!
  That is a disqualification! {a} gets the win, if not the satisfaction.
win.count_out: |
  Nine... ten! {b} is counted out, and {a} wins!
win.team: |
  That's it! {team} win it {how}!
  What a team! {team} get the victory {how}!
no_contest: |
  The referee has thrown it out! No winner, and nothing settled!
  It is a no contest, and they are still swinging at each other!
called_off: |
  I am being told that this match will not go on. We apologise, folks.
new_champion: |
  We have a new champion! The {title} belongs to {team}!
  History is made! Hand the {title} to {team}!
top_spot: |
  Make no mistake: this is {a}'s company now!
  Listen to them! There is nobody hotter than {a}!
turn.face: |
  {a} has seen the light! Listen to them cheer!
  I never thought I would say it, but thank goodness for {a}!
turn.heel: |
  No! Not {a}! These people believed in you!
  {a} has sold out every fan in this building!
betrayal: |
  What has {a} done? {b} never saw it coming!
  {b} trusted {a}, and this is the thanks!
cash_in: |
  That is {a}, with the contract! It is happening right now!
  {a} is cashing in, and {b} has nowhere to go!
forfeit.mask: |
  The mask is off! That is the face of {a}!
  There is no hiding now for {a}.
forfeit.hair: |
  There goes the hair of {a}, all over the canvas!
  Somebody find {a} a hat.
feud_over: |
  And that is the end of it between {a} and {b}. What a war it was.
  {a} and {b} have nothing left to prove to each other.
departed: |
  I have just been handed a note. We have seen the last of {a} in {promotion}.
  {a} is leaving {promotion}. It will not be the same.

# Put in front of a phrase that has to be used a second time in one match.
again: |
  Again!
  Would you believe it?
  Still they go!
  Oh my!
  Look at this!
  Here we go again!
  Goodness me!
  Hang on!
