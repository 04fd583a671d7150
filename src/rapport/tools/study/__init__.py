"""User studies: their design, their participants' data, and what is measured of each trial."""
