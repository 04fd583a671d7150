# Loose descriptions of one object among seven similar ones. Model-written and model-labelled.
# A wall's cell is "id size colour type facing row column", with row 1 at the top and column 1 on
# the left. A table's entry is "id size colour type ahead left level", in steps of 0.25 m.
walls:
  - things: [a big red chair left 1 1, b small red chair away 1 4, c big green desk towards 2 3,
      d small green desk away 3 5, e big blue fan right 3 1, f small grey sofa left 2 5,
      g big grey sofa towards 3 3]
    said:
      a: [the large red chair, "red chair, facing left", the chair in the top left corner,
        the bigger of the two chairs, left-facing chair, "big red chair, first row first column",
        the red seat that is turned to the left, the chair is red and large, top left,
        the big red chair facing right]
      b: [small red chair, the chair seen from the back, "red, small, back to me",
        the chair with its back to us, the chair in the top row second from the right,
        the smaller chair, "the red chair. It is the little one", the chair that is not facing left,
        tiny red chiar]
      c: [the desk in the middle, big green desk, the green dresser with the drawers showing,
        green desk facing forward, the one in the very center,
        large green cabinet, the desk facing me, "the green desk, not the small one",
        the larger green desk viewed from the front]
      d: ["small, green, facing away", the desk at the bottom right, the backwards desk,
        the green thing in the bottom row, the last one in the third row,
        the desk whose drawers are not visible it is small, green desk in the lower right hand corner,
        there is a small green desk]
      e: [the fan, blue, the only blue object, the electric fan pointing right, "the blue fan, bottom left",
        the small blue fan, a blue ventilator, the one facing to the right]
      f: [the small couch, gray loveseat facing left, the sofa in the middle row on the far right,
        the grey couch that is above the small desk, little silver sofa, "the sofa, the smaller one",
        the couch in row 2 column 5, it is a small gray sofa, the sideways couch]
      g: [large gray couch, the sofa facing the front, the couch at the bottom in the middle,
        the sofa below the big desk, "grey sofa, head on", the big grey chair,
        "the biggest sofa, I think it is grey", bottom row center]
  - things: [a small blue fan towards 1 2, b big blue fan towards 1 3, c big blue fan away 2 1,
      d big red fan left 2 4, e small green chair right 3 2, f big green chair right 3 4,
      g big blue chair towards 1 5]
    said:
      a: [the small fan, "blue fan, top row, second column", the leftmost fan in the top row,
        the smallest blue thing, the fan on the top that is smaller than the others,
        the first fan in the first row]
      b: [the large blue fan facing forward, the fan at the top in the middle, big blue fan in the top row,
        the big fan between the small fan and the blue chair,
        the fan to the right of the small fan]
      c: [the blue fan facing backwards, the fan on the far left, the fan that is turned away,
        blue fan in the middle row, the back of the blue fan, the lowest blue fan,
        the blue fan that is not facing me]
      d: [the red one, the fan that isn't blue, the maroon fan, the fan facing left, rightmost fan,
        the red fan in the second row]
      e: [small green chair, the green chair on the left, the chair in the bottom row second from left,
        "chair, green, the little one", "the green chair. There are two. It is the smaller one"]
      f: [the big green chair, the green chair under the red fan, the right green chair,
        large green armchair facing right, the larger of the green chairs]
      g: [the blue chair, the chair at the top, top right corner, the chair facing us,
        the chair which is blue in colour, the navy chair, the blue chair in the top left]
tables:
  - things: [a small green ball 0 2 1, b big blue cube 0 2 0, c small green ball 0 -2 0,
      d big green cube 0 -3 0, e small blue cube 1 0 0, f big blue ball -1 0 0, g big green ball 1 4 0]
    said:
      a: [the green ball on top of the blue cube, the ball on the box, small green sphere on the big blue square,
        the little ball sitting on a cube, the top ball, green circle atop the blue block,
        the small green ball on the left, the ball that is resting on the large blue cube,
        the ball with a cube under it, the left-hand small ball]
      b: [the big blue cube, the cube under the green ball, the square with a ball on top,
        large blue box, the cube that has a ball on it, the blue cube on the left, leftmost cube]
      c: [the green ball next to the green cube, the small ball to the left of the green square,
        the little green ball on the right, the small green ball on the ground,
        the green ball beside the big green block, the ball touching the green cube,
        small ball left of large green cube, the small green ball that is not on a cube]
      d: [the green cube, green square, the cube on the right hand side, the big cube next to the small ball,
        the cube to the right of a green ball]
      e: [the small cube, little blue square, the cube behind the blue ball, the cube in the middle,
        the blue cube at the back]
      f: [the blue ball, the blue circle, the ball in front of the small cube, the nearest ball,
        the large ball in the front, the blue round thing]
      g: [the big green ball, the large green sphere at the back, the ball on the far left,
        "green ball, the big one"]
  - things: [a small red cube 0 2 1, b big yellow cube 0 2 0, c small red cube 0 -2 1, d big red cube 0 -2 0,
      e small yellow ball 0 3 0, f small yellow ball -1 -2 0, g big red ball 1 0 0]
    said:
      a: [the red cube on the yellow cube, the small red square on top of the big yellow one,
        the small cube on the left, the little red block above the yellow block,
        red cube on top of yellow cube on the left]
      b: [the yellow cube, the gold box, the cube underneath the small cube on the left,
        the big cube next to the yellow ball on the left]
      c: [the small red cube on the big red cube, the red cube on top of another red cube,
        the top right cube, small cube on the right, the small red box stacked on the large red box]
      d: [the big red cube, the red cube under the small red cube, the bottom red square,
        the large cube behind the yellow ball]
      e: [the yellow ball next to the yellow cube, the yellow ball on the left, the ball left of the yellow box,
        "the yellow ball, it is beside the yellow cube", the small ball by the yellow square]
      f: [the yellow ball in front of the red cube, the yellow ball on the right, the closest ball,
        the small yellow sphere near the big red block, the yellow ball in front]
      g: [the red ball, the big ball, the big orange ball, the ball in the centre, the ball at the back]
