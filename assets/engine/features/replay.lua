-- Recording and replaying. Lua games and debug builds always have it.
return {}
