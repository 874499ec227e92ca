// Makes the elements known to React's JSX: import type {} from "knightly/react";

import type { HTMLAttributes, RefAttributes } from "react";
import type { KnightlyBoard, KnightlyEventMap, KnightlyLesson, Properties } from "./knightly.js";

type Listeners = { [Name in keyof KnightlyEventMap as `on${Name}`]?: (event: KnightlyEventMap[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knightly-board": Omit<HTMLAttributes<KnightlyBoard>, keyof Properties> &
        RefAttributes<KnightlyBoard> &
        Properties &
        Listeners;
      "knightly-lesson": HTMLAttributes<KnightlyLesson> &
        RefAttributes<KnightlyLesson> &
        Listeners & { page?: number; scorm?: boolean; remember?: "true" | "false" };
    }
  }
}
