require("stage")
