//! Exercises, and what is made of wrong answers.

use engine::board::Square;
use engine::count::Figure;
use engine::table::{Cell, Table};

use crate::practice::diagnosis::Diagnosis;
use crate::practice::quiz::{Asked, Input};
use crate::practice::session::Session;
use crate::problems::exercise::{self, exercise};
use crate::problems::registry::{ProblemId, problems, questions};
use crate::puzzle::Level;
use crate::settings::{Settings, link};
use crate::steps::Role;
use crate::testing::{answer, plain, settings};

const LEVELS: [Level; 3] = [Level::One, Level::Two, Level::Three];

/// A session at the question of this kind about this square.
fn at(hash: &str, input: Input, layer: &str, square: (u32, u32)) -> (Session, Settings) {
    let settings = settings(hash);
    let (mut session, names) = (exercise::session(&settings.puzzle, Asked::ByPlace).unwrap(), settings.names());
    while session.input() != Some(input)
        || session.frame().focus().unwrap().square != Square::new(square.0, square.1)
        || !session.prompt(names).contains(layer)
    {
        assert!(session.input().is_some(), "{hash} never asks about {square:?}");
        (0..3).for_each(|_| session.help(names));
        session.advance();
    }
    (session, settings)
}

fn with_exercises() -> impl Iterator<Item = ProblemId> {
    problems().filter(|problem| problem.facts().exercises.is_some())
}

/// Stored seeds. Add to these; never change one.
#[test]
fn a_seed_gives_the_same_exercise_for_good() {
    let with_their_own = questions().filter(|question| question.facts().exercise.is_some());
    let links: Vec<String> = (with_exercises().map(ProblemId::usual_question).chain(with_their_own))
        .flat_map(|question| {
            LEVELS
                .map(|level| link::write(&Settings { puzzle: exercise(question, level, 2026), ..Settings::default() }))
        })
        .collect();
    assert_eq!(links, include_str!("../../../../tests/cases/exercises.txt").lines().collect::<Vec<_>>());
}

/// Stored seeds, like those above.
#[test]
fn a_seed_gives_the_same_inputs_for_good() {
    let own = "recurrence=xs = [4, 1, 7]; word = 'abc'; k = 2\ndef f(i):\n  return len(word) if i < k else f(i-1) * xs[i-1]\nf(len(xs))";
    let classics = classics::CLASSICS.iter().map(|classic| format!("question={}", classic.name));
    let mut lines = Vec::new();
    for (link, level) in classics.chain([own.into()]).flat_map(|link| LEVELS.map(|level| (link.clone(), level))) {
        let puzzle = exercise::exercise_like(&settings(&format!("problem=recurrence&{link}")).puzzle, level, 2026);
        lines.push(link::write(&Settings { puzzle, ..Settings::default() }));
    }
    let pinned = include_str!("../../../../tests/cases/dealt-inputs.txt").lines();
    assert_eq!(pinned.filter(|&pinned| lines.iter().any(|line| line == pinned)).count(), 17 * 3, "{lines:#?}");
}

