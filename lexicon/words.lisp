;;; Function words: (word CATEGORY[features] TAGS [COST] "form" "form=lemma" ...).
;;; A form listed here takes no readings from WordNet unless it is in the set `also-open`.

;;; Pronouns
(word Pronoun[pronoun,personal,nominative] any "i" "he" "she" "we" "they")
(word Pronoun[pronoun,personal] any "you" "it" "thou=you" "you guys=you" "you all=you")
(word Pronoun[pronoun,personal,accusative] any "me=i" "him=he" "us=we" "them=they" "thee=you")
(word Pronoun[pronoun,personal,accusative] pronoun "her=she")
(word Pronoun[pronoun,personal,reflexive] any "myself=i" "yourself=you" "yourselves=you" "himself=self"
  "herself=self" "itself=self" "ourselves=we" "themselves=self" "each other" "one another=each other")
(word Pronoun[pronoun,possessive] pronoun/noun "mine=i" "yours=you" "hers=she" "ours=we" "theirs=they")
(word Pronoun[pronoun,possessive] pronoun 2 "his=he")
(word Pronoun[pronoun] determiner/pronoun "this" "that")
(word Pronoun[pronoun,plural] determiner/pronoun "these=this" "those=that")
(word Pronoun[pronoun,personal,existential] there "there")
(word Pronoun[pronoun,indefinite] any "somebody" "someone=somebody" "anybody" "anyone=anybody" "everybody"
  "everyone=everybody" "nobody" "no one=nobody" "no-one=nobody" "something" "anything" "everything" "nothing" "none")
(word Pronoun[pronoun,indefinite] any 1 "somewhere" "anywhere" "everywhere" "nowhere")
(word Pronoun[pronoun,personal,wh,relative] any "who" "whom=who" "whoever=who")
(word Pronoun[pronoun,wh,relative] wh-word "which")
(word Pronoun[pronoun,personal,wh] any "what" "whatever=what" "what else=what" "who else=who" "what the hell=what")
(word Pronoun[pronoun,time] any "yesterday" "today" "tomorrow" "tonight")
(word Owner[pronoun] any "my=i" "your=you" "his=he" "its=it" "our=we" "their=they" "thy=you")
(word Owner[pronoun] possessive "her=she")
(word Owner[pronoun,wh] any "whose=who")
(word Genitive genitive "'s")
(word Genitive any "'")

;;; Determiners
(word Det[the] any "the")
(word Det any "a" "an=a" "every")
(word Det determiner "this" "that" "these=this" "those=that" "no")
(word Det[alone] determiner/pronoun "some" "any" "another" "either" "neither")
(word Det[alone,pre,floating] determiner/pronoun/adverb "all" "both" "each")
(word Det[pre] determiner/adjective/noun "such" "half")
(word Det[pre] determiner 1 "quite")
(word Det[wh] wh-word "which" "what=which" "whatever=which")
(word Det[wh,pre] wh-word 1 "what")
(word Det[wh,alone] any "how many" "how much=how many")
(word Det[alone] any "a few" "so many" "too many" "so much" "too much")
(word Det[alone] adjective/comparative/superlative/determiner "many" "much" "several" "few" "most" "more" "less" "fewer"
  "enough")
(word Det adjective 1 "a little")
(word Det any 0.5 "a couple=a couple of")

(word Number number "zero=0" "one=1" "two=2" "three=3" "four=4" "five=5" "six=6" "seven=7" "eight=8" "nine=9" "ten=10"
  "eleven=11" "twelve=12" "thirteen=13" "fourteen=14" "fifteen=15" "sixteen=16" "seventeen=17" "eighteen=18"
  "nineteen=19" "twenty=20" "thirty=30" "forty=40" "fifty=50" "sixty=60" "seventy=70" "eighty=80" "ninety=90"
  "hundred=100" "a hundred=100" "thousand=1000" "a thousand=1000" "million=1000000" "a million=1000000"
  "billion=1000000000" "a dozen=12")
(word Noun noun/pronoun "one")
(word Noun[plural,bare] any "ones=one" "others=other")
(word Noun[plural,bare] any "people=person")

