;;; Sets of words, by lemma, that change what a sentence means: (set NAME word ...).

;;; Verbs whose "to" phrase is a recipient, and those whose first object is a "for" phrase.
(set dative give hand pass sell send show lend offer tell teach pay owe write read promise grant feed serve award email
  text mail donate deliver)
(set benefactive buy get make cook bake build find save knit fetch order)
;;; Verbs that take "to" before a place, and verbs that a group can only do together.
(set going go travel move walk run drive fly ride sail return head come journey)
(set mutual meet marry married divorce divorced fight argue kiss "break up" "split up" agree differ collide gather)

;;; Verbs that tell of a lasting state. Without a subject they are the speaker's ("love dogs"), not an order.
(set attitude like love hate enjoy adore dislike prefer fear detest loathe despise admire trust distrust miss respect)
(set stative have own want need know believe live hope wish guess think feel agree bet appreciate understand)
;;; Verbs whose indefinite object need not exist.
(set intensional want need seek wish crave imagine prefer deserve lack expect owe require desire)
;;; Verbs after which the object belongs to the subject.
(set acquiring have own get buy purchase adopt inherit receive possess)
;;; Verbs and adjectives whose complement holds if they do.
(set factive know realize realise discover notice regret remember learn "find out" "turn out" glad happy sad sorry proud
  angry upset surprised aware excited thankful grateful shocked disappointed annoyed lucky ashamed embarrassed)
(set implicative manage start begin continue keep "end up" feel get become stay remain grow turn happen make)
;;; Verbs whose infinitive does not happen if they do.
(set failing fail forget refuse neglect decline)
;;; Verbs that open a question to the character when it is their subject: "do you know who left?"
(set inquiring know remember recall tell think say guess)
;;; Verbs that ask the character what it knows of something.
(set recalling know remember recall tell hear learn)
;;; Verbs whose first-person use only softens a claim.
(set opining think guess suppose believe reckon suspect bet)
;;; Verbs that go with "it" when it stands for nothing.
(set impersonal rain snow pour hail seem appear "turn out" take look sound feel happen make suck hurt scare annoy
  surprise bother upset remind help matter depend emotional fun hard difficult easy true late early sad nice okay
  scary embarrassing annoying awful terrible horrible amazing disgusting exciting boring awesome)
;;; Verbs whose object "it" is seldom a thing.
(set idiomatic know believe make take get do mean regret expect appreciate doubt stand handle help say hear deserve)

;;; Adverbs that keep a clause from being asserted, and those that all but deny it.
(set hedge maybe perhaps probably possibly hopefully supposedly allegedly apparently likely presumably seemingly)
(set averting almost nearly)
(set diminishing hardly barely scarcely rarely seldom less least nowhere)
;;; Adverbs that add nothing to a belief.
(set empty actually basically honestly literally anyway anyways "of course" "in fact" "by the way" "for example"
  "to be honest" also too so just either though however please even yet then therefore thus "at all" really totally
  definitely absolutely certainly obviously seriously unfortunately luckily sadly thankfully personally simply indeed
  truly damn fucking else all)
;;; Adverbs that may be dropped from a denial without changing it.
(set emphatic ever anymore "so far" usually currently now still)
;;; Adverbs that go before the main verb or the adjective.
(set early always usually often sometimes ever still already finally once only almost nearly hardly barely scarcely
  rarely seldom probably possibly supposedly allegedly apparently likely presumably seemingly suddenly mostly
  currently generally normally typically accidentally eventually completely rather "kind of" "sort of" fully frequently
  occasionally constantly especially highly secretly)
(set grading well very so too quite pretty rather super extremely fairly somewhat more most less least much as way far all
  incredibly slightly highly deeply terribly awfully "a bit" "a little" that this completely fully "kind of" "sort of")
(set frequency always usually often sometimes ever daily weekly frequently occasionally constantly rarely seldom
  "once a day" "once a week" "once a month" "once a year" "twice a day" "twice a week" "twice a month" "twice a year")
;;; Adjectives that say nothing of a thing apart from its noun: a former king is not former.
(set attributive former other same last next first only main favorite own whole entire fake future best previous late
  alleged potential such little)
