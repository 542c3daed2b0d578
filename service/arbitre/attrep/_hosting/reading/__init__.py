"""Reading an action of Attrep as people type it."""
