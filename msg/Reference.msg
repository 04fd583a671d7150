# A noun phrase, and what in memory it may stand for.
string text                    # the phrase as said
Meaning noun                   # its head; the word is empty where there is none
Meaning[] predicates           # its adjectives
Location[] locations           # where it is said to be
string determiner "definite"   # definite, indefinite, deictic, pronoun or all
int32 count 1                  # how many are meant
string fit "none"              # sure; ambiguous; substitute (only something similar is known); none
Referent[] chosen              # the best, up to `count`; empty when the fit is none
Referent[] rivals              # when ambiguous: all that the question is about
string question                # when ambiguous: the question that separates them
Candidate[] candidates         # the highest scores, best first
