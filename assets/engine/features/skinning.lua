return { requires = { "models" } }
