ORIGIN = "the payload"
