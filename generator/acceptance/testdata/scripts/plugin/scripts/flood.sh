yes flood | head -c 100000
