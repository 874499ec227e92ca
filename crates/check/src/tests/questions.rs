//! The question is the one on screen.

use super::*;

fn brief(settings: Json) -> Json {
    serde_json::from_str(&crate::brief(&request(settings).to_string()).unwrap()).unwrap()
}

fn delannoy(rows: i64, cols: i64) -> BigUint {
    let mut row = vec![BigUint::from(1u8); cols as usize];
    for _ in 1..rows {
        let above = row.clone();
        (1..row.len()).for_each(|col| row[col] = &row[col - 1] + &above[col] + &above[col - 1]);
    }
    row.pop().unwrap()
}

#[test]
fn strides_are_the_screen_s() {
    let diagonal = || request(json!({ "question": "paths", "diagonal": true }));
    assert_verdict(
        &check_with(diagonal(), "m n", |values| numbers(values).and_then(|[m, n]| gives(delannoy(m, n)))),
        "passed",
    );
    let report = check_with(diagonal(), "m n", |values| numbers(values).and_then(|[m, n]| gives(open(m, n))));
    assert_eq!(report["mistake"], "other-moves");
    assert_eq!(report["smallest"]["settings"]["strides"], json!([[0, 1], [1, 0], [1, 1]]));
}

#[test]
fn stairs_are_counted_from_the_foot() {
    let stairs = || request(json!({ "question": "paths", "size": [1, 9], "strides": [[0, 1], [0, 2]] }));
    let climb = |short: i64| {
        move |values: &[Json]| {
            numbers(values).and_then(|[n]| gives((short..n).fold((1u128, 0), |(a, b), _| (a + b, a)).0))
        }
    };
    for function in ["climbStairs n", "count_paths n"] {
        assert_verdict(&check_as(stairs(), function, climb(0)), "passed");
        assert_verdict(&check_as(stairs(), function, climb(1)), "wrong");
    }
}

#[test]
fn negative_numbers_are_tried_only_if_the_screen_has_some() {
    let padded_with_zeros = on_grid(|grid| {
        let mut row = vec![0; grid[0].len() + 1];
        grid.iter().for_each(|line| (0..line.len()).for_each(|c| row[c + 1] = line[c] + row[c].max(row[c + 1])));
        gives(row[row.len() - 1])
    });
    assert_verdict(&check_with(asking("max"), "grid", &padded_with_zeros), "passed");
    assert_verdict(
        &check_with(request(json!({ "question": "max", "numbers": [-1, 5] })), "grid", &padded_with_zeros),
        "wrong",
    );
}

#[test]
fn the_screen_s_modulus_is_taken() {
    let seven = || request(json!({ "question": "paths", "modulus": 7 }));
    assert_verdict(&check_with(seven(), "grid", on_grid(|grid| gives(paths(grid) % 7u8))), "passed");
    assert_verdict(&check_with(seven(), "grid", on_grid(|grid| gives(paths(grid) % 11u8))), "wrong");
}

#[test]
fn code_that_cannot_be_told_of_the_screen_s_walls_or_ends_does_not_pass() {
    for board in [json!({ "walls": [[1, 1]] }), json!({ "start": [1, 0], "target": [2, 2] })] {
        let mut settings = board;
        (settings["question"], settings["size"]) = (json!("paths"), json!([3, 3]));
        let report =
            check_with(request(settings), "m n", |values| numbers(values).and_then(|[m, n]| gives(open(m, n))));
        assert_verdict(&report, "inconclusive");
    }
}

#[test]
fn what_cannot_be_checked_is_said_before_any_code() {
    for settings in
        [json!({ "question": "placements", "hasKnights": true }), json!({ "question": "walks", "piece": "7,20" })]
    {
        let obstacle = brief(settings.clone())["obstacle"].clone();
        let report = check_with(request(settings), "m n", |_| panic!("nothing is run"));
        assert_verdict(&report, "inconclusive");
        assert_eq!(report["sentences"], obstacle);
    }
    assert_eq!(brief(json!({ "question": "walks", "piece": "king" }))["obstacle"], Json::Null);
}

#[test]
fn a_starter_states_its_question() {
    let starters = [
        json!({ "question": "paths" }),
        json!({ "question": "paths", "diagonal": true, "modulus": 1000 }),
        json!({ "question": "paths", "size": [1, 9], "strides": [[0, 1], [0, 2]] }),
        json!({ "question": "paths", "size": [5, 5], "start": [1, 1], "target": [4, 4], "strides": [[1, 2], [2, 1]] }),
        json!({ "question": "min" }),
        json!({ "question": "min", "size": [2, 2], "target": "bottom", "strides": [[1, 0], [1, 1]], "walls": [[0, 1]] }),
        json!({ "question": "max", "size": [3, 3], "walls": [[1, 1]], "numbers": [-3, 500] }),
        json!({ "question": "max", "start": "left", "target": "right", "strides": [[-1, 1], [0, 1], [1, 1]] }),
        json!({ "question": "game", "size": [1, 11], "start": [0, 10], "strides": [[0, -1], [0, -2], [0, -3]] }),
        json!({ "question": "walks" }),
        json!({ "question": "walks", "size": [4, 5], "piece": "2,3", "start": "any" }),
        json!({ "question": "shortest", "size": [4, 4], "piece": "king", "walls": [[1, 1]] }),
        json!({ "question": "survival" }),
        json!({ "question": "pairs" }),
        json!({ "question": "removals" }),
        json!({ "question": "placements" }),
        json!({ "question": "placements", "pieces": 3, "piece": "king", "walls": [[0, 0]] }),
    ];
    insta::assert_snapshot!(
        starters.map(|settings| brief(settings)["starter"].as_str().unwrap().to_owned()).join("\n")
    );
}

#[test]
fn the_richest_path_is_minus_infinity_where_there_is_none() {
    let walled = request(json!({ "question": "max", "size": [3, 3], "walls": [[1, 1]], "numbers": [1, 9] }));
    let report = check_as(walled, "richestPath grid", on_grid(|_| gives(0)));
    assert!(report["assumed"].as_str().unwrap().contains("-infinity means no path"), "{report}");
}
