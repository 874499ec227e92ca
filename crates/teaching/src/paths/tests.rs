//! A learner makes every mistake on hundreds of boards, and is never told of another.

use std::collections::BTreeMap;

use engine::board::{Leap, Square};
use engine::paths::{Combine, PathModel, PlainPaths};
use engine::table::{Case, Cell, Table, Value};
use notation::labels::Names;

use crate::practice::Coach;
use crate::practice::diagnosis::Diagnosis::{self, *};
use crate::practice::quiz::{Asked, Input};
use crate::problems::Puzzle;
use crate::problems::exercise::session;
use crate::problems::registry::{QuestionId, questions};
use crate::testing::settings;

const SEEDS: usize = 300;

/// Each seed's board, under this question. Some grids run from edge to edge, or between inner squares.
fn boards(question: QuestionId) -> impl Iterator<Item = (String, Puzzle, Names)> {
    let (problem, practised) = (question.facts().problem, question.practised().facts().name);
    (0..SEEDS).map(move |seed| {
        let (level, base) = (seed % 3 + 1, ["start", "target"][seed % 2]);
        let link = format!("problem={}&question={practised}&seed={seed}&level={level}&base={base}", problem.name);
        let settings = settings(&link);
        let mut puzzle = settings.puzzle.clone();
        puzzle.inputs = question.with(Some(&*puzzle.inputs), puzzle.size());
        if problem.edge_ends && puzzle.size().rows > 1 && seed % 5 == 0 {
            let ends = ["start=top&target=bottom", "start=1,1&target=2,2"][seed / 10 % 2];
            let route = crate::testing::puzzle(&format!("problem=grid&{ends}")).inputs.route();
            *puzzle.inputs.route_mut().unwrap() = route.unwrap();
        }
        (format!("{link} as {}", question.facts().name), puzzle, settings.names())
    })
}

/// How often each mistake was made, and how often it was named.
#[derive(Debug, Default)]
struct Record(BTreeMap<&'static str, (u32, u32)>);

impl Record {
    fn note(&mut self, made: Diagnosis, named: Option<Diagnosis>, place: impl Fn() -> String) {
        assert!(named.is_none_or(|named| named == made), "{made:?} is named as {named:?}: {}", place());
        let (times, times_named) = self.0.entry(made.words().0).or_default();
        (*times, *times_named) = (*times + 1, *times_named + u32::from(named.is_some()));
    }

    fn percent_named(&self, mistake: Diagnosis) -> u32 {
        let (times, named) = self.0[mistake.words().0];
        100 * named / times
    }
}

/// Works a cell out in plain numbers, in which a win is 1 and a loss 0.
struct Learner<'a> {
    table: &'a PlainPaths,
    cell: Cell,
}

fn number(table: &PlainPaths, cell: Cell) -> Option<i64> {
    match table.value(cell) {
        Value::Truth(wins) => Some((*wins).into()),
        value => value.small(),
    }
}

