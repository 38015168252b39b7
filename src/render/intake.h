// Reads the Frame.
#pragma once

#include "core/array.h"
#include "frame/frame.h"
#include "frame/scene.h"

void render_take_page(const uint8_t *page, uint32_t bytes);

// Called as pages of the Frame arrive, perhaps many times between two drawn frames and while the context is lost:
// a handler copies what it needs and leaves GL for later.
extern void (*render_handlers[FRAME_KIND_COUNT])(const void *record, uint32_t bytes);

// The latest frame's.
extern FrameScene render_scene;
typedef ARRAY(FrameView) RenderViews;
extern RenderViews render_views;
typedef ARRAY(FrameLight) RenderLights;
extern RenderLights render_lights;
