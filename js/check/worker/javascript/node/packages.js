// The packages that LeetCode has, and the names that it gives without an import.

import * as deque from "@datastructures-js/deque";
import * as heap from "@datastructures-js/heap";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import * as stack from "@datastructures-js/stack";
import lodash from "lodash";

const STRUCTURES = { deque, heap, "priority-queue": priorityQueue, queue, stack };

export const PACKAGES = {
  lodash,
  ...Object.fromEntries(Object.entries(STRUCTURES).map(([name, all]) => [`@datastructures-js/${name}`, all])),
};

const { default: _, ...structures } = Object.assign({}, ...Object.values(STRUCTURES));
export const PROVIDED = { _: lodash, ...structures };
