interface:
  display_name: Notes
