local solid = require("art.rooms").dress(require("plans").office)
return require("art.kit").faceted(solid)
