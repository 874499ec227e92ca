//! Seeded texts, from a grammar. Each `<kind>` in a rule is filled in by a rule of that kind.

use engine::random::Random;

/// For each kind, its rules that end there, and those that go on.
const GRAMMAR: [(&str, &str, &str); 9] = [
    (
        "int",
        "0;1;2;3;7;-1;-5;n;n;k;True;False;4294967296;xs[-1];len(s);0x1f;1_000",
        "(<int> + <int>);<int> - <int>;<int> * <int>;(<int>) // <int>;<int> % <int>;(<int>) ** <small>;-<int>;~<int>;+<int>;\
         (<int> << <small>);(<int> >> <small>);(<int> & <int>);(<int> | <int>);(<int> ^ <int>);(<bool>);abs(<int>);\
         (<int> if <any> else <int>);(<int> or <int>);(<int> and <int>);min(<int>, <int>);max(<int>, <int>, <int>);\
         min(<list>);max(<list>, default=<int>);sum(<list>);sum(<list>, <int>);len(<list>);len(<text>);len(<set>);\
         <list>[<small>];<list>[-1];<list>[<int>];<list>.count(<int>);<text>.count(<text>);ord(<text>[0]);int(<float>);\
         int(str(int(<int>)));int(<bool>);(<int>).bit_count();(<int>).bit_length();d[<text>];d.get(<text>, <int>);\
         sum(k * <int> for k in <list> if <any>);sum((i + 1) * x for i, x in enumerate(<list>));\
         sum(i * ord(c) for i, c in enumerate(<text>, <small>));sum(x - 2 * y for x, y in zip(<list>, <list>));\
         max((x * y for x in <list> for y in range(<small>) if x != y), default=0);max(pairs)[1];twice(<int>);\
         sorted(pairs)[<small>][0];min([<int>, <int>]);grid[(<small>, <small>)];<any>",
    ),
    (
        "big",
        "2**64;-2**63;10**30;9007199254740993;2**63 - 1;3**200",
        "(<big>) * <int>;(<big>) // <int>;(<big> - <big>)",
    ),
    ("small", "0;1;2;3", "(len(<text>) % 6);((<int>) % 4)"),
    (
        "float",
        "0.5;-2.25;0.1;3.0;1e3;inf;0.0;1e-7",
        "<int> / <int>;(<float> + <number>);(<number> - <float>);<float> * <number>;(<float>) / <number>;\
         (<float>) // <number>;(<number>) % (<float>);-<float>;abs(<float>);float(<int>);float('-inf');\
         (<float>) ** <small>;2 ** -<small>;min(<float>, <number>)",
    ),
    ("number", "n;0.5", "<int>;<int>;<int>;<float>;<bool>"),
    (
        "bool",
        "True;False",
        "(<number> < <number>);(<number> >= <number>);(<number> == <number>);(<int> <= <int> < <int>);(<any> != <any>);\
         (not <any>);(<bool> and <bool>);(<bool> or <bool>);(<bool> ^ <bool>);bool(<any>);(<text> < <text>);\
         (<list> <= <list>);(<number> in <list>);(<text> not in <text>);(<number> in <set>);(<text> in d);\
         (<int> in range(<small>, 9, 2));((<int>, <int>) in pairs);((<int>, <text>) > (<int>, <text>));any(<list>);\
         all(x > <int> for x in <list>);any(<any> for k in <list> if <any>);<text>.startswith(<text>);\
         <text>.endswith(<text>, <small>);<text>.startswith(<text>, <small>, <int>);(d.get(<text>) is None)",
    ),
    (
        "text",
        "s;'';'a';\"ab\";'é\\n';'b😀'",
        "(<text> + <text>);(<text> * <small>);<text>[<small>];<text>[<int>:];<text>[:<int>];<text>[::-1];\
         <text>[<int>:<int>:<int>];str(int(<int>));bin(<int>);max(<text>, <text>)",
    ),
    (
        "list",
        "xs;xs;[];[4, -4]",
        "[<int>, <int>];(<list> + <list>);(<small> * <list>);<list>[<int>:<int>];<list>[<int>::<int>];sorted(<list>);\
         sorted(<list>, reverse=<bool>);sorted(<set>);list(range(<small>));list(range(<small>, -2, -<small>));\
         list(reversed(<list>));[<int> for k in <list>];[y for x, y in pairs if <any>]",
    ),
    ("set", "{1, 2.0, True}", "set(<list>);{<int>, <int>};{k % 3 for k in <list>}"),
];
const INPUTS: &str = "xs = [3, -1, 4, 1, 5]\ns = 'abcab'\nk = 2\npairs = [(2, 7), (1, 9), (2, -3)]\n\
    d = {'a': 1, 'ab': 2, '': 3}\ngrid = {(0, 1): 5, (2, 2): 6}\n\ndef twice(x, by=2):\n    return x * by\n\n";

