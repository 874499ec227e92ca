//! A long value that the worker reads must come to what reading it in place would.

use notation::compact;
use proptest::prelude::*;
use teaching::settings::{Settings, Value};
use teaching::testing::{attacks_link, seeded, settings};

use super::text::read_long;

/// A refusal is given by its setting: of several faults, the two ways may name different ones.
fn outcomes(problem: &str, size: &str, name: &str, text: &str) -> [Result<Settings, String>; 2] {
    [Value::Text(text.into()), read_long(name, text.into())].map(|value| {
        let entries = [("problem".into(), problem.into()), ("size".into(), size.into()), (name.into(), value)];
        Settings::read(&entries).map_err(|error| error.setting)
    })
}

#[test]
fn lists_are_taken_or_refused_alike() {
    for (text, squares) in [
        ("0,0 7,7 3,4", Some(3)),
        ("[[1,1],[2,3],[1,1]]", Some(2)),
        ("a1 0,0 h8", Some(3)),
        ("", Some(0)),
        ("[]", Some(0)),
        ("~g8.3.AJ0B", Some(3)),
        ("0,0 8,0", None),
        ("0,8 0,0", None),
        ("0,0 i1", None),
        ("0,0 nowhere 1,1", None),
        ("4294967295,4294967295", None),
        ("4000000000,0", None),
        ("[[0,1,0],[1,0,0]]", None),
        ("~g8.3.AJ", None),
        ("~g9.3.AJ0B", None),
        ("~g0.0.", None),
    ] {
        let [plain, aside] = outcomes("attacks", "8", "knights", text);
        assert_eq!(aside, plain, "{text}");
        assert_eq!(aside.ok().map(|settings| settings.puzzle.marked().len()), squares, "{text}");
    }
}

#[test]
fn a_refusal_names_a_square_that_is_off_the_board() {
    let entries = [("walls".into(), read_long("walls", "1,1 2,9 3,3".into()))];
    assert!(Settings::read(&entries).unwrap_err().to_string().contains("“2,9” is not a square of this board"));
}

#[test]
fn a_board_is_taken_or_refused_alike() {
    for (text, taken) in [("..#\n#..", true), ("[[0,0,1],[1,0,0]]", true), ("..#\n#.", false), ("..\n..", false)] {
        let [plain, aside] = outcomes("grid", "2x3", "board", text);
        assert_eq!((&aside, aside.is_ok()), (&plain, taken), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_list_comes_to_the_same_on_any_board(hash in attacks_link(9, 140), more in (-1..=1i32, -1..=1i32)) {
        let marks = settings(&hash).puzzle.marked().clone();
        let size = format!("{}x{}", marks.size().rows as i32 + more.0, marks.size().cols as i32 + more.1);
        let list = marks.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ");
        for text in [list, compact::write(&marks)] {
            let [plain, aside] = outcomes("attacks", &size, "knights", &text);
            prop_assert!(more != (0, 0) || plain.as_ref().is_ok_and(|plain| *plain.puzzle.marked() == marks));
            prop_assert_eq!(aside, plain, "{} on {}", text, size);
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_comes_to_the_same(text in "[0-9a-i,,,; ()\\[\\]]{0,14}|~[gb][0-9]{1,2}\\.[0-3]\\.[A-Jg-j0]{0,5}") {
        let [plain, aside] = outcomes("knight", "8", "walls", &text);
        prop_assert_eq!(aside, plain);
    }
}
