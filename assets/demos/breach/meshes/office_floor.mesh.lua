return require("art.rooms").floor(require("plans").office)
