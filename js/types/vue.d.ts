// Makes the elements known to Vue's templates and JSX: import type {} from "knightly/vue";

import type { DefineComponent, HTMLAttributes } from "vue";
import type { KnightlyEventMap, Properties } from "./knightly.js";

/** `@knightly-change` in a template is `onKnightlyChange` in JSX. */
type Listeners = {
  [Name in keyof KnightlyEventMap as Name extends `knightly-${infer Kind}`
    ? `onKnightly${Capitalize<Kind>}`
    : never]?: (event: KnightlyEventMap[Name]) => void;
};
type Props = Omit<HTMLAttributes, keyof Properties> & Properties & Listeners;
type LessonProps = HTMLAttributes & Listeners & { page?: number; scorm?: boolean; remember?: "true" | "false" };

declare module "vue" {
  interface GlobalComponents {
    "knightly-board": DefineComponent<Props>;
    "knightly-lesson": DefineComponent<LessonProps>;
  }
  interface IntrinsicElementAttributes {
    "knightly-board": Props;
    "knightly-lesson": LessonProps;
  }
}
