skills:
  water:
    verb: water, sprinkle
    roles: [object]
    needs: [at_object]
    function: water
    adds: watered
    removes: dry
