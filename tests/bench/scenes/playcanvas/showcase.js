import { createStage } from "./stage.js";

const { app } = await createStage();
app.start();
