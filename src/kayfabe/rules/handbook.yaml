# The game's terms, with explanations of our own. handbook.py gives the shapes.
families:
  flying:
    name: High flying
    text: Speed, height and a rough landing.
    gimmicks: [high_flyer, golden_boy, wasted]
    stats: [work, heat]
    manoeuvres:
      - {name: Frog splash, text: "Leap off the top rope, tuck and stretch in mid-air, and land belly first across them."}
      - {name: Missile dropkick, text: Jump from the top rope and hit them in the chest with both feet.}
      - {name: Hurricanrana, text: "Hook your legs round their neck, swing down and flip them head over heels."}
      - {name: Enzuigiri, text: Hop up and whip one foot into the back of their head.}
      - {name: Elbow drop, text: "Jump and fall on them, point of the elbow first, as they lie on the mat."}
      - {name: Moonsault, text: Backflip off the ropes and land across their chest.}
      - {name: Crossbody, text: "Throw yourself at them sideways, so that you both crash down with you on top."}
      - {name: Suicide dive, text: Run and dive head first between the ropes at someone on the floor outside.}
  power:
    name: Power
    text: Pick them up and put them down hard.
    gimmicks: [monster, anti_hero, veteran]
    stats: [work, power]
    manoeuvres:
      - {name: Powerbomb, text: "Hoist them to sit on your shoulders, facing you, then hurl them down on their back."}
      - {name: Powerslam, text: "Scoop them across your chest, turn, and fall with them underneath."}
      - {name: Side slam, text: Lift them flat against your hip and drop them on their back.}
      - {name: Muscle buster, text: "Carry them folded upside down on your shoulder, then fall backward."}
      - {name: Northern lights bomb, text: "Scoop them upside down and drop, driving their shoulders into the mat."}
      - {name: Suplex, text: "Lift them over your head and topple backward, so that they land flat behind you."}
      - {name: Chokeslam, text: Raise them by the throat with one hand and throw them down.}
      - {name: Lariat, text: "Charge, and swing your outstretched arm across their chest."}
  submissions:
    name: Submissions
    text: Bend something until they give up or reach the ropes.
    gimmicks: [technician, veteran, jobber]
    stats: [work, look]
    manoeuvres:
      - {name: Armbar, text: Trap one arm between your legs and lean back to straighten it too far.}
      - {name: Boston crab, text: "With them face down, tuck their legs under your arms and sit back."}
      - {name: Camel clutch, text: "Sit on their back, cup their chin and pull up."}
      - {name: Figure-four leglock, text: "Cross their legs into the shape of a 4, thread yours through and lie back."}
      - {name: Crossface chickenwing, text: "From behind, fold one arm up their back and pull your forearm across their face."}
      - {name: Sleeper hold, text: Wrap an arm round their neck from behind until they slowly sag.}
      - {name: Ankle lock, text: Catch one foot and twist it while they crawl for the ropes.}
      - {name: Surfboard, text: "Hook their legs, grab their wrists and roll back to hold them arched above you."}
  crowdpleasers:
    name: Crowd-pleasers
    text: Sudden, loud and made for the replay.
    gimmicks: [hardcore, anti_hero, golden_boy]
    stats: [look, heat]
    manoeuvres:
      - {name: DDT, text: "Tuck their head under your arm and fall backward, planting it on the mat."}
      - {name: Superkick, text: Step in sideways and snap the sole of your boot up under their chin.}
      - {name: Piledriver, text: "Hold them upside down with their head between your knees, and sit down."}
      - {name: Chair shot, text: Fold a steel chair and swing it across their back.}
      - {name: Spear, text: Sprint across the ring and tackle them through the middle.}
      - {name: Cutter, text: "Grab their head over your shoulder and drop flat, taking them down face first."}
      - {name: Knife-edge chop, text: "Slap their chest with the back edge of your hand, as loudly as you can."}
      - {name: Table spot, text: Lay them on a folding table and send them through it.}

agendas:
  - {name: "Test them, then cheer them", text: "Give every belt a contender and every friendship a strain. When a wrestler comes through, make it huge."}
  - {name: Own every surprise, text: "The players will wreck your card. Fold what they did into the story, as if you had meant it from the start."}
  - {name: Play to the people at home, text: "Picture someone watching on television. If they would be lost or bored, put on the scene that mends it."}

