//! The motion that is planned between one board and the next.

use crate::draw::layout::Point;
use crate::draw::motion::Motion;
use crate::draw::{Glyph, Palette, Scene, Shape};
use crate::shell::Message;
use crate::state::effect::{Effect, Timer};
use crate::testing::App;

const PALETTE: Palette = Palette::PRINT;

fn board(app: &App) -> Scene {
    app.shell.picture(&PALETTE).scene()
}

fn in_time(motion: Motion, scene: Scene) -> impl Fn(f64) -> (Scene, Point) {
    move |share| motion.at(&scene, share, PALETTE.surface)
}

#[test]
fn a_knight_travels_its_l() {
    let mut app = App::open("start=5,2&target=4,4&mode=play");
    let (before, [from, turn, to]) = (board(&app), [(5, 2), (3, 2), (3, 1)].map(|square| app.centre(square)));
    app.stroke(&[(3, 1)]);
    let at = in_time(Motion::plan(&before, &board(&app), PALETTE.read).unwrap(), board(&app));
    let knight = |share| {
        let place =
            |shape: &Shape| if let Shape::Glyph(Glyph::Knight, rect, ..) = shape { Some(rect.centre()) } else { None };
        at(share).0.shapes.iter().find_map(place).unwrap()
    };
    assert!(knight(0.0).distance(from) < 0.01 && knight(1.0).distance(to) < 0.01);
    assert!(knight(0.5).distance(from.towards(turn, 0.75)) < 0.01 && (knight(0.8).y - turn.y).abs() < 0.01);
}

#[test]
fn the_numbers_that_a_cell_reads_flow_into_it() {
    let mut app = App::open("problem=grid&size=6x7&step=17");
    let before = board(&app);
    app.press(&["Forward"]);
    let (after, cell) = (board(&app), app.centre((2, 3)));
    let at = in_time(Motion::plan(&before, &after, PALETTE.read).unwrap(), after.clone());
    let flowing = |share| -> Vec<(String, f64)> {
        let text = |shape: &Shape| {
            if let Shape::Text(text) = shape { Some((text.text.clone(), text.at.distance(cell))) } else { None }
        };
        at(share).0.shapes[after.shapes.len()..].iter().filter_map(text).collect()
    };
    let (early, late) = (flowing(0.1), flowing(0.9));
    assert_eq!(early.iter().map(|flow| flow.0.as_str()).collect::<Vec<_>>(), ["4", "6"]);
    assert!(early.iter().zip(late).all(|(early, late)| late.1 < early.1 * 0.6));
}

#[test]
fn one_layer_spreads_into_the_next() {
    let shades = |scene: &Scene| {
        let tiles = |shape: &Shape| if let Shape::Tiles { colours, .. } = shape { Some(colours.clone()) } else { None };
        scene.shapes.iter().find_map(tiles).unwrap()
    };
    let mut app = App::open("start=5,2&target=4,4&step=128");
    let before = board(&app);
    app.press(&["Move", "Forward"]);
    let at = in_time(Motion::plan(&before, &board(&app), PALETTE.read).unwrap(), board(&app));
    let (old, new, halfway) = (shades(&before), shades(&board(&app)), shades(&at(0.5).0));
    assert!(shades(&at(0.0).0) == old && shades(&at(1.0).0) == new);
    let (near, far) = (5 * 8 + 2, 8 + 4);
    assert!(old[near] != new[near] && halfway[near] != old[near]);
    assert!(old[far] != new[far] && halfway[far] == old[far]);
}

#[test]
fn the_tree_follows_the_current_call_and_keeps_its_callers_in_view() {
    let mut app = App::open("problem=grid&size=3x4&method=recursion&step=1");
    app.send(Message::Resized(crate::html::Surface::Tree, Point::new(320.0, 232.0)));
    let (tree, mut slides) = (|app: &App| crate::draw::tree(&app.shell.tree_layout(), &PALETTE), 0);
    while app.offers("Forward") {
        let before = tree(&app);
        app.press(&["Forward"]);
        if let Some(motion) = Motion::plan(&before, &tree(&app), PALETTE.read) {
            let at = in_time(motion, tree(&app));
            assert!(at(0.0).1 != Point::default() && at(1.0).1 == Point::default());
            slides += 1;
        }
        let layout = app.shell.tree_layout();
        for node in layout.nodes.iter().filter(|node| node.state == teaching::steps::NodeState::OnStack) {
            let centre = layout.rect(node).centre();
            assert!(
                (0.0..320.0).contains(&centre.x) && (0.0..232.0).contains(&centre.y),
                "{} at {centre:?}",
                app.link()
            );
        }
    }
    assert!(slides > 3);
}

#[test]
fn zooming_and_pointing_move_nothing() {
    let mut app = App::open("problem=grid&size=40");
    let before = board(&app);
    assert_eq!(Motion::plan(&before, &before, PALETTE.read), None);
    app.press(&["Zoom in"]);
    assert_eq!(Motion::plan(&before, &board(&app), PALETTE.read), None);
}

#[test]
fn the_first_example_is_watched_in_about_fifteen_seconds() {
    let (mut app, mut waited) = (App::open("start=5,2&target=4,4"), 0);
    app.press(&["Watch"]);
    while let Some(delay) = std::mem::take(&mut app.effects)
        .into_iter()
        .find_map(|effect| if let Effect::Wake(Timer::Step, delay) = effect { Some(delay) } else { None })
    {
        waited += delay;
        app.send(Message::Timer(Timer::Step));
    }
    assert!((13_000..17_000).contains(&waited), "{waited}");
}
