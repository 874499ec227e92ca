//! Every listing is run, and must print the answer.

use engine::job::finish;
use engine::table::Method;
use knightly_recurrence::listing::{javascript, python};

use crate::generator::{expression, recurrence};
use crate::support::{batch, case, cases, grid, is_close, printed, try_grid, try_run};

const PYTHON: &str = "
import contextlib, io, json, sys, warnings
warnings.simplefilter('ignore')
def output(program):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try: exec(program, {})
        except Exception as error: print(repr(error))
    sys.setrecursionlimit(1000)
    return out.getvalue().strip()
json.dump([output(program) for program in json.load(sys.stdin)], sys.stdout)";
const JAVASCRIPT: &str = "
const output = (program, out = '') => {
  try { new Function('console', `'use strict';${program}`)({ log: (text) => (out = text) }) } catch (error) { out = `${error}` }
  return out;
};
console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0, 'utf8')).map((program) => output(program))))";

/// Returns how many listings there are in each language, and how many there could be.
fn check(texts: &[String], methods: &[Method]) -> [usize; 3] {
    let (mut listings, mut possible) = ([Vec::new(), Vec::new()], 0);
    for grid in texts.iter().filter_map(|text| try_grid(try_run(text).ok()?).ok()) {
        let is_quick =
            finish(async |meter| grid.run.estimate_calls(meter).await).count.bits() < 14 && grid.run.depth < 200;
        for &method in methods.iter().filter(|&&method| method != Method::Recursion || is_quick) {
            possible += 1;
            for (all, write) in listings.iter_mut().zip([python, javascript]) {
                all.extend(write(&grid.run, Some(&grid), method).map(|program| (program, printed(&grid.run))));
            }
        }
    }
    for (all, (program, script)) in listings.iter().zip([("python3", PYTHON), ("node", JAVASCRIPT)]) {
        let outputs = batch(program, script, &Vec::from_iter(all.iter().map(|it| it.0.clone())));
        let is_wrong = |((_, answer), output): &(&(String, String), &serde_json::Value)| {
            let output = output.as_str().unwrap().replace("Infinity", "inf");
            // JavaScript keeps no truth apart from its number, as 0 + true shows.
            let number = |text: &str| text.to_lowercase().replace("true", "1").replace("false", "0");
            !is_close(&number(answer), &number(&output))
        };
        let wrong: Vec<String> =
            all.iter().zip(&outputs).filter(is_wrong).map(|(it, got)| format!("{}{} but {got}", it.0, it.1)).collect();
        assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n\n"));
    }
    [listings[0].len(), listings[1].len(), possible]
}

const METHODS: [Method; 3] = [Method::Table, Method::Memo, Method::Recursion];

#[test]
fn of_every_case() {
    let mut texts = Vec::from_iter(cases().into_iter().map(|case| case.0));
    texts.extend([
        "def f(n):\n    return 1 if n == 0 else 2 * f(n - 1)\nf(20000)",
        "  n = 5; dp = 1\n  def c(n, k):\n    return dp if k in (0, n) else c(n - 1, k - 1) + c(n - 1, k)\n  a = 1; b = c(n, 2)\n  b",
        "def new(max, of):\n    return max and new(max - 1, of) + of[max % 2]\nnew(4, [1, 10])",
        "def f(n):\n    return n and f(n - 1000) + n\ndef both():\n    return f(9000) + f(4000)\nboth()",
    ].map(String::from));
    let [python, javascript, possible] = check(&texts, &METHODS);
    assert_eq!([python, javascript], [possible; 2]);
}

#[test]
fn of_seeded_recurrences() {
    let [python, javascript, possible] = check(&Vec::from_iter((0..1_000).map(recurrence)), &METHODS);
    assert!(python == possible && javascript * 100 >= possible * 98, "{python} and {javascript} of {possible}");
}

#[test]
fn of_seeded_expressions() {
    let [python, javascript, possible] = check(&Vec::from_iter((0..6_000).map(expression)), &[Method::Recursion]);
    assert!(python == possible && javascript * 100 >= possible * 95, "{python} and {javascript} of {possible}");
}

#[test]
fn they_read_as_a_person_would_write_them() {
    let mut all = String::new();
    for (name, method) in
        [("edit", Method::Table), ("matrix", Method::Table), ("fewest", Method::Table), ("suffixes", Method::Memo)]
    {
        let grid = grid(&case(name));
        all.extend([python, javascript].map(|write| write(&grid.run, Some(&grid), method).unwrap() + "\n"));
    }
    insta::assert_snapshot!(all);
}
