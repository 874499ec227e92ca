//! Only what was meant happens.

use engine::board::{End, Square};
use engine::table::Method;
use teaching::steps::NodeState;

use crate::draw::layout::Point;
use crate::html::Surface;
use crate::state::input::Phase;
use crate::testing::App;

#[test]
fn a_swipe_places_nothing_however_late_the_browser_takes_it_over() {
    for (hash, tool) in [("problem=attacks&knights=1,1+3,3", &[][..]), ("problem=grid&size=8", &["Wall"])] {
        let mut app = App::open(hash);
        app.press(tool);
        let (link, from) = (app.link(), app.centre((5, 4)));
        for moves in 0..12 {
            app.finger(1, Phase::Down, from);
            (1..=moves).for_each(|at| app.finger(1, Phase::Move, from.moved(0.0, -12.0 * f64::from(at))));
            app.finger(1, Phase::Gone, Point::default());
            assert_eq!(app.link(), link, "{moves}");
        }
    }
}

#[test]
fn an_end_that_a_small_board_pushed_in_comes_back() {
    let mut app = App::open("start=4,4&target=5,5");
    for size in ["6", "8", "3", "8"] {
        app.fill("Rows", size);
        app.fill("Columns", size);
    }
    let puzzle = &app.settings().puzzle;
    assert_eq!(
        [puzzle.inputs.route().unwrap().start, puzzle.inputs.route().unwrap().target],
        [(4, 4), (5, 5)].map(|(row, col)| End::At(Square::new(row, col)))
    );
}

#[test]
fn any_square_pressed_twice_changes_nothing() {
    let mut app = App::open("start=4,4&target=5,5");
    let link = app.link();
    app.press(&["More", "Any start", "Any target", "Any start", "Any target"]);
    assert_eq!(app.link(), link);
}

#[test]
fn undo_takes_back_an_edit_and_not_the_method() {
    let mut app = App::open("problem=grid&size=4");
    app.press(&["Wall"]);
    app.stroke(&[(1, 1)]);
    app.press(&["Memo", "Undo"]);
    let puzzle = &app.settings().puzzle;
    assert_eq!((puzzle.solver.method, puzzle.marked().len()), (Method::Memo, 0));
}

#[test]
fn going_to_a_call_in_an_unfolded_branch_keeps_it_in_view() {
    fn click(app: &mut App, at: Point) {
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| app.mouse(Surface::Tree, phase, at));
    }
    let mut app = App::open("problem=grid&size=4x4&method=recursion");
    let layout = app.shell.tree_layout();
    let folded: Vec<u64> = layout.nodes.iter().filter(|node| node.folded).map(|node| node.step).collect();
    assert!(!folded.is_empty());
    for call in folded {
        app = App::open("problem=grid&size=4x4&method=recursion");
        let layout = app.shell.tree_layout();
        let at = layout.fold_rect(layout.nodes.iter().find(|node| node.step == call).unwrap()).unwrap().centre();
        click(&mut app, at);
        let layout = app.shell.tree_layout();
        let at = layout.rect(layout.nodes.iter().find(|node| node.step == call + 1).unwrap()).centre();
        click(&mut app, at);
        let current = app.shell.tree_layout().nodes.iter().find(|node| node.state == NodeState::Current);
        assert_eq!(current.map(|node| node.step), Some(call + 1));
    }
}

#[test]
fn an_arrow_key_leaves_a_zoomed_view_where_it_is() {
    let mut app = App::open("size=100");
    app.press(&["Zoom in", "Zoom in", "Zoom in"]);
    let zoomed = app.shell.shared.layout().camera;
    app.press(&["Pan the board right", "Pan the board down"]);
    let panned = app.shell.shared.layout().camera;
    assert!(panned.centre.x > zoomed.centre.x && panned.centre.y > zoomed.centre.y);
    app.keys(Surface::Board, &["ArrowRight"]);
    assert_eq!(app.shell.shared.layout().camera, panned);
}
