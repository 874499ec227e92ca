// Every change of one token, or loss of one line, in Python or JavaScript.

import { createHash } from "node:crypto";

const TOKEN = /"[^"]*"|[\w$]+|[=!]==?|[<>+\-*%|&]=|\+\+|--|\*\*|<<|>>|&&|\|\||=>|\S/g;

const SWAPS = {
  operator: [
    ["+", "-"],
    ["+", "*"],
    ["*", "/"],
    ["+=", "-="],
    ["+=", "="],
    ["++", "--"],
    ["<<", ">>"],
    ["&", "|"],
    ["and", "or"],
    ["&&", "||"],
    ["break", "continue"],
  ],
  comparison: [
    ["<", "<="],
    [">", ">="],
    ["<", ">"],
    ["==", "!="],
    ["===", "!=="],
  ],
  choice: [
    ["min", "max"],
    ["any", "all"],
    ["some", "every"],
    ["True", "False"],
    ["true", "false"],
    ["popleft", "pop"],
    ["shift", "pop"],
  ],
  // Parts of names.
  name: [
    ["row", "col"],
    ["Row", "Col"],
    ["start", "target"],
    ["down", "right"],
    ["height", "width"],
    ["layer", "following"],
    ["size", "moves"],
  ],
};

const partners = (pairs, word) =>
  pairs.filter((pair) => pair.includes(word)).map((pair) => pair.find((it) => it !== word));

function replacements(token, names) {
  const [, digits, suffix] = token.match(/^(\d+)(n?)$/) ?? [];
  const renamed = SWAPS.name.flatMap(([one, other]) => [token.replace(one, other), token.replace(other, one)]);
  return {
    operator: partners(SWAPS.operator, token).filter(() => token !== "="),
    comparison: partners(SWAPS.comparison, token),
    choice: partners(SWAPS.choice, token),
    constant: digits ? [-1, 1].map((change) => `${Number(digits) + change}${suffix}`) : [],
    name: renamed.filter((name) => name !== token && names.has(name)),
  };
}

/** Another signature would be another contract, and judges provide what is not imported, so those lines stay. */
export function mutants(code, entry) {
  const [lines, names] = [code.split("\n"), new Set(code.match(TOKEN))];
  return lines.flatMap((line, at) => {
    if (!line.trim() || line.match(TOKEN).some((token) => token === entry || token === "import")) return [];
    const changes = [...line.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
      Object.entries(replacements(token, names)).flatMap(([kind, others]) =>
        others.map((other) => [kind, line.slice(0, index) + other + line.slice(index + token.length)]),
      ),
    );
    return [...changes, ["dropped line", ""]].map(([kind, changed]) => ({
      kind,
      change: `line ${at + 1}, “${line.trim()}”, ${changed ? `as “${changed.trim()}”` : "dropped"}`,
      code: lines.with(at, changed).join("\n"),
    }));
  });
}

/** In a seeded order, in which the kinds take turns. */
export function shuffled(mutants, random) {
  const drawn = mutants.map((mutant) => [random(2 ** 30), mutant]).sort((a, b) => a[0] - b[0]);
  const kinds = new Map(drawn.map(([, { kind }]) => [kind, 0]));
  const turn = ({ kind }) => kinds.set(kind, kinds.get(kind) + 1).get(kind);
  return drawn
    .map(([, mutant]) => [turn(mutant), mutant])
    .sort((a, b) => a[0] - b[0])
    .map(([, mutant]) => mutant);
}

/** Gives whole numbers below a limit, the same ones for the same name. */
export function seeded(name) {
  let state =
    createHash("sha256")
      .update(`${process.env.MUTATION_SEED ?? 1} ${name}`)
      .digest()
      .readUInt32BE() | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}