impl Learner<'_> {
    fn numbers(&self, cells: &[Cell]) -> Vec<i64> {
        cells.iter().filter_map(|&cell| number(self.table, cell)).collect()
    }

    /// The rule, rightly applied to whatever was read.
    fn rule(&self, read: &[i64], own: i32) -> Option<i64> {
        match self.table.model.combine {
            Combine::Sum => Some(read.iter().sum()),
            Combine::Min => Some(read.iter().min()? + i64::from(own)),
            Combine::Max => Some(read.iter().max()? + i64::from(own)),
            Combine::Win => Some(read.contains(&0).into()),
        }
    }

    fn wrong_answers(&self) -> Vec<(Diagnosis, i64)> {
        let (model, cell) = (&self.table.model, self.cell);
        let (reads, own, right) = (model.reads(cell), model.weight(cell.square), number(self.table, cell).unwrap());
        let (marked, begins) = (self.numbers(&reads), Vec::from_iter(model.beginning(cell).and_then(|it| it.small())));
        let with = |more: &[i64]| self.rule(&[&marked, &begins, more].concat(), own);
        let mut answers = vec![(WrongBase, self.rule(&marked, own))];

        for wall in model.walls_near(cell) {
            let mut open = PathModel::clone(model);
            open.walls.remove(wall.square);
            let read = self.numbers(&open.reads(wall));
            for weight in [0, 1].into_iter().filter(|_| !open.is_base(wall.square)) {
                answers.push((WallCounted, with(self.rule(&read, weight).as_slice())));
            }
            answers.push((WallCounted, number(&PlainPaths::fill(open), cell)));
        }
        if model.leaps.len() == 2 && model.size().rows > 1 {
            let [down, right] =
                [model.leaps[0].down + model.leaps[1].down, model.leaps[0].right + model.leaps[1].right];
            let corner = model.subproblem(model.leap(cell, Leap::new(down, right)));
            answers.push((NotAMove, with(&self.numbers(corner.as_slice()))));
        }
        for layer in (cell.layer.saturating_sub(2)..=cell.layer).filter(|_| model.has_layers()) {
            let elsewhere: Vec<Cell> = reads.iter().map(|&read| Cell { layer, ..read }).collect();
            answers.push((WrongLayer, number(self.table, Cell { layer, ..cell })));
            answers.push((WrongLayer, self.rule(&self.numbers(&elsewhere), own)));
        }
        if model.combine != Combine::Win {
            answers.extend([-10, -2, -1, 1, 2, 10].map(|by| (Arithmetic, Some(right + by))));
        }
        let (own, has_a_choice) = (i64::from(own), marked.len() > 1);
        match model.combine {
            Combine::Sum => {
                answers.extend(marked.iter().map(|term| (MissedSquare, Some(right - term))));
                if marked.iter().filter(|&&term| term > 0).count() > 1 {
                    answers.push((MaxNotSum, marked.iter().copied().max()));
                    answers.push((ProductNotSum, Some(marked.iter().product())));
                }
            }
            Combine::Min | Combine::Max => {
                let coins: Vec<i64> = reads.iter().map(|read| model.weight(read.square).into()).collect();
                answers.extend(marked.iter().map(|total| (WrongChoice, Some(total + own))));
                answers.extend(coins.iter().map(|coin| (OwnNumberRead, Some(coin + own))));
                answers.push((OwnNumberLeftOut, self.rule(&marked, 0)));
                answers.push((Arithmetic, self.rule(&marked, own.abs() as i32).filter(|_| own < 0)));
                answers.push((SumNotBest, has_a_choice.then(|| own + marked.iter().sum::<i64>())));
                answers.push((UnreachableAsZero, with(&[0]).filter(|_| marked.len() < model.leaps.len())));
            }
            Combine::Win if reads.is_empty() => answers.push((WrongBase, Some(1))),
            Combine::Win => {
                let walls = model.walls_near(cell).len();
                answers.extend([(MissedLoss, Some(0)), (MovedToWin, Some(marked.contains(&1).into()))]);
                answers.push((WallCounted, (walls > 0).then_some(1)));
                answers.push((NotAMove, (reads.len() + walls < model.leaps.len()).then_some(1)));
            }
        }
        let is_wrong = |given: &i64| *given != right && (*given >= 0 || model.combine.seeks_best());
        answers.into_iter().filter_map(|(made, given)| Some((made, given.filter(is_wrong)?))).collect()
    }
}

fn give_wrong_values(table: &PlainPaths, coach: &dyn Coach, names: Names, link: &str, record: &mut Record) {
    let model = &table.model;
    let is_game = model.combine == Combine::Win;
    // Layers have many cells that are alike.
    for cell in (0..model.cells()).step_by(if model.has_layers() { 7 } else { 1 }).map(|place| model.cell_at(place)) {
        let answers = match model.case(cell.into()) {
            Case::Recursive if is_game || table.has_any(cell) => Learner { table, cell }.wrong_answers(),
            Case::Base if table.has_any(cell) => vec![(WrongBase, number(table, cell).unwrap() - 1)],
            _ => Vec::new(),
        };
        for (made, given) in answers {
            let value = if is_game { Value::Truth(given == 1) } else { Value::whole(given) };
            let named = coach.diagnose(cell, Some(&value), names).diagnosis;
            record.note(made, named, || format!("{given} for {cell:?} on {link}"));
        }
    }
}

