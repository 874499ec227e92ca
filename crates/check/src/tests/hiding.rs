use super::*;

fn hiding(hide: &str, [rows, cols]: [u32; 2]) -> Json {
    let settings =
        json!({ "question": "paths", "size": [rows, cols], "start": [0, 0], "target": [rows - 1, cols - 1] });
    json!({ "code": "", "language": "python", "hide": hide, "settings": settings })
}

fn off_by(slip: u8) -> impl Fn(&[Json]) -> Given {
    move |values| gives(paths(&grid(&values[0]).ok_or("exception")?) + slip)
}

#[test]
fn no_report_tells_a_hidden_answer() {
    for slip in [0, 1] {
        for (hide, told) in [("", [true, true]), ("answer", [false, true]), ("answer table", [false, false])] {
            let table = check_with(hiding(hide, [6, 7]), "grid", off_by(slip))["table"].to_string();
            assert_eq!(["\"462\"", "\"252\""].map(|number| table.contains(number)), told, "{hide}: {table}");
        }
    }
}

#[test]
fn the_smallest_board_that_fails_may_be_the_hidden_one() {
    for (hide, expected) in [("", "1"), ("answer", "")] {
        let report =
            check_with(hiding(hide, [1, 1]), "grid", |values| off_by((values[0] == json!([[0]])).into())(values));
        assert_eq!(report["smallest"]["expected"], expected);
        assert_eq!(message(&report).contains("The answer is 1"), hide.is_empty(), "{}", message(&report));
    }
}

#[test]
fn a_printed_table_is_not_told_its_hidden_last_number() {
    let mut request = hiding("answer", [3, 3]);
    (request["code"], request["language"]) = (json!("1 1 1\n1 2 3\n1 3 0"), Json::Null);
    let report = drive(&request, &Json::Null, &|_, _, _| panic!("a table is not run"));
    assert!(report["verdict"] == "wrong" && !report.to_string().contains('6'), "{report}");
}

#[test]
fn an_answer_stays_hidden_where_the_ends_are_not_corners() {
    let mut request = hiding("answer", [8, 8]);
    (request["settings"]["start"], request["settings"]["target"]) = (json!([1, 1]), json!([6, 6]));
    let report = check_with(request, "grid sr sc tr tc", |values| {
        let [top, left, bottom, right] = numbers(&values[1..])?;
        gives(if bottom < top || right < left { BigUint::ZERO } else { open(bottom - top + 1, right - left + 1) })
    });
    let table = report["table"].to_string();
    assert!(table.contains("\"126\"") && !table.contains("\"252\""), "{table}");
}
