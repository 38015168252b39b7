import { createStage } from "./stage.js";

(await createStage()).run();
