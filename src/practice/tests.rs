//! Exercises, and what is made of wrong answers.

use crate::board::Square;
use crate::config::{Settings, link};
use crate::count::Figure;
use crate::dp::Cell;
use crate::dp::plain_table::PlainTable;
use crate::practice::{Diagnosis, Input, Session};
use crate::problems::exercise::{self, exercise};
use crate::problems::registry::problems;
use crate::puzzle::Level;
use crate::testing::{answer, settings};

const LEVELS: [Level; 3] = [Level::One, Level::Two, Level::Three];

/// A session at the question of this kind about this square.
fn at(hash: &str, input: Input, layer: &str, square: (u32, u32)) -> (Session, Settings) {
    let settings = settings(hash);
    let (mut session, names) = (exercise::session(&settings.puzzle).unwrap(), settings.names());
    while session.input() != Some(input)
        || session.frame().focus.unwrap().square != Square::new(square.0, square.1)
        || !session.prompt(names).contains(layer)
    {
        assert!(session.input().is_some(), "{hash} never asks about {square:?}");
        (0..3).for_each(|_| session.help(names));
        session.advance();
    }
    (session, settings)
}

/// Stored seeds. Add to these; never change one.
#[test]
fn a_seed_gives_the_same_exercise_for_good() {
    let links: Vec<String> = problems()
        .flat_map(|problem| {
            LEVELS.map(|level| link::write(&Settings { puzzle: exercise(problem, level, 2026), ..Settings::default() }))
        })
        .collect();
    assert_eq!(links, include_str!("../../tests/cases/exercises.txt").lines().collect::<Vec<_>>());
}

#[test]
fn every_exercise_has_an_answer_and_a_short_run_of_questions() {
    for problem in problems() {
        for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..100).map(move |seed| (level, seed))) {
            let puzzle = exercise(problem, level, seed);
            assert!(answer(&puzzle).count >= 2u32.into());
            assert!((1..=10).contains(&exercise::session(&puzzle).unwrap().questions()));
        }
    }
}

#[test]
fn a_wrong_value_is_diagnosed_only_where_one_mistake_explains_it() {
    let (grid, walled, knight) = ("problem=grid&size=4x5", "problem=grid&size=4&walls=2,3", "start=5,2&target=4,4");
    for (hash, layer, square, given, diagnosis) in [
        (grid, "", (0, 0), "0", Some(Diagnosis::WrongBase)),
        (grid, "", (3, 4), "20", Some(Diagnosis::MaxNotSum)),
        (grid, "", (3, 4), "300", Some(Diagnosis::ProductNotSum)),
        (grid, "", (3, 4), "15", Some(Diagnosis::MissedSquare)),
        (grid, "", (3, 4), "36", Some(Diagnosis::Arithmetic)),
        (grid, "", (3, 4), "25", Some(Diagnosis::Arithmetic)),
        (grid, "", (3, 4), "99", None),
        (walled, "", (3, 3), "20", Some(Diagnosis::WallCounted)),
        (knight, "3 moves", (4, 4), "13", Some(Diagnosis::MissedSquare)),
        (knight, "3 moves", (4, 4), "8", Some(Diagnosis::MaxNotSum)),
        (knight, "3 moves", (4, 4), "1", Some(Diagnosis::WrongLayer)),
        ("size=3&piece=king&moves=2&target=1,1", "2 moves", (1, 1), "1", None),
    ] {
        let (mut session, settings) = at(hash, Input::Number, layer, square);
        session.entry.text = given.into();
        let attempt = session.check(settings.names()).unwrap();
        assert_eq!((attempt.correct, attempt.diagnosis), (false, diagnosis), "{given} on {hash}");
    }
}

#[test]
fn wrong_squares_are_diagnosed_and_marked() {
    for (picked, diagnosis, marked) in [
        (&[(3, 2)][..], None, vec![]),
        (&[], Some(Diagnosis::MissedSquare), vec![Square::new(3, 2)]),
        (&[(3, 2), (2, 3)], Some(Diagnosis::WallCounted), vec![Square::new(2, 3)]),
        (&[(3, 2), (2, 2)], Some(Diagnosis::NotAMove), vec![Square::new(2, 2)]),
    ] {
        let (mut session, settings) = at("problem=grid&size=4&walls=2,3", Input::Squares, "", (3, 3));
        for &(row, col) in picked {
            session.pick(Square::new(row, col), settings.names());
        }
        let attempt = session.check(settings.names()).unwrap();
        assert_eq!((attempt.correct, attempt.diagnosis), (diagnosis.is_none(), diagnosis));
        assert_eq!([session.frame().mistaken, session.frame().missed].concat(), marked);
    }
}

#[test]
fn no_question_shows_its_answer_first() {
    for hash in
        ["problem=grid&seed=1&level=3", "seed=1&level=3", "problem=grid&seed=2&method=memo", "seed=2&method=memo"]
    {
        let settings = settings(hash);
        let mut session = exercise::session(&settings.puzzle).unwrap();
        let table = PlainTable::fill(settings.puzzle.asks().model(&settings.puzzle).unwrap());
        while let Some(input) = session.input() {
            let frame = session.frame();
            let focus = frame.focus.unwrap();
            assert!(focus.asked && focus.value.is_none() && !focus.hit, "{hash}");
            assert!(input != Input::Squares || frame.reads.is_empty(), "{hash}");
            let own: Option<Figure> = frame.figures[frame.window.index(focus.square).unwrap()];
            // A walk's square may show a number, but only that of the layer before, which the cell reads.
            let prompt = session.prompt(settings.names());
            let layer = (1..=table.model.last_layer()).find(|layer| prompt.contains(&format!("for {layer} move")));
            let before = match layer {
                Some(layer) if input != Input::HitOrCompute => table.number(Cell::new(layer - 1, focus.square)),
                _ => None,
            };
            assert_eq!(own, before.as_ref().map(Figure::of), "{hash}: {prompt}");
            (0..3).for_each(|_| session.help(settings.names()));
            session.advance();
        }
        assert!(session.prompt(settings.names()).starts_with("«0 of"));
    }
}