/// The mistakes that each question must name, and in what percentage of the times at least.
fn shares(question: QuestionId) -> &'static [(Diagnosis, u32)] {
    match question.facts().name {
        "walks" | "survival" => &[
            (Arithmetic, 25),
            (MissedSquare, 15),
            (MaxNotSum, 25),
            (ProductNotSum, 25),
            (WrongLayer, 5),
            (WallCounted, 20),
        ],
        "paths" => &[(WrongBase, 50), (Arithmetic, 20), (MissedSquare, 20), (ProductNotSum, 40), (WallCounted, 40)],
        "min" | "max" => &[
            (OwnNumberLeftOut, 50),
            (WrongChoice, 40),
            (SumNotBest, 75),
            (OwnNumberRead, 30),
            (WallCounted, 30),
            (UnreachableAsZero, 40),
        ],
        "game" => &[(WrongBase, 75), (MissedLoss, 50), (MovedToWin, 10)],
        other => panic!("say which mistakes {other} names"),
    }
}

#[test]
fn a_wrong_value_is_named_rightly_or_not_at_all_and_often_is_named() {
    for question in questions().filter(|it| it.facts().has_board()) {
        let mut record = Record::default();
        for (link, puzzle, names) in boards(question) {
            let posed = puzzle.pose();
            let Some(coach) = posed.coach() else { continue };
            match posed.model() {
                Some(model) => {
                    give_wrong_values(&PlainPaths::fill((*model).clone()), &*coach, names, &link, &mut record)
                }
                // Distances differ by 1 or 2, so a slip explains any wrong one.
                None => {
                    let table = &coach.key().plain.table;
                    for (place, given) in (0..table.cells()).zip((0..6).cycle()) {
                        let verdict = coach.diagnose(table.cell_at(place), Some(&Value::whole(given)), names);
                        assert_eq!(verdict.diagnosis, None, "{link}");
                    }
                }
            }
        }
        for &(mistake, least) in if record.0.is_empty() { &[] } else { shares(question) } {
            assert!(record.percent_named(mistake) >= least, "{mistake:?} in {}: {record:?}", question.facts().name);
        }
    }
}

/// What it shows to pick this square too.
fn mistake_in_picking(model: &PathModel, from: Square, picked: Square) -> Option<Diagnosis> {
    match model.leaps.iter().any(|&leap| model.size().leap(from, leap) == Some(picked)) {
        true => model.walls.contains(picked).then_some(WallCounted),
        false => Some(NotAMove),
    }
}

#[test]
fn a_wrong_pick_is_always_named_for_what_it_is() {
    let mut seen = Vec::new();
    for (link, puzzle, names) in questions().filter(|it| it.facts().has_board()).flat_map(boards) {
        let Ok(mut run) = session(&puzzle, Asked::ByPlace) else { continue };
        while let Some(input) = run.input() {
            let asked = run.clone();
            let mut check = |squares: Vec<Square>, made: Option<Diagnosis>| {
                let mut tried = asked.clone();
                tried.entry.squares = squares;
                let attempt = tried.check(names).unwrap();
                assert_eq!((attempt.correct, attempt.diagnosis), (false, made), "{attempt:?} on {link}");
                seen.extend(Some((input, made)).filter(|kind| !seen.contains(kind)));
            };
            (0..3).for_each(|_| run.help(names));
            if input == Input::Squares {
                let (frame, model) = (run.frame(), puzzle.pose().model().unwrap());
                let (from, reads) = (frame.focus().unwrap().square, frame.squares(crate::steps::Role::Read));
                for other in puzzle.size().squares().filter(|square| !reads.contains(square)) {
                    check([&reads[..], &[other]].concat(), mistake_in_picking(&model, from, other));
                }
                (0..reads.len()).for_each(|at| check([&reads[..at], &reads[at + 1..]].concat(), Some(MissedSquare)));
            } else if input == Input::Pairs {
                check(Vec::new(), Some(MissedPair));
                let knights: Vec<Square> = puzzle.board.pieces.iter().collect();
                let apart =
                    |pair: &&[Square]| pair[0].row.abs_diff(pair[1].row) * pair[0].col.abs_diff(pair[1].col) != 2;
                knights.windows(2).filter(apart).for_each(|pair| check(pair.into(), Some(NotAMove)));
            }
            run.advance();
        }
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}
