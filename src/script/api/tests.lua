local internal = ...

-- Only `kiln test` puts this module in a pack.
local found, attach = pcall(require, "kiln.tests")
if found then attach(internal.wrap) end
