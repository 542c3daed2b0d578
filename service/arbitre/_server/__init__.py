"""The server process: sockets, workers, signals and logs."""