fn pick<'a>(random: &mut Random, rules: &'a str) -> &'a str {
    let all: Vec<&str> = rules.split(';').collect();
    all[random.below(all.len() as u32) as usize]
}

/// `has_big` lets in numbers that a double cannot hold.
fn expand(rule: &str, depth: u32, has_big: bool, random: &mut Random) -> String {
    let kinds = GRAMMAR.iter().map(|it| it.0).chain(["any"]);
    let Some((at, kind)) = kinds.filter_map(|kind| Some((rule.find(&format!("<{kind}>"))?, kind))).min() else {
        return rule.into();
    };
    let chosen = match kind {
        // Now and then a value of the wrong kind, which both must refuse.
        "any" if rule == "<any>" && depth < 9 => pick(random, "bool;bool;bool;bool;bool;float"),
        "any" => pick(random, "int;bool;bool;float;text;list"),
        "int" if has_big && random.below(8) == 0 => "big",
        _ => kind,
    };
    let (_, ends, onward) = GRAMMAR.iter().find(|it| it.0 == chosen).unwrap();
    let rules = if depth == 0 || random.below(4) == 0 { ends } else { onward };
    let inner = expand(pick(random, rules), depth.saturating_sub(1), has_big, random);
    format!("{}{inner}{}", &rule[..at], expand(&rule[at + kind.len() + 2..], depth, has_big, random))
}

/// A text whose answer is one expression.
pub fn expression(seed: u64) -> String {
    let random = &mut Random::new(seed);
    let value = expand("<number>", 2 + random.below(3), seed.is_multiple_of(3), random);
    format!("{INPUTS}def f(n):\n    return f(n - 1) if n > 2 else {value}\n\nf(3)")
}

/// Parameters, a base case, the calls that a cell may make, and last lines.
const SHAPES: [[&str; 4]; 7] = [
    ["n", "n <= 0", "f(n - 1);f(n - 2);f(n // 2);f(n - 3)", "f(7);f(1);max(f(m) for m in range(5));f(4) + f(6)"],
    ["n", "n >= len(xs)", "f(n + 1);f(n + 2);f(n + abs(xs[n]))", "f(0);min(f(0), f(1))"],
    [
        "n, j",
        "n == 0 or j <= 0",
        "f(n - 1, j);f(n, j - 1);f(n - 1, j - 2);f(n - 1, j + 1 if j < 3 else j)",
        "f(len(xs), 3)",
    ],
    ["n, j", "n >= j", "f(n + 1, j);f(n, j - 1);f(n + 1, j - 1)", "f(0, len(s) - 1);f(1, 5)"],
    ["xs, n, j", "n == 4", "f(xs, n + 1, not j);f(xs, n + 1, j);f(xs, n + 1, True)", "f(xs, 0, False)"],
    [
        "j, n, m",
        "n == 0 or not 0 <= m < 3",
        "f(j, n - 1, m);f(j ^ 1, n - 1, m + 1);f(j | 2, n - 1, m - 1)",
        "f(0, 3, 1)",
    ],
    ["n", "n == 1", "f(n // 2 if n % 2 == 0 else 3 * n + 1)", "f(6);f(7)"],
];
const BODIES: &str = "return @ + @;return @ - <int>;return (@ * 3 + @) % 11;return @ * 0.5 + @ / 4;\
    return min(@ + <int>, @, @ + 1)  # took {n};return max(\n        @,  # one\n        @ + <int>,  # other {xs[0]}\n    );\
    return @ or @ and <bool>;return not @;return any(@ > x for x in xs);return sum(@ for _ in range(2));\
    return max((@ + x for x in xs if x > n), default=<int>)  # with {x};return @ if <bool> else @ + 1;\
    a, b = @, @\n    a, b = b, a + b\n    return b;options = [@, @]\n    return sorted(options + [<int>])[1];\
    best = inf\n    for x in xs:\n        if x < 0:\n            continue\n        tried = @ + x\n        if tried < best:\n            best = tried  # by {x}\n        elif x == 1:\n            break\n    return best;\
    total = t = 0\n    while t < 2:\n        t += 1\n        total += @ * t\n    return total;\
    if @ and <bool>:\n        return True\n    elif <any>:\n        return @\n    else:\n        return False";

/// A text whose function makes calls of its own.
pub fn recurrence(seed: u64) -> String {
    let random = &mut Random::new(seed);
    let [parameters, base, calls, answers] = SHAPES[random.below(SHAPES.len() as u32) as usize];
    let mut body =
        format!("    if {base}:\n        return {}\n    {}", pick(random, "<int>;1;n"), pick(random, BODIES));
    while body.contains('@') {
        body = body.replacen('@', pick(random, calls), 1);
    }
    format!(
        "{INPUTS}def f({parameters}):\n{}\n\n{}",
        expand(&body, 1, seed.is_multiple_of(5), random),
        pick(random, answers)
    )
}