#[test]
fn a_diagnosis_on_a_knapsack_is_right_or_absent() {
    fn best(items: &[[u32; 2]], room: u32) -> u32 {
        let Some((&[weight, value], rest)) = items.split_last() else { return 0 };
        best(rest, room).max(room.checked_sub(weight).map_or(0, |room| best(rest, room) + value))
    }
    let (mut random, mut seen) = (engine::random::Random::new(29), Vec::new());
    for _ in 0..8 {
        let items = [(); 4].map(|()| [1 + random.below(4), 5 + random.below(40)]);
        let [weights, values] = [0, 1].map(|at| items.map(|item| item[at]));
        let settings =
            settings(&format!("problem=recurrence&question=knapsack&inputs=weights={weights:?};values={values:?}"));
        let (mut session, names) = (exercise::session(&settings.puzzle, Asked::ByPlace).unwrap(), settings.names());
        while let Some(input) = session.input() {
            let Square { row, col: room } = session.frame().focus().unwrap().square;
            let (right, at) = (best(&items[..row as usize], room), (row as usize).saturating_sub(1));
            let ([weight, value], before) = (items[at], &items[..at]);
            let (left, rest) = (best(before, room), room.checked_sub(weight).map(|room| best(before, room)));
            for given in (0..130).filter(|&given| input == Input::Number && given != right) {
                session.entry.text = given.to_string();
                let Some(diagnosis) = session.check(names).unwrap().diagnosis else { continue };
                let is_right = match diagnosis {
                    Diagnosis::WrongBase => row == 0,
                    Diagnosis::WrongChoice => given == left || Some(given) == rest.map(|it| it + value),
                    Diagnosis::SumNotBest => Some(given) == rest.map(|it| left + it + value),
                    Diagnosis::MissedTerm => Some(given) == rest.map(|it| left.max(it)),
                    Diagnosis::WrongCell | Diagnosis::WrongItem | Diagnosis::WrongCase => {
                        let cells = (0..=4).flat_map(|row| (0..=8).map(move |room| best(&items[..row], room)));
                        { cells }.any(|cell| cell == given || values.contains(&given.wrapping_sub(cell)))
                    }
                    _ => false,
                };
                assert!(is_right, "{diagnosis:?} for {given} at {row},{room} of {items:?}");
                seen.push(diagnosis);
            }
            (0..3).for_each(|_| session.help(names));
            session.advance();
        }
    }
    for diagnosis in [Diagnosis::WrongChoice, Diagnosis::SumNotBest, Diagnosis::WrongCell, Diagnosis::WrongItem] {
        assert!(seen.contains(&diagnosis), "{diagnosis:?}");
    }
}

#[test]
fn every_exercise_has_an_answer_and_a_short_run_of_questions() {
    for problem in with_exercises() {
        for (level, seed) in LEVELS.into_iter().flat_map(|level| (0..100).map(move |seed| (level, seed))) {
            let puzzle = exercise(problem.usual_question(), level, seed);
            assert!(answer(&puzzle).count >= 2u32.into());
            assert!((1..=10).contains(&exercise::session(&puzzle, Asked::ByPlace).unwrap().questions()));
        }
    }
}

