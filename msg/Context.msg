# What the conversation so far lends to the next utterance.
Referent[] focus       # what "it", "them" and "one" stand for
Referent[<=1] place    # what "there" stands for without a pointing
Referent[] among       # the choices of an open question
string[] excluded      # ids that were refused, or were not where they were remembered
Score[] weights        # axes whose weight differs from the configured one
