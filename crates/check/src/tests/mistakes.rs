//! Wrong solutions, written as learners write them, and not as the list of mistakes does.

use std::collections::HashMap;

use super::*;

const JUMPS: [(i64, i64); 8] = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)];

#[track_caller]
fn assert_named(report: &Json, name: &str) {
    assert_eq!(report["mistake"], name, "{}", message(report));
}

/// `cell` is given the square, its number, and the cells above it and to its left.
fn fill(grid: &Grid, off: i128, cell: impl Fn((usize, usize), i128, i128, i128) -> i128) -> Given {
    let mut table = vec![vec![off; grid[0].len() + 1]; grid.len() + 1];
    for (r, row) in grid.iter().enumerate() {
        for (c, &own) in row.iter().enumerate() {
            table[r + 1][c + 1] = cell((r, c), own.into(), table[r][c + 1], table[r + 1][c]);
        }
    }
    gives(table[grid.len()][grid[0].len()])
}

#[test]
fn an_edge_filled_past_a_wall() {
    let cell = |(r, c), own, above, left| match own {
        1 => 0,
        _ if r == 0 || c == 0 => 1,
        _ => above + left,
    };
    let report = check_grid("paths", |grid| fill(grid, 0, cell));
    assert_named(&report, "edge-past-wall");
    assert_eq!(report["smallest"]["settings"], json!({ "problem": "grid", "size": [1, 2], "walls": [[0, 0]] }));
    assert_eq!(report["smallest"]["caption"], "f([[1, 0]]) → 1, not 0");
}

#[test]
fn a_wall_on_the_start() {
    let cell = |square, own, above, left| if square == (0, 0) { 1 } else { (1 - own) * (above + left) };
    assert_named(&check_grid("paths", |grid| fill(grid, 0, cell)), "wall-on-start");
}

#[test]
fn rows_and_columns_swapped() {
    let solve = |grid: &Grid| if grid.len() == grid[0].len() { gives(paths(grid)) } else { Err("exception") };
    assert_named(&check_grid("paths", solve), "rows-columns-swapped");
}

#[test]
fn rows_that_share_one_list() {
    let solve = |grid: &Grid| {
        let mut row = vec![0; grid[0].len()];
        row[0] = grid[0][0];
        (1..row.len()).for_each(|c| row[c] = row[c - 1] + grid[0][c]);
        grid[1..].iter().for_each(|line| row[0] += line[0]);
        for line in &grid[1..] {
            (1..row.len()).for_each(|c| row[c] = line[c] + row[c].min(row[c - 1]));
        }
        gives(row[row.len() - 1])
    };
    assert_named(&check_grid("min", solve), "shared-rows");
}

#[test]
fn zero_for_a_square_off_the_board() {
    let report = check_grid("min", |grid| fill(grid, 0, |_, own, above, left| own + above.min(left)));
    assert_named(&report, "zero-for-unreachable");
}

#[test]
fn greed() {
    let solve = |grid: &Grid| {
        let (mut at, mut total) = ((0, 0), grid[0][0]);
        let number = |(r, c): (usize, usize)| Some((*grid.get(r)?.get(c)?, (r, c)));
        while let Some((own, next)) = number((at.0 + 1, at.1)).max(number((at.0, at.1 + 1))) {
            (at, total) = (next, total + own);
        }
        gives(total)
    };
    assert_named(&check_grid("max", solve), "greedy");
}

#[test]
fn a_key_without_its_separator() {
    fn ways(m: i64, n: i64, memo: &mut HashMap<String, u128>) -> u128 {
        let key = format!("{m}{n}");
        match memo.get(&key) {
            Some(&known) => known,
            None if m * n <= 1 => (m * n) as u128,
            None => {
                let count = ways(m - 1, n, memo) + ways(m, n - 1, memo);
                *memo.entry(key).insert_entry(count).get()
            }
        }
    }
    let report =
        check("paths", "m n", |values| numbers(values).and_then(|[m, n]| gives(ways(m, n, &mut HashMap::new()))));
    assert_named(&report, "key-without-separator");
}

#[test]
fn lost_precision() {
    let choose = |[m, n]: [i64; 2]| gives((1..m).map(|k| (n - 1 + k) as f64 / k as f64).product::<f64>());
    assert_named(&check("paths", "m n", |values| numbers(values).and_then(choose)), "lost-precision");
}

/// A memo for a knight's walks, with the parts that go wrong.
#[derive(Clone, Copy)]
struct Knight {
    jumps: &'static [(i64, i64)],
    key_has_moves: bool,
    stops_early: bool,
    wraps: bool,
}

