-- The two creatures: one model in two coats.
local chimera = {}

chimera.KINDS = {
  { name = "Ember", material = "materials/ember", color = "#ff8a3c", breath = "#ff7a28" },
  { name = "Frost", material = "materials/frost", color = "#62c8ff", breath = "#40a8ff" },
}

function chimera.spawn(kind, x, z, yaw)
  return kiln.spawn {
    model = "models/chimera.glb",
    material = kind.material,
    position = { x, 0, z },
    rotation = { yaw, 0, 0 },
  }
end

return chimera
