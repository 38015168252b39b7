local kit = require("art.kit")
return kit.faceted {
  kit.turned(kit.DARK, { { 0.5, 4.4 }, { 0.34, 3.9 }, { 0.2, 3.9 } }, 8, 0, 0),
  kit.ring("#8797ab", 0.28, 0.5, 3.4, 8, 0, 0),
  kit.ring(kit.AMBER, 0.29, 1.05, 0.12, 8, 0, 0),
  kit.turned(kit.DARK, { { 0.2, 0.6 }, { 0.36, 0.5 }, { 0.44, 0 } }, 8, 0, 0),
}
