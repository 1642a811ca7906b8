import os
import sys

from lib.origin import ORIGIN

print(ORIGIN, os.getcwd(), sys.argv[1:])
sys.exit(3)
