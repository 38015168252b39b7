-- A lit stage and an orbit camera for looking at one thing, whatever its size.

local FOV = math.rad(35)
local RADIANS_PER_PIXEL = 0.008
local ZOOM_PER_NOTCH = 1.12
local AXES = { "x", "y", "z" }

local function finger_gap()
    local touches = kiln.input.touches()
    if #touches < 2 then
        return nil
    end
    local a, b = touches[1].position, touches[2].position
    return math.max(math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2), 1)
end

---Returns the function to call in every step.
local function orbit_camera()
    local camera = kiln.camera.perspective({ fov = FOV, near = 0.02, far = 60 })
    local yaw, pitch, zoom, shown_zoom = 0.55, 0.3, 1, 1
    local last_x, last_y, last_gap

    local function place()
        local width, height = kiln.view.get(1):size()
        local half_angle = math.atan(math.tan(FOV / 2) * math.min(1, width / math.max(height, 1)))
        local distance = shown_zoom / math.sin(math.max(half_angle, 0.05))
        local level = distance * math.cos(pitch)
        camera:set_position(level * math.sin(yaw), distance * math.sin(pitch), level * math.cos(yaw))
        camera:look_at(0, 0, 0)
        -- The sun stays over the visitor's left shoulder.
        kiln.light.sun({
            direction = { -math.sin(yaw - 0.7), -0.9, -math.cos(yaw - 0.7) },
            color = { 1, 0.97, 0.92 },
            intensity = 0.9,
        })
    end

    place()
    return function(dt)
        local x, y = kiln.input.pointer()
        local gap = finger_gap()
        local dragging = not gap and (kiln.input.down("MouseLeft") or #kiln.input.touches() == 1)
        if dragging and last_x then
            yaw = yaw - (x - last_x) * RADIANS_PER_PIXEL
            pitch = math.max(-1.5, math.min(pitch + (y - last_y) * RADIANS_PER_PIXEL, 1.5))
        end
        zoom = zoom * ZOOM_PER_NOTCH ^ kiln.input.wheel() * (gap and last_gap and last_gap / gap or 1)
        zoom = math.max(0.05, math.min(zoom, 5))
        shown_zoom = shown_zoom + (zoom - shown_zoom) * math.min(1, dt * 15)
        last_x, last_y, last_gap = dragging and x, y, gap
        place()
    end
end

---Shows what `spawn` makes under the parent that it is given, fitted into a sphere of radius 1.
---@param bounds { min: table, max: table } With the fields x, y and z.
---@param spawn fun(parent: any): any
---@return table spawned What `spawn` returned, each time that it was called.
---@return fun(dt: number) orbit To be called in every step.
return function(bounds, spawn)
    kiln.set_clear_color({ 0.16, 0.17, 0.2 })
    kiln.light.ambient({ 0.62, 0.65, 0.72 }, { 0.42, 0.39, 0.36 })
    local offset, size = {}, {}
    for i, axis in ipairs(AXES) do
        offset[i] = -(bounds.min[axis] + bounds.max[axis]) / 2
        size[i] = bounds.max[axis] - bounds.min[axis]
    end
    local radius = math.sqrt(size[1] ^ 2 + size[2] ^ 2 + size[3] ^ 2) / 2
    local fit = radius > 0 and 1 / radius or 1

    local spawned = {}
    local function add(mirrored_axis)
        local scale = { fit, fit, fit }
        if mirrored_axis then
            scale[mirrored_axis] = -fit
        end
        spawned[#spawned + 1] = spawn(kiln.spawn({ position = offset, parent = kiln.spawn({ scale = scale }) }))
    end
    add()
    -- A flat model would vanish from behind, so it gets a back.
    for i = 1, 3 do
        if #spawned == 1 and size[i] < radius * 1e-5 then
            add(i)
        end
    end
    return spawned, orbit_camera()
end
