;;; Paraphrase rules. They are applied to whatever is told, seen or written in a game, and to questions.
;;;
;;;   (implies PATTERN CONCLUSION ... EXAMPLE)   Where the pattern holds, so do the conclusions.
;;;   (means PATTERN CONCLUSION ... EXAMPLE)     The same. The first conclusion also says no more than the pattern, so
;;;                                              it holds of denials too, and it replaces the pattern in a question.
;;;   (example "told" "question" "answer")       The rule's test. The answer is yes, no or a word of the short answer.
;;;
;;; A pattern or a conclusion is (HEAD SUBJECT OBJECT :ROLE FILLER ...), or (not ...) round one.
;;;
;;;   HEAD, FILLER   A lemma, a ?variable, or a list of lemmas and Classes to choose from, which may start with a
;;;                  ?variable. `_` skips a place. A ??variable may be missing. `.n`, `.v` or `.a` after a lemma gives
;;;                  its part of speech, and a phrasal verb is a string.
;;;   :ROLE          A preposition, or :owner, :is, :modifier, :amount, :clause or :cause.
;;;
;;; A passive is turned round, a recipient is :to, and an adjective has a subject: "Tom is dead" is (dead Tom).
;;; "Ann is my boss" is (boss.n :owner I :is Ann). A conclusion keeps the pattern's modality, time, place and reason.
;;; One rule may feed another, but not a third.

;;; Having
(implies ((?thing) :owner ?a) (have ?a ?thing)
  (example "My mare threw a shoe." "Do I have a mare?" "yes"))
(implies (have ?a ?thing) (?thing :owner ?a)
  (example "I have a cart, and it is green." "What colour is my cart?" "green"))
(means ((own possess) ??a ??x) (have ??a ??x)
  (example "My cottage has a leak." "Do I own a cottage?" "yes"))
(implies ((buy purchase get receive inherit win adopt find steal keep) ?a ?x) (have ?a ?x)
  (example "I inherited a vineyard." "Do I have a vineyard?" "yes"))
(implies ((lose sell) ?a ?x) (not (have ?a ?x))
  (example "I sold my boat." "Do I still have my boat?" "no"))

;;; Converses
(means (borrow ??b ??x :from ??a) (lend ??a ??x :to ??b)
  (example "I lent Tom my axe." "Who borrowed my axe?" "Tom"))
(implies ((lend loan) ??a ?x :to ?b) (owe ?b ?x :to ??a)
  (example "I lent Fergus fifty crowns." "Who owes me money?" "Fergus"))
(implies (sell ??a ??x :to ?b) (buy ?b ??x :from ??a)
  (example "I sold the cart to Mira." "Who bought the cart?" "Mira"))
(implies (buy ??b ??x :from ?a) (sell ?a ??x :to ??b)
  (example "I bought a lamp from Osk." "Who sold me the lamp?" "Osk"))
(implies ((give hand send) ??a ?x :to ?b) (get ?b ?x :from ??a)
  (example "Nana gave me a quilt." "What did I get from Nana?" "quilt"))

;;; Results
(implies ((kill slay murder) _ ?x) (die ?x) (dead ?x) (not (alive ?x))
  (example "I killed the basilisk." "Is the basilisk dead?" "yes"))
(implies (die ?x) (dead ?x) (not (alive ?x))
  (example "My hamster died." "Is my hamster alive?" "no"))

;;; Roles
(implies (name.n :owner (?a Person Animal) :is ?n) (?a :is ?n)
  (example "My husband's name is Tom." "Who is Tom?" "husband"))
(implies ((?job Occupation) :is ?a) (job.n :owner ?a :is ?job)
  (example "I am a plumber." "What is my job?" "plumber"))
(implies ((?beast Animal) :owner ?a) (pet.n :owner ?a :is ?beast)
  (example "My gecko shed his skin." "Do I have a pet?" "yes"))
