// The tests check only the types of this.

import type {} from "knightly/react";
import type {} from "knightly/vue";
import type { IntrinsicElementAttributes } from "vue";

export const inReact = <knightly-board problem="grid" size={[6, 7]} className="wide" onknightly-step={({ detail }) => detail.steps} />;
export const inVue: IntrinsicElementAttributes["knightly-board"] = { size: [6, 7], onKnightlyStep: ({ detail }) => detail.steps };

// @ts-expect-error There is no such problem.
export const mistake = <knightly-board problem="queens" />;
