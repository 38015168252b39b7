-- The stock effects share one shader and most of their uniforms.

local surface = {
    { name = "color", type = "color", default = { 1, 1, 1 } },
    { name = "alpha", type = "float", default = 1 },
    { name = "color_map", type = "texture" },
    { name = "uv_scale", type = "vec2", default = { 1, 1 } },
    { name = "uv_offset", type = "vec2", default = { 0, 0 } },
    { name = "glow", type = "float", default = 0 },
    { name = "alpha_cutoff", type = "float", default = 0.5, define = "ALPHA_MASK" },
}

local lit = {
    { name = "normal_strength", type = "float", default = 1 },
    { name = "normal_map", type = "texture", srgb = false, define = "NORMAL_MAP" },
    { name = "emissive", type = "color", default = { 0, 0, 0 } },
    { name = "emissive_strength", type = "float", default = 1 },
    { name = "emissive_map", type = "texture", define = "EMISSIVE_MAP" },
}

local models = {
    unlit = { defines = {}, surface },
    blinn_phong = {
        defines = { LIT = true },
        surface,
        lit,
        {
            { name = "specular", type = "color", default = { 0, 0, 0 } },
            { name = "shininess", type = "float", default = 32 },
        },
    },
    pbr = {
        defines = { LIT = true, PBR = true },
        surface,
        lit,
        {
            { name = "metallic", type = "float", default = 0 },
            { name = "roughness", type = "float", default = 0.6 },
            { name = "metallic_roughness_map", type = "texture", srgb = false },
            { name = "occlusion_map", type = "texture", srgb = false },
        },
    },
}

---@param model "unlit"|"blinn_phong"|"pbr"
---@param render_states? table<string, boolean>
---@return table effect
return function(model, render_states)
    local uniforms = {}
    for _, group in ipairs(models[model]) do
        table.move(group, 1, #group, #uniforms + 1, uniforms)
    end
    return {
        fragment = "shaders/kiln/stock.frag",
        defines = models[model].defines,
        uniforms = uniforms,
        render_states = render_states,
    }
end
