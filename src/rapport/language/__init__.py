"""Words to clauses, in WordNet senses."""
