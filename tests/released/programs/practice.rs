//! `practice`: a run of questions, with no app around it.

use knightly::dp::Cell;
use knightly::dp::plain::PlainTable;
use knightly::practice::{Diagnosis, Input, Session, exercise};
use knightly::problems;
use knightly::settings::{Level, ProblemKind};

use super::host::{ATTACKS, at, puzzle, settings};

#[test]
fn an_exercise_is_the_board_of_its_link() {
    assert_eq!(exercise(ProblemKind::Knight, Level::One, 11), puzzle("seed=11"));
    assert_eq!(exercise(ProblemKind::Grid, Level::Two, 11), puzzle("problem=grid&seed=11&level=2"));
    assert_eq!(exercise(ProblemKind::Attacks, Level::Three, 11), puzzle("problem=attacks&seed=11&level=3"));
}

#[test]
fn the_tables_own_answers_are_right() {
    let settings = settings("problem=grid&seed=11&level=2");
    let table = PlainTable::fill(problems::of(ProblemKind::Grid).recurrence(&settings.puzzle).unwrap());
    let (mut session, names) = (Session::new(&settings.puzzle).unwrap(), settings.names());
    assert!(session.questions() > 1);
    for number in 0..session.questions() {
        assert!(session.at == number && !session.is_solved() && !session.prompt(names).is_empty());
        let cell = Cell::new(0, session.frame().focus.unwrap().square);
        if session.input() == Some(Input::Squares) {
            for read in table.recurrence.reads(cell) {
                assert_eq!(session.pick(read.square, names), None);
            }
        } else {
            session.entry.text = "999".into();
            assert!(!session.check(names).unwrap().correct);
            session.entry.text = table.value(cell).to_string();
        }
        let attempt = session.check(names).unwrap();
        assert!(attempt.correct && attempt.diagnosis.is_none() && session.verdict.as_ref().unwrap().finished);
        session.advance();
    }
    assert_eq!(session.input(), None);
}

#[test]
fn two_hints_come_before_the_answer() {
    let settings = settings("seed=11");
    let (mut session, names) = (Session::new(&settings.puzzle).unwrap(), settings.names());
    for taken in 1..=2 {
        session.help(names);
        session.advance();
        assert_eq!((session.at, session.hints_taken, session.hints(names).len()), (0, taken, taken));
    }
    session.help(names);
    assert!(session.is_solved() && !session.verdict.unwrap().correct);
}

#[test]
fn pairs_are_picked_two_knights_at_a_time() {
    let (mut session, names) = (Session::new(&puzzle(ATTACKS)).unwrap(), settings(ATTACKS).names());
    assert_eq!(session.input(), Some(Input::Pairs));
    assert_eq!(session.check(names).unwrap().diagnosis, Some(Diagnosis::MissedPair));
    assert_eq!(Diagnosis::MissedPair.words().0, "missed-pair");
    for (first, second, correct) in [(at(0, 0), at(3, 3), false), (at(0, 0), at(1, 2), true)] {
        assert_eq!(session.pick(first, names), None);
        assert_eq!(session.entry.squares, [first]);
        assert_eq!(session.pick(second, names).unwrap().correct, correct);
    }
}

#[test]
fn a_board_too_large_to_work_by_hand_is_refused() {
    assert!(Session::new(&puzzle("problem=grid&size=500")).is_err());
}
