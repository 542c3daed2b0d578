"""Reading what people type. Each game adds its own words and its own grammar."""
