use super::*;

#[test]
fn right_code_passes_and_is_told_that_this_is_no_proof() {
    let report = check_grid("paths", |grid| gives(paths(grid)));
    assert_eq!([&report["verdict"], &report["call"]], ["passed", "f(board)"]);
    assert!(report["boards"].as_u64().unwrap() > 500);
    assert!(message(&report).contains("no proof"));
}

#[test]
fn a_remainder_passes_and_its_modulus_is_named() {
    for (modulus, words) in [(1_000_000_007u32, "modulo 1,000,000,007"), (998_244_353, "modulo 998,244,353")] {
        let report = check_grid("paths", |grid| gives(paths(grid) % modulus));
        assert_verdict(&report, "passed");
        assert!(report["assumed"].to_string().contains(words));
    }
}

#[test]
fn only_javascript_may_round_and_only_as_a_float_does() {
    let in_javascript = |solution: fn(&Grid) -> Given| {
        let mut request = asking("paths");
        request["language"] = "javascript".into();
        check_with(request, "grid", on_grid(solution))
    };
    let rounded = |grid: &Grid| gives(float(&paths(grid)));
    assert_verdict(&in_javascript(rounded), "passed");
    assert!(message(&in_javascript(rounded)).contains("only past 2⁵³"));
    assert_eq!(check_grid("paths", rounded)["mistake"], "lost-precision");
    assert_verdict(&in_javascript(|grid| gives(float(&paths(grid)).min(1e20))), "wrong");
    assert_verdict(
        &in_javascript(|grid| if paths(grid).bits() > 60 { Err("exception") } else { gives(paths(grid)) }),
        "error",
    );
}

#[test]
fn a_failure_on_a_large_board_is_shrunk() {
    let report = check_grid("paths", |grid| gives(paths(grid) + u8::from(grid.len() > 19)));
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

fn stopped_past(most: u32, kind: &'static str, least: u8) -> impl Fn(&Grid) -> Given {
    move |grid| if paths(grid) > most.into() { Err(kind) } else { gives(paths(grid).max(least.into())) }
}

#[test]
fn slow_code_is_told_apart_from_wrong_code_and_from_code_that_is_stopped_on_a_small_board() {
    assert_verdict(&check_grid("paths", stopped_past(100_000, "steps", 0)), "slow");
    assert_verdict(&check_grid("paths", stopped_past(100_000, "steps", 1)), "wrong");
    let endless =
        check_grid("paths", |grid| if grid.concat().contains(&1) { Err("steps") } else { gives(paths(grid)) });
    assert_verdict(&endless, "error");
    assert!(message(&endless).contains("was stopped") && !message(&endless).contains("never"));
}

#[test]
fn the_clock_decides_nothing() {
    for most in [0, 3, 100_000] {
        assert_verdict(&check_grid("paths", stopped_past(most, "clock", 0)), "inconclusive");
    }
}

#[test]
fn work_that_is_done_once_is_not_charged_to_each_board() {
    let (setups, outline) = (std::cell::Cell::new(0), outline(&["f rows cols"]));
    let report = drive(&asking("paths"), &outline, &|_, input, before| {
        setups.set(setups.get() + usize::from(before.is_empty()));
        let [rows, cols] = numbers(input["values"].as_array().unwrap()).unwrap();
        json!({ "returned": open(rows, cols).to_string(), "setup": if before.is_empty() { 5_000_000 } else { 0 } })
    });
    assert_verdict(&report, "passed");
    assert!(report["boards"].as_u64() > Some(200) && setups.get() < 12, "{}", setups.get());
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

#[test]
fn a_wrong_count_is_not_taken_for_a_yes_or_a_no() {
    let report = check_grid("pairs", |grid| gives(grid.concat().iter().sum::<i64>() as f64 / 2.0));
    assert!(message(&report).contains("The answer is 0."), "{}", message(&report));
}
