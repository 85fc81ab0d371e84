# The play-by-play voice, about a wrestler whom a person plays. That person has just said what happened, so these tell
# only how it went down in the building. They name no move but the player's own, and give no motive.

named.full: |
  {m} by {a}! Listen to this place!
  Oh, the {m}! {a} could not have done that better!
  {m}! What a moment for {a}!
  That {m} from {a} has them out of their seats!
  {a} with the {m}, and {b} is in real trouble!
  They will be showing that {m} all week! Take a bow, {a}!
  {m}! {a} is putting on a show!
  The {m}, and it is all {a} right now!
named.partial: |
  {m} from {a}, and this is still anybody's match.
  There's the {m}. {a} had to work for that one.
  {m} by {a}, but {b} is far from finished.
  {a} with the {m}, and the crowd is starting to stir.
  The {m} from {a}. It will take more than that.
  {m}! Nothing is coming easily for {a} tonight.
  {a} gets the {m}, and on they go.
named.botch: |
  Oh, the {m} has not come off for {a}.
  {a} will want that {m} back.
  So much for the {m}. This is a chance for {b}!
  You could hear the groan. The {m} has let {a} down.
  That is not how {a} pictured the {m}.
named.mythic: |
  The {m}! THE {M}! Remember where you were when {a} did that!
  I have never seen the {m} done as {a} just did it!
wrestling.full: |
  Did you see that? {a} has this building on its feet!
  Oh, that is superb from {a}!
  It is all {a} right now, and {b} needs an answer!
  {a} is putting on a show tonight!
  Listen to that noise! Every bit of it is for {a}!
  Show me that again! Wonderful from {a}!
  {b} is in real trouble, and {a} is the reason!
  That is what they paid to see from {a}!
  {a} could not have done that better!
  The front row cannot believe it, and nor can I. {a}!
wrestling.partial: |
  {a} had to work for that one.
  Good from {a}, but {b} is far from finished.
  Nothing between {a} and {b} here. This is anybody's match.
  The crowd is starting to stir for {a}.
  It will take more than that, and {a} has more.
  Nothing is coming easily for {a} tonight.
  On they go. {a} edges that exchange.
  A murmur goes round the building. {a} is getting somewhere.
  {a} and {b} are making each other earn it.
wrestling.botch: |
  Oh dear. That has not come off for {a}.
  {a} will want that one back.
  You could hear the groan. This is a chance for {b}!
  That is not how {a} pictured it.
  A bad moment for {a}, and everybody saw it.
  It has all gone quiet in here. {a} has work to do.
wrestling.mythic: |
  Remember where you were when {a} did that!
  I have called matches all my life, and I have never seen what {a} just did!

cut_a_promo.full: |
  {a} has this crowd hanging on every word!
  Strong words from {a}, and the roof has just lifted an inch!
  That is the best I have ever heard {a} talk. Your move, {b}.
  They will be repeating that in the car park. {a} got through to them!
cut_a_promo.partial: |
  Well, {a} has said it now, and there is no taking it back.
  A mixed reaction for {a}, but nobody is looking at their phone.
  That will have reached {b}. Now {a} has to back it up.
cut_a_promo.botch: |
  That is a very long silence. {a} may want that one back.
  I do not think that this crowd was with {a} there.
  They are chanting over {a}, and it is about the hot dogs.
work_the_audience.full: |
  The noise for {a} is unbelievable!
  {a} is conducting this crowd like an orchestra!
  Every soul in here has an opinion about {a}!
work_the_audience.partial: |
  {a} plays to the crowd, and the front rows bite.
  It is a small noise for {a}, but it is growing.
  About half the building obliges {a}.
work_the_audience.botch: |
  {a} plays to the crowd, and one man coughs.
  Nothing. This is a hard room tonight, as {a} is finding.
cheap_heat.face: |
  They love hearing that from {a}!
  It works every time, and it has just worked for {a}.
cheap_heat.heel: |
  The boos are raining down on {a}.
  Here come the paper cups. {a} has earned every one.
break_kayfabe: |
  Well. That is not on my sheet, {a}.
  I have a producer screaming in my ear about {a}.
  My headset has gone very quiet. That was real, from {a}.
run_in: |
  Wait a minute! That's {a}! {a} is not in this match!
  What is {a} doing out here? The referee has lost all control!
interrupt: |
  {a} cuts {b} off!
  Wait, here comes {a}! The tide has turned!
  Just like that it is a different match, and it belongs to {a}!
  Out of nowhere, {a} takes over!
  There is life in {a} yet!
  Now it is {b} who is in trouble. {a} is back in this!
