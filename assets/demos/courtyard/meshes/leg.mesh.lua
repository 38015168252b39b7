-- It hangs from the hip.
local m = require("modelling")

return m.faceted {
  m.block("#2c3550", 0.17, 0.46, 0.18, 0, -0.46),
  m.block("#33241c", 0.19, 0.34, 0.2, 0, -0.78),
  m.block("#33241c", 0.18, 0.11, 0.14, 0, -0.78, -0.15),
}
