;;; Speech acts. (act ACT "pattern" ...) decides a line's act, and the first pattern that matches wins.
;;; A (hint ...) counts only in a line that has no clause. Patterns see words after slang is put right,
;;; and src/language/pattern.rs gives their notation.

(alternatives lead oh ah well so and but ok okay hey why actually honestly sorry please then uh)
(alternatives it that it this)
(alternatives claim that it this answer response statement information reply said say vote guess claim)
(alternatives say say said saying mean meant vote answer think believe guess know confirm afraid sure telling thinking)
(alternatives is is 's was are am be seems sounds looks)
(alternatives very very so really quite totally absolutely completely definitely entirely certainly most all exactly just
  pretty indeed actually clearly surely obviously simply 100 super truly at even
  definite resounding hard firm big overwhelmingly utterly wholly perfectly undoubtedly much sure for)
(alternatives true true right correct accurate affirmative valid factual confirmed proper)
(alternatives false false wrong incorrect untrue inaccurate invalid mistaken erroneous negative nonsense)
(alternatives yes yes yeah yep yup aye sure absolutely definitely certainly indeed affirmative agreed correct exactly
  totally naturally obviously gladly true roger confirm confirmed precisely positively yessir positive
  accepted approved undoubtedly granted)
(alternatives no no nope nah nay negative never negatory false wrong incorrect untrue invalid nada)
(alternatives hello hi hello hey howdy hiya yo greetings salutations hola aloha bonjour ahoy hail welcome heyo namaste)
(alternatives bye bye goodbye farewell goodnight adios ciao sayonara cheerio byebye bye-bye good-bye toodles tootles adieu tata
  ta-ta buhbye fairwell)
(alternatives talk talk talking chat chatting speak speaking conversation conversing catching catch converse
  talked chatted spoke touch)
(alternatives nice nice good great lovely fun pleasure pleasant wonderful glad happy awesome enjoyable cool
  enjoyed delightful)
(alternatives grandee king queen prince princess emperor empress god goddess duke duchess lord president chosen
  billionaire millionaire immortal invincible wizard)
(alternatives well well okay ok alright good fine)

;;; Doubt comes first, since "not sure" holds both a no and a yes.
(act maybe
  "^ @lead? @lead? maybe|perhaps|possibly|probably|unsure|uncertain|undecided|sometimes ."
  "^ @lead? yes|no? maybe|perhaps|possibly it|that|i|so|not|yes|no|both|either is|am|will|do|not|or? _? $"
  "^ @lead? @lead? i? @very? do|can not @very? know|say|tell|decide|remember|recall ."
  "^ @lead? i? @very? do not @very? know the|that|which|what|if|how|about|for|right|at|enough"
  "^ @lead? i? am? @very? not @very? too|that? sure|certain|positive|decided"
  "^ @lead? i am @very? a? bit|little? unsure|uncertain|undecided|torn"
  "^ @lead? i? have|has|got? no|not a|the? @very? idea|clue|opinion|preference"
  "^ @lead? i have not decided"
  "^ @lead? i? think|guess|suppose|believe? @it|either|both? could|might|may @very? maybe|possibly? be|go|work _? _? _? $"
  "^ @lead? @it @is? maybe|possibly|possible _? $" "^ @lead? @it is|'s a possibility" "^ @lead? @it? all? depends"
  "^ @lead? who knows" "^ beats me" "if i know $" "^ @lead? it? @is? hard to say|tell|know" "^ @lead? kind|sort of $"
  "^ @lead? yes and no" "^ @lead? either|both one|way|is|are|of? _? _? $" "^ i? can not be sure|certain"
  "your guess is as good" "^ maybe is" "@claim @is maybe" "@say maybe $" "^ both|either * maybe $" "^ maybe it|that|i|he|she _ $"
  "@it|either|both could|might|may|can|would _? be? either|both|possible" "@it @is either _? _? $" "either|both _? _? could|would|should|might work|be|do"
  "^ @lead? either|both * work|do|be|fine $" "could|might|may * either|both one|of|way? _? $" "^ @lead? i am not _ sure|certain" "^ i have no _ idea|clue"
  "one or the other" "might be _ * might be" "^ @lead? i? @very? do|have|can not? have|got? a|an|any|the|that|no _? idea|clue|answer|information|knowledge|foggiest|faintest"
  "^ @lead? i? can|could not give|answer|tell|say|decide|make|choose you|that|up|yes|it? an|my|answer|mind|or|for? $"
  "^ @lead? i? can|could not answer" "can not make up my mind" "can not give you an answer" "drawing a blank" "^ i am unaware|clueless"
  "^ i am not @very? confident" "^ @lead? i? do not know anything" "have|need to think about it|that" "let me think" "i am not sure $" "i do not know $")
(hint maybe "^ @lead? maybe|perhaps|possibly")

(act goodbye
  "@bye" "good bye|night" "see|catch you later|soon|around|tomorrow|next|again|then|in" ". @lead? @lead? i? will? see you|ya ."
  "talk|speak|chat to|with? you? again? later|soon|tomorrow" "take care ." "take it easy" "^ @lead? later|peace|laters ."
  "^ peace out" "^ so long" "until next time" "until we meet" "have a @nice day|night|evening|one|weekend"
  "i have|got|need|must|should got? to? go|leave|run|dash now? ." "i am off|leaving|out|going|done now? $"
  "i will be going|leaving" "signing off" "time to go|leave $" "that is|'s|will be? all for now|today"
  "was|been|had|always a? @very? @nice * @talk" "^ @nice to? @talk to|with? you? again? ." "was|been @very? @nice seeing|to see? you"
  "thanks|thank you? for the|our? talking|chatting|chat|talk|conversation" "^ i? @very? enjoyed * @talk" "glad * got|could|able to? @talk"
  "out of here" "have|got|need|should|better to? get going" "^ later _ $" ". later $" "must be off|going" "enjoyed our|the|this|talking|speaking|chatting _? _? $"
  "^ i? am? glad we|i _? _? talk|talked|chat|spoke")

(act statement "^ no one|longer|matter|wonder")
(act thanks "^ no problem|worries thanks")
(act no
  "^ @lead? no thanks|thank|way|sir|chance" "^ @lead? @lead? @no ." "^ @lead? no i|it|that|this|he|she|they|we|you|not|no|thanks|but"
  "^ @lead? @very|of|hell|heck|god|afraid|probably course? not|no ." "^ @lead? not really|quite|exactly|yet|now|likely|anymore|ever"
  "^ @lead? not at all" "^ @lead? not a chance" "^ by no means" "^ i am afraid not"
  "^ @lead? i? think|believe|say|know|guess|am? pretty? sure? that? @it|you|what _? _? @is|would|will @very? be? a? @very? @false _? $"
  "^ @lead? i? think|believe|say|know|guess|am? pretty? sure? that? @it|you @is|would|will|can|could|does @very? not @very? be|seem|sound|look? @true|so|it|okay|ok"
  "^ @lead? @it @is not the? case|truth" "^ @lead? i? @very? do not think|believe so|that|it _? _? _? $" "^ @lead? i? @very? do not agree|approve|concur"
  "^ @lead? i? @very? disagree|refuse|decline|object" "^ i? think|hope|guess|suppose not" "^ @very? not @true" "^ @very @false"
  "i would|'d rather not" "^ @lead? i doubt it|that" "answer is no" "^ @it @is|would be? a no|lie" "^ i would|'d|will? say|said|meant no"
  "^ please? do not do that? $" "^ i? will? pass $" "^ @no for sure $" "^ hell|heck nah" "^ not that|this|happening one? $" "^ no good $"
  "^ @it seems|appears not $" "would|'d prefer not" "@say @very? no|negative $" ". no $" "@claim @is|would|'d be? a? @very? @very? no|negative ."
  "@claim @is|would|'d be? a? @very? no from" "do not @say that? that? @it @is @true" "@claim @is not the? @true|case|what"
  "@claim @is|turns|appears|to out? to? be? a? @very? @very? @false statement|answer? $" "^ @claim @is not what i")
(act yes "@claim|you @is not @false")
(act no "^ @lead? i? @say? that? the|my|your? @claim|what * not @very? a|the? @true statement|answer? $"
  "^ @lead? i? @say? that? the|my|your? @claim|what _? _? _? @is|would|'d|be a? @very? @false _? $" "^ i? do not _ @it * @true $")

(act thanks
  "thank|thanks|thanked|thankful|thanking" "appreciate|appreciated|appreciative|obliged|gratitude|gracias|merci"
  "am|'m @very? grateful" "^ cheers" "owe you one" "you @is @very? a? big|great? help|helpful|kind|lifesaver"
  "good|great|nice|excellent job|work|looking" "you are the best" "you @is so|very|too nice|kind|sweet|good" "glad|happy that? you did"
  "your answer|help @is @very? <good>"
  "you have been @very? a? big|great? help|helpful" "glad you helped|did|could" "you helped")

(act yes
  "^ @lead? @lead? @very? @yes ." "^ @lead? yes|yeah|yep|yup|aye" "^ @lead? of course" "^ @lead? sure thing|i|it|is|do|am|why"
  "^ @lead? for sure" "^ @lead? you bet" "^ @lead? why not $" "^ by all means" "^ hell|heck yes|yeah" "^ without a? doubt"
  "^ no doubt" "^ ok|okay|alright|fine|deal|right|done then|sure|fine|please? $" "^ all right $" "^ very well $"
  "^ @lead? i? think|believe|say|know|guess|am|agree? pretty? sure|certain? that? @it|you|what _? _? @is|would|will|must @very? to? be? a? @very? @true _? $"
  "^ @lead? @it @is @very? it|so|fine $" "^ @it @is the|a truth|fact|case|yes" "^ @lead? i? @very? agree|concur|accept|approve|confirm"
  "^ @lead? i? think|believe|guess|suppose so" "^ you got it" "^ @it? sounds|seems good|great|fine|right|perfect $"
  "answer is yes" "^ i would|'d|will? say|said|meant|vote yes" "^ please do $" "^ go ahead" "^ let us do it|that" "^ count me in"
  "^ @lead? i? would|'d love to $" "^ @very @true $" "^ @true|@yes is my" "^ @it would|'d be @very? great|awesome|nice|fine|good|wonderful $"
  "@claim @is|would|'d|appears be? a? @very? @very? yes|affirmative" "@say @very? yes|affirmative" "^ @it makes sense" "^ do it|that $"
  "^ @lead? i? @say? that? the|my|your? @claim|what _? _? _? @is|would|'d|be a? @very? @true _? $" "^ i _? _? _? _? yes $"
  "@claim|is @is|appears a? @very? @very? @true statement|answer|yes? $")

(act apology
  "^ @lead? i? am? @very? @very? sorry ." "i am @very? sorry for|i|that|about" "apologize|apologise|apologies|apology"
  "forgive|pardon me" "my bad|fault|mistake ." "^ excuse me $" "did not mean to|it|that" "^ sorry for|about|i")

(act insult
  "^ @lead? you are @very? @very? such? a|an? @very? _? <bad> ." "^ you <bad> _? $" "you suck|stink" "^ @lead? shut up"
  "fuck|screw|damn|curse you|off" "go to hell" "get lost" "^ i hate|despise|loathe you ." "piss|bugger|sod off"
  ". idiot|moron|fool|loser|jerk|bastard|asshole|dumbass|stupid|imbecile|bitch|coward .")

(act greeting
  "how are|is|'s|have|has you|it|things|everything|life|everyone|ya been? doing|going|feeling|been|hanging? today|tonight|lately|now|there|with? you? _? $"
  "how you? are? doing|been _? $" "how is|'s|was|has your|the day|morning|evening|night|week" "how do you do $" "how goes"
  "how is|'s|has life|everything|it * treating|going" "what is|'s up|new|happening|good|going|cracking on|with? you? _? $"
  "are you doing? well|okay|ok|alright|good|there today? $" "^ @lead? good morning|afternoon|evening|day _? _? $"
  "@nice to meet|see you _? $" "long time no see" "hope you are doing? well" "^ morning|evening|afternoon $" "^ well met"
  "^ @lead? @hello there|again? _? _? $" "how are you doing|feeling? on? this _ _? $" "how are you doing|feeling? today? . _ $"
  "how are things going|treating? for|with|you? you? $" "how is|'s|are _? _ treating you" "^ how is the|my _ doing $" "^ how do you feel today? $"
  "^ is|are everything|things|all going? @well for|with? you? $" "^ are|have you been|feeling|doing? @well right? now|today? $"
  "me how you are|have been|doing _? $" "to say hi|hello $")
(act greeting "^ @lead? @hello there? _ $" "^ _? _? how are|have you|things been? this|today|lately|doing|feeling * $")
(hint greeting "^ @lead? @hello")

(act request
  "^ @lead? please? can|could|would|will you please? _ " "^ @lead? how|what about a|an|some|we|going|getting"
  "^ @lead? i would|'d like you|a|an|some" "^ @lead? i need|want you to" "^ @lead? let us" "^ @lead? may|can|could i have|get|borrow"
  "^ would you mind" "^ please _" "^ shall we")

;;; Signs of an indirect answer to a yes-or-no question: (lean WEIGHT "pattern" ...), where yes is positive.
;;; They add to what negation, feeling and the words shared with the question suggest.
;;; A (lean-after "question" WEIGHT "pattern" ...) counts only after a question that matches.
(alternatives excess much many far late early expensive busy tired loud long hot cold spicy small big scary old young
  boring crowded noisy hard slow sweet high)
(lean -3.5 "prefer|preferred|rather" "allergic|intolerant" "too @excess" "more of a|an" "more into|interested|my"
  "i wish" "instead" "rain check" "other plans")
(lean -2.5 "avoid|avoiding|quit|stopped|dread|dreading|canceled|cancelled" "gave up" "stay|staying" "rarely|hardly|barely|seldom"
  "like * better $" "stay away" "next time|week" "just ate|had" "already ate|eaten|had" "stick to|with")
(lean -1.5 "only" "but" "afraid|scared" "busy" "am full|stuffed" "am a? vegetarian|vegan" "how|what about" "^ sorry")
(lean -0.8 "else|other|different" "need|have to" "need a" "mostly|usually|mainly" "more" "already" "first")
(lean 6 "can not wait" "not wait to|for" "not mind" "no problem|problems|complaints|objection" "why not" "who does not"
  "not get enough" "not live without" "never miss|get|say" "nothing better|beats" "not complain" "not be better|happier"
  "not a problem" "not too|that|so? bad" "the _ * the better" "not bother")
(lean 2 "every|everyday|daily|constantly|regularly" "all the time" "favorite|favorites" "would|'d love|be" "sounds <good>"
  "i am in|down|up|game|open" "looking forward" "a lot" "^ if|as|when" "starving|famished" "could use|eat|do|go|try"
  "as long as" "^ i|it|we|they @very? do|did|am|is|are|have|can|will @very? ." "^ let us")
(lean 0.8 "two|three|four|five|ten|few|several|couple|many|plenty|lots" "sometimes|often|occasionally" "certainly|definitely|indeed" "say so $")
(lean 0.45 "^ it|that|they|we|he|she|my|the|a")
(lean 0.35 "always" "very|really|so" "since|ago|last|years" "^ i have|had|saw|got")
(lean-after "have|did you" -5 "always wanted" "would|'d love|like to" "want|plan|hope|planning|hoping to" "yet")
(lean-after "you have|got|own any|a|an" 1.5 "^ i|we have|got|own a|an|one|two|three|some" "^ just|only a|the|one")
(lean-after "you mind|worried|concerned|bother|bothered" -5 "fine|okay|ok|love|like|enjoy|used" "not mind|bother|care|problem")
(lean-after "you mind" 7 "prefer|hate" "not stand|like")
(lean-after "want|like to|a|some" 1.5 "^ i am free|available|hungry|thirsty" "what time" "^ that|it would|sounds|works")
