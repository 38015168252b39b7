return require("materials.coat")("textures/ember.png", "#ffd020")
