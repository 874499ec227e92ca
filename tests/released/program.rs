//! A program that uses all that the user docs show of the crate. It is never edited.

use knightly::board::{Piece, Size, Square, SquareSet};
use knightly::count::{binomial, grouped};
use knightly::notation::reader::read_board;
use knightly::notation::writer::{Format, Mark, write_board};
use knightly::{Answer, Count, Detail, SettingError, Solution};

#[test]
fn the_classic_functions() -> Result<(), SettingError> {
    assert_eq!(knightly::knightly_number(8, 3, (5, 2), (4, 4))?, Count::from(21u32));
    assert_eq!(knightly::grid_traveler(6, 7)?, num_bigint::BigUint::from(462u32));
    assert!(knightly::knights_attack("N..\n..N")?);
    Ok(())
}

#[test]
fn an_answer() -> Result<(), SettingError> {
    let settings = [("problem", "grid"), ("size", "6x7"), ("modulus", "100"), ("method", "memo")];
    let Answer { count, calls, residue, detail } = knightly::solve(&settings)?;
    assert_eq!((count, calls, residue, detail), (462u32.into(), Some(83u32.into()), Some(62u32.into()), Detail::None));
    assert_eq!(knightly::solve(&[("question", "shortest")])?.detail, Detail::Shortest(Some(6)));
    Ok(())
}

#[test]
fn a_solution() -> Result<(), SettingError> {
    let cheapest: Solution = knightly::solution(&[("problem", "grid"), ("question", "min"), ("weights", "1 3;1 5")])?;
    assert_eq!((&cheapest.count, &cheapest.answer.count, cheapest.wins), (&1u32.into(), &1u32.into(), None));
    let best = cheapest.best.unwrap();
    assert_eq!((best.total, best.path), (Some(7), vec![Square::new(0, 0), Square::new(1, 0), Square::new(1, 1)]));
    assert_eq!(knightly::solution(&[("problem", "grid"), ("question", "game"), ("size", "1x2")])?.wins, Some(true));
    Ok(())
}

#[test]
fn a_refusal() {
    let error = knightly::solve(&[("moves", "many")]).unwrap_err();
    assert_eq!(error.setting, "moves");
    assert!(error.to_string().contains(&error.remedy));
    let _: Box<dyn std::error::Error> = error.into();
}

#[test]
fn squares_and_big_numbers() {
    let (size, corner) = (Size::new(8, 8), Square::new(0, 0));
    assert_eq!(Piece::KNIGHT.leaps().into_iter().filter_map(|leap| size.leap(corner, leap)).count(), 2);
    assert_eq!(grouped(binomial(34, 17)), "2,333,606,220");
}

#[test]
fn boards_as_text() {
    let marks = SquareSet::of(Size::new(2, 3), [Square::new(0, 0), Square::new(1, 2)]);
    assert_eq!(read_board("[[1, 0, 0], [0, 0, 1]]").unwrap().marks, marks);
    assert_eq!(write_board(&marks, Mark::Wall, Format::Characters).unwrap().trim_end(), "#..\n..#");
    assert!(read_board("no board here").is_err());
}