const RIGHT: Knight = Knight { jumps: &JUMPS, key_has_moves: true, stops_early: false, wraps: false };

impl Knight {
    fn walks(self, [n, m, r, c, tr, tc]: [i64; 6], memo: &mut HashMap<[i64; 3], u128>) -> u128 {
        let [r, c] = [r, c].map(|at| if self.wraps && at < 0 { at + n } else { at });
        if !(0..n).contains(&r) || !(0..n).contains(&c) {
            return 0;
        }
        let (is_there, key) = ((r, c) == (tr, tc), [r, c, if self.key_has_moves { m } else { 0 }]);
        if m == 0 || is_there && self.stops_early {
            return is_there.into();
        }
        memo.get(&key).copied().unwrap_or_else(|| {
            let count = self.jumps.iter().map(|(dr, dc)| self.walks([n, m - 1, r + dr, c + dc, tr, tc], memo)).sum();
            *memo.entry(key).insert_entry(count).get()
        })
    }

    fn check(self) -> Json {
        check("walks", "n m r c tr tc", |values| gives(self.walks(numbers(values)?, &mut HashMap::new())))
    }
}

#[test]
fn a_knight_s_mistakes() {
    assert_eq!(RIGHT.check()["verdict"], "passed");
    assert_named(&Knight { jumps: &JUMPS[1..], ..RIGHT }.check(), "missing-jump");
    assert_named(&Knight { key_has_moves: false, ..RIGHT }.check(), "key-without-moves");
    assert_named(&Knight { stops_early: true, ..RIGHT }.check(), "at-most-moves");
    assert_named(&Knight { wraps: true, ..RIGHT }.check(), "negative-index");
}

#[test]
fn two_mistakes_at_once_get_no_name() {
    let report = Knight { jumps: &JUMPS[1..], stops_early: true, ..RIGHT }.check();
    assert_eq!((&report["verdict"], &report["mistake"]), (&json!("wrong"), &Json::Null));
}

#[test]
fn a_layer_updated_in_place() {
    let solve = |[n, m, r, c, tr, tc]: [i64; 6]| {
        let mut layer = HashMap::from([((r, c), 1.0)]);
        for (row, col) in (0..m * n * n).map(|at| (at / n % n, at % n)) {
            let sum: f64 = JUMPS.iter().filter_map(|(dr, dc)| layer.get(&(row + dr, col + dc))).sum();
            layer.insert((row, col), sum);
        }
        gives(layer.get(&(tr, tc)).unwrap_or(&0.0))
    };
    assert_named(&check("walks", "n m r c tr tc", |values| numbers(values).and_then(solve)), "layer-in-place");
}

#[test]
fn a_mistyped_modulus() {
    let report = check_grid("paths", |grid| gives(paths(grid) % 1_000_000_009u32));
    assert_named(&report, "wrong-modulus");
}

#[test]
fn numbers_that_wrap_round() {
    let report = check_grid("paths", |grid| gives(paths(grid).iter_u32_digits().next().unwrap_or(0) as i32));
    assert_named(&report, "overflow");
}

#[test]
fn an_infinity_that_is_too_small() {
    for infinity in [999, 9_999, 10_000] {
        let cell = |square, own, above: i128, left| own + if square == (0, 0) { 0 } else { above.min(left) };
        assert_named(&check_grid("min", |grid| fill(grid, infinity, cell)), "infinity-too-small");
    }
}

#[test]
fn a_walk_along_the_lines() {
    let report = check("paths", "rows cols", |values| numbers(values).and_then(|[m, n]| gives(open(m + 1, n + 1))));
    assert_named(&report, "lines-for-squares");
}

#[test]
fn a_memo_that_outlives_its_board() {
    let report = drive(&asking("paths"), &outline(&["f grid"]), &|_, input, before| {
        let size = |input: &Json| grid(&input["values"][0]).map(|grid| (grid.len(), grid[0].len()));
        let first = before.iter().find(|other| size(other) == size(input)).unwrap_or(input);
        outcome(on_grid(|grid| gives(paths(grid)))(first["values"].as_array().unwrap()))
    });
    assert_named(&report, "memo-outlives-board");
    assert_eq!(report["smallest"]["caption"], "f([[0]]); f([[1]]) → 1, not 0");
    assert_eq!(report["smallest"]["after"], json!({ "problem": "grid", "size": [1, 1], "walls": [] }));
}
