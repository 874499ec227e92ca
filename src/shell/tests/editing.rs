//! Edits by the user and by the host, and the work that they start.

use teaching::settings::Field;

use crate::editor;
use crate::shell::{Message, host};
use crate::state::command::Command;
use crate::testing::App;

#[test]
fn typing_a_size_key_by_key_crops_nothing_and_is_one_undo() {
    let mut app = App::open("start=5,2&target=4,4&walls=6,6");
    let before = app.link();
    for text in ["", "1", "12"] {
        app.fill("Rows", text);
    }
    assert_eq!(app.link(), before.replace("8x8", "12x8"));
    app.press(&["Undo"]);
    assert_eq!(app.link(), before);
}

#[test]
fn an_entry_that_turns_bad_as_it_is_typed_leaves_the_board_as_it_was() {
    let mut app = App::open("walls=6,6");
    let before = app.link();
    for text in ["4", "4.", "4.5"] {
        app.fill("Rows", text);
    }
    assert_eq!((app.link(), app.offers("Undo"), app.offers("Redo")), (before, false, false));
}

#[test]
fn shrinking_moves_the_ends_onto_the_board_and_can_be_undone() {
    let mut app = App::open("start=5,2&target=4,6&walls=7,7");
    let before = app.link();
    app.fill("Rows", "4x5");
    assert_eq!(app.link(), "problem=knight&size=4x5&start=3,2&moves=3");
    app.press(&["Undo"]);
    assert_eq!(app.link(), before);
}

#[test]
fn a_stroke_paints_every_square_on_its_way_but_the_ends_and_is_one_undo() {
    let mut app = App::open("start=2,2");
    app.press(&["Wall"]);
    app.stroke(&[(2, 0), (2, 4), (3, 4)]);
    assert!(app.link().ends_with("walls=2,0+2,1+2,3+2,4+3,4"));
    app.press(&["Undo"]);
    assert!(app.settings().puzzle.marked().is_empty() && !app.offers("Undo"));
}

#[test]
fn a_knight_dragged_over_another_leaves_it_there() {
    let mut app = App::open("problem=attacks&knights=0,0+0,2");
    app.stroke(&[(0, 0), (0, 1), (0, 2), (1, 4)]);
    assert!(app.link().ends_with("knights=0,2+1,4"));
}

#[test]
fn each_problem_keeps_its_board_and_its_history() {
    let mut app = App::open("");
    app.fill("Moves", "5");
    app.press(&["Grid paths"]);
    assert_eq!((app.digits(), app.offers("Undo")), ("462", false));
    app.press(&["Knight walks"]);
    assert_eq!(app.settings().puzzle.last_layer(), 5);
    app.press(&["Undo"]);
    assert_eq!(app.digits(), "21");
}

#[test]
fn leaving_practice_brings_back_each_board() {
    let mut app = App::open("problem=grid&size=3x9");
    let before = app.link();
    app.press(&["Practice", "Knight attacks", "Explore", "Grid paths"]);
    assert_eq!(app.link(), before);
}

#[test]
fn an_attribute_changes_one_setting_and_leaves_the_users_edits() {
    let mut app = App::open("problem=grid&size=4");
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.configure(&[("size", "5x6")]);
    assert_eq!(app.link(), "problem=grid&size=5x6&walls=1,1");
    app.stroke(&[(2, 2)]);
    app.configure(&[("size", ""), ("board", "..#\n...")]);
    assert_eq!(app.link(), "problem=grid&size=2x3&walls=0,2");
}

#[test]
fn a_bad_attribute_keeps_the_last_good_board_until_it_is_mended() {
    let mut app = App::open("start=5,2&target=4,4");
    app.configure(&[("size", "5")]);
    assert_eq!((app.digits(), app.shell.shared.boards.fault.as_ref().unwrap().setting.as_str()), ("21", "start"));
    app.configure(&[("start", "0,0")]);
    assert!(app.shell.shared.boards.fault.is_none());
    assert_eq!(app.link(), "problem=knight&size=5x5&moves=3");
}

#[test]
fn a_board_that_awaits_settings_shows_no_answer_and_takes_no_edit() {
    let mut app = App::open("problem=grid&size=3");
    app.send(Command::Present);
    app.send(Message::Host(host::Message::Reading(true)));
    app.send(Message::Explore(editor::Message::Type(Field::Rows, "5".into()).into()));
    app.send(Command::StopPresenting);
    assert!(app.shell.shown_summary().is_none() && !app.shell.shared.presenting);
    app.send(Message::Host(host::Message::Reading(false)));
    assert_eq!(app.shell.shown_summary().unwrap().digits, "6");
}

#[test]
fn the_reply_to_a_superseded_job_is_dropped() {
    let mut app = App::open("start=5,2&target=4,4");
    app.slow = true;
    app.fill("Moves", "5");
    app.fill("Moves", "1");
    let old = app.jobs.remove(0);
    app.answer(old);
    assert!(app.shell.shown_summary().is_none() && app.frame().cells.figures.is_empty());
    app.catch_up();
    assert_eq!(app.digits(), "1");
}