control: |
  Back comes {a}.
  It is {a} calling the tune now.
  {b} has let {a} back into this.
  And the door opens for {a}.
  {b} could not keep that up for ever. It is over to {a}.
  Now we will see what {a} has left.
  The front rows are up. {a} has the upper hand.
  Now it is {a} on the attack.
  The pendulum swings toward {a}.
  {a} finds an opening. What can {he} do with it?
  Here comes {a}, and the crowd can feel it.
  Over to {a}, and {b} had better be ready.
babyface: |
  That is why these people believe in {a}!
  Look at the heart of {a}!
heel: |
  Oh, come on! {a} has no shame at all!
  Referee, did you not see what {a} just did?
hot_tag.full: |
  {a} gets the tag, and the place explodes!
hot_tag.partial: |
  Was that a tag? The referee says {a} got it!
hot_tag.botch: |
  No tag for {a}! This crowd is beside itself!
tag_turn: |
  No! Not like this, {a}! That is your own partner!
champions_advantage: |
  The champion is having none of it! {a} is not losing that belt tonight!

# Any other move.
other: |
  That is vintage {a}!
  Nobody does that but {a}.
  {b} did not care for that one bit. {a} will not mind.
  The crowd knows what that means from {a}.
other.full: |
  {a} has never done it better!
  What a response for {a}!
  {b} has no answer to that from {a}!
  You will not see that from anybody but {a}!
other.partial: |
  {a} just about gets away with it.
  That worked for {a}, and I wonder what it cost.
  Not everything that {a} hoped for, but it counts.
other.botch: |
  It has all gone wrong for {a}!
  Not tonight. {a} has come unstuck.
  {a} will be hearing about that one.
other.mythic: |
  Stop the clocks! {a} has just become a legend!
  They will tell their grandchildren that they saw {a} tonight!
  I have no words. {a} has left me with no words, and I am paid by the word!

finisher.full: |
  {f}! {f}! {a} got all of it!
  Here it comes from {a}... {f}!
  There it is! {f}, from {a}! Good night, {b}!
finisher.partial: |
  {f}! {a} had just enough left!
  It was a struggle for {a}, but there it is: {f}!
finisher.hold: |
  {f}! {a} has it, and {b} has a choice to make!
  Nobody gets out of {f}, and {b} knows it!
finisher.botch: |
  {f}... sort of! {a} will not want to watch that one back.
  That was meant to be {f}. It has not gone to plan for {a}.

bell: |
  That is the bell. No more talking.
  The referee has a last word with both corners, and we are off.
  There's the bell, and we are under way!
  The referee calls for the bell. Here we go!
  Ding, ding! The first word goes to {a}.
injury: |
  The referee is asking {a} a question, and does not like the answer.
  The doctor has put down a sandwich, and is watching {a}.
  Hold on. {a} is hurt, and the referee is concerned.
  I do not like the look of that for {a}. I do not like it at all.
tag: |
  Tag made, and in comes {a}.
  {a} is the legal one now.
  Out goes {b}, and in comes {a}.
  Over to {a}, who is fresh and looks it.
eliminated: |
  {a} is gone! {b} did it!
  That is the end for {a}, and the field gets smaller!
  {a} is out of here!
threat.kick_out: |
  {a} has the cover! One! Two!...
  This could be it for {b}! One! Two!...
threat.false_finish: |
  That has to be all! One! Two!...
  {a} has {b} beaten, surely!
threat.stay_in: |
  {b} is going! {a} very nearly has {b_him} out!
  {b} is in terrible danger here, thanks to {a}!
threat.bad_shit: |
  No. No! {a} has {b} an inch from the Bad Shit!
  Not the Bad Shit, {a}! I cannot look!
escape.kick_out: |
  No! {a} is still in this!
  Two and nine tenths! Where did {a} find that?
escape.false_finish: |
  {a} SURVIVES! Nobody has ever survived that!
  It is not over! {a} will not stay down!
escape.stay_in: |
  {a} is still alive in this match!
  Not yet! {a} is going nowhere!
escape.bad_shit: |
  {a} escapes with a whisker to spare!
  That was nearly a trip to the hospital for {a}!
turn.face: |
  Listen to them cheer! Is this a new {a}?
  I never thought I would say it, but thank goodness for {a}!
turn.heel: |
  No! Not {a}! These people believed in you!
  Listen to the boos. They will not forgive {a} for this.
