//! Edits by the user and by the host, and the work that they start.

use crate::common::app::App;
use knightly::app::work::Desk;
use knightly::app::{Action, Effect, Field, Message, Tool, update};

#[test]
fn typing_a_size_key_by_key_crops_nothing_and_is_one_undo() {
    let mut app = App::open("start=5,2&target=4,4&walls=6,6");
    let before = app.link();
    for text in ["", "1", "12"] {
        app.type_into(Field::Rows, text);
    }
    assert_eq!(app.link(), before.replace("8x8", "12x8"));
    app.act(Action::Undo);
    assert_eq!(app.link(), before);
}

#[test]
fn an_entry_that_turns_bad_as_it_is_typed_leaves_the_board_as_it_was() {
    let mut app = App::open("walls=6,6");
    let before = app.link();
    for text in ["4", "4.", "4.5"] {
        app.type_into(Field::Rows, text);
    }
    assert_eq!((app.link(), app.state.can_undo(), app.state.can_redo()), (before, false, false));
}

#[test]
fn shrinking_moves_the_ends_onto_the_board_and_can_be_undone() {
    let mut app = App::open("start=5,2&target=4,6&walls=7,7");
    let before = app.link();
    app.type_into(Field::Rows, "4x5");
    assert_eq!(app.link(), "problem=knight&size=4x5&start=3,2&moves=3");
    app.act(Action::Undo);
    assert_eq!(app.link(), before);
}

#[test]
fn a_stroke_paints_every_square_on_its_way_but_the_ends_and_is_one_undo() {
    let mut app = App::open("start=2,2");
    app.act(Action::Tool(Tool::Wall));
    app.stroke(&[(2, 0), (2, 4), (3, 4)]);
    assert!(app.link().ends_with("walls=2,0+2,1+2,3+2,4+3,4"));
    app.act(Action::Undo);
    assert!(app.state.settings.puzzle.marks.is_empty() && !app.state.can_undo());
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
    app.type_into(Field::Setting("moves"), "5");
    app.act(Action::Set("problem", "grid"));
    assert_eq!((app.digits(), app.state.can_undo()), ("462", false));
    app.act(Action::Set("problem", "knight"));
    assert_eq!(app.state.settings.puzzle.moves, 5);
    app.act(Action::Undo);
    assert_eq!(app.digits(), "21");
}

#[test]
fn leaving_practice_brings_back_each_board() {
    let mut app = App::open("problem=grid&size=3x9");
    let before = app.link();
    for (name, value) in [("mode", "practice"), ("problem", "attacks"), ("mode", "explore"), ("problem", "grid")] {
        app.act(Action::Set(name, value));
    }
    assert_eq!(app.link(), before);
}

#[test]
fn an_attribute_changes_one_setting_and_leaves_the_users_edits() {
    let mut app = App::open("problem=grid&size=4");
    app.act(Action::Tool(Tool::Wall));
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
    assert_eq!((app.digits(), app.state.fault.as_ref().unwrap().setting.as_str()), ("21", "start"));
    app.configure(&[("start", "0,0")]);
    assert!(app.state.fault.is_none());
    assert_eq!(app.link(), "problem=knight&size=5x5&moves=3");
}

#[test]
fn a_board_that_awaits_settings_shows_no_answer_and_takes_no_edit() {
    let mut app = App::open("problem=grid&size=3");
    app.act(Action::Present(true));
    app.send(Message::AwaitSettings(true));
    app.type_into(Field::Rows, "5");
    app.act(Action::Present(false));
    assert!(app.state.shown_summary().is_none() && !app.state.presenting);
    app.send(Message::AwaitSettings(false));
    assert_eq!(app.state.shown_summary().unwrap().digits, "6");
}

#[test]
fn the_reply_to_a_superseded_job_is_dropped() {
    let mut app = App::open("start=5,2&target=4,4");
    let mut start = |moves: &str| {
        let effects = update(&mut app.state, Message::Type(Field::Setting("moves"), moves.into()));
        let Some(Effect::Start(job, request)) = effects.last().cloned() else { panic!("no job in {effects:?}") };
        Message::Reply(job, Desk::default().start(*request).advance(u64::MAX).unwrap())
    };
    let (old, new) = (start("5"), start("1"));
    app.send(old);
    assert!(app.state.work.summary.is_none() && app.state.frame.figures.is_empty());
    app.send(new);
    assert_eq!(app.digits(), "1");
}
