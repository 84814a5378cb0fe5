(noun "wherry")
(spelling "tis" "it is")
