local kit = require("art.kit")
local steps = { { 0, 1.2 }, { 0.95, 1.2 }, { 0.95, 1.08 }, { 0.7, 0.95 }, { 0.75, 0.3 }, { 1.3, 0.2 }, { 1.3, 0 } }
return kit.faceted { kit.turned("#ffffff", steps, 8, 0, 0) }
