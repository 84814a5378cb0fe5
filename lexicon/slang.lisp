;;; How chat is spelled. (spelling "typed" "meant" [CONDITION]) rewrites one or more words before parsing.
;;; Conditions: `first` (in its sentence), `opening` (first in its clause), `inside` (not first), `before-verb`, `before-modifier`
;;; (the next word is not chiefly a noun), `before-noun`, `bracketed` (between commas), `opening-before-participle` (before "-ing").

;;; Endings that split off any word.
(clitic "n't" "not") (clitic "'m" "am") (clitic "'re" "are") (clitic "'ve" "have") (clitic "'ll" "will")
(clitic "'s" "'s") (clitic "'d" "'d")
;;; (clipped "typed" "ending"): how an unknown word may end, if it is a participle, or a name with a clitic.
(clipped "in" "ing") (clipped "s" "'s")

(spelling "can't" "can not") (spelling "cannot" "can not") (spelling "won't" "will not") (spelling "shan't" "will not")
(spelling "ain't" "is not") (spelling "aint" "is not") (spelling "let's" "let us") (spelling "lets" "let us" opening)
(spelling "y'all" "you") (spelling "yall" "you") (spelling "o'clock" "o'clock") (spelling "c'mon" "come on")

;;; Missing or spaced apostrophes
(spelling "dont" "do not") (spelling "doesnt" "does not") (spelling "didnt" "did not") (spelling "cant" "can not")
(spelling "wont" "will not") (spelling "isnt" "is not") (spelling "arent" "are not") (spelling "wasnt" "was not")
(spelling "werent" "were not") (spelling "havent" "have not") (spelling "hasnt" "has not") (spelling "hadnt" "had not")
(spelling "wouldnt" "would not") (spelling "couldnt" "could not") (spelling "shouldnt" "should not")
(spelling "mustnt" "must not") (spelling "dnt" "do not") (spelling "dosent" "does not") (spelling "dosnt" "does not")
(spelling "didint" "did not") (spelling "donot" "do not") (spelling "dint" "did not") (spelling "do'nt" "do not")
(spelling "don t" "do not") (spelling "doesn t" "does not") (spelling "didn t" "did not") (spelling "can t" "can not")
(spelling "won t" "will not") (spelling "isn t" "is not") (spelling "aren t" "are not") (spelling "wasn t" "was not")
(spelling "haven t" "have not") (spelling "wouldn t" "would not") (spelling "couldn t" "could not")
(spelling "im" "i am") (spelling "iam" "i am") (spelling "i m" "i am") (spelling "ive" "i have") (spelling "i ve" "i have")
(spelling "i ll" "i will") (spelling "i d" "i 'd") (spelling "ill" "i will" before-verb) (spelling "id" "i 'd" before-verb)
(spelling "youre" "you are") (spelling "you re" "you are") (spelling "youve" "you have") (spelling "youll" "you will")
(spelling "youd" "you 'd") (spelling "theyre" "they are") (spelling "they re" "they are") (spelling "we re" "we are")
(spelling "theyve" "they have") (spelling "theyll" "they will") (spelling "weve" "we have") (spelling "itll" "it will")
(spelling "hes" "he 's") (spelling "shes" "she 's") (spelling "thats" "that 's") (spelling "whats" "what 's")
(spelling "wheres" "where 's") (spelling "whos" "who 's") (spelling "hows" "how 's") (spelling "theres" "there 's")
(spelling "were" "we are" opening-before-participle) (spelling "his names" "his name is") (spelling "her names" "her name is")
(spelling "my names" "my name is") (spelling "its names" "its name is")
(spelling "heres" "here 's") (spelling "s" "'s" inside) (spelling "its" "it 's" opening)
(spelling "its" "it 's" before-modifier) (spelling "wouldve" "would have") (spelling "couldve" "could have")
(spelling "shouldve" "should have") (spelling "would of" "would have") (spelling "could of" "could have")
(spelling "should of" "should have") (spelling "your a" "you are a") (spelling "your so" "you are so")
(spelling "your not" "you are not") (spelling "your welcome" "you are welcome")

