# Something that happened. Each event fills the fields listed here, and leaves the rest empty.
# `rapport play --json` prints each of `values` as a field of its own.
#
# Event           Fields               When
# ready           name                 All nodes are up; the name is that of the robot's profile
# spoke           none                 The person's last sound has gone out
# heard           text, about          An utterance has come, spoken or typed, from that person
# addressed       kind, about, text    Whom speech was for: robot, doubtful or aside. `values` has the
#                                      score and its cues. The text is there if no `heard` has it
# understood      steps                It has been grounded
# said            text, kind           The robot begins a line, of one of Line's kinds
# did             act, object, target  The body has confirmed an ordered step. Bringing or plugging
#                                      gives a take first
# stopped         none                 The body has halted, after every stop
# alert           text, about          Someone has called for help. Rapport tells nobody: pass it on
#                                      from `events`
# hurt            object               It was hurt
# fled            object               It has backed away
# felt            name, about, kind    An emotion arises from an incident of that kind. `values` has
#                                      its intensity. JSON calls the name `emotion`
# mood            name                 At the start, and when the mood has moved. `values` has
#                                      pleasure, arousal and dominance. JSON calls the name `octant`
# gestured        name, object         A gesture is played. The object is that of point_at
# inspected       object               It has looked at something out of curiosity
# overheard       text, about          It has taken a claim from words that were not said to it
# named           name, about          A stranger has got a name, and that id
# departed        about                It has seen that someone who was engaged has left
# entered         name                 A simulated person comes
# left            name                 A simulated person goes
# changed         object, text, about  A `set` step: the new states, and who did it
# connected       object, text         A device has opened
# played          object, text         A file that stands in for a device has ended
# camera          text                 In `chat --camera`: whether you are seen
# pointed         text, object         In `chat --camera`: what you point at
# touched         name, about          A touch sensor of Pepper or NAO
# bumped          name                 A bumper of Pepper or NAO
# problem         text                 A node refused an input, or lacks a server
# wizard          kind, text           A wizard has intervened. Other fields say what it concerns
# wizard_refused  kind, text           A wizard could not intervene, and why
# withheld        text, kind           It has kept a line back, for a wizard
# marked          name                 A script has reached a `mark` step
# condition       name                 In a study: a condition begins. It has no times, and JSON
#                                      adds its `position`
# trial           name, kind           In a study: a trial is marked
# finished        none                 The script has ended
std_msgs/Header header   # stamp: when it happened
string event             # one of the above
string source            # the node that reports it
string text              # words that were heard or said
string kind              # as in Line
string act               # as in Step
string object            # an id
string target            # an id
string name              # of a gesture, emotion or mood
string about             # id of the person or object that it concerns
string utterance_id      # the utterance that led to it
Step[] steps             # for understood
Score[] values           # named numbers
