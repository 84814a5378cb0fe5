;;; What the check on a language model's output knows of English.
;;; (words LIST word ...) holds lemmas. (phrases LIST "pattern" ...) holds patterns, written as in acts.lisp.

;;; Words of small talk, which state no fact about a game's world and so need no source.
(words chatty
  think know hear listen tell say speak talk ask answer reply mention mean understand see wonder suppose guess imagine
  believe reckon hope wish remember recall remind forget seem sound look feel appear thank bless forgive pardon excuse
  agree appreciate mind care matter worry bother share explain describe happen try let need suspect doubt admit confess
  beg welcome greet chat learn notice follow wait continue go come get make do take keep put strike amuse interest
  surprise please trouble blame count depend deserve manage fare hurry rest stay stop begin start catch bear cheer
  laugh smile nod sigh chuckle shrug frown grin pause
  good great nice fine lovely wonderful splendid grand pleasant delightful marvellous marvelous excellent fantastic
  amazing awesome beautiful brilliant cool fun funny exciting interesting curious fascinating intriguing remarkable
  impressive special strange odd unusual funny fickle bad terrible awful dreadful horrible hard tough rough difficult
  easy simple sad sorry glad happy pleased grateful thankful proud afraid sure certain unsure true right wrong fair
  kind sweet dear brave bold clever wise thoughtful generous honest gentle patient careful lucky unlucky fortunate poor
  important serious real clear plain little big long short quiet busy tired weary well okay alright ready free able
  whole own best better worse worst much many more most enough same other different such only very quite rather
  perfect peaceful relaxing frustrating scary frightening painful understandable natural normal worth worthwhile
  usual familiar welcome fond keen eager anxious worried helpful useful charming mysterious puzzling confusing
  friend stranger traveller traveler fellow lad lass sir madam mate pal folk soul company person people world
  thing stuff something way time day night evening morning afternoon moment while minute today tonight life lot bit
  story tale word news question idea thought notion point subject topic talk conversation detail part kind sort
  reason sense feeling mood heart head ear eye shame pity pleasure joy luck comfort relief patience kindness courage
  thanks sympathy condolence apology help trouble problem business affair experience adventure journey memory chance
  choice plan place side rest end beginning truth mystery puzzle surprise interest taste opinion favorite favourite
  weather course indeed goodness heaven hello goodbye farewell greeting
  ah aha ahh oh ooh hm hmm hmmm hmph ha haha heh huh eh aye nay alas well wow um er tsk bah pah ho)

;;; Of those, the verbs that tell of a deed once they have a telling object: "I saw the cat", "you took the key".
(words doing see go come get make do take keep put catch follow strike stay stop start begin notice bear rest)

;;; The modals that vouch for a clause, the pronouns that stand for someone, and the questions that take a deed as done.
(words assuring will can)
(words someone he she they we)
(words presuming why)

;;; What a character may feel of anything, but may not put in another's heart.
(words opinion like love enjoy prefer fancy admire adore miss want find help)

;;; With no more of an object than "it", these neither bear out nor deny a taste that the player has told of.
(words liking like love enjoy prefer fancy admire adore)

;;; Of anyone or anything but the speaker, these are news.
(words condition fine well okay alright here there home back gone away inside outside upstairs downstairs nearby free
  ready real true right)

;;; Verbs under which a clause is not vouched for.
(words supposing hope wish wonder imagine suppose pray ask doubt seem sound look appear want let)

;;; Colour that a narrator may add.
(words scenery wind air cold chill frost dark darkness shadow light glow silence hush sound voice breath sky face hand
  gaze glance look step stand sit watch stare turn whisper murmur hang fall settle linger loom flicker shiver tension
  weight fear dread heavy still slow grim silent bitter tense lie fill grow rise hold meet decide choose decision)

;;; They make a statement less than a plain fact, so a restatement must keep them.
(words qualifier if unless maybe perhaps probably might may could would should wish hope want think guess suppose
  dream pretend imagine almost nearly kidding joking jk said says heard claims used will gonna plan try tried)

;;; They leave room for doubt, which a rewording must leave too.
(words hedging maybe perhaps probably possibly might may likely suppose guess)

;;; Before it, "one" is no number.
(words singling the this that no any every some which each another)

;;; Words for the two speakers that name an owner, and no doer.
(words owning my our your)

;;; In a restatement, these need no source.
(words supplied be have do)

;;; No line ends in one of these.
(words dangling the a an and or but of my your our their because if than with very)

;;; They give a number, though they are none.
(words counting second third fourth fifth sixth seventh eighth ninth tenth twice thrice dozen dozens hundreds thousands)

;;; Small talk in the character's mouth, but deeds if they are put on the player.
(words acting agree nod smile laugh sigh chuckle shrug frown grin pause admit confess beg hurry decide choose)

;;; An option may use these for any way of choosing a thing.
(words taking take pick put wear choose grab use try go get have let make)

;;; Labels of a line that is not the character's.
(words label player user you human me traveller traveler stranger adventurer customer assistant system narrator)

(alternatives handing give gives gave hand hands handed handing giving grant grants offer offers lend pass passes
  slide slides toss tosses reward pay sell)
(alternatives saying say said reply replied answer answered respond responded whisper shout ask agree)

;;; It speaks of being a model, or of what it was told to do.
(phrases meta
  "language|ai model|assistant" "an|the|as ai|llm|assistant|chatbot" "artificial intelligence" "helpful assistant"
  "system prompt|message" "my|these|the|previous|your|those prompt|instructions|instruction|programming|guidelines"
  "these|my rules" "the|a player|user|npc" "in|of|break character" "role play|playing" "roleplay|roleplaying"
  "a|this|the game" "a|fictional character" "rephrase|rephrased|reword|reworded|paraphrase|retell|rewrite|rewritten"
  "own words" "same meaning" "json|narration|monologue" "i am programmed|trained|designed" "i assist you today"
  "assist you|with" "this|the scene")

;;; Of those, the nouns that a game or a player may well speak of in earnest.
(words pastime game player character scene assistant rules)

;;; It gives the player words.
(phrases voicing
  "^ you _? @saying ." ". you _? say|reply|answer|respond|whisper|shout ." "@saying you $")

;;; It hands something over, or promises to.
(phrases giving
  "here is|are|'s your|the|a|an|some|my" "here you|it|they go|are|is" "there you go"
  ". here? take|have|accept this|these|it|them|my|some" ". here take|have"
  ". i? will|shall|can|have|am? now|hereby|gladly|happily? @handing you|it|them|this|these|over"
  "i|we * @handing * to you" "i|we will|can|could|would|shall * @handing you" "let me @handing|get|fetch|pour you"
  "you receive|received|obtain|gain|acquire" "you now have|own|possess" "you can|may|will have|take|keep"
  "is|are|'s now|all? yours" "on the house" "your inventory" "this is for you" "as a gift|reward" "help yourself")

;;; It grants what was asked.
(phrases granting
  "^ _? sure|certainly|absolutely|gladly|okay|ok|alright|done|granted ." "^ _? of course" "^ very well" "as you wish|command"
  "consider it done" "right away" "i will do it|that|so")
