"""Running a table: actions as text in, and sentences, advice and pictures out."""