;;; Be, have, do and the modals
(word Verb[be,finite] any "am=be" "are=be")
(word Verb[be,finite,third] any "is=be")
(word Verb[be,finite,third] third "'s=be")
(word Verb[be,finite,past] any "was=be" "were=be")
(word Verb[be,base] any "be")
(word Verb[be,en] any "been=be")
(word Verb[be,ing] gerund "being=be")
(word Aux[be,finite] any "am=be" "are=be")
(word Aux[be,finite,third] any "is=be")
(word Aux[be,finite] third "'s=be")
(word Aux[be,finite,past] any "was=be" "were=be")
(word Aux[be,base] any "be")
(word Aux[be,en] any "been=be")
(word Aux[be,ing] gerund "being=be")
(word Aux[have,finite,base] any "have")
(word Aux[have,finite,third] any "has=have")
(word Aux[have,finite] third 1.5 "'s=have")
(word Aux[have,finite,past] any "had=have")
(word Aux[have,finite,past] past 0.5 "'d=have")
(word Aux[have,ing] any 1 "having=have")
(word Aux[do,finite,base] any "do")
(word Aux[do,finite,third] any "does=do")
(word Aux[do,finite,past] any "did=do")
(word Aux[get,finite,base] any 1 "get=be")
(word Aux[get,finite] any 1 "gets=be")
(word Aux[get,finite,past] any 1 "got=be")
(word Aux[get,ing] any 1 "getting=be")
(word Aux[modal,finite] modal "can" "will" "may" "might" "must" "'d=would")
(word Aux[modal,finite] any "could" "would" "should" "shall=will" "ought to=should" "had better=should")
(word To to "to")
(word Not any "not")
(word Not[never] any "never=ever" "no longer=anymore")

;;; Prepositions and particles
(word Prep[of] any "of")
(word Prep[for] preposition/subordinator "for")
(word Prep preposition "to" "in" "on" "by" "about" "as" "like" "over" "after" "before" "since" "until" "till=until"
  "through" "around" "across" "along" "behind" "above" "below" "under" "near" "inside" "outside" "off" "up" "down"
  "out" "past" "beyond" "except" "opposite" "round=around")
(word Prep any "at" "with" "from" "into" "onto" "upon=on" "without" "within" "between" "among" "amongst=among"
  "against" "during" "towards" "toward=towards" "beside" "besides" "beneath" "underneath" "despite" "than" "per" "via"
  "throughout" "unlike" "alongside" "regarding" "including" "out of" "because of" "due to=because of" "instead of"
  "in front of" "next to" "on top of" "according to" "such as" "off of=off" "inside of=inside" "outside of=outside"
  "apart from" "rather than" "other than")
(word Prep any "north of" "south of" "east of" "west of")
(word Particle particle "up" "down" "out" "off" "on" "in" "over" "around" "through" "along" "by")
(word Particle particle/adverb 0.5 "away" "back")

;;; Joining words
(word Conj any "and" "or" "nor" "as well as=and" "and then=then" "and so=so" "but then=but" "and yet=but")
(word Conj conjunction "but" "yet=but" "plus=and")
(word Conj conjunction/adverb/subordinator 0.7 "so" "then")
(word Conj[pre] conjunction/determiner "both" "either" "neither")
(word Sub any "because" "although" "even though=although" "unless" "whenever" "whereas=although" "even if"
  "as if" "as though=as if" "as long as=if" "in case" "as soon as=when" "now that" "only if=if")
(word Sub subordinator/preposition "since" "as" "after" "before" "until" "till=until" "like=as if" "than" "so that"
  "for=because")
(word Sub subordinator 1 "so=so that")
(word Sub[reduced] subordinator/adverb "while" "whilst=while" "though=although" "once=when")
(word Sub[reduced] any "if" "when")
(word That subordinator "that")
(word That[relative] wh-word "that")
(word That[linking] subordinator/preposition 0.5 "like=that")
(word That[wh,whether] any 0.5 "whether" "if=whether")
(word WhAdv[wh,relative,place] any "where" "wherever=where")
(word WhAdv[wh,relative] any "when" "why" "how come=why")
(word WhAdv[wh,how] any "how")
(word Comma any ",")

;;; Adverbs that the grammar treats specially. The rest come from WordNet.
(word Adv[degree] adverb "very" "really" "so" "too" "quite" "pretty" "rather" "super" "extremely" "totally" "completely"
  "absolutely" "fairly" "somewhat" "more" "most" "less" "least" "much" "as" "real=really" "way" "far" "all" "that" "this"
  "incredibly" "slightly" "highly" "deeply" "truly" "terribly" "awfully" "how" "fully" "well" "damn" "fucking")
(word Adv[degree] any 0.5 "a bit" "a little" "a little bit=a little" "kind of" "sort of" "a lot" "so much" "very much"
  "too much")
