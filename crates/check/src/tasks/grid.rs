//! The questions on a grid, which is crossed by strides that cannot loop.

use fastrand::Rng;
use num_bigint::BigUint;

use super::Part::{Board, Marks, Size, Start, Target};
use super::dealer::{Dealer, TINY, one_in};
use super::{Holds, Part, Task, Tier, View, grid_slips};
use crate::answer::Answer;
use crate::question::{Case, Cell, End, Leap, Square};

/// An open board with a longer side has counts that take long to add.
const MAX_OPEN: usize = 100;

const FORMS: &[&[Part]] = &[
    &[Board],
    &[Board, Size],
    &[Board, Start],
    &[Board, Target],
    &[Board, Start, Target],
    &[Board, Start, Size],
    &[Board, Size, Start, Target],
    &[Size],
    &[Size, Marks],
    &[Start, Size],
    &[Size, Start, Target],
    &[Size, Marks, Start, Target],
    &[Target],
    &[Target, Marks],
    &[Start, Target],
    &[Start, Target, Marks],
];

const UP_TO: View = View {
    cell: |case, square| Case { target: End::Square(square), ..case.clone() }.cropped(),
    solve: None,
    words: "that square as the target",
    backwards: false,
    looks_ahead: false,
};
const ONWARD: View = View {
    cell: |case, square| Case { start: End::Square(square), ..case.clone() }.cropped(),
    solve: None,
    words: "that square as the start",
    backwards: true,
    looks_ahead: true,
};

pub static PATHS: Task = Task {
    name: "paths",
    holds: Holds::Walls,
    parts: &[Start, Target],
    forms: FORMS,
    function: "countPaths",
    returns: "the number of paths",
    counts: true,
    yes_or_no: false,
    side: 100,
    moves: 0,
    solve: paths,
    boards: walled,
    views: &[UP_TO, ONWARD],
    slips: grid_slips::OF_PATHS,
};

pub static CHEAPEST: Task = Task {
    name: "min",
    holds: Holds::Numbers,
    forms: FORMS.split_at(7).0,
    function: "cheapestPath",
    returns: "the least total",
    counts: false,
    side: 200,
    solve: |case| best(case, i64::min),
    boards: weighed,
    slips: grid_slips::OF_CHEAPEST,
    ..PATHS
};

pub static RICHEST: Task = Task {
    name: "max",
    function: "richestPath",
    returns: "the greatest total",
    solve: |case| best(case, i64::max),
    slips: grid_slips::OF_RICHEST,
    ..CHEAPEST
};

pub static GAME: Task = Task {
    name: "game",
    parts: &[Start],
    function: "firstPlayerWins",
    returns: "whether the first player wins",
    counts: false,
    yes_or_no: true,
    solve: winning_moves,
    views: &[View { cell: game_from, ..ONWARD }],
    slips: &[],
    ..PATHS
};

/// The open squares, each after all that step to it.
fn in_order(case: &Case) -> Vec<Square> {
    let mut waiting: Vec<usize> = case.squares().map(|square| case.backward(square).count()).collect();
    let mut order: Vec<Square> =
        case.squares().filter(|&it| !case.is_wall(it) && waiting[case.index(it)] == 0).collect();
    let mut done = 0;
    while let Some(&square) = order.get(done) {
        for next in case.onward(square) {
            waiting[case.index(next)] -= 1;
            order.extend((waiting[case.index(next)] == 0).then_some(next));
        }
        done += 1;
    }
    order
}

fn paths(case: &Case) -> Answer {
    let mut ways = vec![BigUint::ZERO; case.area()];
    for square in in_order(case) {
        let arriving: BigUint = case.backward(square).map(|before| &ways[case.index(before)]).sum();
        ways[case.index(square)] = arriving + u32::from(case.is_at(case.start, square));
    }
    Answer::count(case.squares_at(case.target).map(|end| &ways[case.index(end)]).sum::<BigUint>())
}

fn totals(case: &Case, pick: fn(i64, i64) -> i64) -> Vec<Option<i64>> {
    let mut totals = vec![None; case.area()];
    for square in in_order(case) {
        let before = case.backward(square).filter_map(|before| totals[case.index(before)]);
        let best = before.chain(case.is_at(case.start, square).then_some(0)).reduce(pick);
        totals[case.index(square)] = best.map(|best| best + i64::from(case.at(square).number()));
    }
    totals
}

fn best(case: &Case, pick: fn(i64, i64) -> i64) -> Answer {
    let totals = totals(case, pick);
    Answer::if_reached(case.squares_at(case.target).filter_map(|end| totals[case.index(end)]).reduce(pick))
}

