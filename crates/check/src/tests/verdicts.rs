use super::*;

#[test]
fn right_code_passes_and_is_told_that_this_is_no_proof() {
    let report = check_grid("paths", |grid| gives(paths(grid)));
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(board)"]);
    assert!(report["boards"].as_u64().unwrap() > 500);
    assert!(message(&report).contains("no proof"));
}

#[test]
fn a_remainder_passes() {
    let report = check_grid("paths", |grid| gives(paths(grid) % 1_000_000_007));
    assert_eq!(report["verdict"], "passed");
    assert!(!message(&report).contains("only past"));
}

#[test]
fn code_that_is_wrong_only_in_huge_numbers_passes_with_a_note() {
    let floats = check_grid("paths", |grid| gives(paths(grid) as f64));
    let words = check_grid("paths", |grid| gives(paths(grid) as i32));
    assert_eq!([&floats["verdict"], &words["verdict"]], ["passed"; 2]);
    assert!(message(&floats).contains("only past 2⁵³"));
    assert!(message(&words).contains("only past 2³¹"));
}

#[test]
fn a_failure_on_a_large_board_is_shrunk() {
    let report = check_grid("paths", |grid| gives(paths(grid) + u128::from(grid.len() > 19)));
    assert_eq!(report["verdict"], "wrong");
    assert_eq!(report["smallest"]["settings"], json!({ "problem": "grid", "size": [20, 1], "walls": [] }));
    assert_eq!([&report["smallest"]["expected"], &report["smallest"]["got"]], ["1", "2"]);
    assert_eq!(report["mistake"], Json::Null);
}

#[test]
fn an_exception_has_its_line_and_its_smallest_board() {
    let report = check_grid("paths", |grid| if grid[0].len() > 2 { Err("exception") } else { gives(paths(grid)) });
    assert_eq!((&report["verdict"], &report["line"]), (&json!("error"), &json!(3)));
    assert_eq!(report["smallest"]["settings"]["size"], json!([1, 3]));
    assert!(message(&report).contains("Line 3: Oops."));
}

#[test]
fn slow_code_is_told_apart_from_wrong_code_and_from_code_that_never_ends() {
    let within = |most: u128, grid: &Grid| if paths(grid) > most { Err("time") } else { Ok(paths(grid)) };
    assert_eq!(check_grid("paths", |grid| within(100_000, grid).and_then(gives))["verdict"], "slow");
    assert_eq!(check_grid("paths", |grid| within(100_000, grid).and_then(|it| gives(it.max(1))))["verdict"], "wrong");
    let endless = check_grid("paths", |grid| if grid.concat().contains(&1) { Err("time") } else { gives(paths(grid)) });
    assert_eq!(endless["verdict"], "error");
    assert!(message(&endless).contains("never ends"));
}

#[test]
fn the_table_marks_the_first_square_that_differs() {
    let settings = json!({ "question": "paths", "size": [2, 3], "start": [0, 0], "target": [1, 2], "walls": [[0, 1]] });
    let ignoring = |values: &[Json]| {
        let grid = grid(&values[0]).ok_or("exception")?;
        gives(paths(&vec![vec![0; grid[0].len()]; grid.len()]))
    };
    let report = check_with(request(settings.clone()), "grid", ignoring);
    let cells = json!([["1", ""], ["", ""], ["1", "0"], ["1", ""], ["2", "1"], ["3", "1"]]);
    assert_eq!((&report["table"]["cells"], &report["table"]["first"]), (&cells, &json!(2)));

    let mut again = request(settings);
    (again["onlyTable"], again["call"]) = (true.into(), report["call"].clone());
    assert_eq!(check_with(again, "grid", ignoring)["table"], report["table"]);
}

#[test]
fn what_is_no_answer_is_named() {
    assert!(message(&check_grid("paths", |_| gives("None"))).contains("f returns None, which is no answer"));
    assert!(message(&check("paths", "a b c d e f g h i", |_| gives(1))).starts_with("There is nothing to call."));
}
