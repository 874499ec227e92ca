//! What each step shows. Links store steps, so these never change.

use crate::common::app::App;
use crate::common::{frame, frame_with, puzzle, seeded, small_path_link};
use knightly::app::layout::Point;
use knightly::app::{Action, EXAMPLES, Message, PathChoice, Surface};
use knightly::board::Square;
use knightly::count::Figure;
use knightly::dp::plain::PlainTable;
use knightly::draw::{Palette, Picture, Shape};
use knightly::lesson::{Fill, Pace, unmarked};
use knightly::problems::{self, REGISTRY};
use knightly::settings::Step;
use proptest::prelude::*;

#[test]
fn a_step_has_its_formula() {
    for (link, formula) in [
        ("problem=grid&size=6x7", "paths(5,6) = 210 + 252 = 462"),
        ("problem=grid&size=6x7&step=1", "paths(0,0) = 1"),
        ("problem=grid&size=6x7&step=18", "paths(2,3) = 4 + 6 = 10"),
        ("problem=grid&size=6x7&step=9&base=target", "paths(4,5) = 1 + 1 = 2"),
        ("problem=grid&size=3&diagonal&labels=chess", "paths(c1) = 5 + 5 + 3 = 13"),
        ("problem=grid&size=6x7&modulus=60", "paths(5,6) ≡ 30 + 12 ≡ 42 (mod 60)"),
        ("problem=grid&size=6x7&step=2", "paths(0,1) = 1"),
        ("problem=grid&size=40", "paths(39,39) ≈ 1.36e22 + 1.36e22 ≈ 2.72e22"),
        ("start=5,2&target=4,4", "ways(3, 4,4) = 2 + 1 + 2 + 2 + 8 + 2 + 2 + 2 = 21"),
        ("start=5,2&target=4,4&step=43", "ways(0, 5,2) = 1"),
        ("start=5,2&target=4,4&step=44", "ways(0, 5,3) = 0"),
        ("start=5,2&target=4,4&method=recursion&step=2", "ways(2, 5,6) = ? + ? + ? + ? + ? + ? + ? + ?"),
        ("problem=grid&size=3&method=recursion&step=2", "paths(1,2) = ? + ?"),
        ("problem=grid&size=3&method=memo&step=25", "paths(1,1) = 2"),
        ("question=shortest", "ways(7,7) = 54 + 54 = 108"),
        ("problem=attacks&knights=1,1+2,3&step=1", "pairs = 0 + 0 = 0"),
        ("problem=attacks&knights=1,1+2,3&step=2", "pairs = 0 + 1 = 1"),
        ("problem=attacks&knights=1,1+2,3&step=9&question=removals", "removals = 0 + 1 = 1"),
        ("problem=grid&size=2x3&path=1", "0,0 → 0,1 → 0,2 → 1,2"),
    ] {
        assert_eq!(unmarked(&frame(link).explanation.formula), formula, "{link}");
    }
}

#[test]
fn a_shortened_value_is_also_given_exactly() {
    assert_eq!(frame("problem=grid&size=40").explanation.exact.unwrap(), "27217014869199032015600");
}

#[test]
fn any_filled_cell_can_be_inspected_and_no_other() {
    let inspect = |row| frame_with("problem=grid&size=6x7&step=20", |query| query.inspect = Some(Square::new(row, 2)));
    assert_eq!(unmarked(&inspect(2).explanation.formula), "paths(2,2) = 3 + 3 = 6");
    assert!(inspect(3).explanation.sentence.contains("not filled yet"));
}

#[test]
fn a_table_that_is_not_shown_says_why() {
    assert!(frame("moves=100000").explanation.sentence.contains("128 MB"));
    assert!(frame("problem=grid&size=3000").explanation.sentence.contains("4,000,000"));
}

