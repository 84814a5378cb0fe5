;;; How the moves of the responders are worded: (lines NAME "line" ...). The first line is the plain one,
;;; and is used until there is something to vary from. A line is skipped if a {slot} in it has nothing to fill it.
;;; A {Slot} with a capital gets one.

;;; Guesses by analogy
(lines guess
  "{Question}?" "Tell me, {question}?" "That makes me wonder: {question}?" "I remember that {memory}. {Question}?"
  "Let me guess. {Question}?" "You once told me that {memory}. {Question}?" "Out of curiosity, {question}?"
  "This sounds familiar. {Question}?")

;;; Remarks on a reminding
(lines remark-difference "Last time, {memory}." "The last time you told me about this, {memory}." "Before, as I recall, {memory}.")
(lines remark-event
  "That reminds me of when {memory}." "That is like the time {memory}." "It brings back the time {memory}."
  "That sounds a little like when {memory}." "I am reminded of the time {memory}.")
(lines remark-too "{Memory} too." "I remember that {memory} too." "From what you told me, {memory} as well.")
(lines remark-likeness
  "That reminds me: you told me that {memory}." "You once told me that {memory}." "I remember you saying that {memory}."
  "This sounds familiar. You said before that {memory}." "That rings a bell. You mentioned that {memory}.")
(lines remark-topic
  "Speaking of {topic}, you told me that {memory}." "We have talked about {topic} before. You said that {memory}."
  "On the subject of {topic}, I remember you saying that {memory}." "You have mentioned {topic} before: you said that {memory}.")
(lines remark-felt
  "You have felt that way before: {memory}." "I remember another time like that: {memory}."
  "It is not the first time. You told me that {memory}.")
(lines remark-feeling
  "You have felt that way before. You told me that {memory}." "I have heard that feeling from you before: you said that {memory}."
  "It is not the first time. You once said that {memory}.")
(lines remark-repeated "Yes, you told me that {memory}." "I have not forgotten that {memory}." "So you said.")

;;; Answers
(lines answer "{Fact}." "You told me that {fact}." "As I recall, {fact}." "From what you said, {fact}." "I remember that {fact}.")
(lines answer-yes "Yes, {fact}." "Yes, you told me that {fact}." "That is right: {fact}." "Yes. As I recall, {fact}.")
(lines answer-no "No, {fact}." "No, you told me that {fact}." "No. As I recall, {fact}." "No. From what you said, {fact}.")
(lines answer-maybe "Maybe. All I know is that {fact}." "Possibly. You said that {fact}.")
(lines answer-obvious "Yes, {fact}." "Of course {fact}.")
(lines answer-claim "You told me that {fact}." "According to you, {fact}." "Well, you did say that {fact}.")
(lines answer-about "You told me that {fact}." "I know that {fact}." "I remember that {fact}.")
(lines answer-nothing-about
  "I don't know anything about {topic} yet." "Nothing comes to mind about {topic}." "I can't recall anything about {topic}.")
(lines answer-unknown
  "I don't know {matter}." "I'm afraid I don't know {matter}." "I have no idea {matter}."
  "I don't know." "I don't know. Nothing comes to mind." "I'm afraid I don't know." "I don't know that yet."
  "That is something I don't know." "I wish I knew, but I don't know." "I don't know, to be honest."
  "I don't know. I only know what I have been told." "Sorry, I don't know." "I don't know, but you could tell me."
  "You have me there. I don't know." "Good question. I don't know." "I really don't know.")
(lines answer-unclear
  "I am not sure what you are asking." "I don't follow the question." "I don't know how to answer that."
  "You may have to ask that another way." "I did not quite catch the question." "I can't make out what you want to know."
  "That question is beyond me." "Ask me again in other words, and I will try.")

(lines answer-undecided
  "I don't know. That is more than I can work out." "I don't know. I lose track when I try to work it out."
  "I don't know. There is too much to think through." "I can't work that out, so I don't know.")

;;; Answers that were found by alignment, and lines that only bear on a question. {fact} is the line as it was typed.
(lines aligned "{Thing}." "{Thing}, as I recall." "{Thing}, from what you said.")
(lines aligned-hedged "{Thing}, I think. {Source}, \"{fact}\"" "{Thing}, I believe. {Source}, \"{fact}\"")
(lines aligned-yes "Yes. {Source}, \"{fact}\"" "Yes, I believe so. {Source}, \"{fact}\"")
(lines aligned-no "No. {Source}, \"{fact}\"" "No, I think not. {Source}, \"{fact}\"")
(lines quoted "I don't know, but {source}, \"{fact}\"" "I don't know for sure. {Source}, \"{fact}\"")
(lines quoting-told "you said")
(lines quoting-seen "as I saw it")
(lines quoting-overheard "I heard {informant} say")
(lines quoting-passed "you told {informant}")
(lines quoting-story "{informant} said")
(lines quoting-announced "you announced")

;;; Answers that took reasoning
(lines inferred "{Fact}." "From what I know, {fact}." "As far as I can tell, {fact}." "By my reckoning, {fact}.")
(lines inferred-yes "Yes, {fact}." "That is right: {fact}." "Yes. From what I know, {fact}.")
(lines inferred-no "No, {fact}." "No. From what I know, {fact}." "No. As far as I can tell, {fact}.")
(lines inferred-none "As far as I know, {fact}." "From what I have heard, {fact}.")
(lines inferred-guess "I can only guess: {fact}." "My guess is that {fact}." "I can't be sure, but {fact}.")
(lines inferred-route "Go {fact}." "Head {fact}." "The way is {fact}.")

