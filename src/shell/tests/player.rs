use teaching::puzzle::Step;

use crate::shell::Message;
use crate::state::effect::{Effect, Timer};
use crate::testing::App;

/// Fires a timer for as long as it is set again, and says how often that was.
fn let_run(app: &mut App, timer: Timer) -> usize {
    let mut ticks = 0;
    while app.effects.drain(..).any(|effect| matches!(effect, Effect::Wake(woken, _) if woken == timer)) {
        app.send(Message::Timer(timer));
        ticks += 1;
    }
    ticks
}

#[test]
fn playing_begins_at_the_start_and_stops_at_the_end() {
    let mut app = App::open("problem=grid&size=2x3");
    app.press(&["Watch"]);
    assert_eq!(app.settings().step, Step::At(0));
    assert_eq!((let_run(&mut app, Timer::Step), app.settings().step, app.offers("Watch")), (6, Step::End, true));
}

#[test]
fn a_step_by_hand_a_dialog_or_an_edit_stops_the_playing() {
    for name in ["Pause", "Forward", "Problem", "Memo"] {
        let mut app = App::open("problem=grid&size=3");
        app.press(&["Watch", name]);
        assert!(let_run(&mut app, Timer::Step) == 1 && !app.explore().player.playing, "{name}");
    }
}

#[test]
fn the_piece_travels_its_path_unless_motion_is_unwanted() {
    for (reduced_motion, ticks) in [(false, 63), (true, 0)] {
        let mut app = App::open("problem=grid&size=2x3");
        app.shell.shared.reduced_motion = reduced_motion;
        app.press(&["Show them"]);
        assert_eq!((let_run(&mut app, Timer::Travel), app.explore().player.travel), (ticks, None));
    }
}

#[test]
fn a_call_is_opened_by_its_number_and_a_wrong_number_is_refused() {
    let mut app = App::open("problem=grid&size=4&method=recursion");
    app.fill("Go to call", "3");
    assert_eq!(app.settings().step, Step::At(3));
    app.fill("Go to call", "100");
    assert_eq!(app.text_with("role", "alert").unwrap(), "Use a whole number from 1 to 99.");
}

#[test]
fn long_work_shows_progress_and_can_be_cancelled_and_begun_again() {
    let mut app = App::open("problem=grid&size=3");
    app.slow = true;
    app.fill("Rows", "4");
    assert!(!app.offers("Cancel"));
    app.send(Message::Progress(app.jobs[0].0, 0.5));
    app.press(&["Cancel"]);
    app.catch_up();
    assert!(app.shell.shown_summary().is_none());
    app.press(&["Start again"]);
    assert_eq!(app.digits(), "10");
}

#[test]
fn a_screen_reader_hears_nothing_until_the_user_acts() {
    let mut app = App::open("problem=grid&size=3");
    assert_eq!(app.shell.announcement, "");
    app.fill("Rows", "4");
    assert!(app.shell.announcement.contains("10 paths"));
    app.press(&["First step", "Forward"]);
    assert!(app.shell.announcement.ends_with("paths(0,0) = 1"));
}
