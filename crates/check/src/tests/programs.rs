//! Programs that read standard input, and print.

use engine::count::grouped;

use super::*;

fn run(letters: &[&str], program: impl Fn(&mut std::str::Lines<'_>) -> Option<String>) -> Json {
    drive(&asking("paths"), &json!({ "readsInput": true, "letters": letters }), &|_, input, _| match program(
        &mut input["stdin"].as_str().unwrap().lines(),
    ) {
        Some(printed) => json!({ "printed": printed }),
        None => json!({ "failure": { "kind": "exception", "message": "ValueError: no number", "line": 1 } }),
    })
}

fn head<const COUNT: usize>(lines: &mut std::str::Lines<'_>) -> Option<[i64; COUNT]> {
    lines.next()?.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>()?.try_into().ok()
}

fn size(lines: &mut std::str::Lines<'_>) -> Option<[i64; 2]> {
    head(lines).filter(|size| !size.contains(&0))
}

/// It forgets that the start may be a wall.
fn rows_of_letters(lines: &mut std::str::Lines<'_>) -> Option<String> {
    let mut grid: Grid = lines.map(|line| line.chars().map(|cell| (cell != '.').into()).collect()).collect();
    *grid.first_mut()?.first_mut()? = 0;
    grid.iter().all(|line| line.len() == grid[0].len()).then(|| paths(&grid).to_string())
}

fn saying(say: impl Fn(BigUint, i64, i64) -> String) -> Json {
    run(&[], |lines| size(lines).map(|[rows, cols]| say(open(rows, cols), rows, cols)))
}

#[test]
fn the_form_of_the_input_says_whether_an_end_may_be_a_wall() {
    let cses = run(&["."], |lines| head::<1>(lines).and_then(|_| rows_of_letters(lines)));
    assert_eq!(
        [&cses["mistake"], &cses["call"]],
        ["wall-on-start", "standard input: size, board, written with . and *"]
    );
    assert_verdict(&run(&["."], |lines| head::<2>(lines).and_then(|_| rows_of_letters(lines))), "passed");
}

#[test]
fn a_program_that_mistakes_walls_does_not_pass_as_one_that_takes_none() {
    let report = run(&[], |lines| {
        let [rows, cols] = size(lines)?;
        let walls = lines.flat_map(|line| line.split(' ')).filter(|word| *word == "1").count();
        Some((open(rows, cols) + walls).to_string())
    });
    assert_verdict(&report, "wrong");
}

#[test]
fn an_answer_may_stand_in_a_sentence_or_have_commas() {
    assert_verdict(
        &saying(|count, rows, cols| format!("Rows: Columns: There are {count} paths on a {rows} x {cols} grid.")),
        "passed",
    );
    assert_verdict(&saying(|count, _, _| format!("No. of paths = {}\nDone in 0.1 s", grouped(count))), "passed");
    assert_verdict(&saying(|count, _, _| grouped(count).replace(',', " ")), "passed");
}

#[test]
fn a_sentence_that_is_not_understood_is_asked_about() {
    let in_words = |count: BigUint, _, _| {
        if count == 1u8.into() { "Just the one path.".into() } else { format!("{count} paths.") }
    };
    assert_verdict(&saying(in_words), "inconclusive");
    assert_verdict(&saying(|count, rows, cols| format!("{} paths on {rows} by {cols}", count + 1u8)), "inconclusive");
    assert_verdict(&saying(|count, _, _| format!("{} paths", count + 1u8)), "wrong");
}

#[test]
fn a_right_table_does_not_excuse_a_wrong_answer_after_it() {
    assert_ne!(saying(|count, _, _| format!("1 {count}\n{}", &count + 1u8))["verdict"], "passed");
    assert_ne!(saying(|count, _, _| format!("1 {count}\nAnswer: {}", &count + 1u8))["verdict"], "passed");
}

#[test]
fn input_in_a_form_that_is_not_known_is_not_the_program_s_fault() {
    assert_verdict(&run(&[], |_| None), "inconclusive");
}

#[test]
fn what_one_test_leaves_for_the_next_is_found() {
    let summing = |keeps: u8, heeds_the_count: bool| {
        run(&[], move |lines| {
            let ([count], mut total, mut printed) = (head(lines)?, BigUint::ZERO, String::new());
            for _ in 0..if heeds_the_count { count } else { 1 } {
                let [rows, cols] = size(lines)?;
                total = total * keeps + open(rows, cols);
                printed += &format!("{total}\n");
            }
            Some(printed)
        })
    };
    assert_eq!(summing(1, true)["mistake"], "memo-outlives-board");
    assert_verdict(&summing(0, true), "passed");
    assert_verdict(&summing(1, false), "passed");
}
