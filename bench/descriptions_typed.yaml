# Descriptions of furniture, as untrained people would type them. Model-written and model-labelled,
# for rooms that were drawn at random. The entries are those of descriptions.yaml. On a floor, row 1
# is the farthest, and there is a window to the left and a door to the right.
# Every third description was set aside while the rules were written.
walls:
  - things: [a small blue sofa away 1 1, b big blue sofa towards 1 2, c small red sofa right 1 4,
      d big blue desk left 1 5, e small blue chair towards 2 1, f big red chair right 3 1,
      g small red desk right 3 2]
    said:
      a: [blue couch with its back towards me, "samll blue sofa, cant see the cushions",
        the blue sofa that you only see the back of, "1st one, top row"]
      b: [bigger blue coutch, "blue seating for three, the one you could walk straight up to and sit on",
        "sofa, blue, front view", 2nd item from left on the top]
      c: [burgandy couch, red sopha pointing right, the reddish love seat, "its a red couch, small, faces to the right"]
      d: [blue chest of drawers, the navy dresser turned to the left, big bleu desk, the blue thing with drawers]
      e: [the blue thing that one person sits on, lil blue chair, blue char facing me, "a chair thats blue and is looking at me"]
      f: [crimson chiar, the big red thing you sit on, "RED CHAIR, LARGE, RIGHT FACING", chair in a dark red colour]
      g: [red bureau w/ drawers, smallish red table, the red thing you write at, "2nd from the left, bottom row"]
  - things: [a small green sofa left 1 3, b small blue sofa away 1 5, c small red fan away 2 2,
      d small red chair away 2 4, e big red sofa right 3 2, f big red fan away 3 4,
      g small red chair towards 3 5]
    said:
      a: [olive sofa, the couch whose seat faces left, gren couch, the greenish settee at the top]
      b: [teal couch facing the other way, "sofa, rear view", the couch with the back of it showing, the sky blue sofa]
      c: [the smaller of the 2 fans, little red thing that blows air, "fan, red, not very big", the fan thats higher up]
      d: [red chair facing the wall, the chair you see from behind, "chair, back view, red", the chair with its back turned to us]
      e: [the largest couch, maroon sofa facing to the right hand side, huge red couch for 3 people, right-facing sofa]
      f: [larg red fan, the bigger of the red ventilators, "big fan, you can see the motor not the blades", the fan which is not as small as the other one]
      g: [the chair where I can see the seat, "front facing chair, red", small red chair facing towards the viewer, the chair turned this way]
  - things: [a big blue sofa right 1 1, b small red sofa away 1 2, c big grey fan away 1 4,
      d small grey sofa towards 3 1, e big grey fan left 3 2, f big red chair towards 3 3,
      g small grey fan right 3 5]
    said:
      a: [the couch seen from the side, royal blue davenport, bluish sofa, "couch, side view"]
      b: [the wine coloured sofa, "backwards couch, red", the sofa that has its back to you, 2nd in the 1st row]
      c: [the charcoal fan facing away from me, the back side of a fan, gery fan pointed backwards, "large silver fan, rear facing"]
      d: [greyish couch, the slate sofa, the sofa that is facing straight at me, grya sofa]
      e: [the fan blowing to the left, grey fan left facing, "fan, big, gray, points left", the big metallic fan in profile]
      f: [the seat for one, 3rd one in the bottom row, the only chair there is, red armchiar]
      g: [the fan aimed towards the right side, smal grey fan, the tiniest of the three fans, "there are 3 fans, I want the little one"]
  - things: [a small blue desk away 1 1, b big grey fan left 1 2, c big blue chair away 1 3,
      d small grey chair right 1 4, e big grey chair right 1 5, f big red fan left 2 3,
      g big grey chair towards 2 4]
    said:
      a: [blue dresser with no drawers showing, the set of drawers, the blue box like thing, "deks, blue"]
      b: [the ash grey fan, the gray thing that keeps you cool, 2nd from left in top row, the fan that is not the red one]
      c: [the chair with its back facing me, 3rd one along the top, the cobalt chair, the chair that faces away from the camera]
      d: [the smaller gray chair facing right, "chair grey small", 4th from the left in the top row, grey chair smaller than the other ones]
      e: [large grey chair that is turned to the right, "the big chair, side on", "grey chair facing right, the larger one", the last chair in the top row]
      f: [scarlet fan, the red thing with blades, "redd fan", the dark red table fan]
      g: [grey chair looking straight ahead, the chair that I see from the front, "big grey chair, not sideways", the gray chair with the seat towards me]
  - things: [a small blue sofa towards 1 4, b small grey chair away 2 3, c big blue fan towards 2 4,
      d small grey sofa right 3 1, e small red fan right 3 3, f small grey sofa away 3 4,
      g big grey chair away 3 5]
    said:
      a: [turquoise couch, the sofa whose cushions I can see, the two seater in blue, "the couch thats not grey"]
      b: ["the little chair, dark gray", the smaller of the two backwards chairs, small grey chiar facing back, the chair right in the middle]
      c: [the fan whose blades I can see, "navy blue fan, big", the fan blowing at me, the aqua colored fan]
      d: [gray couch facing right, the sofa with its back to the left, "grey sofa at an angle, to the right", the sofa thats side ways]
      e: [the cherry red fan, "the fan facing right, bottom", tiny fan that is redish, the fan pointing off to the right]
      f: ["grey couch, cannot see the front", the grey sofa from behind, the sofa turned away from us, 2nd sofa from the left in the bottom row]
      g: [the lager grey chair, the grey chair thats a bit bigger, "chair, bottom right corner, facing away", the big gunmetal chair]
