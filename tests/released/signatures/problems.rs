use std::fmt::Debug;

use knightly::board::{Leap, Square, SquareSet};
use knightly::job::Meter;
use knightly::lesson::{Answer, Problem, Summary};
use knightly::notation::names::Names;
use knightly::problems;
use knightly::problems::Sheet;
use knightly::problems::grid_paths::GridPaths;
use knightly::problems::knight_attacks::scan::Scan;
use knightly::problems::knight_attacks::{KnightAttacks, scan};
use knightly::problems::knight_walks::KnightWalks;
use knightly::settings::{ProblemKind, Puzzle, Settings};

const _: GridPaths = GridPaths;
implements!(GridPaths: Problem);

const _: KnightAttacks = KnightAttacks;
implements!(KnightAttacks: Problem);

constant!(scan::LOOKS, [Leap; 4]);
const _: fn(&SquareSet, Square, Leap) -> Option<Square> = scan::seen;

fn _scan_pairs_of(knights: &SquareSet, knight: Square) -> impl Iterator<Item = [Square; 2]> + '_ {
    scan::pairs_of(knights, knight)
}

const _: fn(&SquareSet) -> Vec<[Square; 2]> = scan::plain_pairs;

some_fields!(Scan { knights: SquareSet });

async fn _scan_new(knights: &SquareSet, meter: &Meter) -> Scan {
    Scan::new(knights, meter).await
}

const _: fn(&Scan) -> u64 = Scan::pairs;
const _: fn(&Scan, u64) -> Option<(Square, u64)> = Scan::knight;
const _: fn(&Scan, u64, usize) -> Vec<[Square; 2]> = Scan::pairs_from;

const _: KnightWalks = KnightWalks;
implements!(KnightWalks: Problem);

constant!(problems::REGISTRY, [(ProblemKind, &dyn Problem); 3]);
const _: fn(ProblemKind) -> &'static dyn Problem = problems::of;
const _: fn(&Settings) -> String = problems::question;

async fn _problems_answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    problems::answer(puzzle, meter).await
}

async fn _problems_summary(puzzle: &Puzzle, meter: &Meter) -> Summary {
    problems::summary(puzzle, meter).await
}

constant!(problems::MAX_SHEET_CELLS, u64);

all_fields!(Sheet { title: String, rows: Vec<Vec<String>> });
implements!(Sheet: Clone, Debug, PartialEq, Eq);
const _: fn(&Puzzle) -> Option<u64> = problems::sheet_cells;
const _: fn(&Puzzle) -> bool = problems::spreadsheets_would_round;
const _: fn(&Puzzle, Names) -> Option<Vec<Sheet>> = problems::sheets;
