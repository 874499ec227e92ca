// tsconfig.json puts this in the place of packages whose own types do not compile.

export { format, inspect } from "node:util";
