--- # Data files
-- luacheck: no unused args

--- The bytes of a file in the pack that is no other kind of asset, such as a level or a word list.
---@param name string
---@return string
function kiln.data.read(name) end