;;; Adverbs that go first.
(set leading maybe perhaps hopefully "at first")
;;; Adverbs that follow their measure, as prepositions precede their object.
(set postposition ago later earlier early late back away)

;;; Subordinators under which neither clause is asserted, and those under which the subordinate one is.
(set conditional if unless "in case" whenever "as if" "even if")
(set presupposing because although since after while "now that" when before as)
(set causal because since as "because of" purpose "so that" "now that")
(set temporal when after before while since until during ago later earlier early late now recently lately soon)
(set locative in at on to into onto near by under behind inside outside "next to" beside above below over "in front of"
  "on top of" beneath underneath between across around within here there home abroad upstairs downstairs nearby outdoors
  indoors)
(set within in at inside within)
(set instrumental by with through via meanwhile)

;;; Nouns that only count or class what follows their "of".
(set quantity lot bunch couple ton plenty load pair number bit dozen handful)
(set classifying kind type sort)
;;; Nouns that take a clause, and nouns of time beyond those of the ontology.
(set abstract fact idea feeling news chance hope belief way reason thought rumor rumour proof sign doubt place)
(set time time day night week weekend month year morning afternoon evening hour minute second moment summer winter spring
  autumn fall season semester decade century life while monday tuesday wednesday thursday friday saturday sunday christmas
  midnight noon everyday yesterday today tomorrow tonight pm am dawn dusk)
(set month january february march april may june july august september october november december)

;;; Losing one of these can reverse a sentence, so a statement beside a stray one is not believed.
(set scoping not never "no longer" if unless whether maybe perhaps nobody neither nor wish hope suppose imagine pretend
  doubt would could might almost nearly hardly say think claim dream lie)

(set denying not never no nothing none nobody neither nor nowhere)
(set auxiliary be have do get go will can would like want)

;;; Words that say that what went before was not meant.
(set retracting jk kidding joking psych sike)

;;; How a sentence's opening word ties it to the one before: (connective WORD LINK).
(connective so because) (connective therefore because) (connective thus because)
(connective then after) (connective but although) (connective however although)

;;; What each determiner means: (determiner MEANING word ...).
;;; `amount` is an indefinite that keeps its word, and `none` is `any` under a negation.
(determiner a a another such quite what)
(determiner the the both)
(determiner this this)
(determiner that that)
(determiner any any either)
(determiner none no neither)
(determiner every every each all)
(determiner which which)
(determiner how-many "how many")
(determiner amount some many much several few most more less fewer enough half "a few" "a couple of" "a little" "so many"
  "too many" "so much" "too much")

;;; Pronouns that are a determiner and a stand-in noun.
(compound somebody a -body) (compound anybody any -body) (compound everybody every -body) (compound nobody none -body)
(compound something a -thing) (compound anything any -thing) (compound everything every -thing)
(compound nothing none -thing) (compound none none one)
(compound somewhere a -where) (compound anywhere any -where) (compound everywhere every -where)
(compound nowhere none -where)

;;; Words for the same relative, so that "my mom" is "my mother".
(synonyms mother mom mum mommy mummy mama momma) (synonyms father dad daddy papa)
(synonyms grandmother grandma granny nan) (synonyms grandfather grandpa granddad grandad)
(synonyms brother bro) (synonyms sister sis) (synonyms husband hubby)

;;; Verbs and adjectives that, with nothing to apply to, only react to what was said: "I see".
(set reacting know see agree understand think guess suppose hope remember mean care mind appreciate sure sorry say bet
  believe disagree get doubt kid joke)
;;; What follows a new subject to say the same of it: "me too".
(set likewise too also neither either)
(set comitative with)
;;; Prepositions that take "me" rather than "myself".
(set beside with without near behind around beside "next to" "in front of" above below under over)

;;; Words too common or too vague for two stories to be alike in them.
(set light be have do get go make take come put give say think know want need look try use let seem feel
  start happen like mean good bad nice great fine okay sure able other same new little big last next first right
  best many much lot real whole)
(set vague one thing stuff person time day way lot -body -thing -where bit kind part life year week month night today
  yesterday tomorrow tonight morning weekend moment while other issue problem trouble chance idea experience situation
  place point side end reason fact case matter area)
