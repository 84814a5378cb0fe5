;;; How `sim` reads a description and a player's line. Words are seen after slang is put right.

;;; Sets of words: (class NAME word ...).

;;; What a description calls the player.
(class player user player they he she customer guest traveller traveler visitor human hero)
(class speaker i we me us my our)
(class hearer you your)
;;; Words that stand for something already mentioned.
(class pointer he she it they him her them his its their that this one ones there those these)
(class owning his her its their)
(class asking what where when who whom whose why how which)
(class auxiliary is 's are am was were do does did have has had can could will would 'd shall should may might must)
;;; A question that opens with one of these tells nothing, unlike "can I offer you jazz?"
(class doubting do does did is are am was were have has)
(class determiner a an the my your our his her their some this that these those any all another)
;;; What may come before the point of a line.
(class lead oh ah well so and but ok okay hey yes yeah yep yup sure no nope nah alright right now then please wait sorry
  hi hello actually anyway also first just fine cool great good thanks)
(class pivot but however although though)
(class joining and then so)
(class concluding so then because instead)
(class choosing or)
;;; What joins two nouns into one phrase.
(class linking of 's)
;;; What may follow a noun without being part of its phrase, and the question words that also open a clause of time.
(class dating next last today tomorrow tonight yesterday sometime)
(class timing when)
(class denying not never no nothing none nobody neither nor nowhere without)
(class polite please can could will would)
;;; Words that say nothing of what a line is about, and words that say little.
(class idle please just really actually maybe perhaps probably well oh ah ok okay hey so now then very quite totally
  definitely honestly man dude mate buddy pal friend sir madam bro lol yes yeah yep yup sure nope nah alright anyway
  again already also too even still ever some any something anything someone somebody somewhere character npc guess
  kind sort bit uh going)
(class slight tell ask talk speak mention hear reckon suppose bet believe wonder would let need keep bring got gotten)
;;; Function words and light words that can be a topic all the same.
(class meaningful left right up down behind under inside outside upstairs downstairs first second third last problem name
  home off)
(class stronger very really so extremely totally absolutely utterly incredibly completely truly super such deeply
  terribly fucking damn bloody most)
(class weaker slightly somewhat barely hardly bit little kind sort rather fairly)

(count 0 1 zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty)
(count 30 10 thirty forty fifty sixty seventy eighty ninety hundred)
(count 12 0 dozen) (count 1000 0 thousand) (count 1000000 0 million)
(mirror my your) (mirror our your) (mirror your my) (mirror me you) (mirror mine yours) (mirror yours mine)

;;; (idiom "meant" "phrase" ...) puts plain words for misleading ones. The first that fits is used, and
;;; src/language/pattern.rs gives the notation. Commas count as words here, and as edges.

(idiom "please" "why do not you" "why not try" "can|could|would|will you please? try|just" "can|could you please"
  "i need|want you to" "would you mind" "do not forget to" "make|be sure to|you" "go ahead and" "how about you")
(idiom "let us" "why do not we|i")
(idiom "what should i do" "i do not know what|where|how to * .")
(idiom "i unsure" "i really? do not really? know ." "i am not really|so|too|quite? sure|certain" "i have no idea|clue ."
  "i can not decide" "i have not decided")
(idiom "unsure" ". not really|so|too|quite? sure|certain" ". do not know ." ". no idea|clue .")
(idiom ", sure ," "i? do not see why not" "i? can not see why not" "why the? hell|heck? not ." "no problem|problemo|prob|probs|worries|sweat|trouble|bother"
  "not a problem" "say no more" "say less" "no need to ask" "you? do not have|need to ask me? twice" "no doubt" "without a? doubt|question"
  "how could|can i say no" "how could|can i refuse|not" "i? can|could not say no" "i? can|could not refuse|resist" "i? will|would not say no"
  "i thought you would|'d never ask" "i? have? got? nothing better|else to do" "i do not have anything better|else to do"
  "not like i have anything better|else to do" "i? do|would not mind if? i? do? ." "it? can|could not hurt" "no harm in trying|looking"
  "what have|do i got|have to lose" ". aight|ight|iight|alrighty|okie|okies|okidoki|oke|yessir|yup|yass|yuh|ya|ofc|fosho|bet|word|kay|mkay|k ."
  "okie|okey|oki|ok dokie|dokey|doke" "fo sho" ". yes ma'am" ". 10-4")
(idiom "ok" ". aight|ight|alrite|alrighty|okie|kay|mkay|okk|oky|okayy" "all right")
(idiom "i am happy" "i do|would not mind" "i can not wait")
(idiom "i promise" "i will not let you down" "i will not fail|disappoint you" "i will not rest|stop until|till * ."
  "you have my word" "i give you my word" "cross my heart")
(idiom "relax" "do not you? worry|panic|fret|cry|stress" "do not be scared|afraid|frightened|nervous|sad|upset" "do not freak out"
  "no need to worry|panic|cry" "no need to be scared|afraid" "nothing to worry about" "nothing to fear" "fear|worry not" "never fear"
  "have no fear" "stop panicking|crying|worrying|shaking" "try not to worry|panic")
(idiom "you are safe" "you are not going to die" "you will not die" "nobody is going to die" "nothing bad? will happen" "i will not let you die")
(idiom "i am here" "you are not alone" "i am not going anywhere" "i will not leave you" "i am not leaving you?")
(idiom "sorry" "i? did not mean it|that|to" "no offense|offence" "my bad" "i take it|that back")
(idiom "" "is not it ." "do not you think" "if you do not mind" "or not ." "no matter what" "i can not promise anything? but" "no promises but")
(idiom "no way" "no thanks|thankyou" "no thank you" ". n|nty|nein|non .")
(idiom "yes" ". sur|shure|suer|si|oui|ja|yeahh|yea|yh .")
(idiom "really" ". are|r? you really|quite? sure|certain .")
(idiom "what is certain" "are you really|quite? sure|certain")
(idiom "such a" ". what a|an")
(idiom "not" "anything|everything|anywhere|anyone|anybody|any|whatever one? but|except|besides for?" "except for?" "other than" "apart from"
  "instead of" "rather than")
(idiom "soon" "in no time at? all?")
(idiom "of course" ". course" "of|ov corse|coarse|cours|cause .")
(idiom "talk to" "have a word|chat with")
(idiom "oh dear" "oh no")
(idiom "what do you mean" "i do not understand|follow ." "i do not get it" "i did not catch|hear that|you")
(idiom "forget it" "never mind")
(idiom "no way" "no freaking|fucking|damn? way" ". noway|nuh|nahh|naah|nope")
(idiom "what price" "how much is|are|for|does|do|would|will" "how much .")
(idiom "what appearance" "what do|does|did he|she|it|they look like")
(idiom "appearance" "look|looks|looked like .")
(idiom "what name" "what is|'s he|she|it called" "what do you call")
(idiom "what age" "how old")
(idiom "search for" "look|looking|hunt|hunting for" "keep an|my eye|eyes out|open|peeled for?" "track down")
(idiom "help" "lend|give you? a hand" "help out" "pitch in")

;;; (intent NAME MANNER "name" ...) lists what a description may call a speech act. The verb is a lemma, and the longest
;;; name wins. One called after an act of acts.lisp also has that act's formulas as signs.

(intent agree agree "agree|accept|consent|confirm|approve|volunteer|comply|affirm|assent" "say|answer yes" "be? willing|ready"
  "offer|promise|want|decide to help|assist" "offer help|assistance" "take the quest|job|deal|offer|task")
(intent refuse refuse "refuse|decline|reject|disagree|object|disapprove" "say|answer no" "turn * down" "be? unwilling|uninterested")
(intent waver waver "hesitate|waver" "be? unsure|uncertain|undecided|hesitant" "say|answer maybe" "i? unsure" "know $")
(intent ask ask "ask|inquire|enquire|wonder|question|query" "ask a|any? question" "want to know|hear|learn" "be? curious"
  "ask for information|details")
(intent mention name "mention|name" "bring up" "refer to")
(intent discuss mention "discuss" "talk|speak|chat about|of" "say something about"
  "tell * about" "comment on")
(intent assert assert "say|state|claim|tell|instruct|command|explain|report|describe|admit|confess|answer|insist|reveal"
  "tell|instruct|ask|order|urge|advise|direct him|her|them|you|the * to" "tell him|her|them|you")
(intent propose propose "suggest|propose|guess|think|recommend|choose|select|decide|prefer|opt")
(intent offer propose "offer|give|trade|sell|hand|present" "offer to trade|sell|give")
(intent want propose "want|order|request|buy|need|demand|purchase" "ask|wish for" "ask|want|wish|try to buy|have|order|get" "ask to" "would like")
(intent deny deny "deny|dispute")
(intent greeting gesture "greet" "say hello|hi" "introduce")
(intent goodbye gesture "leave $" "depart" "say goodbye|bye|farewell" "want to leave|go $" "end the conversation" "bid farewell")
(intent thanks gesture "thank" "say thanks|thank" "be? grateful|thankful" "express|show gratitude|thanks|appreciation")
(intent apology gesture "apologize|apologise" "say? be? sorry" "ask|beg for? forgiveness" "express|show regret|remorse")
(intent insult gesture "insult|mock|abuse|swear|curse|ridicule|taunt" "be? rude|mean|hostile|abusive")
(intent threat gesture "threaten|intimidate" "make a? threat|threats")
(intent praise gesture "compliment|praise|flatter|admire|congratulate" "be? kind|nice|friendly")
(intent comfort gesture "comfort|calm|reassure|soothe|console|encourage|sympathize|sympathise" "calm * down"
  "try to calm|comfort|reassure" "express|show|offer sympathy|comfort|support|concern" "be? reassuring|sympathetic"
  "tell|ask|urge * to calm|relax|breathe down?")
(intent hurry gesture "hurry|rush|pressure" "be? impatient" "tell|urge * to hurry")
(intent hint gesture "ask for a|some? hint|hints|clue|help|advice" "want|need a? hint|clue|help" "ask what to do" "be? stuck|lost")
(intent confusion gesture "be? confused|puzzled" "ask * to repeat|explain|clarify $" "ask for clarification")
(intent haggle gesture "haggle|bargain|negotiate" "ask for a? discount" "ask for a? better|lower price|deal|terms")
(intent reward gesture "ask|haggle about|for a|the? reward|payment|pay" "want|demand a? reward|payment" "want to be paid")
(intent bribe gesture "bribe" "offer a bribe")
(intent promise gesture "promise|vow|pledge" "make a promise")
(intent accuse propose "accuse|blame|suspect")
(intent reconsider gesture "reconsider|relent" "change * mind")
(intent surrender gesture "give up" "quit|surrender")
(intent laugh gesture "laugh|joke")

;;; (sign NAME WEIGHT "pattern" ...), with patterns as in acts.lisp. For a gesture, the weight is the score.

(alternatives lead oh ah well so and but ok okay hey yes yeah yep sure alright right now then please just actually honestly fine
  sorry look listen)
(alternatives very very so really quite totally absolutely completely definitely truly such pretty super just most all too)
(alternatives be is 's are am was be seems sounds looks)
(alternatives count one two three four five six seven eight nine ten twenty fifty half 1 2 3 4 5 6 7 8 9 10 15 20 25 30 40 50 100)
(alternatives will will shall 'd would can could)
(alternatives fool idiot moron fool loser jerk bastard asshole ass dumbass imbecile bitch coward prick dick oaf twit clown freak
  dummy pig scum creep cretin buffoon halfwit nitwit fart wanker)
(alternatives foolish stupid dumb ugly useless pathetic worthless disgusting idiotic lousy fat smelly incompetent boring annoying
  crap crappy shitty terrible awful horrible gross filthy)

;;; What makes a question of a line with no question mark, and what only looks like one.
(sign inquiring 1 "tell me|us" "i wonder" "i was|am wondering|curious" "want|like|need|love to know|hear|ask" "any idea|clue|chance|news|word"
  ". @lead? describe|explain" "let me know" "know what|where|who|when|why|how|if|anything" ". @lead? you got|have|sell|seen|know|ever|want|like any|a|an|some|him|her|it|anything"
  ". @lead? got any|a|an|some|anything" ". @lead? any|anything _" "more about" "talk about" "fill me in" "give me the? details|information|info" "remind me"
  ". @lead? what|who|where $" "what|where|who|why|how $" ". @lead? is|are|was|were|does|did|has _ _")
(sign proposing 1 ". @lead? how|what about" ". @lead? what if" ". @lead? how does|would * sound" "what do|would you say to")
(sign ordering 1 "^ do it|that|this|the|your" "^ have a|an|some|this|these|my|the|it" "^ will do")

(sign volunteer 1 "i|we @will" "i|we am|are going|happy|glad|ready|willing|off" "let me|us" "i|we want|promise|agree|plan|intend" "i|we 'd|would like|love"
  ". @lead? happy|glad|ready|willing to" ". @lead? will _" ". @lead? i am _ for")
(sign offer 1 "offer|offering|give|giving|trade|sell|swap|exchange|bring|brought" "i|we have|got|own" "how|what about" "here is|'s|are" "take|have this|these|my|some|a"
  "you want|like|fancy|interested" "want some|a|an|any|my" "care for" "for you" "can have")
(sign want 1 "i|we want|need|fancy" "i|we @will like|love|have|take|buy|get|use|try" "give|get|bring|pour|sell|fetch me|us" "can|could|may i|we" "please" "buy")
(sign propose 1 "maybe|perhaps|try|check|guess|bet|probably|think|reckon|suggest|choose|pick" "how|what about" "let us" "should|could|might|must")
(sign assert 1 "^ _")
(sign accuse 1 "did it" "was you" "guilty|killer|murderer|culprit|thief|liar|lying|accuse|blame|suspect" "killed|murdered|stole|poisoned" "it was|is|'s")
;;; A sign named not-NAME rules an act out, and sees denied words too.
(sign not-accuse 1 "^ _ _? is|'s|was innocent _? _? _? $" "^ _ _? can|could|did|would not _? _? _? _? $" "has an alibi $")
(sign deny 1 "i did|have|am|was not" "i never")

(sign greeting 0.86 "^ @lead? hi|hello|hey|howdy|hiya|yo|greetings|hail|ahoy ." "^ hi|hello|howdy|hiya|greetings" "good morning|afternoon|evening|day" "i am back")
(sign goodbye 0.86 "bye|goodbye|farewell|goodnight" "see you later|soon|around|tomorrow" ". i? have|got|need|must|should|better to? go|leave|run now? ." "i am leaving|off now? ."
  "i will come|be back later|tomorrow" "^ i? will? just? leave|exit|depart now? $" "walk|go|run|head away|back|home|out $")
(sign thanks 0.86 ". @lead? thanks|thank|cheers" "thank you" "appreciate|grateful|obliged")
(sign apology 0.86 "^ @lead? i? am? @very? @very? sorry ." "sorry i|for|about|man|mate|friend|that" "i am @very? @very? sorry" "apologize|apologise|apologies|apology"
  "forgive|pardon me" "my fault|mistake" "i was @very? wrong|rude|mean|harsh|joking|kidding" "i was out of line" "that was @very? rude|mean|harsh|wrong|uncalled of|for" "i regret"
  "just|only kidding|joking" "i feel bad|terrible|awful about|for")
(sign insult 0.9 "you|your _? _? @be? @very? a|an? _? @fool" ". _? _? @fool ." "you|your _? _? @be @very? @very? a|an? @foolish" "you|your|this _? suck|sucks|stink|stinks|smell|smells|reek|reeks"
  "shut up|it" "shut your" "fuck|screw|damn|curse you|off|your" "go to hell" "go die" "get lost|bent|stuffed" "drop dead" "piss|bugger|sod|buzz off" "i hate|despise|loathe you|your"
  "^ @foolish _ $" "you @foolish" "@foolish _? @fool" "your|this @foolish" "hope you|he|she|it|your _? die|dies|rot|rots|choke" "stfu|gtfo" "is a dump" "nobody likes you")
(sign threat 0.9 "i|we @will|am going? to? kill|hurt|burn|break|destroy|smash|beat|punch|stab|shoot|gut|end|cut|report|arrest|attack|nuke you|your|this|him|her"
  "or else" "or i|we will" "you will regret|pay|die|suffer" "you will be sorry|dead" "you are dead|finished" "last warning|chance" "watch your back" "if you want to live" "if you value your")
(sign praise 0.86 "you|your _? _? @be|look|seem @very? @very? a|an|the? @very? <good>" "i love|like|admire|adore you|your|this" "well done" "good|great|nice|excellent|amazing job|work|going|one"
  ". what? a? nice|lovely|great|beautiful|fine|cozy|cosy place|tavern|inn|shop|ship|house|hat" "you are doing @very? great|well|good|fine" "proud of you" "you rock" "bravo|congratulations|congrats")
(sign comfort 0.9 "relax|breathe|breath|breaths|breathing|chill" "calm down|yourself" "stay|keep|be|remain calm|cool|strong|brave|steady" "take it easy|slow" "take your time"
  "it|everything|things|you|we|he|she|this|all will|is|'s|are going? to? all? be @very? ok|okay|fine|alright|safe|well|good" "it|everything|that is|'s ok|okay|fine|alright"
  "you are @very? safe|ok|okay|fine|alright|brave|strong" "you are doing @very? great|well|good|fine|amazing" "you|we can do|handle|beat|manage this|it" "you|we have? got this" "i have? got you"
  "i am right? here|with" "trust me" "i believe in you" "hang in there" "there there" "we will get|work|figure|do|make|find" "i will get|talk|walk|guide|see you" "cheer up" "chin up"
  "sorry to hear" "sorry for your" "must be @very? hard|awful|terrible|tough|difficult|scary|painful" "so sorry about|for" "that @be @very? awful|terrible|sad|hard|rough|horrible|scary" "that must be" "you poor" "poor thing|you" "^ aw|oh? poor _ ." "i understand" "i know you are|it|this|how"
  "one step|thing at a time" "stay with me" "count to ten|10|three|five" "in and out" ". easy ." ". easy now|there" ". steady" "slow down" "settle down" "my condolences" "together")
(sign hurry 0.9 "hurry|faster|quickly|quick|asap" "come on" "get on with it" "move it" "speed up" "running out of time" "do it now|already" "just do it" "right now $" "what are you waiting for")
(sign hint 0.9 "hint|hints|clue|clues|tip|tips" "what should|do|can|shall|must i|we do|say|try|look" "what am|are i|we supposed|meant" "what now|next ." "now what ." "i am @very? stuck|lost ."
  "^ @lead? help me? please? $" "i need some? help $" "any advice|ideas|suggestions $" "where do|should i start|begin" "how do i play|win" "what to do")
(sign hint 0.55 "unsure .")
(sign confusion 0.9 "^ what|huh|eh|pardon $" "what do|did you mean|say $" "say that|it? again" "come again" "repeat" "i am @very? confused" "what are you talking about" "meaning what")
;;; Asking for the character's own line again.
(sign matter 1 "what is|'s|was the? wrong|matter|problem|trouble with? you? $" "what happened $" "what is|'s going on $" "what do you need|want $"
  "^ are you ok|okay|alright $" "why so|the sad|glum|long|worried")
(sign haggle 0.9 "^ @lead? how|what about @count" "i @will give|pay|offer|do you? @count" "too expensive|much|high|steep|pricey|dear|low|little" "cheaper|discount|haggle|negotiate" "better price|deal|offer|terms" "lower the|your|it|price" "do better" "half price|that"
  "sweeten" "throw in" "rip off" "ripoff|robbery" "meet me? halfway" "i want more" "go lower|higher" "knock * off")
(sign reward 0.9 "reward|payment|compensation|bounty|fee|paid" "in it for me" "what do|will|would i get" "do|will i get anything|something" "what will|would|do you give|offer me" "the pay" "^ what price $" "gold|money|coin|anything in it" "you pay|paying" "pay me" "does it|this|the _? pay" "worth my while|time" "for free" "cost you" "for a price" "what price you")
(sign bribe 0.9 "bribe" "worth your while" "look the other way" "for your trouble|silence" "i @will pay you" "here is|'s|are _? _? gold|money|coin|coins|cash" "change your mind")
(sign promise 0.9 "promise|swear|vow|pledge|guarantee" "on my honor|honour|life" "count on me|it" "next time i will" "i will bring")
(sign promise 0.6 "^ yes|yeah|yep|sure|ok|okay|absolutely $" "^ of course $" "^ i will $")
(sign vow-asked 1 "you promise|swear" "promise me")
(sign vow 1 "^ @lead? @lead? i? promise|swear i|that|to")
(sign reconsider 0.9 "changed|change my mind" "second thought|thoughts" "reconsidered" "after all $" "change of heart" "thought about it" "another chance" "start over|again")
(sign surrender 0.9 "give|giving up" "i quit|surrender" "i am done|out ." "forget it" "hopeless")
(sign laugh 0.86 "just|only kidding|joking" "funny|hilarious|joke")

;;; Answers to "which do you mean?"
(sign ordinal-1 1 "^ @lead? the? first|former|1|1st one|thing? $")
(sign ordinal-2 1 "^ @lead? the? second|latter|2|2nd|other one|thing? $")
(sign ordinal-3 1 "^ @lead? the? third|3|3rd one|thing? $")
