use teaching::puzzle::Step;

use crate::draw::layout::Point;
use crate::html::Surface;
use crate::shell::Message;
use crate::state::effect::Effect;
use crate::state::input::{Phase, Wheel};
use crate::testing::App;

#[test]
fn two_fingers_zoom_and_edit_nothing() {
    let mut app = App::open("problem=attacks&size=40");
    app.finger(1, Phase::Down, Point::new(200.0, 200.0));
    app.finger(2, Phase::Down, Point::new(300.0, 200.0));
    app.finger(2, Phase::Move, Point::new(400.0, 200.0));
    (1..=2).for_each(|id| app.finger(id, Phase::Up, Point::new(200.0, 200.0)));
    assert_eq!((app.shell.shared.layout().camera.zoom, app.digits()), (2.0, "0"));
    assert!(app.settings().puzzle.marked().is_empty());
}

#[test]
fn a_finger_carries_a_piece_but_leaves_other_squares_to_scroll() {
    let mut app = App::open("start=5,2&target=4,4");
    for (from, link) in [((1, 1), "start=5,2&target=4,4"), ((5, 2), "start=2,2&target=4,4")] {
        assert_eq!(app.shell.is_grabbable(app.centre(from)), from == (5, 2));
        for (phase, square) in [(Phase::Down, from), (Phase::Move, (2, 2)), (Phase::Up, (2, 2))] {
            app.finger(1, phase, app.centre(square));
        }
        assert!(app.link().contains(link), "{}", app.link());
    }
}

#[test]
fn the_plain_wheel_is_the_pages_and_with_a_key_it_is_the_boards() {
    let mut app = App::open("size=100");
    for (zooms, pans, used) in [(true, false, true), (false, false, false), (false, true, true)] {
        app.effects.clear();
        let (at, by) = (Point::new(250.0, 250.0), Point::new(0.0, -100.0));
        app.send(Message::Wheel(Surface::Board, Wheel { at, by, zooms, pans }));
        assert_eq!(app.effects.contains(&Effect::Consumed), used);
    }
    app.press(&["Reset the view"]);
    assert_eq!(app.shell.shared.layout().camera.zoom, 1.0);
}

#[test]
fn a_click_on_a_call_goes_to_it() {
    let mut app = App::open("problem=grid&size=3&method=recursion");
    let layout = app.shell.tree_layout();
    let node = layout.nodes.iter().find(|node| node.label == "1,2").unwrap();
    let at = layout.rect(node).centre();
    [Phase::Down, Phase::Up].into_iter().for_each(|phase| app.mouse(Surface::Tree, phase, at));
    assert_eq!(app.settings().step, Step::At(2));
}

#[test]
fn a_reader_who_may_only_step_inspects_by_a_click() {
    let mut app = App::open("problem=grid&size=4&controls=player");
    app.stroke(&[(2, 2)]);
    assert_eq!(app.text_with("part", "formula").unwrap(), "paths(2,2) = 3 + 3 = 6");
    assert_eq!(app.digits(), "20");
}

#[test]
fn a_press_does_not_carry_on_in_another_activity() {
    let mut app = App::open("start=5,2&target=4,4");
    app.stroke(&[(4, 4), (3, 3)]);
    let link = app.link();
    app.press(&["Play"]);
    app.finger(1, Phase::Down, app.centre((5, 2)));
    app.press(&["Explore"]);
    [Phase::Move, Phase::Up].into_iter().for_each(|phase| app.finger(1, phase, app.centre((1, 1))));
    assert_eq!(app.link(), link);
}