;;; Qualities that soon pass, and so say little about whoever had them.
(set passing hungry thirsty tired sleepy late ready busy sick ill wet drunk awake asleep okay fine sure sorry back done gone
  feel hope look seem good great)
(set mood happy sad angry mad upset excited nervous anxious scared afraid worried proud glad surprised shocked
  embarrassed ashamed annoyed furious thrilled disappointed lonely jealous grateful thankful terrified frightened
  disgusted bored guilty hopeful confident content devastated impressed amazed stressed depressed unhappy frustrated
  relieved pleased delighted nostalgic sentimental apprehensive joyful miserable calm "grossed out" envious relaxed pumped tense irritated heartbroken)
;;; Verbs that are bad news for their subject, and not only for their object.
(set parting lose fail miss break hurt injure crash wreck forget ruin regret suffer)

;;; Words that make "my ..." a property with one value at a time, and those that say which of its values is meant.
(set single name surname age home address birthday birthplace hometown job favorite favourite)
(set former old former previous original)
(set current new current real true actual)
(synonyms color colour) (synonyms movie film) (synonyms job occupation profession)
;;; Verbs that give a name.
(set calling call name rename)
;;; Adverbs that tell of a change, so that the statement contradicts nothing told before.
(set changing now anymore nowadays finally again)
;;; Deeds that only one doer can have done to one thing.
(set unrepeatable kill murder slay assassinate destroy invent found forge compose rescue)
;;; Verbs that only say that the last line was not meant.
(set recanting lie misspeak kid joke "take back" "make up")
;;; Nouns for a secret itself, and those that a game's narration uses for the player.
(set secrecy secret confession lip word)
(set protagonist player)

;;; Verbs that give an age, a home, a new home, a job, or any property a new value.
(set ageing turn)
(set dwelling live reside dwell)
(set relocating move relocate emigrate)
(set working work)
(set replacing change switch)
;;; What a job is done for.
(set livelihood living work job)
;;; Adverbs that mean nothing once a line is quoted on its own, and verbs whose object needs no article: "play piano".
(set pointing there then next)
(set bare-object play watch)

;;; Verbs that ask what the player has said: "What did I tell you?"
(set telling tell say announce)

;;; Verbs of taste, and verbs whose infinitive is a plan.
(set liking like love enjoy adore prefer fancy relish)
(set disliking hate dislike detest loathe despise)
(set planning want plan hope intend decide promise go need mean aim)
;;; The facts of a game's situation that say where it is.
(set whereabouts place location room area zone region scene map)

;;; For a crowd's memories: what is bad or good for whoever it befalls, where VADER is silent, and verbs that keep the
;;; clause within them from coming about.
(set harmful abolish ban bandit banish beat besiege betray break broke brigand burn collapse confiscate corrupt coward crook
  curse depose devour dragon drought drown "drive away" "drive off" "drive out" "dry up" evict exile expel extort famine
  flog flood freeze hang hungry hunt imprison jail kick kidnap loot maul monster ogre outlaw overthrow perish pillage
  pirate plague plunder raid raider ravage raze rot sack scrap seize sink slaughter slay "tear down" thief "throw out" thug
  too topple traitor trample tyrant "wash away" whip wither wreck)
(set helpful build cure defend feast feed fix flourish fund give guard heal lend mend nurse prosper protect rebuild repair
  rescue restore reward shelter spare thrive)
;;; Verbs that leave less of their object, or more, and prepositions whose object a deed is against, or for.
(set lessening cancel close cut drink eat end halve limit lower reduce remove shut stop take)
(set furthering bring declare deserve dig double expand hire increase keep need open plant raise reopen start wage)
(set against against from)
(set towards for on to)
(set preventing avoid forbid prevent refuse stop)
;;; (slogans VERB "words" ...): in a speech, these words amount to an order with that verb.
(slogans banish "down with" "away with" "out with" "death to" "no more" "get rid of" "do away with" "put an end to")
(slogans "we must lower" lower less fewer)
(slogans "we must raise" higher)
(slogans praise "long live" "up with" "hurrah for" "hooray for" "three cheers for" "all hail" "god save")