#[test]
fn a_wrong_value_is_diagnosed_only_where_one_mistake_explains_it() {
    let (grid, walled, knight) = ("problem=grid&size=4x5", "problem=grid&size=4&walls=2,3", "start=5,2&target=4,4");
    let diagonal = "problem=grid&size=4x5&diagonal";
    for (hash, layer, square, given, diagnosis) in [
        (grid, "", (0, 0), "0", Some(Diagnosis::WrongBase)),
        (grid, "", (3, 4), "20", None),
        (diagonal, "", (3, 4), "63", Some(Diagnosis::MaxNotSum)),
        (grid, "", (3, 4), "300", Some(Diagnosis::ProductNotSum)),
        (grid, "", (3, 4), "15", Some(Diagnosis::MissedSquare)),
        (grid, "", (3, 4), "36", Some(Diagnosis::Arithmetic)),
        (grid, "", (3, 4), "25", Some(Diagnosis::Arithmetic)),
        (grid, "", (3, 4), "99", None),
        (walled, "", (3, 3), "20", None),
        ("problem=grid&size=5&walls=3,4", "", (4, 4), "70", Some(Diagnosis::WallCounted)),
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
fn a_number_that_two_mistakes_give_names_neither() {
    for (hash, question, given) in
        [("problem=knight&seed=11&level=2", 8, "10"), ("problem=grid&seed=11&level=1", 9, "4")]
    {
        let settings = settings(hash);
        let (mut session, names) = (exercise::session(&settings.puzzle, Asked::ByPlace).unwrap(), settings.names());
        (session.at, session.entry.text) = (question - 1, given.into());
        assert_eq!(session.check(names).map(|attempt| (attempt.correct, attempt.diagnosis)), Some((false, None)));
        assert!(session.verdict.unwrap().message.starts_with("More than one slip"));
    }
}

#[test]
fn a_total_through_a_wall_or_out_by_two_is_not_called_something_else() {
    for (seed, square, given) in [("seed=200&level=2", (2, 1), "17"), ("seed=100&level=3", (3, 1), "16")] {
        let (mut session, settings) = at(&format!("problem=grid&question=min&{seed}"), Input::Number, "", square);
        session.entry.text = given.into();
        let attempt = session.check(settings.names()).unwrap();
        assert_eq!((attempt.correct, attempt.diagnosis), (false, None), "{seed}");
        assert!(session.verdict.unwrap().message.starts_with("More than one slip"));
    }
}

#[test]
fn a_total_that_only_a_wall_explains_names_the_wall() {
    let link = "problem=grid&question=min&weights=20+1;50+7&walls=0,1";
    let (mut session, settings) = at(link, Input::Number, "", (1, 1));
    session.entry.text = "28".into();
    assert_eq!(session.check(settings.names()).unwrap().diagnosis, Some(Diagnosis::WallCounted));
    assert_eq!(session.verdict.unwrap().message, "That goes through 0,1, which is a wall.");
}

#[test]
fn counting_from_the_target_reads_the_squares_after() {
    let (mut session, settings) = at("problem=grid&size=4&base=target", Input::Squares, "", (0, 0));
    session.pick(Square::new(2, 2), settings.names());
    session.check(settings.names());
    assert!(session.verdict.unwrap().message.contains("one step after"));
}

#[test]
fn an_attacks_run_is_summed_up_in_pairs() {
    let settings = settings("problem=attacks&knights=0,0+1,2+2,1+3,3");
    let (mut session, names) = (exercise::session(&settings.puzzle, Asked::Telling).unwrap(), settings.names());
    (0..2).for_each(|_| session.help(names));
    for (row, col) in [(0, 0), (1, 2), (0, 0), (2, 1), (3, 3), (1, 2), (3, 3), (2, 1)] {
        session.pick(Square::new(row, col), names);
    }
    session.check(names);
    session.advance();
    assert!(session.prompt(names).contains("4 of 4 pairs"), "{}", session.prompt(names));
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
        assert_eq!([session.frame().squares(Role::Mistaken), session.frame().squares(Role::Missed)].concat(), marked);
    }
}

#[test]
fn no_question_shows_its_answer_first() {
    for hash in
        ["problem=grid&seed=1&level=3", "seed=1&level=3", "problem=grid&seed=2&method=memo", "seed=2&method=memo"]
    {
        let settings = settings(hash);
        let mut session = exercise::session(&settings.puzzle, Asked::ByPlace).unwrap();
        let table = plain(&settings.puzzle);
        while let Some(input) = session.input() {
            let frame = session.frame();
            let focus = frame.focus().unwrap();
            assert!(focus.role == Role::Asked && focus.label.is_none() && focus.role != Role::Hit, "{hash}");
            assert!(input != Input::Squares || frame.reads().is_empty(), "{hash}");
            let own: Option<Figure> = frame.cells.figures[frame.cells.window.index(focus.square).unwrap()];
            // A walk's square may show a number, but only that of the layer before, which the cell reads.
            let prompt = session.prompt(settings.names());
            let layer = (1..=table.model.last_layer()).find(|layer| prompt.contains(&format!("for {layer} move")));
            let before = match layer {
                Some(layer) if input != Input::HitOrCompute => {
                    Some(table.count(Cell::new(layer - 1, focus.square)).clone())
                }
                _ => None,
            };
            assert_eq!(own, before.as_ref().map(Figure::of), "{hash}: {prompt}");
            (0..3).for_each(|_| session.help(settings.names()));
            session.advance();
        }
        assert!(session.prompt(settings.names()).starts_with("«0 of"));
    }
}