floors:
  - things: [a small black table right 1 1, b big yellow desk left 1 2, c small black table left 1 3,
      d big black chair left 1 4, e big white chair towards 2 2, f small white chair towards 2 4,
      g small yellow chair left 3 2]
    said:
      a: [the black table nearest the window, the left one of the two black tables, blak table on the left, the table that is turned to the right]
      b: [the mustard desk, the yelow dresser, the yellow thing with the drawers, the desk facing the window]
      c: [the 2nd table from the left, the black tabel thats more to the right, the table turned towards the window, the table between the desk and the black chair]
      d: [the ebony chair, the darkest chair, the black thing to sit on, "the chair way in the back, black"]
      e: [the big cream chair, the larger off-white chair, "white chair, the one nearer the window", big wite chair]
      f: [the small ivory chair, "the white chair, but not the big one", the white chair closest to the door, "whitish chair, smaller one"]
      g: [the lemon chair, the yellow thing for sitting on, the chair closest to me, "the golden chair, facing left"]
  - things: [a big yellow fan left 1 1, b small yellow fan right 1 2, c small yellow table away 1 4,
      d small white table towards 1 5, e big blue fan towards 2 1, f big yellow table right 3 4,
      g big white fan towards 3 5]
    said:
      a: [the fan facing left, the fan that blows towards the window, big yellowish fan, "the yellow fan, the bigger of the two"]
      b: [the fan pointing at the door, the fan facing right, the small mustard yellow fan, the fan with its back to the window]
      c: [the small yellow thing you put stuff on, "yellow table, the far one", litle yellow table, the yellow table in the back row]
      d: [the cream table, the white tabel, the table furthest to the right, "table, white, in the corner at the back"]
      e: [the indigo fan, the blue thing for cooling the room, the dark blue fan please, "bule fan"]
      f: [the biggest tabel, the yellow table up front, "the large amber table", the table that is bigger than the others]
      g: [the off white fan, the fan on the right facing me, the pearl white fan, the whtie air blower]
  - things: [a big black fan right 1 2, b small brown chair away 1 3, c small black chair left 2 1,
      d small black fan away 2 2, e small brown fan left 2 3, f big brown desk away 2 4,
      g big brown chair away 3 4]
    said:
      a: [the fan turned towards the door, "big black fan, pointing right", the lrage fan, the right facing fan at the back]
      b: [the small tan chair, "the brown chair at the back, facing away", the littler of the brown chairs, the chocolate chair that is further away]
      c: [the charcoal chair, the chair facing the window, "the chair, seen side on", the jet black seat]
      d: [the fan I see from the back, "black fan, smaller, facing away", the fan with its back to me, the smaller balck fan]
      e: [the bronze fan, the fan that's facing to my left, the brownish fan, "the fan turned left, its brown"]
      f: [the walnut desk, the brown chest of draws, the big wooden writing table, the thing you work at]
      g: [the big beige chair, the brown chair nearest to me, "brwon chair, large", the large coffee coloured chair]
  - things: [a small green bookcase away 1 4, b big black sofa away 1 5, c small black lamp right 2 4,
      d big green sofa towards 2 5, e small green lamp right 3 1, f big black bookcase towards 3 3,
      g big green sofa right 3 5]
    said:
      a: [the green book shelf, the small thing you keep books in, the bookcase facing away, the emerald bookcse]
      b: [the charcoal couch, the sofa with its back to the room, the black three seater, the couch facing the back wall]
      c: [the black light, the black thing that gives light, blck lamp, "the lamp on the right, dark one"]
      d: [the green sofa facing us, the forest green couch seen from the front, "the green couch, not the sideways one", the sofa in the middle of the three]
      e: [the lime lamp, the lamp by the window, the mint green lmap, the green thing that lights up]
      f: [the black shelves, the bookcase whose shelves I can see, the big book case, the tall black shelving unit]
      g: [the sofa facing the door, the sage sofa turned sideways, "green couch, right facing", the nearest of the sofas]
