echo written > "$1"
