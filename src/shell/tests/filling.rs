//! `ask=table`: every cell is filled, and a fresh mistake is told from one that is carried forward.

use teaching::settings::Activity;
use teaching::steps::Role;

use super::keeping::reload;
use crate::state::effect::Effect;
use crate::testing::App;
use crate::testing::Items;

/// Gives each entry in turn. The last is followed by the check.
fn enter(app: &mut App, entries: &str) {
    for entry in entries.split(' ') {
        if let "Winning" | "Losing" = entry {
            app.press(&[entry]);
        } else {
            assert!(app.offers("Check") || app.offers("Next cell"), "{entries}: {}", app.text());
            app.fill("Your answer", entry);
            app.press(&[if app.offers("Next cell") { "Next cell" } else { "Check" }]);
        }
    }
}

pub(super) fn filled(board: &str, entries: &str) -> App {
    let mut app = App::open(&format!("{board}&ask=table"));
    enter(&mut app, entries);
    app
}

pub(super) fn marks(app: &App) -> [Vec<String>; 2] {
    [&app.frame().squares(Role::Mistaken), &app.frame().squares(Role::Missed)]
        .map(|squares| squares.iter().map(ToString::to_string).collect())
}

#[test]
fn a_fresh_mistake_is_told_from_those_that_carry_it_forward() {
    let mut app = filled("problem=grid&size=3x3", "1 1 1 1 3 4 1 4 9");
    assert_eq!(marks(&app), [vec!["1,1", "2,2"], vec!["1,2", "2,1"]]);
    assert!(app.text().contains("A cross marks 2 mistakes. A dashed ring marks 2 cells where"), "{}", app.text());
    assert!(app.spoken((1, 2)).contains("carried forward") && app.spoken((2, 2)).contains("a mistake"));
    assert_eq!(marks(&reload(&mut app, &mut Items::default())), marks(&app));
    enter(&mut app, "2 3 3 6");
    assert!(app.text().contains("worked out 7 of 9 cells correctly"), "{}", app.text());
    assert!(app.effects.contains(&Effect::Completed(Activity::Practice, [7, 9])));
    app.press(&["Try it again"]);
    assert!(reload(&mut app, &mut Items::default()).text().contains("0 of 9 filled"));
}

#[test]
fn every_kind_of_table_can_be_filled() {
    for (board, entries) in [
        ("problem=grid&size=2x3&walls=0,1", "1 0 1 1 1"),
        ("problem=grid&size=2x2&base=target", "1 1 1 2"),
        ("problem=grid&question=min&weights=1+%23+5;-4+2+1", "1 -3 -1 0"),
        ("problem=grid&question=max&weights=1+3;2+1", "1 4 3 5"),
        ("size=3&target=0,0&moves=2", "1 1 1 2 1 1"),
        ("question=survival&size=3&moves=1", "1 1 1"),
        ("question=shortest&size=3&target=0,2", "0 1 1 2 2"),
    ] {
        assert!(filled(board, entries).practice().is_over(), "{board}: {}", filled(board, entries).text());
    }
    assert_eq!(marks(&filled("question=shortest&size=3&target=0,2", "0 2 1 2 3")), [vec!["1,2"], vec!["2,0"]]);
    let mut game = filled("problem=grid&question=game&size=1x3", "Losing Losing Winning");
    game.press(&["Check"]);
    assert_eq!(marks(&game), [vec!["0,1"], vec!["0,0"]]);
}

#[test]
fn nothing_is_judged_until_all_is_filled_and_a_reload_keeps_it() {
    let mut app = filled("problem=grid&size=2x3", "7 x");
    app.stroke(&[(1, 2)]);
    enter(&mut app, "3");
    let app = reload(&mut app, &mut Items::default());
    assert!(app.text().contains("2 of 6 filled") && app.text().contains("Type a whole number"), "{}", app.text());
    assert_eq!(marks(&app), [[""; 0], []]);
    assert!(app.spoken((0, 0)).ends_with(", 7") && app.shell.shown_summary().is_none());
}

#[test]
fn a_table_too_large_to_fill_is_refused_and_a_question_without_one_is_practised_as_usual() {
    assert!(App::open("moves=8&ask=table").text().contains("cells to fill by hand, and the limit is 150"));
    assert!(App::open("problem=attacks&knights=0,0+1,2&ask=table").offers("That is all of them"));
}

#[test]
fn a_board_that_comes_to_explore_with_a_table_to_fill_reopens_in_explore() {
    for mode in ["play", "code"] {
        let mut app = App::open(&format!("problem=grid&size=3x3&ask=table&mode={mode}"));
        app.press(&["Explore"]);
        assert_eq!(app.link(), "problem=grid&size=3x3");
    }
    let mut app = App::open("problem=grid&size=3x3&ask=table&mode=code");
    app.stroke(&[(1, 1)]);
    app.press(&["Explore", "Undo"]);
    assert_eq!(app.link(), "problem=grid&size=3x3");
}