principles:
  - {name: Root for them, text: You make trouble for these wrestlers because you want to see them shine.}
  - {name: Voice the crowd, text: "After anything big, say what the building sounds like, and why."}
  - {name: Paint the characters, text: "Give each one a look, a sound and a detail that sticks."}
  - {name: Go bigger, text: "No slam is merely hard, and no grudge is merely personal."}
  - {name: Let the seams show, text: "It is all staged, and it could come apart at any moment."}
  - {name: Hide the machinery, text: "Tell them what happens, and keep the name of your move to yourself."}
  - {name: Give the line to an NPW, text: "An interviewer, a rival or the boss can say it better than a narrator."}
  - {name: Let real life leak in, text: A contract dispute or a bad knee can be the reason for tonight's twist.}
  - {name: Let the story leak out, text: A scripted insult can end a real friendship.}
  - {name: Remember who is out of shot, text: Ask yourself what the others are up to while this scene plays.}
  - {name: Choose the hotter option, text: "Between two finishes, take the one that leaves more to fight about."}

reasons_to_end:
  - {name: It has peaked, text: "The match has told its story, and one more exchange would be one too many."}
  - {name: The tank is empty, text: Nobody in it has any Momentum left.}
  - {name: Someone asks, text: A player goes for the cover ahead of time.}

what_if:
  - {name: The table goes quiet and waits for me, text: "Make a Soft Move. Tie it to the current story if you can. If you can't, hit somebody's music and send out a challenger."}
  - {name: A botch has no result written down, text: Make a Hard Move. The best ones land backstage and threaten a career.}
  - {name: A wrestler is hurt, text: "Their Gimmick's injured rule now applies. With every box full they cannot wrestle, but can still talk, scheme and appear."}
  - {name: A wrestler earns an Advance, text: They can use it now or bank it. The show need not wait.}
  - {name: A player has had nothing to do for ages, text: "Hand them the mic, point out that they can make a Run-In, or cast them as guest referee or interviewer."}
  - {name: I seem to be doing all the talking, text: "Between segments, ask who wants a camera. The first match often feels stiff, and players start grabbing scenes soon after it."}
  - {name: No move fits what they are doing, text: "Try their Role's move first. Otherwise just play it out, or make up a Custom Move."}

on_deck:
  challenger: {name: New challenger, text: "Who steps up to them next, and why now?"}
  betrayal: {name: Betrayal, text: "Which friend is about to turn, and for what price?"}
  responsibility: {name: New responsibility, text: "What job does the office hand them?"}
  protege: {name: Valet or protégé, text: "Who is put in their care?"}
  stable: {name: Joining a stable, text: "Which faction wants them, or is stuck with them?"}
  relationship: {name: A private life goes public, text: "Which real bond is about to reach the screen?"}
  confrontation: {name: Locker-room showdown, text: "Who corners them once the cameras are off?"}
  rumour: {name: Rumour, text: "What is being whispered, and is it true?"}
  other: {name: Something else, text: "What else would you love to see them face?"}

segments:
  match:
    name: Match
    text: Two or more sides, a bell and a finish that only Creative knows.
    styles: [Singles, Tag team, Handicap, Triple threat, Four-way, Battle royal, Stipulation]
  interview:
    name: Interview
    text: Someone holds a microphone and asks the awkward question.
    styles: [In the ring, Backstage, Talk show, Recorded earlier, Caught off guard]
  vignette:
    name: Vignette
    text: A short scene that shows who someone is, or what they are planning.
    styles: [Hype video, Parking lot, Backstage, In the ring, Recorded earlier, Hidden camera]
  action:
    name: Other action
    text: Anything else that the cameras catch.
    styles: [Ambush backstage, Training montage, Private word, Contract signing]

tags:
  - {name: Broadcast Deal, text: Anyone with an aerial can watch.}
  - {name: Cable Deal, text: "A channel pays for the show, and has opinions."}
  - {name: Devoted Following, text: The same faces fill the front rows every week.}
  - {name: Elite Production Staff, text: The cameras never miss a thing.}
  - {name: High-Concept, text: One big idea shapes the whole show.}
  - {name: Home Arena, text: You have a building to call your own.}
  - {name: Inclusive, text: "Everyone is welcome, in the ring and in the seats."}
  - {name: International Reach, text: Fans stay up late for it overseas.}
  - {name: Kid-Friendly, text: "No blood, no swearing, lots of foam fingers."}
  - {name: Large War Chest, text: Money is not the problem.}
  - {name: Mainstream Appeal, text: People who dislike wrestling know your stars.}
  - {name: Motivated Roster, text: They all come early and stay late.}
  - {name: National Reach, text: Known from coast to coast.}
  - {name: Regional Reach, text: The biggest thing for three hundred miles.}
  - {name: Strongly Kayfabe, text: Rivals never share a car.}
  - {name: Theatrical, text: "Sets, costumes and a taste for spectacle."}
  - {name: Touring Shows, text: A different town every week.}
  - {name: Traditional, text: "Clean holds, old belts and long memories."}
  - {name: Trustworthy Management, text: The cheques clear and promises are kept.}
  - {name: Well-Connected, text: The boss always knows someone.}

troubles:
  - {name: Bad Sponsorship Deal, text: The product is awful and must be mentioned hourly.}
  - {name: Behind the Times, text: What worked twenty years ago is still the plan.}
  - {name: Blacklisted, text: Working here closes other doors.}
  - {name: Bloated Roster, text: "Forty wrestlers, and room for twelve."}
  - {name: Convoluted Lore, text: New viewers need a diagram.}
  - {name: Disgruntled Talent, text: The locker room is close to mutiny.}
  - {name: Fractured Creative Committee, text: Three writers want three different champions.}
  - {name: Green Roster, text: Plenty of heart and very little practice.}
  - {name: Hostile Silent Partner, text: A part-owner would like to see it fail.}
  - {name: In Debt, text: Tonight's gate is already spoken for.}
  - {name: Inmates Running the Asylum, text: The stars do as they please.}
  - {name: Niche Fanbase, text: "They love it, all ninety of them."}
  - {name: No Merch, text: There is not so much as a T-shirt.}
  - {name: Outlaw Federation, text: You run shows on somebody else's turf.}
  - {name: Overreaching, text: The arena is three sizes too big.}
  - {name: Pointlessly Bureaucratic, text: A chair shot needs two signatures.}
  - {name: Poor Maintenance, text: Stay off the top rope on the left.}
  - {name: Strong Competition, text: A better-funded show airs the same night.}
  - {name: Tax Write-off, text: The owner needs it to lose money.}
  - {name: Theatrical Pretensions, text: Somebody thinks that this is opera.}
  - {name: Umbrella Federation, text: "Several unrelated outfits share one banner, badly."}
  - {name: Unlicensed, text: The athletic commission must never hear of it.}

stroke:
  - {need: 1, name: Minor, text: A small favour that costs nobody much.}
  - {need: 2, name: Significant, text: Somebody will have to be talked round.}
  - {need: 3, name: Upsets serious plans, text: The office had other ideas.}
  - {need: 4, name: Dire, text: A career or the company hangs on it.}
stroke_harm: It takes 1 more when someone could really get hurt.

first_night:
  gimmicks:
    name: Choose Gimmicks
    creative: Everyone builds a wrestler at once, each from a different Gimmick. Steer newcomers to the beginner ones, and aim for about as many faces as heels.
    players: Take whichever Gimmick makes you grin. Name your wrestler, raise one stat, pick a move, and decide whether the crowd cheers or boos you.
  introductions:
    name: Meet the roster
    creative: Call on each player in turn. Ask what they wear, how they come to the ring and who buys their shirt.
    players: When it is your turn, be your own ring announcer. Tell us what we see and hear as you come through the curtain.
  heat:
    name: Build Heat
    creative: Each player reads out as many questions as there are other players. Dig into the answers, because they are tonight's feuds. Afterwards faces and heels gain 1 Heat toward each other.
    players: Read out a question and see who claims it. You gain 1 Heat toward them. When someone else asks, speak up if it sounds like you.
  last_week:
    name: Last week
    creative: Ask each player for one clip from the previous show, and listen for unfinished business.
    players: What did the viewers last see you do? Give us ten seconds of it, be it a win, a speech or a beating.
  booking:
    name: Book the show
    creative: Send everyone for snacks and build the card from the strongest Heat. Lead into each match with an interview and follow it with fallout. If you cannot choose a winner, pick the heel, so that the face has someone to chase.
    players: Creative is deciding the matches, and who wins them, in secret. Read your moves and think of your first line.

glossary:
  advance: {name: Advance, text: "A reward that you can save, or spend on a better stat, a new move and more. Titles, finished feuds and hitting 4 or 0 Audience earn one."}
  announcer: {name: Announcer, text: The player on commentary for a match that they are not in.}
  audience: {name: Audience, text: "How much the fans care about you, from 0 to 4. End an Episode at 0 and you are fired."}
  base: {name: Base Audience, text: "Where your Audience starts, and where it returns when the promotion grows."}
  booking: {name: Booking, text: "Creative's secret plan for who wins, and how."}
  botch: {name: Botch, text: A total of 6 or less. Something goes wrong.}
  control: {name: Control, text: Whose turn it is to tell the match. Most moves in the ring need it.}
  creative: {name: Creative, text: "The game master, who books the show and plays everyone else."}
  episode: {name: Episode, text: "One night's show, and one session of play."}
  face: {name: Face, text: A hero whom the crowd cheers. Short for babyface.}
  fall: {name: Fall, text: "One pin, submission or other decision. Most matches need only one."}
  feud: {name: Feud, text: A running rivalry that matches and promos are built around.}
  finisher: {name: Finisher, text: "Your signature move, rolled when it is time for you to win."}
  full: {name: Full hit, text: A total of 10 or more. It goes just as you hoped.}
  gimmick: {name: Gimmick, text: "The kind of character that you play, with its own stats and moves."}
  hard_move: {name: Hard Move, text: "A real setback that Creative deals out, usually after a botch."}
  heat: {name: Heat, text: "How much people want to see you with one other wrestler, friend or foe, from 0 to 4. Finish a match against someone at 4 and you gain 1 Audience."}
  heel: {name: Heel, text: A villain whom the crowd loves to boo.}
  injury: {name: Injury, text: "Real harm. The first brings in your Gimmick's injured rule, and a full track keeps you out of matches."}
  interrupt: {name: Interrupt, text: "Paying 1 Momentum to take control, kick out or stay in."}
  kayfabe: {name: Kayfabe, text: The shared pretence that all of it is real.}
  look: {name: Look, text: The stat for star quality and a way with a microphone.}
  momentum: {name: Momentum, text: "What you spend to get your way. Each point adds 1 to a roll after you have seen the dice, and some moves cost it."}
  mythic: {name: Mythic Moment, text: "On some basic moves, reaching 12 before any help lets you spend all your Momentum on a result that makes history."}
  npw: {name: NPW, text: "A non-player wrestler. Creative plays them, and they never roll."}
  over: {name: Over, text: Wildly popular. Start an Episode at 4 Audience and you make the move of that name.}
  override: {name: Override, text: A result that replaces the booked finish. The latest one stands.}
  partial: {name: Partial hit, text: "A total of 7 to 9. It works, with less to show or a price to pay."}
  power: {name: Power, text: The stat for size and muscle.}
  promo: {name: Promo, text: A speech to the crowd or the camera.}
  put_over: {name: Put Over, text: "The Announcer talks up your roll, lifting a botch to a partial hit or a partial to a full. Once per wrestler in each match."}
  real: {name: Real, text: The stat for mixing the truth into the show and getting away with it.}
  role: {name: Role, text: Whether you are a hero or a villain. Each Role has a move of its own.}
  soft_move: {name: Soft Move, text: A nudge from Creative that sets up trouble and asks what you do.}
  stipulation: {name: Stipulation, text: A special rule for one match.}
  stroke: {name: Stroke, text: "Your pull backstage. It equals your Audience, and every 2 Momentum adds 1 for a scene."}
  top_spot: {name: Top Spot, text: Being at 4 Audience. Reaching it knocks whoever was there down to 3.}
  turn: {name: Turn, text: "Changing sides, from face to heel or back."}
  work: {name: Work, text: The stat for skill between the ropes.}

edition_glossaries:
  second:
    advance: {name: Advance, text: "A reward that you can save, or spend on a new move and more. A Want, your Gimmick's trigger, the Top Spot and hitting 0 Audience earn one."}
    over: {name: Over, text: Wildly popular. Start an Episode in the Top Spot and you make the move of that name.}
    power: {name: Body, text: "The stat for size, muscle and athleticism."}
    top_spot: {name: Top Spot, text: The one place above 4 Audience. Taking it sends whoever was there back to their base Audience.}
    want: {name: Want, text: What your wrestler is chasing just now. Meeting it in a match earns an Advance.}

npws:
  - {name: Brick Mortenson, finisher: The Load-Bearing Wall}
  - {name: Velvet Viper Voss, finisher: Antivenom}
  - {name: El Alacrán de Jade, finisher: Aguijón Verde}
  - {name: Kaminari Jo, finisher: Thunder Gate}
  - {name: The Night Auditor, finisher: Final Balance}
  - {name: Mabel Mayhem, finisher: Sunday Punch}
  - {name: Trawler Tierney, finisher: Dry Dock}
  - {name: Baron von Frost, finisher: The Cold Shoulder}
  - {name: La Viuda de Plata, finisher: El Velorio}
  - {name: Kitsunebi, finisher: Foxfire Kick}
  - {name: Cowpoke Clem Dally, finisher: The Last Roundup}
  - {name: Doctor Novocaine, finisher: Open Wide}
  - {name: Trixie Turbine, finisher: Spin Cycle}
  - {name: Big Sal Ravioli, finisher: The Second Helping}
  - {name: Sombra de Obsidiana, finisher: Espejo Negro}
  - {name: Yuki Fubuki, finisher: Whiteout}
  - {name: The Lighthouse Keeper, finisher: Rocks Below}
  - {name: Duke Dynamo Dupree, finisher: Power Surge}
  - {name: Sister Calamity, finisher: Vow of Silence}
  - {name: Lumberjill Larsen, finisher: Timber}
  - {name: Capitán Neblina, finisher: Visibilidad Cero}
  - {name: Onibi Mask, finisher: Lantern Drop}
  - {name: Chet Chrome, finisher: The Hood Ornament}
  - {name: Marguerite Guillotine, finisher: Short Back and Sides}
  - {name: The Substitute, finisher: Detention}
  - {name: Boxcar Benny Roach, finisher: End of the Line}
  - {name: Reina Tormenta, finisher: Ojo del Huracán}
  - {name: Daigo Tetsubin, finisher: Boiling Point}
  - {name: Polly Voltage, finisher: Short Circuit}
  - {name: Sir Reginald Thrash, finisher: High Tea}
  - {name: The Beekeeper, finisher: Colony Collapse}
  - {name: Gator Gaines, finisher: The Bayou Roll}
  - {name: Jaguar Eléctrico, finisher: Zarpazo}
  - {name: Momoko Meteor, finisher: Peach Crater}
  - {name: Union Jackie Stubbs, finisher: The Picket Line}
  - {name: Deacon Dread Pell, finisher: Collection Plate}
  - {name: Nitro Nell Navarro, finisher: Quarter Mile}
  - {name: The Human Forklift, finisher: Pallet Drop}
  - {name: Niño Relámpago Jr., finisher: Trueno Tardío}
  - {name: Kaiju Kobe Maru, finisher: Harbour Wave}
  - {name: Slick Vic Lacquer, finisher: Second Coat}
  - {name: Hazel Hex, finisher: Seven Years' Bad Luck}
  - {name: Farmhand Floyd, finisher: Crop Rotation}
  - {name: The Understudy, finisher: Break a Leg}
  - {name: Doña Pólvora, finisher: Mecha Corta}
  - {name: Shin Karasuma, finisher: Crow's Descent}
  - {name: Caribou Malarkey, finisher: The Antler Toss}
  - {name: Countess Nocturna, finisher: Last Dance}
  - {name: Parking Warden Pruett, finisher: The Clamp}
  - {name: Ace Aurelio, finisher: Royal Flush Driver}
  - {name: El Espantapájaros Gris, finisher: La Cosecha}
  - {name: Rin Hanabi, finisher: Grand Finale}
  - {name: Bulldozer Babs, finisher: Planning Permission}
  - {name: The Mime, finisher: Invisible Box}
  - {name: Surfer Stu Riptide, finisher: The Undertow}
  - {name: Ivy Ironside, finisher: Broadside}
  - {name: Padre Penumbra, finisher: Último Rezo}
  - {name: Genji Ikazuchi, finisher: Drum of Heaven}
  - {name: Coach Kowalczyk, finisher: Twenty Laps}
  - {name: Madame Mercury, finisher: Fever Pitch}

promotions:
  - Rust Belt Grappling Union
  - Thunderdrome Tuesday
  - Lucha del Fin del Mundo
  - Neon Harbour Pro
  - Bingo Hall Brawlers
  - Iron Lantern Wrestling
  - Tri-County Turnbuckle
  - Midnight Armoury Wrestling
  - Arena Volcán Dormido
  - Kaminari Gate Pro
  - Last Chance Championship Wrestling
  - Boardwalk Bodyslam League