;;; Slang and abbreviations
(spelling "u" "you") (spelling "ya" "yeah" opening) (spelling "ya" "you") (spelling "yu" "you") (spelling "r" "are")
(spelling "ur" "your" before-noun) (spelling "ur" "you are") (spelling "urs" "yours") (spelling "n" "and" inside)
(spelling "nd" "and") (spelling "&" "and") (spelling "y" "why" opening) (spelling "k" "ok" opening) (spelling "kk" "ok")
(spelling "okey" "ok") (spelling "okk" "ok") (spelling "oki" "ok") (spelling "yea" "yeah") (spelling "yah" "yeah")
(spelling "yeh" "yeah") (spelling "yess" "yes") (spelling "yas" "yes") (spelling "yeap" "yep") (spelling "ye" "yeah" opening)
(spelling "yaa" "yeah") (spelling "mhm" "yes") (spelling "uh huh" "yes") (spelling "uh-huh" "yes") (spelling "uh-uh" "no")
(spelling "naw" "nah") (spelling "nop" "nope") (spelling "noo" "no") (spelling "hii" "hi") (spelling "hai" "hi")
(spelling "helo" "hello") (spelling "hallo" "hello") (spelling "hlo" "hello") (spelling "heya" "hey") (spelling "heyy" "hey")
(spelling "sup" "what 's up" opening) (spelling "wassup" "what 's up") (spelling "whatsup" "what 's up")
(spelling "gonna" "i am going to" first) (spelling "gonna" "going to") (spelling "wanna" "want to" before-verb) (spelling "wanna" "want a")
(spelling "gotta" "have to" before-verb) (spelling "gotta" "got a") (spelling "hafta" "have to")
(spelling "tryna" "trying to") (spelling "imma" "i am going to") (spelling "gimme" "give me") (spelling "lemme" "let me")
(spelling "dunno" "do not know") (spelling "kinda" "kind of") (spelling "sorta" "sort of") (spelling "outta" "out of")
(spelling "lotta" "lot of") (spelling "alot" "a lot") (spelling "noone" "nobody") (spelling "em" "them")
(spelling "cuz" "because") (spelling "coz" "because") (spelling "cos" "because") (spelling "bc" "because")
(spelling "bcoz" "because") (spelling "bcz" "because") (spelling "b/c" "because") (spelling "cause i" "because i")
(spelling "cause it" "because it") (spelling "cause he" "because he") (spelling "cause she" "because she")
(spelling "cause they" "because they") (spelling "w/" "with") (spelling "w" "with" inside) (spelling "w" "with" before-modifier) (spelling "w/o" "without")
(spelling "b4" "before") (spelling "gr8" "great") (spelling "l8r" "later") (spelling "2day" "today") (spelling "4ever" "forever")
(spelling "want 2" "want to" before-verb) (spelling "going 2" "going to") (spelling "went 2" "went to")
(spelling "tho" "though") (spelling "thru" "through") (spelling "til" "until") (spelling "abt" "about")
(spelling "bout" "about" inside) (spelling "pls" "please") (spelling "plz" "please") (spelling "thx" "thanks")
(spelling "thanx" "thanks") (spelling "tnx" "thanks") (spelling "ty" "thank you") (spelling "tysm" "thank you")
(spelling "thankyou" "thank you") (spelling "sry" "sorry") (spelling "np" "no problem") (spelling "nvm" "never mind")
(spelling "idk" "i do not know") (spelling "idc" "i do not care") (spelling "ikr" "i know") (spelling "ofc" "of course")
(spelling "ofcourse" "of course") (spelling "wbu" "what about you") (spelling "hbu" "how about you")
(spelling "brb" "be right back") (spelling "gtg" "i have to go") (spelling "g2g" "i have to go") (spelling "cya" "see you")
(spelling "ttyl" "talk to you later") (spelling "rn" "right now") (spelling "atm" "right now" opening)
(spelling "wat" "what") (spelling "wut" "what") (spelling "wht" "what") (spelling "wen" "when") (spelling "hw" "how")
(spelling "da" "the" before-noun) (spelling "dat" "that") (spelling "dis" "this") (spelling "wit" "with" before-modifier)
(spelling "luv" "love") (spelling "gud" "good") (spelling "nite" "night") (spelling "ppl" "people") (spelling "hv" "have")
(spelling "hav" "have") (spelling "knw" "know") (spelling "nt" "not") (spelling "nvr" "never") (spelling "rly" "really")
(spelling "prolly" "probably") (spelling "def" "definitely") (spelling "sth" "something") (spelling "smth" "something")
(spelling "fav" "favorite") (spelling "fave" "favorite") (spelling "bf" "boyfriend") (spelling "gf" "girlfriend")
(spelling "bday" "birthday") (spelling "yr" "year") (spelling "yrs" "years") (spelling "hrs" "hours")
(spelling "tmrw" "tomorrow") (spelling "pic" "picture") (spelling "pics" "pictures") (spelling "y/o" "years old")
(spelling "with out" "without") (spelling "no where" "nowhere") (spelling "my self" "myself") (spelling "your self" "yourself") (spelling "b" "be" inside) (spelling "m" "i am" opening)

;;; Turns of phrase that say no more than a plainer one
(spelling "these days" "nowadays") (spelling "in order to" "to") (spelling "so as to" "to") (spelling "not only" "") (spelling "but also" "and") (spelling "one time" "once") (spelling "this one time" "once")

;;; Noise, which is dropped
(filler uh um umm uhm er erm hm hmm hmmm mm mmm lol lmao lmfao rofl haha hahaha hah ha hehe heh lolol lul tbh imo imho btw
  omg smh ngl fyi wtf xd bruh)
(spelling "like" "" bracketed) (spelling "you know" "" bracketed) (spelling "i mean" "" bracketed)
(spelling "well" "" bracketed)

;;; A full stop after these does not end the sentence.
(set abbreviation mr mrs ms dr st prof jr sr vs mt capt sgt lt gen)

;;; Money
(currency "$" dollar) (currency "£" pound) (currency "€" euro)

;;; Rows of the keyboard. A slip hits a neighbouring key.
(keyboard qwertyuiop asdfghjkl zxcvbnm)
(spelling "following that" "then" opening)

;;; Days that are counted from another
(spelling "the day before yesterday" "2 days ago") (spelling "the day after tomorrow" "in 2 days")

;;; Questions run together, and a dislike that is put as an inability
(spelling "whaddya" "what do you") (spelling "whadya" "what do you") (spelling "whatcha" "what are you")
(spelling "cant stand" "hate" before-noun) (spelling "can't stand" "hate" before-noun)
