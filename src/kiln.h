// Kiln's whole public API, for C and C++. The Lua API and the reference manual are generated from these headers.
#pragma once

#include "kiln/camera.h"
#include "kiln/game.h"
#include "kiln/input.h"
#include "kiln/light.h"
#include "kiln/material.h"
#include "kiln/math.h"
#include "kiln/mesh.h"
#include "kiln/model.h"
#include "kiln/object.h"
#include "kiln/page.h"
#include "kiln/picture.h"
#include "kiln/types.h"
#include "kiln/view.h"
