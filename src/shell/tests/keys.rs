use teaching::puzzle::Step;

use crate::html::Surface::{Board, Tree};
use crate::state::effect::Effect;
use crate::testing::App;

#[test]
fn the_board_is_edited_by_keys_alone() {
    let mut app = App::open("problem=grid&size=3x4");
    app.keys(Board, &["w", "ArrowDown", "ArrowRight", "Enter", "t", "Ctrl End", "ArrowLeft", " "]);
    assert_eq!(app.link(), "problem=grid&size=3x4&target=2,2&walls=1,1");
    app.keys(Board, &["Ctrl z", "Ctrl z", "Ctrl Shift z"]);
    assert_eq!(app.link(), "problem=grid&size=3x4&walls=1,1");
    assert_eq!((app.spoken((1, 1)), app.spoken((2, 3))), ("1,1, wall".into(), "2,3, target, this step, 4".into()));
}

#[test]
fn a_key_that_has_no_use_is_left_to_the_page() {
    let mut app = App::open("controls=player");
    for (key, used) in [("x", false), ("Ctrl z", false), ("w", false), (",", true), ("ArrowDown", true)] {
        app.effects.clear();
        app.keys(Board, &[key]);
        assert_eq!(app.effects.contains(&Effect::Consumed), used, "{key}");
    }
}

#[test]
fn a_dialog_keeps_the_keys_from_the_board() {
    let mut app = App::open("problem=grid");
    app.keys(Board, &["?", "w", "Enter"]);
    assert!(app.text().contains("Move over the board") && app.settings().puzzle.marked().is_empty());
}

#[test]
fn a_clicker_steps_a_presentation_and_escape_leaves_it() {
    let mut app = App::open("problem=grid&size=3");
    app.press(&["More", "Present"]);
    app.keys(Board, &["Home", "PageDown", "ArrowRight", " ", "PageUp"]);
    assert_eq!((app.settings().step, app.offers("Undo")), (Step::At(2), false));
    app.keys(Board, &["Escape"]);
    assert!(app.effects.contains(&Effect::LeaveFullScreen) && app.offers("More"));
}

#[test]
fn arrows_walk_the_call_tree_and_r_lights_the_repeats() {
    let mut app = App::open("problem=grid&size=3&method=recursion&step=1");
    app.keys(Tree, &["ArrowDown", "ArrowDown", "ArrowRight", "r"]);
    assert!(app.text().contains("paths(1,1) is called 2 times in all."), "{}", app.text());
    app.keys(Tree, &["ArrowUp", "ArrowUp"]);
    assert_eq!(app.settings().step, Step::At(1));
}
