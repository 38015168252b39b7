void main() {
    kiln_load_uniforms(kiln_base);
#ifdef KILN_VERTEX
    kiln_uv = kiln_corner * vec2(0.5, -0.5) + 0.5;
    gl_Position = vec4(kiln_corner, 0.0, 1.0);
    kiln_main();
#else
    vec4 here = texelFetch(kiln_source, ivec2(gl_FragCoord.xy), 0);
    kiln_output = kiln_color = vec4(here.rgb / kiln_target_scale, 1.0);
    kiln_main();
    // The glow is passed on.
    kiln_output = vec4(clamp(kiln_output.rgb, 0.0, 1e4) * kiln_target_scale, here.a);
#endif
}
