# How motion capture rigs name their joints. A name is split into words at punctuation, digits and
# capitals, and case is ignored: "mixamorig:LeftHand", "Bip01 L Hand", "lHand" and "hand_l" are alike.
# Only the ends of the limbs are named. Shoulders, elbows, hips and knees are found along the limb
# by their proportions, since rigs disagree on them: one's "Shoulder" is another's "Collar".
# A rig with none of these words is read by its shape alone, where that leaves no doubt.
left: [left, l, lft, lf]
right: [right, r, rgt, rt]
wrist: [hand, wrist]
ankle: [foot, ankle]
head: [head]
# Joints with these words are never the end of a limb, nor the head.
helpers: [twist, roll, ik, pole, target, nub, end, top]
