"""The process: sockets, workers, signals, logs and settings."""
