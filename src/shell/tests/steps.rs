//! Stepping and browsing, through the view.

use teaching::problems::registry::problems;
use teaching::puzzle::Step;
use teaching::steps::Pace;

use crate::activities::explore;
use crate::draw::layout::Point;
use crate::draw::{Palette, Shape};
use crate::html::Surface;
use crate::shell::Message;
use crate::state::command::Command;
use crate::state::input::Wheel;
use crate::testing::App;

#[test]
fn the_player_goes_back_through_the_stops_that_it_went_forward_through() {
    let usual = problems().map(|problem| problem.usual_question().facts());
    let links = usual.filter(|facts| facts.has_answer()).map(|facts| facts.cover.link);
    for link in links.chain(["question=shortest", "problem=grid&size=3&method=memo", "problem=grid&size=4&target=2,2"])
    {
        for pace in [Pace::Fine, Pace::Block].into_iter().take(if link.contains("memo") { 1 } else { 2 }) {
            let mut app = App::open(&format!("{link}&step=0"));
            app.send(Message::Explore(explore::Message::Pace(pace)));
            let mut stops = Vec::new();
            while app.settings().step != Step::End {
                stops.push((app.settings().step, app.frame().clone()));
                app.press(&["Forward"]);
            }
            assert!(stops.len() > 2, "{link}");
            while let Some(stop) = stops.pop() {
                app.press(&["Back"]);
                assert!((app.settings().step, app.frame()) == (stop.0, &stop.1), "{link} by {pace:?}: {:?}", stop.0);
            }
        }
    }
}

#[test]
fn up_close_a_square_shows_every_digit() {
    let mut app = App::open("problem=grid&size=34");
    app.send(Command::Zoom(Surface::Board, 100.0));
    app.send(Message::Wheel(
        Surface::Board,
        Wheel { at: Point::default(), by: Point::new(1e6, 1e6), zooms: false, pans: true },
    ));
    let shapes = app.shell.picture(&Palette::PRINT).scene().shapes;
    // C(64, 32), on 32,32.
    assert!(shapes.iter().any(|shape| matches!(shape, Shape::Text(text) if text.text == "1832624140942590534")));
}

#[test]
fn paths_go_round_unless_the_last_has_too_long_a_number() {
    let path_after = |hash: &str, choice| {
        let mut app = App::open(hash);
        app.press(&[choice]);
        app.settings().path.as_ref().unwrap().to_string()
    };
    assert_eq!(path_after("problem=grid&size=6x7&path=1", "Previous path"), "462");
    assert_eq!(path_after("problem=grid&size=6x7&path=462", "Next path"), "1");
    // This count has more than 4,000 digits.
    let (long, nines) = ("size=3x4&piece=king&moves=6000", "9".repeat(4_000));
    assert_eq!(path_after(&format!("{long}&path=1"), "Previous path"), "1");
    assert_eq!(path_after(&format!("{long}&path=1"), "Next path"), "2");
    assert_eq!(path_after(&format!("{long}&path={nines}"), "Next path"), nines);
}
