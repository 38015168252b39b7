-- The floor plans, from which the mesh files make what is seen and the scenes make what is solid.
-- North is -Z. A side of a room may have one opening: { from, to, height }.
local plans = {}

local VENT = 1.2
local IN, OUT = { -4.6, -3.4, VENT }, { -0.6, 0.6, VENT }
local DOOR, HALL = { -1.2, 1.2, 2.8 }, { -1.5, 1.5, 3.2 }

plans.server_room = { x = { -6, 6 }, z = { -9, 7 }, height = 4.4, south = OUT, north = DOOR }
plans.office = {
  { x = { -7, -1 }, z = { 13, 19 }, height = 3.2, north = IN },
  { x = IN, z = { 10.6, 13 }, height = VENT, north = IN, south = IN, vent = true },
  { x = { -4.6, 0.6 }, z = { 9.4, 10.6 }, height = VENT, north = OUT, south = IN, vent = true },
  { x = OUT, z = { 7, 9.4 }, height = VENT, north = OUT, south = OUT, vent = true },
  plans.server_room,
  { x = HALL, z = { -15, -9 }, height = 3.2, south = HALL },
}
plans.terminal = { -2.8, 0, 2.6 }
plans.pillars = { { -4.4, 1.8 }, { 4.4, 1.8 }, { -4.4, -5.8 }, { 4.4, -5.8 }, { 2.4, 3.4 } }
plans.trench = { -5, 1 }

plans.chamber = { x = { -8, 8 }, z = { -56, -40 }, height = 7, south = HALL }
plans.core = {
  { x = HALL, z = { -20, 2 }, height = 3.2, north = HALL },
  { x = { -6, 6 }, z = { -36, -20 }, height = 5.2, north = HALL, south = HALL },
  { x = HALL, z = { -40, -36 }, height = 3.2, north = HALL, south = HALL },
  plans.chamber,
}
plans.catwalk = { -36, -20 }
plans.mind = { 0, -50 }
plans.tanks = { { -3.7, -47 }, { 3.7, -47 }, { -4.7, -52 }, { 4.7, -52 } }
-- Each gate's Z, then the heights of its beams.
plans.lasers = {
  { -4, 1.25, 1.65, 2.05, 2.45, 2.85 },
  { -8, 0.15, 0.38 },
  { -12, 1.25, 1.8, 2.35 },
  { -13, 1.25, 1.8, 2.35 },
  { -17, 0.15, 0.38 },
}

plans.marble = { x = { -6, 6 }, z = { -10, 8 }, height = 6 }
plans.columns = {}
for z = -8, 4, 4 do
  table.insert(plans.columns, { -4.2, z })
  table.insert(plans.columns, { 4.2, z })
end

--- The rectangles that make up a room's walls. Each stands at `at` on the axis `across`, faces `inward` along it, and
--- reaches `from` and `to` along the other.
function plans.walls(room)
  local walls = {}
  local function side(across, at, inward, span, opening)
    local function add(from, to, bottom)
      if to > from and bottom < room.height then
        table.insert(walls, { across = across, at = at, inward = inward, from = from, to = to, bottom = bottom })
      end
    end
    if opening then
      add(span[1], opening[1], 0)
      add(opening[1], opening[2], opening[3])
      add(opening[2], span[2], 0)
    else
      add(span[1], span[2], 0)
    end
  end
  side("z", room.z[1], 1, room.x, room.north)
  side("z", room.z[2], -1, room.x, room.south)
  side("x", room.x[1], 1, room.z)
  side("x", room.x[2], -1, room.z)
  return walls
end

--- The limits x0, x1, y0, y1, z0, z1 of a box that stands out from a wall by `depth`, or lies behind it if negative.
function plans.on_wall(wall, from, to, bottom, top, depth)
  local face = wall.at + wall.inward * depth
  local near, far = math.min(wall.at, face), math.max(wall.at, face)
  if wall.across == "z" then
    return from, to, bottom, top, near, far
  end
  return near, far, bottom, top, from, to
end

return plans
