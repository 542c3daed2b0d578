"""Running the conformance cases against any implementation of the API."""
