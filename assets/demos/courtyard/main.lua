local guard = require("guard")

local HAZE = "#f6d9b4"
kiln.set_sky { zenith = "#4f8fd6", horizon = HAZE }
kiln.set_fog(30, 330, HAZE)
kiln.light.sun { direction = { 0.75, -0.62, -0.6 }, color = "#ffe9c8", intensity = 1.35, shadows = true }
kiln.light.ambient("#97a5c6", "#a08a72")

kiln.spawn { mesh = "meshes/floor", no_shadow = true }
kiln.spawn { mesh = "meshes/garden" }
kiln.spawn { mesh = "meshes/hills", no_shadow = true }
local house = kiln.spawn { mesh = "meshes/house", position = { -2, 0, -4 } }
kiln.spawn { mesh = "meshes/ball", material = "materials/glass", position = { 1.3, 1.1, 0 }, scale = 1.5 }

-- One mesh, four materials.
local boxes = {
  { "materials/red", { -4.6, 0.5, 2.2 }, 0.3 },
  { "materials/yellow", { -3.3, 0.5, 3.3 }, 0.75 },
  { "materials/green", { -1.9, 0.5, 2.3 }, -0.2 },
  { "materials/blue", { -0.9, 0.5, 3.6 }, 0.45 },
}
for _, box in ipairs(boxes) do
  kiln.spawn { mesh = "meshes/box", material = box[1], position = box[2], rotation = { box[3], 0, 0 } }
end

local camera = kiln.camera.fps { position = { 2.2, 1.9, 9.4 }, look_at = { -0.6, 1.7, 0 }, fov = math.rad(52) }
local sentry = guard.new({ 3.4, 0, 2.6 }, house)

function kiln.update(dt)
  sentry:update(dt, camera)
  local x, y, z = camera:position()
  if y < 0.3 then
    camera:set_position(x, 0.3, z)
  end
end

-- The page can ask where everyone is.
function kiln.on_message(name)
  if name == "where" then
    kiln.send("where", {
      camera = { camera:position() },
      facing = { camera:forward() },
      guard = { sentry.body:position() },
      house = { house:position() },
    })
  end
end
