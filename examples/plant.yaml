objects: [{id: fern, type: plant, position: [1.2, 1.0, 0.5], states: [dry]}]
