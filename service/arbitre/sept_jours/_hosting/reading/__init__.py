"""Reading an action of 7 jours as people type it."""
