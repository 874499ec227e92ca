//! What is said of a cell, and the traceback.

use engine::table::{Cell, Table};
use knightly_recurrence::{Choice, Grid, Part};

use crate::generator::recurrence;
use crate::support::{batch, case, cases, grid, is_close, run, traceback, try_grid, try_run};

fn formula(grid: &Grid, cell: Cell, marks: [&str; 2]) -> String {
    let (working, calls) = (grid.working(cell.into()).unwrap(), grid.calls(cell));
    let part = |part: &Part| match part {
        Part::Text(text) => text.clone(),
        Part::Number(value) => value.to_string(),
        Part::Input(value) => format!("{}{value}", marks[0]),
        Part::Read(nth) => {
            format!("{}{}", if working.chosen.contains(nth) { marks[1] } else { "" }, grid.leaf(calls[*nth]))
        }
    };
    working.formula.iter().map(part).collect()
}

#[test]
fn a_step_has_its_numbers_its_winner_its_inputs_and_its_line() {
    let mut all = String::new();
    for (text, _) in cases().iter().filter(|case| case.1["refused"].is_null()) {
        let grid = grid(text);
        let root = grid.roots().pop().unwrap();
        let working = grid.working(root.into()).unwrap();
        let inputs: Vec<String> = working.inputs.iter().map(|it| format!("{} = {}", it.name, it.value)).collect();
        let (call, formula) =
            (format!("{}({})", grid.run.function(), grid.arguments(root.into())), formula(&grid, root, ["'", "!"]));
        all += &format!(
            "{call} = {formula}\n    line {}, {:?} {:?} {inputs:?}\n",
            working.line, working.choice, working.labels
        );
    }
    insta::assert_snapshot!(all);
}

#[test]
fn a_formula_comes_to_its_cells_value() {
    let (mut formulas, mut values) = (Vec::new(), Vec::new());
    for grid in (0..1_500).map(recurrence).filter_map(|text| try_grid(try_run(&text).ok()?).ok()) {
        for cell in (0..grid.cells()).step_by(3).map(|place| grid.cell_at(place)) {
            formulas.push(formula(&grid, cell, [""; 2]));
            values.push(grid.leaf(cell.into()).to_string().replace('∞', "inf").replace('T', "1").replace('F', "0"));
        }
    }
    let script = "import json, sys
names = {'T': True, 'F': False, 'inf': float('inf')}
json.dump([repr(+eval(it.replace('∞', 'inf'), names)) for it in json.load(sys.stdin)], sys.stdout)";
    assert!(formulas.len() > 4_000);
    for ((formula, value), theirs) in formulas.iter().zip(&values).zip(batch("python3", script, &formulas)) {
        assert!(is_close(value, theirs.as_str().unwrap()), "{formula} is {theirs}, not {value}");
    }
}

fn solution(text: &str) -> String {
    traceback(&run(text)).unwrap().labels.join("; ")
}

#[test]
fn the_labels_come_in_the_order_of_the_input() {
    for (name, expected) in [
        ("longest common", "keep B; keep C; keep B; keep A"),
        ("edit", "k becomes s; i becomes i; t becomes t; t becomes t; e becomes i; n becomes n; insert g"),
        ("knapsack", "take item 2; take item 3"),
        ("fewest", "pay 5; pay 5; pay 1"),
        ("matrix", "split after 1; split after 2; split after 3; split after 4; split after 5"),
    ] {
        assert_eq!(solution(&case(name)), expected);
    }
    let suffixes = "xs = [5, 1, 1, 5]\ndef f(room, i):\n    if i == len(xs) or room == 0:\n        return 0\n    return max(f(room, i + 1),  # skip {i}\n               f(room - 1, i + 1) + xs[i])  # take {i}\nf(2, 0)";
    assert_eq!(solution(suffixes), "take 0; skip 1; skip 2; take 3");
}