#[test]
fn the_player_goes_back_through_the_stops_that_it_went_forward_through() {
    let links = REGISTRY.iter().map(|(_, problem)| problem.example());
    for link in links.chain(["question=shortest", "problem=grid&size=3&method=memo", "problem=grid&size=4&target=2,2"])
    {
        for pace in [Pace::Fine, Pace::Block].into_iter().take(if link.contains("memo") { 1 } else { 2 }) {
            let mut app = App::open(&format!("{link}&step=0"));
            app.act(Action::Pace(pace));
            let mut stops = Vec::new();
            while app.state.settings.step != Step::End {
                stops.push((app.state.settings.step, app.state.frame.clone()));
                app.act(Action::Forward);
            }
            assert!(stops.len() > 2, "{link}");
            while let Some(stop) = stops.pop() {
                app.act(Action::Back);
                assert!(
                    (app.state.settings.step, &app.state.frame) == (stop.0, &stop.1),
                    "{link} by {pace:?}: {:?}",
                    stop.0
                );
            }
        }
    }
}

#[test]
fn up_close_a_square_shows_every_digit() {
    let mut app = App::open("problem=grid&size=34");
    app.act(Action::Zoom(Surface::Board, 100.0));
    app.send(Message::Wheel {
        surface: Surface::Board,
        at: Point::default(),
        by: Point::new(1e6, 1e6),
        zoom: false,
        pans: true,
    });
    let shapes = Picture::of(&app.state, &Palette::PRINT).scene().shapes;
    // C(64, 32), on 32,32.
    assert!(shapes.iter().any(|shape| matches!(shape, Shape::Text(text) if text.text == "1832624140942590534")));
}

#[test]
fn paths_go_round_unless_the_last_has_too_long_a_number() {
    let path_after = |hash: &str, choice| {
        let mut app = App::open(hash);
        app.act(Action::Path(choice));
        app.state.settings.path.unwrap().to_string()
    };
    assert_eq!(path_after("problem=grid&size=6x7&path=1", PathChoice::Previous), "462");
    assert_eq!(path_after("problem=grid&size=6x7&path=462", PathChoice::Next), "1");
    // This count has more than 4,000 digits.
    let (long, nines) = ("size=3x4&piece=king&moves=6000", "9".repeat(4_000));
    assert_eq!(path_after(&format!("{long}&path=1"), PathChoice::Previous), "1");
    assert_eq!(path_after(&format!("{long}&path=1"), PathChoice::Next), "2");
    assert_eq!(path_after(&format!("{long}&path={nines}"), PathChoice::Next), nines);
}

#[test]
fn the_examples_open_and_hold_what_they_say() {
    for example in EXAMPLES {
        assert_eq!(example.settings(), crate::common::settings(example.link));
    }
    let diagonal = |title: &str| {
        let frame = frame(EXAMPLES.iter().find(|example| example.title == title).unwrap().link);
        let figures = frame.figures.iter().step_by(frame.window.samples.cols as usize + 1);
        figures.map(|figure| figure.unwrap().to_string()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(diagonal("The Catalan numbers"), "1, 1, 2, 5, 14, 42, 132");
    assert!(diagonal("Diagonal steps").starts_with("1, 3, 13, 63"));
    let remembers = EXAMPLES.iter().find(|example| example.title == "The memo remembers").unwrap();
    assert!(frame(remembers.link).focus.is_some_and(|focus| focus.hit && focus.square == Square::new(1, 1)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_shows_the_cells_filled_so_far_and_sums_what_it_reads(link in small_path_link(), step in 1..100u64) {
        let puzzle = puzzle(&link);
        let table = PlainTable::fill(problems::of(puzzle.problem).recurrence(&puzzle).unwrap());
        let step = step.min(table.recurrence.cells());
        let (frame, latest) = (frame(&format!("{link}&step={step}")), table.recurrence.cell_at(step - 1));
        for (index, square) in puzzle.size().squares().enumerate() {
            let cell = knightly::dp::Cell { square, ..latest };
            prop_assert_eq!(frame.fills[index] == Fill::PENDING, table.recurrence.place(cell) >= step);
            let filled = Some(table.value(cell)).filter(|_| frame.fills[index] != Fill::PENDING);
            prop_assert_eq!(frame.figures[index].unwrap_or(Figure::Exact(0)), filled.map_or(Figure::Exact(0), Figure::of));
        }
        let focus = knightly::dp::Cell { square: frame.focus.unwrap().square, ..latest };
        let reads: Vec<Square> = table.recurrence.reads(focus).iter().map(|read| read.square).collect();
        prop_assert_eq!(frame.reads.iter().map(|read| read.square).collect::<Vec<_>>(), reads);
    }
}
