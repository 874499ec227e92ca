//! The call tree, whole and merged, and the table that keeps only what is read.

use teaching::problems::registry::questions;
use teaching::steps::{Fill, Role};
use teaching::testing::random_links;

use crate::draw::layout::Point;
use crate::draw::motion::Motion;
use crate::draw::tree_layout::Wording;
use crate::draw::{Palette, Shape, tree};
use crate::html::Surface;
use crate::shell::Message;
use crate::testing::App;

const STAIRS: &str = "problem=grid&size=1x7&strides=0,1+0,2&method=recursion";

fn on_a_projector(link: &str) -> App {
    let mut app = App::open(link);
    app.send(Message::Resized(Surface::Tree, Point::new(800.0, 420.0)));
    app
}

fn boards_with_methods() -> impl Iterator<Item = String> {
    questions().filter(|question| question.facts().has_methods()).flat_map(|question| random_links(question, 4, 30))
}

#[test]
fn a_small_tree_shows_whole_with_its_calls_named() {
    for link in [STAIRS, "problem=grid&size=3x3&method=recursion", "problem=grid&size=4x4&method=memo"] {
        let app = on_a_projector(link);
        let layout = app.shell.tree_layout();
        assert_eq!(layout.nodes.len() as u64, app.frame().calls().unwrap().calls, "{link}");
        assert!(!layout.overflows && [Wording::Name, Wording::Stacked].contains(&layout.wording()), "{link}");
    }
}

#[test]
fn no_two_calls_overlap() {
    for link in boards_with_methods() {
        for view in ["method=recursion&step=9", "method=memo", "method=recursion&merge"] {
            let app = on_a_projector(&format!("{link}&{view}"));
            let layout = app.shell.tree_layout();
            for (at, node) in layout.nodes.iter().enumerate() {
                let overlaps = |other| layout.rect(node).overlaps(layout.rect(other));
                assert!(!layout.nodes[..at].iter().any(overlaps), "{link}&{view}");
            }
        }
    }
}

#[test]
fn a_merged_call_counts_the_calls_that_it_stands_for() {
    let calls = |link: &str| App::open(link).frame().calls().cloned().unwrap_or_default();
    let times: Vec<u64> = calls(&format!("{STAIRS}&merge")).nodes.iter().map(|node| node.times).collect();
    assert_eq!(times, [1, 1, 2, 3, 5, 8, 13]);
    let mut compared = 0;
    for link in boards_with_methods() {
        for view in ["method=recursion&step=7", "method=recursion", "method=memo&step=12", "method=memo"] {
            let app = App::open(&format!("{link}&{view}"));
            let Some(whole) = app.frame().calls().filter(|report| report.can_merge && !report.is_large) else {
                continue;
            };
            let step = app.frame().timeline.as_ref().unwrap().step;
            if whole.nodes.len() as u64 * 2 != app.frame().timeline.as_ref().unwrap().steps {
                continue;
            }
            for merged in calls(&format!("{link}&{view}&merge")).nodes {
                let equal = whole.nodes.iter().filter(|node| node.cell == merged.cell && node.step <= step);
                assert_eq!(merged.times, equal.count() as u64, "{} of {link}&{view}", merged.name);
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn the_tree_folds_into_the_table() {
    let mut app = on_a_projector(STAIRS);
    let before = tree(&app.shell.tree_layout(), &Palette::PRINT);
    app.press(&["Merge equal calls"]);
    let layout = app.shell.tree_layout();
    let after = tree(&layout, &Palette::PRINT);
    let motion = Motion::plan(&before, &after, Palette::PRINT.read).unwrap();
    let arrived = |share| {
        let is_home = |centre: Point| layout.nodes.iter().any(|node| layout.rect(node).centre().distance(centre) < 0.1);
        let (scene, _) = motion.at(&after, share, Palette::PRINT.surface);
        scene.shapes.iter().filter(|shape| matches!(shape, Shape::Box { rect, .. } if is_home(rect.centre()))).count()
    };
    assert_eq!((arrived(0.5), arrived(1.0)), (0, 33));
}

#[test]
fn a_recursion_points_out_what_it_has_worked_out_before() {
    let app = App::open(&format!("{STAIRS}&step=52"));
    assert!(app.text().contains("ways(4) has now been called 2 times"), "{}", app.text());
    assert_eq!(app.frame().calls().unwrap().nodes.iter().filter(|node| node.lit).count(), 2);
}

#[test]
fn a_rolling_table_holds_all_that_is_read_and_no_more_than_it_says() {
    let mut forgetful = 0;
    for link in boards_with_methods() {
        let mut app = App::open(&format!("{link}&method=table&rolling&step=0"));
        while app.offers("Forward") && app.frame().marked(Role::Traceback).next().is_none() {
            let frame = app.frame();
            let is_held = |fill: &Fill| ![Fill::FORGOTTEN, Fill::PENDING].contains(fill);
            if let ([_, held], None) = (&frame.saving().unwrap().bars[..], frame.layers()) {
                assert!(
                    frame.reads().iter().all(|read| frame.cells.fill(read.square).is_some_and(|it| is_held(&it))),
                    "{}",
                    app.link()
                );
                let shown = frame.cells.fills.iter().filter(|fill| is_held(fill)).count();
                assert!(shown as u64 <= held.count.to_string().parse().unwrap(), "{}", app.link());
                forgetful += usize::from(frame.cells.fills.contains(&Fill::FORGOTTEN));
            }
            app.press(&["Forward"]);
        }
    }
    assert!(forgetful > 50, "{forgetful}");
}

#[test]
fn a_rolling_table_says_what_it_saves() {
    for (link, words) in [
        ("problem=grid&size=6x7", ["2 rows will do", "Cells in all: 42", "Cells held: 14"]),
        ("problem=grid&size=1x9&strides=0,1+0,2", ["3 cells will do", "Cells in all: 9", "Cells held: 3"]),
        ("problem=grid&size=5&target=right", ["put aside on the way", "Cells in all: 25", "Cells held: 10"]),
        ("problem=grid&size=6x7&target=1,2", ["put aside on the way", "paths(5,6) =", "Cells held: 14"]),
        ("moves=4", ["2 layers will do", "Cells in all: 320", "Cells held: 128"]),
        ("problem=grid&question=min", ["tracing back needs the whole table", "Cells in all: 30", "Cells held: 12"]),
    ] {
        let mut app = App::open(link);
        app.press(&["Keep only what is read"]);
        assert!(words.iter().all(|words| app.text().contains(words)), "{}", app.text());
    }
}

#[test]
fn merged_calls_add_up_with_those_that_have_no_cell() {
    let app = App::open("problem=grid&size=3&method=recursion&merge");
    assert_eq!(app.frame().calls().unwrap().nodes.iter().map(|node| node.times).sum::<u64>(), 19);
    assert!(app.text().contains("27 calls so far. 8 of them asked for no cell of the table."), "{}", app.text());
}
