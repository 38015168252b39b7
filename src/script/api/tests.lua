local internal = ...

-- Only `kiln test` puts this module in a pack.
local found, attach = pcall(require, "kiln.tests")
if found then
  internal.after_updates = attach(internal.wrap)
  internal.watch_updates()
end
