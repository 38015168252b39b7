// A page of all materials' values, so that objects with different materials can share a draw.
layout(std140) uniform KilnMaterials {
    vec4 kiln_material_data[1024];
};
