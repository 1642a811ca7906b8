// A stand-in for upstream's program. Only its place matters, and that it imports a package which the payload lacks.
import 'commander'
