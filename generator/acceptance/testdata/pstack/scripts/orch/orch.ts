// A stand-in for upstream's program. Only its place matters.
