local show = require("viewer.stage")

local SECONDS_PER_CLIP = 4
local FADE = 0.25

local model = kiln.model.load(require("viewer.model"))
local objects, orbit = show(model:bounds(), function(parent)
    return kiln.spawn({ model = model, parent = parent })
end)

local clips = model:clips()
local current, seconds_left = 1, 0

local function play(number, fade)
    current = (number - 1) % #clips + 1
    local clip = clips[current]
    seconds_left = math.max(clip.seconds, SECONDS_PER_CLIP)
    for _, object in ipairs(objects) do
        object:play(clip.name, { fade = fade })
    end
end

if #clips > 0 then
    play(1, 0)
end

-- The clips take turns until the visitor chooses one.
local chosen = false

function kiln.update(dt)
    orbit(dt)
    if #clips < 2 then
        return
    end
    local change = (kiln.input.pressed("ArrowRight") and 1 or 0) - (kiln.input.pressed("ArrowLeft") and 1 or 0)
    chosen = chosen or change ~= 0
    seconds_left = seconds_left - dt
    if change ~= 0 or (seconds_left <= 0 and not chosen) then
        play(current + (change ~= 0 and change or 1), FADE)
    end
end
