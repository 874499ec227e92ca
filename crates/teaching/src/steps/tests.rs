//! What each step shows. Links store steps, so these never change.

use engine::board::Square;
use engine::count::Figure;
use engine::table::Table;
use proptest::prelude::*;

use super::{Fill, unmarked};
use crate::problems::examples::examples;
use crate::steps::Role;
use crate::testing::{frame, frame_with, plain, puzzle, seeded, small_path_link};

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
        ("start=5,2&target=4,4", "ways(3, (4,4)) = 2 + 1 + 2 + 2 + 8 + 2 + 2 + 2 = 21"),
        ("start=5,2&target=4,4&step=43", "ways(0, (5,2)) = 1"),
        ("start=5,2&target=4,4&step=44", "ways(0, (5,3)) = 0"),
        ("start=5,2&target=4,4&method=recursion&step=2", "ways(2, (5,6)) = ? + ? + ? + ? + ? + ? + ? + ?"),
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
fn each_kind_of_step_has_its_sentence() {
    let mut told = String::new();
    for board in ["problem=grid&size=3&walls=1,1&start=0,1", "size=3&walls=1,1&moves=2&target=0,2"] {
        for way in ["", "&base=target", "&method=memo", "&question=survival", "&question=shortest"] {
            let link = format!("{board}{way}");
            let steps = frame(&link).timeline.unwrap().steps;
            let mut kinds: Vec<String> = Vec::new();
            for step in 0..=steps {
                let sentence = frame(&format!("{link}&step={step}")).explanation.sentence;
                let kind: String = sentence.chars().filter(|letter| letter.is_alphabetic()).collect();
                if !kinds.contains(&kind) && !told.contains(&sentence) {
                    told += &format!("{link}&step={step}\n    {sentence}\n");
                    kinds.push(kind);
                }
            }
        }
    }
    insta::assert_snapshot!(told);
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
fn the_examples_hold_what_they_say() {
    let diagonal = |title: &str| {
        let frame = frame(examples().into_iter().find(|example| example.title == title).unwrap().link);
        let figures = frame.cells.figures.iter().step_by(frame.cells.window.samples.cols as usize + 1);
        figures.map(|figure| figure.unwrap().to_string()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(diagonal("The Catalan numbers"), "1, 1, 2, 5, 14, 42, 132");
    assert!(diagonal("Diagonal steps").starts_with("1, 3, 13, 63"));
    let remembers = examples().into_iter().find(|example| example.title == "The memo remembers").unwrap();
    assert!(
        frame(remembers.link).focus().is_some_and(|focus| focus.role == Role::Hit && focus.square == Square::new(1, 1))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_step_shows_the_cells_filled_so_far_and_sums_what_it_reads(link in small_path_link(), step in 1..100u64) {
        let puzzle = puzzle(&link);
        let table = plain(&puzzle);
        let step = step.min(table.model.cells());
        let (frame, latest) = (frame(&format!("{link}&step={step}")), table.model.cell_at(step - 1));
        for (index, square) in puzzle.size().squares().enumerate() {
            let cell = engine::table::Cell { square, ..latest };
            prop_assert_eq!(frame.cells.fills[index] == Fill::PENDING, table.model.place(cell) >= step);
            let filled = (frame.cells.fills[index] != Fill::PENDING).then(|| table.count(cell));
            prop_assert_eq!(frame.cells.figures[index].unwrap_or(Figure::Exact(0)), filled.map_or(Figure::Exact(0), Figure::of));
        }
        let focus = engine::table::Cell { square: frame.focus().unwrap().square, ..latest };
        let reads: Vec<Square> = table.model.reads(focus).iter().map(|read| read.square).collect();
        prop_assert_eq!(frame.reads().iter().map(|read| read.square).collect::<Vec<_>>(), reads);
    }
}