fn winning_moves(case: &Case) -> Answer {
    let mut moves = vec![0; case.area()];
    for square in in_order(case).into_iter().rev() {
        moves[case.index(square)] = case.onward(square).filter(|&to| moves[case.index(to)] == 0).count();
    }
    Answer::count(case.squares_at(case.start).map(|start| moves[case.index(start)]).sum::<usize>())
}

/// Cut off behind the token, as it never goes back there.
fn game_from(case: &Case, square: Square) -> Case {
    let far =
        |part: fn(&Leap) -> isize, side: usize| if case.leaps.iter().any(|it| part(it) < 0) { 0 } else { side - 1 };
    let corner = End::Square((far(|leap| leap.0, case.rows), far(|leap| leap.1, case.cols)));
    Case { target: case.target, ..Case { start: End::Square(square), target: corner, ..case.clone() }.cropped() }
}

/// Takes the walls off one path, as a board with none says little.
fn opened(mut case: Case, rng: &mut Rng) -> Case {
    let open = case.without_walls();
    let reached = totals(&open, i64::min);
    let mut choices: Vec<Square> = open.squares_at(open.target).collect();
    loop {
        choices.retain(|&square| reached[open.index(square)].is_some());
        let Some(square) = rng.choice(choices) else { return case };
        case.put(square, Cell::EMPTY);
        choices = open.backward(square).collect();
    }
}

fn walled(tier: Tier, dealer: &mut Dealer<'_>) -> Vec<Case> {
    let side = *dealer.allowed.sides.end();
    let mut mazes = |count, sides, sparseness| -> Vec<Case> {
        let cases = dealer.random(count, sides, 0..=0, one_in(sparseness, Cell::Wall));
        cases.into_iter().map(|case| opened(case, &mut dealer.rng)).collect()
    };
    match tier {
        Tier::Small => {
            let (mazes, open) = (mazes(200, 3..=7, 5), dealer.all_open(1..=3));
            let tiny = dealer.every(&[&TINY[..], &[(3, 3)]].concat(), [Cell::EMPTY, Cell::Wall]);
            [tiny, dealer.with_every_end(open), dealer.all_open(4..=7), mazes].concat()
        }
        Tier::Medium => {
            let thin = [(1, side), (side, 1), (2, side), (side, 3)];
            [mazes(30, 8..=16, 7), dealer.all_open(8..=16), thin.map(|size| dealer.open(size)).to_vec()].concat()
        }
        Tier::Large => {
            let open = side.min(MAX_OPEN);
            let sizes = [(17, 18), (18, 18), (7, open), (open, 7), (24, 24), (40, 30), (open, open)];
            let mazes = [mazes(4, 18..=24, 12), mazes(4, 30..=50, 8), mazes(1, side..=side, 2)].concat();
            let mut thin = [(2, side), (side, 2)].map(|size| dealer.open(size)).to_vec();
            thin.iter_mut().for_each(|case| case.put((case.rows / 2, case.cols / 2), Cell::Wall));
            [mazes, thin, sizes.map(|size| dealer.open(size)).to_vec()].concat()
        }
    }
}

fn weighed(tier: Tier, dealer: &mut Dealer<'_>) -> Vec<Case> {
    let (side, numbers) = (*dealer.allowed.sides.end(), dealer.allowed.numbers.clone());
    let (least, greatest) = (*numbers.start(), *numbers.end());
    let within = |most: i32| move |rng: &mut Rng| Cell::Open(rng.i32(least.max(-most)..=greatest.min(most)));
    let mut extremes = |sizes: &[Square]| -> Vec<Case> {
        let each = sizes.iter().flat_map(|&size| [least, greatest].map(|number| (size, Cell::Open(number))));
        each.map(|(size, cell)| dealer.board(size, |_, _| cell)).collect()
    };
    match tier {
        Tier::Small => {
            let tiny = dealer.every(&TINY, [Cell::Open(if least < 0 { -1 } else { 1 }), Cell::Open(2)]);
            [tiny, dealer.random(150, 1..=4, 0..=0, within(3)), dealer.random(150, 2..=6, 0..=0, within(9))].concat()
        }
        Tier::Medium => {
            [extremes(&[(1, 1), (1, side), (side, 1)]), dealer.random(40, 7..=16, 0..=0, within(i32::MAX))].concat()
        }
        Tier::Large => {
            let extremes = extremes(&[(side, side)]);
            let random = [(4, 30..=50), (1, side..=side)]
                .map(|(count, sides)| dealer.random(count, sides, 0..=0, within(i32::MAX)));
            [extremes, random.concat()].concat()
        }
    }
}
