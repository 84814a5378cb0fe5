;;; The words that shape the graph of facts.

;;; (pronouns REFERENT word ...)
(pronouns speaker i me my mine myself)
(pronouns party we us our ours ourselves)
(pronouns hearer you your yours yourself thou thee thy)
(pronouns male he him his himself)
(pronouns female she her hers herself)
(pronouns neuter it its itself this that)
(pronouns plural they them their theirs themselves these those both)
(pronouns place there)
(pronouns kind one ones)
(pronouns nobody somebody someone something anybody anyone anything everybody everyone everything nobody nothing none
  somewhere anywhere)
(set nominative i you he she we they there)
(set owning mine yours ours hers his theirs)
(set reflexive himself herself itself themselves)

;;; (turned SAID SAID-BACK): how a pronoun changes in the mouth of whoever it was said to.
(turned "i" "you") (turned "me" "you") (turned "my" "your") (turned "mine" "yours") (turned "myself" "yourself")
(turned "we" "you") (turned "us" "you") (turned "our" "your") (turned "ours" "yours") (turned "ourselves" "yourselves")
(turned "you" "me") (turned "your" "my") (turned "yours" "mine") (turned "yourself" "myself")
(turned "am" "are") (turned "was" "were")

;;; (asks WANTED word ...)
(asks person who whom)
(asks owner whose)
(asks thing what which)
(asks place where whereabouts)
(asks time when)
(asks reason why)
(asks manner how)
(set quantifying many much)
(set coming come)
(set doing do happen)
(set disjoining or)
;;; Nouns that ask for a quality of the noun after them: "what colour car?"
(set aspect colour color size shape flavour flavor brand make breed model style)

;;; What may stand before a question, and after it, without changing it. These are patterns, as in acts.lisp.
(preamble "," "ok|okay|so|and|but|hey|wait|oh|well|also|now|please|sorry|anyway|right|quick|yo"
  "do|did|can|could not? you still? remember|recall|know that|if|whether?"
  "can|could|will|would? you? please? remind|tell me again? that|if|whether?"
  "remember|recall that|if|whether?" "any idea|clue" "i forget|forgot" "quick question" "is it true that"
  "did i ever? say|mention that|if|whether?" "did|have i ever? tell|told you that|if|whether?")
(tag "," "again" "right" "yeah" "then" "correct" "exactly" ", do you remember|recall|know" ", remember" ", no" "or not|what"
  ",? do|does|did|am|is|are|was|were|have|has|had|will|can not i|you|he|she|it|we|they|there"
  ", do|does|did|am|is|are|was|were|have|has|had|will|can i|you|he|she|it|we|they|there")

;;; (prepositions word ...): those that can do one another's work. The aligner was trained on this order, so add new
;;; families at the end.
(prepositions in at on inside within aboard)
(prepositions under behind near beside beneath below above outside by over around across along between next through down up)
(prepositions to into onto towards toward)
(prepositions from off out)
(prepositions for)
(prepositions of)
(prepositions with using via)
(prepositions as like)
(prepositions about against)
(prepositions after before since until during till)

;;; (markers RECIPIENT AGENT POSSESSOR): the prepositions that stand for those roles.
(markers to by of)

;;; (sort (CLASS ...) noun ...): what answers a question about one of these. `name` and `number` count as classes.
(sort (Occupation) job occupation profession career trade living work)
(sort (Occupation name) role position post rank title office class)
(sort (Animal) pet animal creature beast monster breed species mount)
(sort (Colour) color colour shade)
(sort (Time) day month season weekday morning night holiday)
(sort (Time number) time date year birthday deadline hour long often)
(sort (Place name) city town country village place state region planet island street address destination hometown)
(sort (Place) room building shop venue)
(sort (Food) food dish meal drink snack dinner lunch breakfast dessert flavor flavour ingredient)
(sort (BodyPart) part limb organ)
(sort (Substance) material metal substance)
(sort (Kin) relative relation member)
(sort (Feeling) feeling mood emotion)
(sort (name) name alias nickname surname codename team band ship company brand)
(sort (number) number age price cost score code size amount total fee fare rent salary wage reward bounty budget rate
  weight height distance floor grade)

;;; Endings that show an unknown word to be no name.
(endings ed ing ly)

;;; Verbs that only say what their subject is, and auxiliaries that make a passive.
(set linking be become feel get seem look stay remain turn go sound grow smell taste)
(set passive be get)
(set definite the this that these those)
;;; Adverbs that may be part of a phrasal verb, and adjectives that make a thing another than the one mentioned.
(set particle back away up down out off over)
(set distinguishing new old other second next first last former)

;;; Words that open a reason, and a result or purpose.
(set explaining because since as due thanks cause)
(set resulting so)
(set contrasting but yet)
;;; Verbs whose object did what follows "for": "she thanked me for helping".
(set blaming thank blame fire arrest punish fine ban jail praise reward sack ground scold accuse suspend pay challenge)

(set negating not never)
(set excluding without except instead unlike)
;;; Words that say that something is over.
(set ceasing stop quit cease finish "give up" cancel abandon "call off" "break off" drop end ditch scrap)
(set lasting be have own carry hold wear live work owe date)
(set habitual use)
(set erstwhile former formerly ex previously originally)
(set until until till)

;;; Auxiliaries, verbs and adjectives under which a clause is not yet so, or need not be.
(set future will)
(set able can could)
(set possible may might could would)
(set prospective go about due set)
(set obliging have get force make agree come help need learn decide choose)
(set wishing want wish hope plan intend mean aim try attempt like love prefer need should must ought promise offer ask
  beg threaten suppose supposed long dream consider think expect order urge invite save wait look)
(set doubting if unless whether wish hope imagine pretend suppose maybe perhaps)
(set seeking want need seek wish crave lack require desire)
(set supposing imagine pretend dream doubt wonder fear afraid scared worry worried deny lie joke)
(set reporting say tell think believe claim reckon suspect guess hear insist swear yell shout cry reply answer ask whisper
  accuse warn assume bet rumor rumour call scream exclaim)
;;; Verbs that a question can do without: "did I manage to win?"
(set transparent manage "end up" able "turn out" happen get)

;;; Words that say that a line puts an earlier one right, and that a question is about now or about before.
(set correcting actually wait sorry mind scratch correction instead now mean update turn change switch move push
  reschedule wrong mistake rather again but)
(set exchanging swap exchange trade replace substitute switch change settle upgrade downgrade raise lower cut rename
  postpone delay reschedule move push "give up" "end up" "turn out" choose decide)
(set continuing still now currently anymore nowadays current new end final finally)
;;; Words that leave room for nothing else.
(set limiting only alone all every everyone everything whole both myself once anyone anything else)
(set deictic yesterday today tomorrow tonight ago last next)
(set preceding old former originally original first before previous previously use initially formerly earlier)

;;; For cutting out an answer: words that count one, prepositions that a noun keeps, and those that a place can drop.
(set singular a an one)
(set partitive of)
(set plain in at to into on)
;;; (objects PLAYER CHARACTER GENITIVE): how the character speaks of the player, of itself, and of what is another's.
(objects "you" "me" "'s")
