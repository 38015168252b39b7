// settings.ini.
#pragma once

#include "bake/builder.h"

extern const Builder settings_builder;
