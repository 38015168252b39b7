-- Every switch: its label, whether it starts on, and what it does.
local banner, heart, keeper, lights = require("banner"), require("heart"), require("keeper"), require("lights")
local particles, plan, shrine, views = require("particles"), require("plan"), require("shrine"), require("views")

local picture = kiln.picture
local switches = {}

local function add(label, on, apply)
  local switch = { label = label, on = on, apply = apply }
  switches[#switches + 1], switches[label] = switch, switch
  apply(on)
end

add("Sun shadows", true, function(on)
  kiln.light.sun {
    direction = { 0.76, -0.105, 0.64 },
    color = { 1, 0.62, 0.36 },
    intensity = 2.2,
    shadows = on,
    shadow_distance = 45,
  }
end)
add("Lamp shadows", true, function(on)
  kiln.light.set_shadows(keeper.lamp, on)
end)
add("16 lights", true, lights.show)
add("Normal maps", true, picture.set_normal_maps)
add("Sky", true, function(on)
  kiln.set_sky { zenith = plan.zenith, horizon = plan.horizon, sun_size = 0.013, hidden = not on }
  shrine.clouds:set_visible(on)
end)
add("Fog", true, function(on)
  kiln.set_fog(30, on and 520 or 0, plan.horizon)
end)
add("Waves", true, views.set_waves)
add("Reflection", true, views.set_mirror)
add("Marble", true, shrine.set_marble)
add("Blob", true, function(on)
  heart.blob:set_visible(on)
end)
add("Particles", true, particles.show)
add("Pennant", true, function(on)
  banner.object:set_visible(on)
end)
add("Screen", true, views.set_glass)
add("Bloom", true, function(on)
  picture.set_bloom { strength = on and 0.7 or 0 }
end)
add("Tone map", true, picture.set_tone_mapping)
add("Antialias", true, picture.set_antialiasing)
add("Film pass", true, function(on)
  (on and picture.add_pass or picture.remove_pass)("effects/film")
end)
add("Cel", false, function(on)
  picture.set_cel_levels(on and 4 or 0)
end)
add("Contours", false, function(on)
  picture.set_contours(on and { depth = 1, normal = 0.7 } or {})
end)
add("Wireframe", false, picture.set_wireframe)
add("Lines", false, kiln.debug.show_bounds)
add("Pause", false, kiln.set_paused)
add("Stats", false, kiln.debug.show_stats)

-- This one steps through the layouts.
switches.Split = { label = "Split", on = false }
switches[#switches + 1] = switches.Split

function switches.flip(switch)
  if switch.apply then
    switch.on = not switch.on
    switch.apply(switch.on)
  else
    views.next_layout()
    switch.on = views.count > 1
  end
end

return switches
