require("bench").set_stage { position = { 0, 0, 2.6 } }
local blob = kiln.blob.create { resolution = 48 }
local shapes = {}
for i, shape in ipairs { "sphere", "box", "capsule", "torus", "sphere", "sphere", "sphere", "sphere" } do
  shapes[i] = kiln.blob.add(blob, { shape = shape })
  shapes[i]:set_angular_velocity(1, 0.1 * i, 0)
end

function kiln.update()
  local time = kiln.time()
  for i, shape in ipairs(shapes) do
    shape:set_position(0.6 * math.sin(time + i * 2.4), 0.6 * math.cos(time + i * 0.8), 0.6 * math.sin(time + i * 4))
  end
end