(lines conflict
  "You told me before that {fact}. Has that changed?" "But you said that {fact}. Which is it?"
  "I thought {fact}. Did I get that wrong?")

(lines conflict-story
  "But you said that {fact}. Which is it?" "That is not what you said before. You told me that {fact}."
  "Wait. You told me that {fact}. Was that not true?")
(lines corrected "All right, so {fact}." "I stand corrected: {fact}." "Ah, so {fact}. I will remember that.")
(lines retracted "All right, I will not hold you to it." "Very well, consider it unsaid." "I see. Then I won't count on it.")

;;; What the character saw, overheard or heard from another. Where a move rests on such a thing, its lines give way to
;;; NAME-seen, NAME-overheard or NAME-passed, or else to NAME-reported, or to the same for the first word of the name.
(lines source-seen "I saw")
(lines source-overheard "I heard {informant} say")
(lines source-passed "you told {informant}")
(lines source-announced "you announced")
(lines source-mixed "I have learned")
(lines answer-seen "{Fact}." "I saw for myself that {fact}.")
(lines answer-yes-seen "Yes, {fact}." "Yes. I saw for myself that {fact}.")
(lines answer-no-seen "No, {fact}." "No. I saw for myself that {fact}.")
(lines answer-reported "{Source} that {fact}." "I remember: {source} that {fact}.")
(lines answer-yes-reported "Yes, {source} that {fact}." "I believe so: {source} that {fact}.")
(lines answer-no-reported "No, {source} that {fact}." "I think not: {source} that {fact}.")
(lines answer-maybe-reported "Maybe. All I know is that {fact}.")
(lines inferred-reported "From what I know, {fact}." "As far as I can tell, {fact}.")
(lines inferred-yes-reported "Yes. From what I know, {fact}." "Yes. As far as I can tell, {fact}.")
(lines inferred-no-reported "No. From what I know, {fact}." "No. As far as I can tell, {fact}.")
(lines inferred-guess-reported "I can only guess: {fact}.")
(lines inferred-route-reported "Go {fact}.")
(lines guess-reported "{Question}?" "Tell me, {question}?" "That makes me wonder: {question}?")
(lines remark-reported "That reminds me: {source} that {memory}." "That rings a bell. {Source} that {memory}.")
(lines conflict-seen
  "That is not so. I saw for myself that {fact}." "I know what I saw: {fact}." "Don't try that with me. I saw that {fact}.")
(lines conflict-passed
  "That is not what you told {informant}. You said that {fact}." "You told {informant} that {fact}. Which is it?")
(lines conflict-reported "But {source} that {fact}." "That is odd. {Source} that {fact}.")
(lines two-stories-passed
  "I hear that you told {informant} that {fact}. That is not what you told me."
  "Word gets round. You told {informant} that {fact}, and you told me otherwise.")
(lines story-against-sight-passed "I hear that you told {informant} that {fact}. That is not what I saw.")


;;; Expectations
(lines expected "{Question}?" "Let me guess: {question}?" "I know how this goes. {Question}?")
(lines departure
  "That is new. I expected that {fact}." "Really? From the other times, I thought that {fact}."
  "That is not how it usually goes. I thought that {fact}.")
(lines unusual "That is a change. Usually {memory}." "Really? As a rule, {memory}." "Something new! Normally {memory}.")

;;; Old threads
(lines thread-plan
  "Hello again. Last time, you said that {memory}. How did that go?" "Welcome back. You told me that {memory}. Any news?")
(lines thread-trouble
  "Hello again. Last time, you told me that {memory}. How are things now?"
  "There you are. You said that {memory}, and I have been thinking about it. How are you doing?")
(lines thread-news
  "Hello again. Last time, you told me that {memory}. What has happened since?"
  "Good to see you. You were telling me that {memory}. What is new?")
(lines pastime-greeting "Hello! You once said that {memory}. Shall we do that together?")
(lines pastime "You told me that {memory}. Shall we do that together?" "I remember that {memory}. Why don't we do that?")

;;; Gossip
(lines gossip "{Informant} told me that {memory}." "Well, I heard from {informant} that {memory}." "According to {informant}, {memory}.")
(lines gossip-likeness "That reminds me: {informant} told me that {memory}." "Funny, I heard from {informant} that {memory}.")

;;; The game's situation
(lines situation-changed "Things have changed. Let me get my bearings." "Well, this is different." "This is new to me.")
(lines revisit "We have been here before." "Here we are again." "This looks familiar.")
(lines revisit-outcome "We have been here before. Last time, {memory}." "I remember this. Last time, {memory}." "Here again. The last time, {memory}.")
(lines muttered "I will pretend that I did not hear that." "Hm? Never mind." "I take it that was not meant for me.")

(lines clarify-yes "Is that a yes?" "So that is a yes?" "Should I take that as a yes?")
(lines clarify-no "Is that a no?" "So that is a no?" "Should I take that as a no?")

;;; Whatever a responder of the host has written.
(lines host "{clause}")

(lines last-resort
  "Go on." "I see." "I am listening." "Tell me more." "Please, carry on." "All right." "Hm, I see." "Do go on."
  "I am all ears." "Keep talking." "Say more, if you like." "You have my attention." "Fair enough." "Very well.")
