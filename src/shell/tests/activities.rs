//! What outlasts a change of activity, and what does not.

use crate::shell::Message;
use crate::state::effect::Timer;
use crate::testing::App;

#[test]
fn explore_is_as_it_was_left_after_a_visit_to_another_activity() {
    let mut app = App::open("problem=grid&size=4x5&start=1,2");
    app.press(&["Inspect", "Code and costs", "JavaScript", "Speed and steps", "More"]);
    app.fill("Speed", "3");
    app.stroke(&[(1, 2)]);
    let page = |app: &App| app.view().0.children.swap_remove(3).html();
    let before = page(&app);
    assert_ne!(before, page(&App::open("problem=grid&size=4x5")));
    for other in ["Play", "Your code"] {
        app.press(&[other, "Explore"]);
        assert_eq!(page(&app), before, "{other}");
    }
}

#[test]
fn the_players_timer_does_not_reach_a_game() {
    let mut app = App::open("problem=grid&size=2");
    app.press(&["Watch", "Play"]);
    app.stroke(&[(0, 1)]);
    app.stroke(&[(1, 1)]);
    app.send(Message::Timer(Timer::Step));
    assert!(app.spoken((1, 1)).contains("your piece"));
    app.send(Message::Timer(Timer::Game));
    assert!(app.spoken((0, 0)).contains("your piece"));
}