(word Adv[degree,focus] adverb "only" "just" "almost" "nearly" "even" "exactly" "especially" "mostly" "right")
(word Roughly adverb/preposition "about" "around" "over" "under" "like=about" "almost" "nearly" "only" "exactly")
(word Roughly any "at least" "more than" "less than" "up to")
(word Adv any 1 "at least")
(word Adv[place] adverb "here" "there" "home" "abroad" "outside" "inside" "upstairs" "downstairs" "nearby" "online"
  "outdoors" "indoors" "up" "down" "out" "in" "on" "off" "over" "around" "above" "below")
(word Adv[place] any "somewhere" "anywhere" "everywhere" "nowhere")
(word Adv[place,measured] adverb "away" "back")
(word Adv[time,measured] adverb "ago" "later" "earlier" "early" "late" "before" "after")
(word Adv[time] adverb "now" "then" "recently" "forever" "long" "once" "soon" "since")
(word Adv[enough] adverb "enough")
(word Adv adverb "also" "either" "though" "however" "maybe" "please" "yet" "else")
(word Adv any "at all" "as well=too" "of course" "in fact" "so far" "right now=now" "all the time=always"
  "after that=then" "afterwards=then" "all of a sudden=suddenly" "once again=again"
  "any more=anymore" "anymore" "by the way" "for example" "to be honest" "each time" "at first" "once in a while"
  "once a day" "once a week" "once a month" "once a year" "twice a day" "twice a week" "twice a month" "twice a year"
  "every now and then" "these days=nowadays")
(word Adj[measured] any "old" "tall" "long" "wide" "deep" "high" "older" "younger" "taller" "pregnant" "late")
(word Adj any "born" "ok=okay" "okay" "alright=okay" "all right=okay" "able" "supposed")
(word Adj adjective "other" "same" "own" "last" "next" "only" "favorite" "favourite=favorite" "fun" "such")

;;; Words that stand outside any clause
(word Aside any "hi" "hello" "hey" "howdy" "hiya" "yo" "greetings" "bye" "goodbye" "yes" "yeah" "yep" "yup" "nope" "nah"
  "oh" "ah" "aw" "wow" "whoa" "oops" "ouch" "ugh" "yay" "alas" "huh" "eh" "oho" "aha" "gosh" "yikes" "yum" "aye" "nay"
  "thank you" "good morning" "good evening" "good afternoon" "good night" "oh my god" "oh no" "oh well" "gotcha"
  "congratulations" "congrats")
(word Aside interjection "no" "well" "ok" "okay" "sure" "please" "right" "like" "man" "dude" "alright" "sorry" "cool")
(word Aside any 0.5 "thanks" "of course" "by the way" "see you" "see you later")
(word Aside any "here you go" "there you go")
(word Aside any 3 "you know" "i mean" "i see")

(set also-open "can" "will" "may" "might" "mine" "being" "have" "has" "had" "having" "do" "does" "did" "get" "gets" "got"
  "getting" "like" "near" "inside" "outside" "past" "opposite" "round" "back" "down" "while" "half" "pretty" "real" "way"
  "far" "right" "just" "even" "home" "well" "early" "late" "later" "earlier" "long" "please" "own" "last" "next" "man"
  "dude" "sure" "sorry" "cool" "thanks" "super" "online" "high" "deep" "fun" "favorite" "favourite" "damn" "fucking"
  "nearby" "outdoors" "till" "old" "wide" "off" "over" "people" "greetings" "least" "upstairs" "downstairs" "good night"
  "good morning")

;;; Words that WordNet 3.0 lacks, or lacks in this part of speech
(noun "app" "selfie" "smartphone" "iphone" "ipad" "podcast" "meme" "emoji" "gamer" "bot" "chatbot" "vlog" "playlist"
  "coworker" "videogame" "bestie" "barista" "youtuber" "streamer" "hoodie" "orc" "mage" "paladin" "questgiver"
  "respawn" "healer" "necromancer" "lockpick" "hashtag" "tweet" "wifi" "anime" "cosplay" "esport" "rpg" "npc" "ex"
  "kiddo" "fav" "facebook" "youtube" "netflix" "instagram" "xbox" "playstation" "pokemon" "sitcom" "stepdad" "stepmom")
(verb "text" "tweet" "stream" "binge" "message" "respawn" "unfriend" "vape" "skype" "craft" "gift" "cosplay" "friend")
(adjective "chill" "vegan" "vegetarian" "creeped" "freaked" "bummed" "stoked" "pissed" "meh" "nerdy" "geeky" "epic")