#[test]
fn a_route_comes_in_its_own_order() {
    let tour = case("a tour").replace("& 1)", "& 1)  # to {to}").replace("[at][0]", "[at][0]  # home");
    assert_eq!(solution(&tour), "to 1; to 3; to 2; home");
    let floyd = "w = [[0, inf, inf, 1], [inf, 0, inf, inf], [inf, 1, 0, inf], [inf, inf, 1, 0]]
def d(k, i, j):
    if k == 0:
        return w[i][j]  # {i}-{j}
    return min(d(k-1, i, j), d(k-1, i, k-1) + d(k-1, k-1, j))
d(4, 0, 1)";
    assert_eq!(solution(floyd), "0-3; 3-2; 2-1");
}

#[test]
fn a_starting_value_is_no_option() {
    let grid = grid(
        "def f(n):\n    best = -inf\n    for k in range(n):\n        best = max(best, f(k) + 1)\n    return best if n else 0\nf(2)",
    );
    let root = grid.roots()[0];
    assert_eq!(formula(&grid, root, [""; 2]), "max(0 + 1, 1 + 1)");
    assert_eq!(grid.working(root.into()).unwrap().choice, Some(Choice::Greatest(2)));
}

#[test]
fn a_choice_is_followed_through_loops_and_names() {
    for (body, expected) in [
        (
            "best = inf\n    for c in cs:\n        if c <= n:\n            best = min(best, f(n - c) + 1)  # pay {c}\n    return best",
            "pay 3; pay 3",
        ),
        (
            "best = inf\n    for c in cs:\n        tried = f(n - c) + 1 if c <= n else inf\n        if tried < best:\n            best = tried  # pay {c}\n    return best",
            "pay 3; pay 3",
        ),
        (
            "best = inf\n    for c in cs:\n        if c <= n:\n            best = min(best, f(n - c) + 1)\n    return best  # pay {c}",
            "pay 3; pay 3",
        ),
        (
            "best = inf\n    for c in cs:\n        if c <= n and f(n - c) + 1 < best:\n            best = f(n - c) + 1\n    return best  # pay {c}",
            "pay 3; pay 3",
        ),
        ("return max(f(n - 1),\n        f(n - 1) + n % 2)  # take {n}", "take 1; take 3; take 5"),
        (
            "return (n < 6 and f(n - 1) or\n        n == 3 or\n        n == 6 and f(n - 3))  # leap from {n}",
            "leap from 6",
        ),
        ("return n + max(0, f(n - 2))  # with {n}", "with 2; with 4; with 6"),
        ("options = [f(n - c) + 1 for c in cs if c <= n]  # pay {c}\n    return min(options)", "pay 3; pay 3"),
        ("return min([(f(n - c) + 1, c) for c in cs if c <= n])[0]  # to {n}", "to 3; to 6"),
        (
            "for c in cs[::-1]:\n        if c <= n and f(n - c) >= 0:\n            return True  # use {c}\n    return False",
            "use 1; use 1; use 4",
        ),
        (
            "return f(n - 3) + 1  # {n} in {missing}, {1 // 0}, {",
            "3 in {missing}, {1 // 0}, {; 6 in {missing}, {1 // 0}, {",
        ),
        ("return sum(f(n - c) for c in cs if c <= n)  # a sum chooses nothing", ""),
    ] {
        let text = format!("cs = [1, 3, 4]\ndef f(n):\n    if n == 0:\n        return 0\n    {body}\nf(6)");
        assert_eq!(solution(&text), expected, "{text}");
    }
}

#[test]
fn no_solution_has_no_labels() {
    assert_eq!(solution(&case("fewest").replace("[1, 5, 7]", "[4, 6]")), "");
}

#[test]
fn the_last_line_chooses_too() {
    let text = case("increasing").replace("default=0)", "default=0)  # {nums[i]}");
    assert_eq!(solution(&text), "2; 5; 7; 101");
}
