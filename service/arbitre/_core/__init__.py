"""What both games use. Nothing here knows a rule of either."""
