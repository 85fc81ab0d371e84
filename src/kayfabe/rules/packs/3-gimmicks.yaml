# Kayfabe's own Gimmicks. They share the book's ten archetypes, and none of its text or moves.
# To keep them level, each can earn Audience in two ways: a full hit on its finisher, and one move a night.
id: gimmicks
name: House Gimmicks
format: 1

gimmicks:
  anti_hero:
    name: The Anti-Hero
    text: You answer to nobody. Every loss they book for you is one more reason to wreck their plans.
    stats: {look: 0, power: 0, real: 1, work: -2}
    base: 1
    injury_boxes: 3
    injured: running_on_spite
    finisher: last_word
    moves: [keeping_score, tear_up_the_script]
    optional: [no_filter, nobodys_friend, hijack_the_show]
    choose: 1
    questions:
      - Who reports everything I say to the office?
      - Who got the push that I was promised?
      - Who is the one person here that I would take a chair shot for?
      - Who did I leave alone in the ring against three opponents?
      - Who keeps trying to make a team player of me?
      - Who sells a watered-down copy of my attitude?
      - Who paid my last fine, and has not said why?
    home_towns: [The end of the bus line, "Butte, Montana", "Ciudad Juárez, Mexico", "Glasgow, Scotland", None of your business]
    entrances:
      - Through the crowd, finishing somebody else's drink
      - One chord of feedback, and you are already in the ring
      - On a motorbike that security told you to leave outside
      - Late, halfway through your opponent's music
      - In last night's clothes, tearing up a letter from the office
    names: [Dutch Calloway, Roxy Vandal, Cal Grudge, La Forajida, Wes Contraband, Jo Blacktop,
      Ronin Kurosaki, Mick Tarmac, Sloane Picket, El Desacato, Harlan Spite, Nadia Nails]
    finisher_names: [Two Weeks' Notice, Breach of Contract, The Walkout, Última Palabra,
      Exit Interview, Burnt Bridge, Gekokujo, No Comment]

  golden_boy:
    name: The Golden Boy
    text: The office has bet the company on you. Doors open, the locker room seethes, and you had better keep winning.
    stats: {look: 1, power: 0, real: -2, work: 0}
    base: 2
    injury_boxes: 3
    injured: tarnished
    finisher: picture_perfect
    moves: [word_upstairs, face_of_the_company]
    optional: [protected_asset, full_pyro, born_for_gold]
    choose: 1
    questions:
      - Who was the future of this company until I arrived?
      - Who trained me, and never gets the credit?
      - Who was ordered to lose to me in their home town?
      - Who knows how I really got this contract?
      - Who do I secretly wish I could wrestle like?
      - Who carries my bags and laughs at my jokes?
      - Who has sworn to find out whether I can take a punch?
    home_towns: ["Newport Beach, California", The cover of every magazine, "Polanco, Mexico City", Monaco, Three generations of champions]
    entrances:
      - Under a waterfall of golden sparks
      - From a white limousine, with the boss holding the door
      - Signing autographs the whole way down the ramp
      - After a three-minute film about your own childhood
      - Behind a marching band in your colours
    names: [Chase Laurel, Preston Gild, Aurora Vale, El Heredero de Oro, Bryce Pennant, Goldie Fairbanks,
      Hikaru Kinboshi, Whit Kensington III, Summer Valiant, Príncipe Quilate, Tripp Marquee, Celeste Crown]
    finisher_names: [Birthright, The Signing Bonus, Silver Spoon, Toque de Midas,
      Cover Story, Ticker Tape, Kinboshi Driver, Foregone Conclusion]

  hardcore:
    name: The Hardcore
    text: Chairs, tables, thumbtacks. You can take more punishment than anyone, and it only makes you stronger.
    beginner: true
    stats: {look: -1, power: 0, real: 1, work: -1}
    base: 1
    injury_boxes: 5
    injured: scar_tissue
    finisher: scrapyard_special
    moves: [pain_is_fuel, somebody_stop_this]
    optional: [under_the_ring, my_kind_of_match, tape_and_staples]
    choose: 1
    questions:
      - Who gave me my favourite scar?
      - Who says that what I do is not wrestling?
      - Who drives me to the hospital afterwards?
      - Who did I hurt much worse than we had agreed?
      - Who has a taste for this that they will not admit?
      - Who backed out when they saw the barbed wire?
      - Who promised my family that they would make me stop?
    home_towns: [The county scrapyard, "Youngstown, Ohio", "Kawasaki, Japan", "Tultitlán, Mexico", "Ward 9, bed 4"]
    entrances:
      - Pushing a shopping cart full of bad ideas
      - Collecting whatever weapons the front row has brought
      - Dragging a chain, to the sound of an angle grinder
      - Still wearing the hospital bracelet
      - Denting a trash can on your own head, in time with the music
    names: [Rusty Tetanus, Barb Galvan, Stitches Malloy, El Chatarrero, Gravel Gurney, Tess Splinter,
      Goro Kugi, Dumpster Doyle, La Cicatriz, Buck Shrapnel, Mags Mangle, Sawtooth Sully]
    finisher_names: [The Tetanus Shot, Flat Pack, Blood Drive, Vidrio Roto,
      The Deductible, Curbside Pickup, Kugi Bomb, Some Assembly Required]

  high_flyer:
    name: The High Flyer
    text: Every clean hit takes you higher. The only question is when to jump.
    beginner: true
    stats: {look: 0, power: -2, real: 0, work: 1}
    base: 1
    injury_boxes: 3
    injured: clipped_wings
    finisher: final_descent
    moves: [higher_and_higher, the_big_dive]
    optional: [land_on_your_feet, from_the_rafters, giant_killer]
    choose: 1
    questions:
      - Who do I trust to catch me every time?
      - Who stepped aside and let me hit the floor?
      - Who says I am too small for the main event?
      - Who keeps daring me to go one rung higher?
      - Who stole the dive that I invented?
      - Who shared a van with me through two years of tiny shows?
      - Who cannot bear to watch my matches?
    home_towns: ["Guadalajara, Mexico", Thirty thousand feet, "Sendai, Japan", A travelling circus, "Kitty Hawk, North Carolina"]
    entrances:
      - A flat sprint and a somersault over the top rope
      - Down a wire from the upper deck
      - Along the barricade like a tightrope, slapping hands
      - In a feathered cape that you give to a child in the front row
      - The lights come up and you are perched on the ring post
    names: [Colibrí Azul, Jet Larkin, Tsubame Kid, Skye Kestrel, Cometa Fugaz, Zip Callahan,
      Wren Vertigo, Hayate Sora, Ollie Updraft, Golondrina, Dash Meridian, Pip Parallax]
    finisher_names: [Re-entry, Lluvia de Estrellas, The Red-Eye, Tsubame Spiral,
      Cabin Pressure, Halley's Elbow, Caída Libre, Unscheduled Landing]

  jobber:
    name: The Jobber
    text: You lose for a living and will never be fired. Every defeat brings the night of your life a little closer.
    stats: {look: -1, power: -1, real: 0, work: 1}
    base: 1
    injury_boxes: 4
    injured: cannot_afford_a_night_off
    finisher: out_of_the_blue
    moves: [paying_dues, every_dog_has_its_day]
    optional: [sell_it_to_the_back_row, knows_everybody, already_in_the_ring]
    choose: 1
    questions:
      - Who has beaten me eleven times and still gets my name wrong?
      - Who started on the same day as I did?
      - Who owes their whole reputation to how I fell for them?
      - Who did I once pin, on a night with no cameras?
      - Who keeps telling the office to give me a chance?
      - Who takes liberties because I never complain?
      - Who found out about my day job?
    home_towns: [Right here in town, "Dayton, Ohio", "Slough, England", Just off the interstate, The announcer forgot to ask]
    entrances:
      - During the commercial break
      - To the wrong music, waving anyway
      - In a satin jacket that your mother embroidered
      - Straight from helping to put up the ring
      - To one very loud fan with one very large sign
    names: [Gary Plimsoll, Dependable Deb Dunphy, Norm Tuttle, El Suplente, Kip Dunnage, Patty Wendell,
      Taro Heibon, Lucky Len Lumley, Masked Assailant No. 2, Chuy Casi, Dot Pruitt, Walt Middling]
    finisher_names: [The Fluke, Clerical Error, Participation Trophy, El Milagrito,
      Blue Moon Backslide, Overtime, Masaka Cradle, The Stopped Clock]

  manager:
    name: The Manager
    text: Let others take the bumps. You sign a client, work the ringside and collect when they win.
    stats: {look: 1, power: -2, real: 1, work: -1}
    base: 1
    injury_boxes: 2
    injured: neck_brace
    finisher: loaded_briefcase
    moves: [sign_here, ringside_business]
    optional: [mouthpiece, fine_print, human_shield]
    choose: 1
    questions:
      - Who would be champion by now if they had listened to me?
      - Who fired me live on air?
      - Who has never read the contract that they signed?
      - Who wants five minutes alone with me in a cage?
      - Who am I quietly courting behind my client's back?
      - Who knows where the money went?
      - Who do I look after for no fee at all?
    home_towns: [A post office box in Delaware, "Las Vegas, Nevada", "Ginza, Tokyo", The Cayman Islands, "Monterrey, Mexico"]
    entrances:
      - Two steps ahead of your client, shouting into two phones
      - Handing business cards to the front row
      - In a fur coat, whatever the weather
      - Reading your client's achievements from a very long scroll
      - At the wheel of a golf cart with your own face on it
    names: [Monty Escrow, Vivian Clause, Licenciado Mordida, Colonel Percy Retainer, Dolores Dividend, Shacho Kaneda,
      Sid Residual, Madame Proviso, Doña Fortuna, Barnaby Fleece, Judge Lottie Lien, Fast Artie Margin]
    finisher_names: [The Hidden Fee, Severance Package, Letra Pequeña, Cease and Desist,
      The Golden Parachute, Hanko Stamp, Closing Costs, Paper Cut]

  monster:
    name: The Monster
    text: You are the biggest thing in the building. Their best shots bounce off, and yours leave a crater.
    beginner: true
    stats: {look: 0, power: 2, real: -1, work: -2}
    base: 1
    injury_boxes: 4
    injured: wounded_animal
    finisher: extinction_event
    moves: [is_that_all, demolition]
    optional: [few_words, trail_of_bodies, smell_blood]
    choose: 1
    questions:
      - Who is the only one to have knocked me off my feet?
      - Who changes in the car park to avoid me?
      - Who can calm me down with a word?
      - Who lost a tag partner because of me?
      - Who thinks that they can point me at their enemies?
      - Who has seen how gentle I am off camera?
      - Who is not afraid of me yet?
    home_towns: [Beneath the permafrost, A town that is no longer on the map, The slopes of Popocatépetl, The Japan Trench, "Cell block D"]
    entrances:
      - In chains, led by six nervous handlers
      - The lights fail one by one as you pass under them
      - Through the set, beside a perfectly good doorway
      - Slowly, to one drum, stepping over the top rope
      - Out of a crate that has been at ringside all night
    names: [Gristle, The Permafrost Giant, Big Agnes Anvil, El Derrumbe, Daidara, Tor Slagheap,
      Mother Mammoth, Ossuary, La Montaña Negra, Gashadokuro, Hob Kilnworth, The Tenant]
    finisher_names: [The Sinkhole, Landfill, Terremoto Final, Structural Failure,
      Yamakuzure, The Wood Chipper, Tar Pit, The Long Winter]

  technician:
    name: The Technician
    text: You take them apart one joint at a time. Build leverage, then spend it or save it for a classic.
    beginner: true
    stats: {look: -1, power: -1, real: -1, work: 2}
    base: 1
    injury_boxes: 3
    injured: wrestling_around_it
    finisher: inescapable_hold
    moves: [pick_a_limb, wrestling_clinic]
    optional: [counter_for_everything, studied_the_tape, let_the_work_talk]
    choose: 1
    questions:
      - Who went sixty minutes with me to a draw?
      - Who is famous without knowing one proper hold?
      - Who escaped the hold that nobody escapes?
      - Who survived the same brutal dojo as I did?
      - Who says I am a cure for insomnia?
      - Who comes to me for lessons in secret?
      - Who refused to tap, and has never been the same?
    home_towns: ["Wigan, England", "Stillwater, Oklahoma", A dojo outside Yokohama, "Puebla, Mexico", "Plovdiv, Bulgaria"]
    entrances:
      - Plain boots, a white towel and no wasted steps
      - To a string quartet, stretching each wrist in turn
      - Testing all three ropes and correcting the referee
      - Flanked by students in matching tracksuits
      - Announcing which limb it will be tonight
    names: [Anders Fulcrum, Ada Lockwood, El Relojero, Professor Ivo Torque, Kenji Kansetsu, Greta Vise,
      Miles Tendon, La Maestra Nudo, Desmond Hinge, Shiori Kagi, Conrad Caliper, Edie Sinew]
    finisher_names: [Q.E.D., The Slipknot, Nudo Ciego, Range of Motion,
      Origami Lock, The Final Exam, Llave Maestra, Mate in Three]

  veteran:
    name: The Veteran
    text: You have seen it all and have an answer for most of it. Sharing a ring with you can make a career.
    beginner: true
    stats: {look: 0, power: -1, real: 0, work: 0}
    base: 2
    injury_boxes: 3
    injured: old_knees
    finisher: old_faithful
    moves: [oldest_trick, pass_the_torch]
    optional: [back_in_my_day, locker_room_judge, one_more_run]
    choose: 1
    questions:
      - Who had my poster on their bedroom wall?
      - Who keeps asking when I am going to retire?
      - Who is making the same mistake that I made?
      - Who held the tag titles with me, before it all went sour?
      - Who did I hold back because they scared me?
      - Who knows what the doctor told me?
      - Who do I want across the ring in my last match?
    home_towns: ["Amarillo, Texas", Every town with an armoury, "Blackpool, England", "Torreón, Mexico", "Asakusa, Tokyo"]
    entrances:
      - To a song that every parent in the building knows
      - In the sequinned robe from your first title win
      - Shaking the timekeeper's hand and asking after the family
      - At your own pace, which is not what it was
      - After a reel of grainy highlights
    names: [Hank Tamarack, Iron Mae Tolliver, Don Centenario, Gentleman Abe Sutter, Tetsu Furukawa, Duchess Lorna Quill,
      Pops Delacroix, El Viejo Roble, Red River Amos, Connie Carbine, Deacon Royce Tull, Abuela Trueno]
    finisher_names: [The Gold Watch, History Lesson, La Despedida, Last Territory,
      Showa Lariat, The Pension Plan, Long Road Home, Respect Your Elders]

  wasted:
    name: The Wasted
    text: You could have been the best ever. You still can be, tonight, if you don't think about tomorrow.
    stats: {look: 1, power: -1, real: -1, work: 0}
    base: 1
    injury_boxes: 3
    injured: numbing_it
    finisher: flash_of_genius
    moves: [burn_the_candle, the_bill_comes_due]
    optional: [one_good_day, cannot_look_away, where_are_they]
    choose: 1
    questions:
      - Who covered for me the night I did not show up?
      - Who got their big break because I blew mine?
      - Who still believes I can turn it around?
      - Who always knows where the party is?
      - Who refuses to get in a ring with me again?
      - Who lent me money that we both know is gone?
      - Who had the best match of their life with me, on a night I cannot remember?
    home_towns: [Whichever motel this is, "Atlantic City, New Jersey", "Roppongi, at five in the morning", "Tijuana, Mexico", A friend's couch]
    entrances:
      - On the second play of your music, lacing a boot
      - In dark glasses, flinching at the pyro
      - With a party that has been going since Tuesday
      - From the wrong side of the arena
      - Clear-eyed and on time, which worries everyone
    names: [Johnny Lastcall, Dixie Embers, El Trasnochado, Neon Lonnie Vance, Yoidore Jin, Stella Afterhours,
      Rex Tailspin, La Resaca, Denny Mirage, Ginger Fizzle, Cass Wreckage, Lyle Encore]
    finisher_names: [Closing Time, The Bar Tab, Blackout Curtain, La Última y Nos Vamos,
      Missed Flight, Last Train Home, The Wake-Up Call, What Might Have Been]

lasting:
  ten_percent: {name: On commission, text: "{who} takes a cut of a client's wins from now on", until: forever, moves: [ten_percent]}

moves:
  # The Anti-Hero banks grievances and spends them on the booking.

  last_word:
    name: The Last Word
    kind: finisher
    when: You end it your way, whatever anybody wanted.
    roll: [real]
    target: opponents
    full:
      do: &wins [{effect: fall}]
      options:
        audience: &audience {text: The roof comes off, do: [{effect: audience}]}
        message:
          text: Stare down the camera
          do: [{effect: counter, what: grievance}, {effect: momentum, amount: 2}]
    partial:
      do: *wins
      options:
        heat: {text: Hit it again for good measure, do: [{effect: heat_both}]}
        fined: {text: The office fines you, do: [{effect: counter, what: grievance}]}
    botch:
      options:
        ugly_win: &ugly_win {text: An ugly finish, do: [{effect: fall}, {effect: audience, amount: -1}]}
        robbed:
          text: The referee robs you
          do: [&they_win {effect: fall, who: target, what: pinfall}, {effect: counter, what: grievance}]

  keeping_score:
    name: Keeping Score
    when: You learn that they have booked you to lose. Again.
    trigger: booked_to_lose
    limit: &once_a_match {per: match}
    result: {do: [{effect: counter, what: grievance}, {effect: momentum}]}

  tear_up_the_script:
    name: Tear Up the Script
    when: You decide, mid-match, that the office can go to hell.
    roll: [real]
    target: opponents
    needs: &wrestling [in_match, bell_rung]
    needs_control: false
    cost: {counters: {grievance: 1}}
    limit: &once_a_night {per: episode}
    full:
      options:
        win: &win {text: "", do: [{effect: override}]}
        riot:
          text: Deck the referee
          do: [{effect: override, who: target, what: dq}, {effect: audience}]
    partial:
      options:
        win_and_pay:
          text: Go off script
          do: [{effect: override}, {effect: todo, what: punishing_match, text: Punish them for going off script}]
        chaos:
          text: A wild brawl
          do: [{effect: override, what: no_contest}, {effect: heat_both}]

  no_filter:
    name: No Filter
    when: Your promos are whatever you really think.
    standing: [{patch: swap_stat, move: cut_a_promo, stat: look, instead: real}]

  nobodys_friend:
    name: Nobody's Friend
    when: You are at your best where you were not invited, or walking out on a partner.
    standing:
      - {patch: bonus, move: run_in, amount: 1}
      - {patch: bonus, move: tag_turn, amount: 2}

  hijack_the_show:
    name: Hijack the Show
    when: You sit down in the ring and refuse to leave until someone answers you.
    roll: [real, audience]
    target: anyone
    needs: &between_matches [not match_running]
    limit: *once_a_night
    full: {pick: 2, options_of: partial}
    partial:
      options:
        match: {text: They give you the match to get rid of you, do: [{effect: todo, what: book_match, text: Book the match they held the show up for}]}
        heat: &heat_both {text: "", do: [{effect: heat_both}]}
        dragged_out: {text: Security drags you out, do: [{effect: counter, what: grievance}]}

  running_on_spite:
    name: Running on Spite
    kind: granted
    when: They make you wrestle hurt, and you will not forget it.
    trigger: bell
    limit: *once_a_night
    result: {do: [{effect: counter, what: grievance}]}
    standing: [{patch: bonus, move: wrestling, amount: -1}]

  # The Golden Boy pulls strings before the match, and cashes in after it.

  picture_perfect:
    name: Picture Perfect
    kind: finisher
    when: You find the camera, and hit the move from the poster.
    roll: [look]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        title_shot:
          text: The office lines up something bigger
          do: [{effect: todo, what: book_match, text: Book them a step up the card}, {effect: momentum}]
    partial:
      do: *wins
      options:
        momentum: &two_momentum {text: "", do: [{effect: momentum, amount: 2}]}
        envy: {text: "Someone watches, green with envy", names: anyone, do: [{effect: heat_both, other: named}]}
    botch:
      options:
        ugly_win: {text: A chorus of boos, do: [{effect: fall}, {effect: audience, amount: -1}]}
        upset: {text: Pose too long, do: [*they_win, {effect: heat_both}]}

  word_upstairs:
    name: A Word Upstairs
    when: You drop by the boss's office and mention what you would like.
    roll: [look]
    needs: [not in_match]
    limit: *once_a_night
    full: {options_of: partial}
    partial:
      text: You get it, and the locker room hears how.
      do: [{effect: todo, what: story, text: Someone resents the favour they were done}]
      options:
        win_next: {text: "", price: 1, do: [{effect: lasting, what: win_next}]}
        opponent: {text: Choose your next opponent, do: [{effect: todo, what: book_match, text: Book the opponent they picked}]}
        stipulation: {text: Choose terms that suit you, do: [{effect: todo, what: stipulation, text: Add the stipulation they picked}]}

  face_of_the_company:
    name: Face of the Company
    when: You win, and the publicity machine starts up.
    trigger: win
    limit: *once_a_night
    result:
      options:
        press_tour: {text: The press tour, price: 2, do: [{effect: audience}]}
        gloat: &heat {text: "", do: [{effect: heat}]}

  protected_asset:
    name: Protected Asset
    when: Everyone has orders to take care of you, for as long as you are worth it.
    standing: [{patch: convert, gain: injury, when: ["momentum:2"], into: [{effect: momentum, amount: -2}]}]

  full_pyro:
    name: The Whole Pyro Budget
    when: The bell rings while the smoke from your entrance is still clearing.
    trigger: bell
    limit: *once_a_night
    result: {do: [{effect: next_roll, amount: 2}]}

  born_for_gold:
    name: Born for Gold
    when: A belt just looks right on you.
    standing:
      - {patch: bonus, move: cut_a_promo, amount: 1, when: [champion]}
      - {patch: bonus, move: champions_advantage, amount: 1}
      - {patch: bonus, move: wrestling, amount: 1, when: [defending]}

  tarnished:
    name: Tarnished
    kind: granted
    when: Nobody wants a limp on the poster.
    standing: [{patch: bonus, stat: look, amount: -1}]

  # The Hardcore turns injuries into Momentum.

  scrapyard_special:
    name: Scrapyard Special
    kind: finisher
    when: You pile up everything that is not yet broken, and put them through it.
    roll: [real]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        stretcher:
          text: They leave on a stretcher
          do: [{effect: injury, who: target}, {effect: heat_both}]
    partial:
      do: *wins
      options: {momentum: *two_momentum, heat: *heat_both}
    botch:
      options:
        crawl: {text: Crawl on top of the wreckage, do: [{effect: injury}, {effect: fall}]}
        crash: {text: "They move, and you hit the wreckage", do: [*they_win]}

  pain_is_fuel:
    name: Pain Is Fuel
    when: You get hurt, and come up smiling.
    trigger: injured
    limit: &twice_a_night {per: episode, times: 2}
    result: {do: [{effect: momentum, amount: 2}]}

  somebody_stop_this:
    name: Somebody Stop This
    when: You set up a stunt so reckless that the announcers leave their desk.
    roll: [real]
    target: opponents
    needs: *wrestling
    limit: *once_a_night
    full: {text: They will be chanting about it all night., do: [{effect: audience}]}
    partial:
      options:
        bleed: {text: "", do: [{effect: injury}, {effect: audience}]}
        both_down:
          text: You both go down
          do: [{effect: heat_both}, &lose_control {effect: control, who: target}]
    botch: {text: The table does not break. You do., do: [{effect: injury}, *lose_control]}

  under_the_ring:
    name: Look Under the Ring
    when: There is always something down there to hit them with.
    standing: [{patch: add_stat, move: wrestling, stat: real}]

  my_kind_of_match:
    name: My Kind of Match
    when: You dare someone to face you with no rules.
    target: anyone
    needs: [not in_match]
    limit: *once_a_night
    result:
      chooser: target
      options:
        accept:
          text: Accept
          do: [{effect: todo, what: hardcore, text: Make their match Hardcore}, {effect: heat_both}]
        refuse: {text: Back down, do: [{effect: momentum, amount: 2}]}

  tape_and_staples:
    name: Tape and Staples
    when: You have spent the week doing your own repairs.
    trigger: episode_start
    needs: [injured]
    result: {do: [{effect: heal, floor: 1}]}

  scar_tissue:
    name: Scar Tissue
    kind: granted
    when: You move worse, and nobody doubts that it is real.
    standing: [{patch: bonus, stat: work, amount: -1}, {patch: bonus, move: hardcore, amount: 1}]

  # The High Flyer builds altitude, and loses it all on one botch.

  final_descent:
    name: Final Descent
    kind: finisher
    when: You climb to the top, and the whole building stands up.
    roll: [work]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        soar:
          text: Stay up there
          do: [{effect: counter, what: altitude, amount: 2}, {effect: momentum}]
    partial:
      do: *wins
      options: {momentum: *two_momentum, heat: *heat_both}
    botch:
      options:
        hard_landing: {text: You land badly, do: [{effect: fall}, {effect: injury}]}
        nobody_home: {text: Nobody home, do: [*they_win]}

  higher_and_higher:
    name: Higher and Higher
    when: Each clean hit takes you up a rope. Altitude makes the Big Dive safer.
    standing:
      - patch: add
        move: wrestling
        full: {do: [{effect: counter, what: altitude}]}
        botch: {do: [&grounded {effect: clear_counter, what: altitude}]}
      - {patch: bonus, move: the_big_dive, amount: 1, when: ["counter:altitude:1"]}
      - {patch: bonus, move: the_big_dive, amount: 1, when: ["counter:altitude:2"]}
      - {patch: bonus, move: the_big_dive, amount: 1, when: ["counter:altitude:3"]}

  the_big_dive:
    name: The Big Dive
    when: You jump off something that was never meant to be climbed.
    roll: [flat]
    target: opponents
    needs: *wrestling
    limit: *once_a_night
    full: {text: For a moment nobody breathes., do: [*grounded, {effect: audience}, {effect: momentum}]}
    partial:
      do: [*grounded]
      options:
        crash: {text: Crash and burn, do: [{effect: injury}, {effect: audience}]}
        safe: {text: Play it safe, do: [{effect: momentum, amount: 2}]}
    botch: {text: Nothing but floor., do: [*grounded, {effect: injury}, *lose_control]}

  land_on_your_feet:
    name: Land on Your Feet
    when: They throw you, and you turn it into a flip.
    roll: [work]
    target: opponents
    needs: &on_the_back_foot [in_match, bell_rung, not has_control]
    needs_control: false
    limit: *once_a_match
    full: {do: [{effect: control}, {effect: counter, what: altitude}]}
    partial: {do: [{effect: control}]}
    botch: {text: You land on something else., do: [{effect: give}]}

  from_the_rafters:
    name: From the Rafters
    when: Nobody ever thinks to look up.
    standing:
      - {patch: add_stat, move: run_in, stat: work}
      - {patch: add, move: run_in, full: {do: [{effect: counter, what: altitude}]}}

  giant_killer:
    name: Giant Killer
    when: The bigger the star, the faster you move.
    standing: [{patch: bonus, move: wrestling, amount: 1, when: [target_bigger]}]

  clipped_wings:
    name: Clipped Wings
    kind: granted
    when: You hesitate on the top rope.
    standing: [{patch: bonus, move: the_big_dive, amount: -1}, {patch: bonus, move: finishing_move, amount: -1}]

  # The Jobber earns dues by losing.

  out_of_the_blue:
    name: Out of the Blue
    kind: finisher
    when: You roll them up, and nobody is more surprised than you.
    roll: [work]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        shame: {text: They will never live it down, do: [{effect: heat_both, amount: 2}]}
    partial:
      do: *wins
      options:
        momentum: *two_momentum
        rematch:
          text: They demand a rematch
          do: [{effect: todo, what: book_match, text: Book the rematch of the upset}, {effect: heat_both}]
    botch:
      options:
        ugly_win: *ugly_win
        so_close: {text: So close, do: [*they_win, {effect: counter, what: dues}]}

  paying_dues:
    name: Paying Dues
    when: You count the lights again. Somebody has to.
    trigger: lose
    result: {do: [{effect: counter, what: dues}, {effect: momentum, amount: 2}]}
    standing: [{patch: never_fired}]

  every_dog_has_its_day:
    name: Every Dog Has Its Day
    when: After all those losses, the crowd starts to chant your name.
    needs_control: false
    cost: {counters: {dues: 2}}
    limit: *once_a_night
    result:
      options:
        upset: {text: The upset of the year, needs: [in_match], do: [{effect: override}]}
        cult_hero: {text: Cult hero, do: [{effect: audience}]}

  sell_it_to_the_back_row:
    name: Sell It to the Back Row
    when: You make their ordinary move look like a car crash.
    target: opponents
    needs: *wrestling
    limit: *once_a_match
    result: {do: [*lose_control, {effect: next_roll, who: target}, {effect: heat}, {effect: momentum}]}

  knows_everybody:
    name: Knows Everybody
    when: You ask a favour of someone whom you once made look good.
    roll: [real]
    target: anyone
    needs: [not in_match]
    limit: *once_a_night
    full: {pick: 2, options_of: partial}
    partial:
      options:
        good_word: {text: They put in a word, do: [{effect: counter, what: dues}]}
        team_up: {text: They team with you for a night, do: [{effect: todo, what: team_match, text: Book these two as a team}]}
        heat: *heat_both

  already_in_the_ring:
    name: Already in the Ring
    when: The bell rings, and the bigger name has not even looked at you.
    trigger: bell
    needs: [target_bigger]
    result: {do: [{effect: next_roll, amount: 2}]}

  cannot_afford_a_night_off:
    name: No Work, No Pay
    kind: granted
    when: You cannot afford a night off, and the locker room notices that you came.
    trigger: bell
    limit: *once_a_night
    result: {do: [{effect: counter, what: dues}]}
    standing: [{patch: bonus, stat: work, amount: -1}]

  # The Manager plays in somebody else's match.

  loaded_briefcase:
    name: The Loaded Briefcase
    kind: finisher
    when: Somehow you are in a match, and the referee is looking the other way.
    roll: [look]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        share: {text: Share the credit, needs: [has_client], do: [{effect: audience, who: client}]}
    partial:
      do: *wins
      options: {momentum: *two_momentum, heat: *heat_both}
    botch:
      options:
        ugly_win: *ugly_win
        caught: {text: Caught in the act, do: [{effect: fall, who: target, what: dq}]}

  sign_here:
    name: Sign Here
    when: Someone agrees to be your client, in place of any other. When a client wins, you can take Momentum or Audience.
    target: anyone
    needs_control: false
    limit: *once_a_night
    result:
      do:
        - {effect: lasting, what: ten_percent}
        - {effect: take_client, who: target}
        - {effect: spark}

  ten_percent:
    name: Ten Percent
    kind: granted
    when: Your client wins, and you are first in front of the camera.
    trigger: client_wins
    limit: *once_a_night
    result:
      options:
        credit: {text: Take the credit, price: 1, do: [{effect: audience}]}
        purse: {text: Split the purse, do: [{effect: momentum}, {effect: momentum, who: client}]}

  ringside_business:
    name: Ringside Business
    when: You grab an ankle, climb on the apron or have a long talk with the referee.
    roll: [look]
    target: client_opponents
    needs: [client_in_match, not in_match, bell_rung]
    limit: {per: match, times: 2}
    full:
      do: [{effect: momentum}]
      options_of: partial
      options:
        steal_it: {text: Steal it, price: 2, do: [{effect: override, who: client}]}
    partial:
      options:
        opening: {text: "", do: [{effect: control, who: client}]}
        foreign_object: {text: "", do: [{effect: next_roll, who: client, amount: 2}]}
        heat: *heat_both
    botch:
      text: Caught.
      do: [*lose_control]
      options:
        ejected: {text: You are barred from ringside, do: [{effect: lock, what: ringside_business}]}
        flattened: {text: They get their hands on you, do: [{effect: injury}]}

  mouthpiece:
    name: Mouthpiece
    when: You do the talking, and your client gets the benefit.
    standing:
      - patch: add
        move: cut_a_promo
        when: [has_client]
        full: {do: [{effect: momentum, who: client}]}
        partial: {do: [{effect: next_roll, who: client}]}

  fine_print:
    name: The Fine Print
    when: Your client loses, and you produce a clause that nobody remembers.
    trigger: client_loses
    limit: *once_a_night
    result:
      options:
        rematch:
          text: "A rematch, on your terms"
          do:
            - {effect: todo, what: client_match, text: Book their client's rematch}
            - {effect: todo, what: stipulation, who: client, text: Add the stipulation that their manager named}
        lawsuit: {text: Threaten to sue, do: [{effect: heat}, {effect: momentum}]}

  human_shield:
    name: Human Shield
    when: You throw yourself in the way of what was meant for your client.
    target: client_opponents
    needs: [client_in_match, not in_match, bell_rung]
    limit: *once_a_night
    result: {do: [{effect: control, who: client}, {effect: give, other: client}, {effect: heat_both}]}

  neck_brace:
    name: The Neck Brace
    kind: granted
    when: You are slower at ringside, and you milk it on the mic.
    standing: [{patch: bonus, move: ringside_business, amount: -1}, {patch: bonus, move: work_the_audience, amount: 1}]

  # The Monster shrugs things off and breaks them.

  extinction_event:
    name: Extinction Event
    kind: finisher
    when: You pick them up, and the front row moves back.
    roll: [flat]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        next_victim:
          text: Point at who is next
          names: anyone
          do: [{effect: heat, other: named, amount: 2}]
    partial:
      do: *wins
      options: {momentum: *two_momentum, heat: *heat_both}
    botch:
      options:
        too_hard:
          text: You drop them badly
          do: [{effect: fall}, {effect: injury, who: target}, {effect: audience, amount: -1}]
        rampage: {text: You will not stop, do: [{effect: fall, who: target, what: dq}]}

  is_that_all:
    name: Is That All?
    when: They hit you with everything, and you do not even blink.
    needs: *on_the_back_foot
    needs_control: false
    limit: *once_a_match
    result: {do: [{effect: control}]}
    standing: [{patch: bonus, move: finishing_move, amount: 1, when: [has_control]}]

  demolition:
    name: Demolition
    when: You throw someone through a piece of the building.
    roll: [power]
    target: present
    cost: {momentum: 1}
    limit: *once_a_night
    full:
      options:
        audience: {text: The replay runs all week, do: [{effect: audience}]}
        injure: {text: "", do: [{effect: injury, who: target}, {effect: heat_both}]}
    partial:
      options:
        heat: *heat_both
        shaken: {text: They are shaken, do: [{effect: next_roll, who: target, amount: -2}]}

  few_words:
    name: Few Words
    when: You do not make speeches. You crush the microphone.
    standing: [{patch: swap_stat, move: cut_a_promo, stat: look, instead: power}]

  trail_of_bodies:
    name: Trail of Bodies
    when: You win, and the list of victims grows.
    trigger: win
    result: {do: [{effect: counter, what: victims}]}
    standing:
      - {patch: bonus, move: work_the_audience, amount: 1, when: ["counter:victims:1"]}
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:victims:3"]}

  smell_blood:
    name: Smell Blood
    when: You always know where it hurts.
    standing: [{patch: bonus, move: wrestling, amount: 1, when: [target_injured]}, {patch: add_stat, move: work_real_stiff, stat: power}]

  wounded_animal:
    name: Wounded Animal
    kind: granted
    when: It bleeds, so the mystique is gone. It is also very angry.
    standing: [{patch: bonus, stat: look, amount: -1}, {patch: bonus, stat: work, amount: -1}, {patch: bonus, move: demolition, amount: 1}]

  # The Technician gathers leverage.

  inescapable_hold:
    name: The Inescapable Hold
    kind: finisher
    when: You lock it in, in the very middle of the ring.
    roll: [flat]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        respect: {text: Help them up, do: [{effect: audience, who: target}]}
    partial:
      do: *wins
      options:
        momentum: *two_momentum
        hold_on: {text: Refuse to let go, do: [{effect: heat_both}]}
    botch:
      options:
        ugly_win: {text: The crowd goes quiet, do: [{effect: fall}, {effect: audience, amount: -1}]}
        rolled_through: {text: They roll through, do: [*they_win]}

  pick_a_limb:
    name: Pick a Limb
    when: You choose one arm or leg, and go back to it again and again.
    roll: [work]
    target: opponents
    needs: *wrestling
    limit: {per: match, times: 3}
    full: {text: You stay in control., do: [&leverage {effect: counter, what: leverage}, {effect: next_roll, who: target, amount: -1}]}
    partial: {text: They reach the ropes., do: [*leverage, *lose_control]}
    botch: {text: They saw it coming., do: [{effect: give}, *lose_control]}
    standing:
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:leverage:1"]}
      - {patch: bonus, move: finishing_move, amount: 1, when: ["counter:leverage:3"]}

  wrestling_clinic:
    name: Wrestling Clinic
    when: The match ends, and everyone sees that each hold was leading somewhere.
    trigger: match_end
    needs: ["counter:leverage:2"]
    limit: *once_a_night
    result: {do: [{effect: clear_counter, what: leverage}, {effect: audience}]}

  counter_for_everything:
    name: A Counter for Everything
    when: The limb you softened up gives way, and their move becomes yours.
    needs: *on_the_back_foot
    needs_control: false
    cost: {counters: {leverage: 1}}
    result: {do: [{effect: control}, {effect: next_roll}]}

  studied_the_tape:
    name: Studied the Tape
    when: The bell rings against a rival whose every match you have watched twice.
    trigger: bell
    needs: ["heat:2"]
    result: {do: [*leverage]}

  let_the_work_talk:
    name: Let the Work Talk
    when: In the ring, a perfect hold is all the showmanship you need.
    standing: [{patch: add_stat, move: work_the_audience, stat: work, when: [in_match]}]

  wrestling_around_it:
    name: Wrestling Around It
    kind: granted
    when: Now you are the one with a limb to protect.
    standing: [{patch: bonus, stat: power, amount: -1}, {patch: bonus, move: pick_a_limb, amount: -1}]

  # The Veteran needs no dice to get out of trouble, and makes others better.

  old_faithful:
    name: Old Faithful
    kind: finisher
    when: Everyone has seen it a thousand times, and they all count along.
    roll: [work, look]
    take: higher
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        handshake: {text: Raise their hand too, do: [{effect: audience, who: target}]}
    partial:
      do: *wins
      options: {momentum: *two_momentum, heat: *heat_both}
    botch:
      options:
        twinge: {text: Something pops, do: [{effect: fall}, {effect: injury}]}
        too_slow: {text: A step too slow, do: [*they_win, {effect: heat_both}]}

  oldest_trick:
    name: The Oldest Trick in the Book
    when: You beg off, point at nothing or borrow a rope. It still works.
    target: opponents
    needs: *wrestling
    needs_control: false
    limit: *twice_a_night
    result:
      options:
        control: {text: "", needs: [not has_control], do: [{effect: control}]}
        breather: {text: "", do: [{effect: next_roll}]}
        rattle: {text: "", do: [{effect: momentum, who: target, amount: -1}]}

  pass_the_torch:
    name: Pass the Torch
    when: You quietly talk your opponent through the best sequence of their life.
    roll: [work]
    target: opponents
    needs: *wrestling
    limit: *once_a_night
    full:
      do: [*lose_control]
      options:
        share: {text: "", do: [{effect: audience}, {effect: momentum, who: target, amount: 2}]}
        make_them: {text: "", do: [{effect: audience, who: target}, {effect: momentum, amount: 2}]}
    partial: {do: [*lose_control, {effect: heat_both}, {effect: next_roll, who: target}]}
    botch: {text: You cannot keep up., do: [{effect: give}, *lose_control]}

  back_in_my_day:
    name: Back in My Day
    when: You tell someone, on the mic, exactly what they have yet to learn.
    roll: [look, real]
    take: higher
    target: anyone
    limit: *once_a_night
    full: {pick: 2, options_of: partial}
    partial:
      options:
        heat: *heat_both
        momentum: {text: "", do: [{effect: momentum}]}
        lesson: {text: You will teach them in the ring, do: [{effect: todo, what: book_match, text: Book the lesson they promised}]}

  locker_room_judge:
    name: Locker Room Judge
    when: You take someone aside, and what you say goes.
    target: anyone
    needs: [not in_match]
    limit: *once_a_night
    result:
      options:
        advice: {text: Good advice, do: [{effect: next_roll, who: target, amount: 2}, {effect: heat}]}
        sentence: {text: A fine, do: [{effect: give, who: target, other: me}]}

  one_more_run:
    name: One More Run
    when: For one night you are twenty-five again.
    needs: *wrestling
    needs_control: false
    limit: {per: season}
    result: {do: [{effect: override}, {effect: control}, {effect: next_roll, amount: 2}]}

  old_knees:
    name: Old Knees
    kind: granted
    when: The bell rings, and it takes you a while to get going.
    trigger: bell
    result: {do: [{effect: next_roll, amount: -2}]}

  # The Wasted borrows against tomorrow.

  flash_of_genius:
    name: Flash of Genius
    kind: finisher
    when: For three seconds you are everything that they said you would be.
    roll: [look]
    target: opponents
    full:
      do: *wins
      options:
        audience: *audience
        clarity:
          text: You remember why you do this
          do: [&clean {effect: clear_counter, what: demons}, {effect: momentum}]
    partial:
      do: *wins
      options:
        celebrate:
          text: Celebrate
          do: [{effect: momentum, amount: 3}, &demon {effect: counter, what: demons}]
        heat: *heat_both
    botch:
      options:
        ugly_win: {text: They have to do it all themselves, do: [{effect: fall}, {effect: audience, amount: -1}]}
        blank: {text: You forget the finish, do: [*they_win]}

  burn_the_candle:
    name: Burn the Candle
    when: You find something extra tonight, and leave tomorrow to pay for it.
    needs: &room_for_more ["not counter:demons:3"]
    needs_control: false
    limit: *twice_a_night
    result: {do: [*demon, {effect: next_roll, amount: 2}]}
    standing: [{patch: pay_with, move: interrupt, counter: demons, when: *room_for_more}]

  the_bill_comes_due:
    name: The Bill Comes Due
    when: The match is over, and it all catches up with you on camera.
    trigger: match_end
    roll: [real]
    needs: ["counter:demons:3"]
    limit: *once_a_night
    before: [*clean]
    full: {text: "You tell the truth, and they love you for it.", do: [{effect: audience}]}
    partial:
      options:
        own_up: {text: Own up, price: 2, do: [{effect: audience}]}
        let_down: {text: You let someone down, names: anyone, do: [{effect: heat, other: named, amount: -1}]}
        last_warning: {text: The office gives you a last warning, do: [{effect: todo, what: story, text: The office has given them a last warning}]}
    botch:
      options:
        collapse: {text: "", do: [{effect: injury}]}
        disgrace: {text: The clip is everywhere, do: [{effect: audience, amount: -1}]}

  one_good_day:
    name: One Good Day
    when: You let somebody help you.
    target: anyone
    needs: [not in_match, "counter:demons:1"]
    limit: *once_a_night
    result: {do: [*clean, {effect: heat_both}]}

  cannot_look_away:
    name: They Can't Look Away
    when: The worse it gets, the closer they watch.
    standing:
      - {patch: bonus, move: break_kayfabe, amount: 2, when: ["counter:demons:2"]}
      - {patch: bonus, move: work_the_audience, amount: 1, when: ["counter:demons:2"]}

  where_are_they:
    name: Has Anyone Seen Them?
    when: The show opens, and nobody knows what state you will arrive in.
    trigger: episode_start
    roll: [flat]
    full: {text: Early and sharp., do: [{effect: momentum, amount: 3}]}
    partial: {text: Just in time., do: [{effect: momentum}]}
    botch: {text: Straight from last night., do: [*demon]}

  numbing_it:
    name: Numbing It
    kind: granted
    when: The bell rings, and you have found your own way to deal with the pain.
    trigger: bell
    needs: *room_for_more
    result: {do: [*demon]}
