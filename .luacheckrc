std = "lua54"
max_line_length = 120
-- Games set callbacks on it, such as kiln.update.
globals = { "kiln" }
