// Makes <knightly-board> known to Vue's templates and JSX: import type {} from "knightly/vue";

import type { DefineComponent, HTMLAttributes } from "vue";
import type { KnightlyEventMap, Properties } from "./knightly.js";

/** `@knightly-change` in a template is `onKnightlyChange` in JSX. */
type Listeners = {
  [Name in keyof KnightlyEventMap as Name extends `knightly-${infer Kind}`
    ? `onKnightly${Capitalize<Kind>}`
    : never]?: (event: KnightlyEventMap[Name]) => void;
};
type Props = Omit<HTMLAttributes, keyof Properties> & Properties & Listeners;

declare module "vue" {
  interface GlobalComponents {
    "knightly-board": DefineComponent<Props>;
  }
  interface IntrinsicElementAttributes {
    "knightly-board": Props;
  }
}
