-- The lit opening behind the store room's fan.
local kit = require("art.kit")
return kit.faceted {
  kit.turned("#8fe0f8", { { 0, 0 }, { 0.54, 0 } }, 12, 0, 0),
  kit.turned("#1a2230", { { 0.54, 0 }, { 0.54, 0.2 }, { 0.62, 0.2 }, { 0.68, -0.16 } }, 12, 0, 0),
}
