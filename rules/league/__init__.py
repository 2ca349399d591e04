"""A club's league. Only rounds and finished seasons are stored; the rest follows from results."""
