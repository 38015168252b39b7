-- What the Lua scenes share.
local bench = {}

local state = 1

function bench.random(low, high)
  state = (1664525 * state + 1013904223) & 0xffffffff
  return low + (high - low) * state / 2 ^ 32
end

function bench.set_stage(camera)
  kiln.picture.set_antialiasing(false)
  kiln.set_clear_color(0.1, 0.1, 0.15)
  kiln.light.ambient({ 0, 0, 0 }, { 0, 0, 0 })
  camera.far = camera.far or 200
  return kiln.camera.perspective(camera)
end

return bench
