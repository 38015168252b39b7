return require("art.kit").faceted(require("art.core").lamps)
