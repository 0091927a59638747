"""Fast paths that play a whole board at once, as one integer. A property test holds each to the facts."""
