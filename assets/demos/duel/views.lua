-- The cameras of a match, and the layouts that share the screen among them.
local views = {}

--- Cameras 1 and 2 follow the players, 3 is at the ringside and 4 is overhead. `seats` gives the view of each player,
--- and `seams` the lines between the views, as fractions: left, top, width, height.
local LAYOUTS = {
  { name = "Top and bottom", split = "top_bottom", cameras = { 1, 2 }, seats = { 1, 2 }, seams = { { 0, 0.5, 1, 0 } } },
  { name = "Side by side", split = "left_right", cameras = { 1, 2 }, seats = { 1, 2 }, seams = { { 0.5, 0, 0, 1 } } },
  {
    name = "Ringside and both",
    split = "three",
    cameras = { 3, 1, 2 },
    seats = { 2, 3 },
    seams = { { 0, 0.5, 1, 0 }, { 0.5, 0.5, 0, 0.5 } },
  },
  {
    name = "Four cameras",
    split = "four",
    cameras = { 1, 2, 3, 4 },
    seats = { 1, 2 },
    seams = { { 0, 0.5, 1, 0 }, { 0.5, 0, 0, 1 } },
  },
  { name = "Ringside", split = "single", cameras = { 3 }, seats = { 1, 1 }, seams = {} },
}
local RINGSIDE = LAYOUTS[#LAYOUTS]
--- Cameras keep this close to the middle, clear of the braziers and columns.
local ROOM = 14.3

local chosen, cameras, fighters = 1, {}, {}

local function show(layout)
  local shown = {}
  for view, camera in ipairs(layout.cameras) do
    shown[view] = cameras[camera].object
  end
  kiln.view.split(layout.split, shown)
  views.layout = layout
end

--- Eases a camera a `share` of the way to a place. One that would leave the temple rises in its stead.
local function glide(camera, share, x, y, z)
  local out = math.max(1, math.sqrt(x * x + z * z) / ROOM)
  camera.x = camera.x + (x / out - camera.x) * share
  camera.y = camera.y + (y + (out - 1) * 4 - camera.y) * share
  camera.z = camera.z + (z / out - camera.z) * share
  camera.object:set_position(camera.x, camera.y, camera.z)
end

local function aspect(view)
  local width, height = kiln.view.get(view):size()
  return width / math.max(height, 1)
end

--- Widens the lens of a narrow view, so that `width` metres still show across it at one metre.
local function fit(camera, view, width, least)
  kiln.camera.set_fov(camera.object, math.max(least, 2 * math.atan(width / 2 / aspect(view))))
end

local function over_shoulder(fighter, share)
  local camera, seat = cameras[fighter.player], views.layout.seats[fighter.player]
  local x, z, distance = fighter:to_rival()
  -- The nearer the rival, the further the camera stands aside, to see it past the wings. A narrow view looks over them.
  local wide, near = math.min(1, aspect(seat) / 3), math.max(0, math.min(1, (11 - distance) / 6))
  local aside, back = 3 + 3.3 * wide + 2 * near, 6.2 - 3 * near * wide
  local lead = math.min(distance * 0.42, 3.6)
  local shake = fighter.flash ^ 2 * 0.2 * math.sin(kiln.time() * 70)
  glide(camera, share, fighter.x - x * back - z * aside, 6 - 2.8 * wide, fighter.z - z * back + x * aside)
  camera.object:look_at(fighter.x + x * lead, 1.5 + shake, fighter.z + z * lead)
  fit(camera, seat, 1, 0.62)
end

local function ringside(share)
  local camera, fighter = cameras[3], fighters[1]
  local x, z, distance = fighter:to_rival()
  local middle_x, middle_z, back = fighter.x + x * distance / 2, fighter.z + z * distance / 2, 7 + distance * 0.5
  glide(camera, share, middle_x - z * back, 3.4, middle_z + x * back)
  camera.object:look_at(middle_x, 1.6, middle_z)
  local range = math.sqrt((camera.x - middle_x) ^ 2 + (camera.z - middle_z) ^ 2)
  fit(camera, 1, (distance + 7.5) / range, 0.55)
end

local function follow(share)
  over_shoulder(fighters[1], share)
  over_shoulder(fighters[2], share)
  ringside(share)
end

function views.start(pair)
  fighters = pair
  for index = 1, 3 do
    cameras[index] = { object = kiln.camera.perspective(), x = 0, y = 0, z = 0 }
  end
  cameras[4] = { object = kiln.camera.perspective { position = { 0, 23, 9 }, look_at = { 0, 0, 0.8 }, fov = 0.85 } }
  show(LAYOUTS[chosen])
  views.cut()
end

--- Puts the cameras in place at once.
function views.cut()
  follow(1)
  for _, camera in ipairs(cameras) do
    camera.object:teleport(camera.object:position())
  end
end

function views.update(dt)
  follow(5 * dt)
end

function views.next_layout()
  chosen = chosen % #LAYOUTS + 1
  show(LAYOUTS[chosen])
end

--- Gives the whole screen to the winner, and swings slowly about in front of it.
function views.admire(winner, seconds)
  if views.layout ~= RINGSIDE then
    show(RINGSIDE)
  end
  local camera = cameras[3]
  -- Of its two flanks, the one that is towards the middle has more room.
  local side = math.sin(winner.yaw) * winner.z - math.cos(winner.yaw) * winner.x < 0 and 1 or -1
  local angle = winner.yaw + side * (1.05 + 0.2 * math.sin(seconds * 0.4))
  glide(camera, 0.06, winner.x - math.sin(angle) * 9, 2.2, winner.z - math.cos(angle) * 9)
  camera.object:look_at(winner.x, 2, winner.z)
  fit(camera, 1, 1.1, 0.8)
end

--- The way that "up" runs: at the rival in a player's own view, and into the picture in a shared one.
function views.forward(fighter)
  if views.layout ~= RINGSIDE then
    return fighter:to_rival()
  end
  local x, _, z = cameras[3].object:forward()
  local length = math.sqrt(x * x + z * z)
  return x / length, z / length
end

return views
