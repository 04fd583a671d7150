# Something for the robot to say. Only `text` is needed.
string text           # plain text
string kind "chat"    # accept, question, answer, report, refusal, cannot, not_understood or chat
string id             # unique, or empty
string language       # ISO 639-1; empty means the robot's own
string addressee_id   # a Person's id; empty for anyone
string utterance_id   # what this replies to, or empty
bool markup           # the text may force gestures, as in "Hello {wave} there": docs/expression.md
Referent[] mentions   # things to point at, on the words of their labels
