;;; Set phrases that say how to take a line: (manner NAME "pattern" ...). The patterns are written as in acts.lisp.

(alternatives anyone anyone anybody nobody everyone everybody soul others people them him her)
(alternatives spill tell repeat mention share spread breathe reveal say)
(alternatives us us ourselves you yourself me)

;;; What is said is to go no further.
(manner confidence
  "not|never|nobody ever? @spill * @anyone" "not|never @spill it|this|that|a" "not|never tell the" "not tell ."
  "tell no one|body" "tell nobody" "between @us" "to yourself" "keep * secret|quiet|private|confidential|hush|hidden"
  "in strict|strictest|the? confidence" "confidentially|confidential" "off the record" "a|my|our little|big|dark? secret"
  "under your hat" "lips * sealed" "mum _ the word" "nobody|one else? must|can|should|may ever? know|hear|find"
  "not|never let * know|hear|find" "go|goes no further" "not a word" "for your ears" "not leave this room" "psst|shh|shhh")

;;; It is to be kept from someone by name: "Don't tell Tom", "Tom must never know", "Keep this from my wife".
(alternatives inform tell telling inform warn alert)
(manner confidence
  ". @lead? @lead? just? do not you? ever|dare|go? @inform !me|us" ". @lead? just? never @inform !me|us"
  "please|but|and|so|just do not ever? @inform !me|us" "you must|can|should|will|shall not|never ever? @inform !me|us"
  "you cannot @inform !me|us" "promise|swear|better|rather * not|never to? @inform !me|us"
  "not|never mention|repeat|say|reveal|show anything|it|this|that to !me|us" "not|never say|breathe anything|a _? to !me|us"
  "must|can|should not|never ever? find|hear|learn out|about|of" "must not|never ever? know" "keep|hide it|this|that from"
  "not want * to know|hear|find" "stay|stays between|here with? us" "keep * mouth shut" "not pass it|this|that on")

;;; It is whispered: "*whispers* I took it", "I whisper: it was me".
(manner confidence
  ". i? whisper|whispers|whispering|whispered" "^ _ whisper|whispers|whispering|whispered" "i whisper" "in a whisper"
  "whisper|whispers|whispering _? $" "and whisper|whispers" "lower|lowers|lowering my|his|her|their? voice"
  "in a low|hushed voice|tone" "in hushed tones")

;;; It puts something right, and so is no lie to be caught.
(manner correction
  ". actually|correction|oops|whoops|sorry|wait|rather" "^ no|well|oh|um|uh|ok|okay actually|wait|sorry" "actually ."
  "i mean|meant|misspoke|lied" "my mistake|bad|fault" "i was wrong|mistaken|lying|joking|kidding" "changed my mind"
  "on second thought|thoughts" "make that" "to be honest" "the truth is" "real name" "instead .")

;;; It takes back the line before.
(manner retraction
  ". @lead? i just? lied|misspoke ." ". @lead? i was just|only? lying|joking|kidding ." "^ @lead? just|only? kidding|joking|jk ."
  ". @lead? that|it was a lie|joke ." ". @lead? that is|was not true ." "scratch|strike that" "forget|ignore what? i said"
  "^ @lead? forget|ignore that $"
  "i take that|it back" "i made that|it up" "^ no|oops|wait|sorry? @lead? i meant")

;;; It asks what other people have been saying.
(manner news
  "any|some|the good|new|latest|juicy? news|gossip|rumors|rumours|rumor|rumour|stories" "heard|hear anything"
  "what have you heard" "what is|'s new|happening" "what is|'s going on" "people saying|talking")

;;; It asks for something to do.
(manner idleness
  "what shall|should|can|could we|i do" "i am * bored" "any ideas|suggestions|plans" "nothing to do"
  "what do you want to do" "let us|'s do something")

;;; It is said under the breath.
(manner muttering
  "^ i? mutter|mutters|muttering|mumble|mumbles|mumbling|grumble|grumbles|grumbling" "^ i? _? under my|his|her? breath"
  "under my|his|her? breath $" "^ note? to myself|self" "talking to myself")
