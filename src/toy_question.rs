//! A question that is no board at all gets its table, memo, tree, traceback, practice and exports from shared code.

use std::borrow::Cow;
use std::rc::Rc;

use engine::board::{Board, Size, Square};
use engine::count::Figure;
use engine::job::{Meter, Task, finish};
use engine::table::{Axes, Axis, Call, Case, Cell, Layers, Method, PlainTable, Table, Value};
use notation::labels::{Labels, Names};
use proptest::prelude::*;
use teaching::practice::filling::Filling;
use teaching::practice::quiz::{Asked, Input};
use teaching::practice::session::Session;
use teaching::problems::facts::TableKind;
use teaching::problems::{Question, Setup};
use teaching::puzzle::{Overlay, Solver, Step};
use teaching::steps::{Answer, ExplainedCell, Finding, Found, Frame, Headline, Narrator, Query, Role, unmarked};
use teaching::testing::seeded;

use crate::draw::layout::{Layout, Point};
use crate::draw::picture::Picture;
use crate::draw::{Palette, Scene, Shape};
use crate::export::svg;
use crate::export::tables::Format;

/// Can some of the numbers add up to the total? Row i may use the first i of them, and a column is a sum.
#[derive(Clone)]
struct SubsetSum {
    numbers: Vec<u32>,
    total: u32,
    solver: Solver,
}

impl Table for SubsetSum {
    fn axes(&self) -> Axes {
        Axes { size: Size::new(self.numbers.len() as u32 + 1, self.total + 1), layers: Layers::Single }
    }

    fn heading(&self, axis: Axis, index: u32) -> Option<String> {
        Some(match (axis, index) {
            (Axis::Row, 0) => "none".into(),
            (Axis::Row, row) => format!("+{}", self.numbers[row as usize - 1]),
            (Axis::Column, sum) => format!("Σ{sum}"),
        })
    }

    fn roots(&self) -> Vec<Cell> {
        vec![Cell::new(0, self.size().corner())]
    }

    fn case(&self, call: Call) -> Case {
        match self.cell(call) {
            None => Case::Outside,
            Some(_) if call.row == 0 => Case::Base,
            Some(_) => Case::Recursive,
        }
    }

    fn leaf(&self, call: Call) -> Value {
        Value::Truth(call.col == 0)
    }

    /// The two calls: one skips the row's number, and the other takes it.
    fn call(&self, cell: Cell, nth: usize) -> Option<Call> {
        let (call, number) = (Call::from(cell), self.numbers[cell.square.row as usize - 1] as i32);
        [0, number].get(nth).map(|taken| Call { row: call.row - 1, col: call.col - taken, ..call })
    }

    fn value(&self, _: Cell, inputs: &[Value]) -> Value {
        Value::Truth(inputs.contains(&Value::Truth(true)))
    }

    fn chosen(&self, _: Cell, inputs: &[Value]) -> Vec<bool> {
        inputs.iter().map(|input| *input == Value::Truth(true)).collect()
    }
}

impl Narrator for SubsetSum {
    fn table(&self) -> Rc<dyn Table> {
        Rc::new(self.clone())
    }

    fn function(&self) -> &str {
        "can"
    }

    fn operation(&self, _: Cell, terms: &[String]) -> String {
        terms.join(" or ")
    }

    fn why(&self, explained: &ExplainedCell<'_>) -> String {
        format!("«{}» leaves its number out, or takes it.", explained.name)
    }
}

impl Question for SubsetSum {
    fn solver(&self) -> &Solver {
        &self.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed("Can some of the numbers add up to the total?")
    }

    fn answer<'a>(&'a self, _: &'a Meter) -> Task<'a, Answer> {
        let can = *PlainTable::fill(Rc::new(self.clone())).value(self.roots()[0]) == Value::Truth(true);
        Box::pin(async move { Answer::new(u32::from(can).into(), Finding::None) })
    }

    fn headline<'a>(&'a self, _: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async { Headline::default() })
    }

    fn table(&self) -> Option<Rc<dyn Narrator>> {
        Some(Rc::new(self.clone()))
    }
}

impl SubsetSum {
    fn new(numbers: &[u32], total: u32, method: Method) -> Self {
        Self { numbers: numbers.into(), total, solver: Solver { method, ..Solver::default() } }
    }

    fn names(&self) -> Names {
        Names { labels: Labels::Index, size: self.size() }
    }

    fn query(&self, step: Step) -> Query {
        Query { step, window: Frame::of_whole(self.size()).cells.window, ..Query::default() }
    }

    fn frame(&self, step: Step) -> Frame {
        finish(async |meter| self.stepper(meter).await.frame(&self.query(step), meter).await)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let board = &Board::empty(self.size());
        let setup = Setup {
            is_stairs: false,
            board,
            size: self.size(),
            table: TableKind::Found,
            route: None,
            piece: None,
            weighs: false,
        };
        let found = Found { row_letters: vec![4], column_lines: 1, ..Found::default() };
        let layout = Layout::headed(self.size(), Some(&found), Point::new(520.0, 400.0), Default::default());
        Picture::still(setup, frame, layout, &Palette::PRINT, self.names()).scene()
    }

    /// The function as a student writes it. Gives its value, and counts its calls and its memo's hits.
    fn run(&self, row: usize, sum: i32, memo: &mut Vec<(usize, i32, bool)>, counts: &mut [u64; 2]) -> bool {
        counts[0] += 1;
        if row == 0 || sum < 0 {
            return sum == 0;
        }
        if let Some(known) = memo.iter().find(|known| (known.0, known.1) == (row, sum)) {
            counts[1] += 1;
            return known.2;
        }
        let number = self.numbers[row - 1] as i32;
        let can = self.run(row - 1, sum, memo, counts) | self.run(row - 1, sum - number, memo, counts);
        memo.extend((self.solver.method == Method::Memo).then_some((row, sum, can)));
        can
    }
}

fn toy(method: Method) -> SubsetSum {
    SubsetSum::new(&[3, 2, 2], 5, method)
}

#[test]
fn a_step_of_the_table_reads_as_far_back_as_its_number_says() {
    for (step, formula, reads) in [
        (10, "can(1,3) = F or T = T", vec![(Role::PassedOver, 3), (Role::Read, 0)]),
        (18, "can(2,5) = F or T = T", vec![(Role::PassedOver, 5), (Role::Read, 3)]),
        (14, "can(2,1) = F or F = F", vec![(Role::PassedOver, 1)]),
    ] {
        let frame = toy(Method::Table).frame(Step::At(step));
        assert_eq!(unmarked(&frame.explanation.formula), formula);
        assert_eq!(frame.reads().iter().map(|read| (read.role, read.square.col)).collect::<Vec<_>>(), reads);
        assert_eq!(frame.cells.figures.iter().flatten().count() as u64, step);
    }
}

#[test]
fn the_traceback_has_a_step_for_each_cell() {
    let toy = toy(Method::Table);
    assert_eq!(toy.frame(Step::End).timeline.unwrap().steps, 24 + 4);
    let sentence = unmarked(toy.frame(Step::At(26)).explanation.sentence);
    assert_eq!(sentence, "2,5 takes its value from 1,3, so that is in the solution too.");
}

#[test]
fn the_tree_names_its_calls_and_marks_a_hit() {
    let frame = toy(Method::Memo).frame(Step::End);
    let nodes = &frame.calls().unwrap().nodes;
    assert_eq!((nodes[0].label.as_str(), nodes[0].value), ("3,5", Some(Figure::Truth(true))));
    assert_eq!(nodes.iter().filter(|node| node.hit).map(|node| &node.label).collect::<Vec<_>>(), ["1,3"]);
    assert!(nodes.iter().any(|node| node.label == "0,-2" && node.cell.is_none()));
}

#[test]
fn it_is_exported_and_drawn_under_its_own_headings() {
    let toy = toy(Method::Table);
    let csv = Format::Csv.write(&toy.sheets(Overlay::None).unwrap().write(toy.names()));
    let rows =
        ["\u{feff}row,Σ0,Σ1,Σ2,Σ3,Σ4,Σ5", "none,T,F,F,F,F,F", "+3,T,F,F,T,F,F", "+2,T,F,T,T,F,T", "+2,T,F,T,T,T,T"];
    assert_eq!(csv.lines().collect::<Vec<_>>(), rows);
    let svg = svg::picture(&toy.scene(&toy.frame(Step::End)), 0).html();
    assert!([">none<", ">+3<", ">Σ5<", ">T<", ">F<"].iter().all(|text| svg.contains(text)), "{svg}");
}

#[test]
fn what_is_hidden_is_neither_written_nor_drawn() {
    let toy = toy(Method::Table);
    let mut frame = toy.frame(Step::At(24));
    frame.hide_answer(&toy.query(Step::At(24)));
    assert_eq!(
        (unmarked(&frame.explanation.formula), frame.cells.figure(Square::new(3, 5))),
        ("can(3,5) = T or T = ?".into(), None)
    );
    frame.hide_table();
    assert!(!toy.scene(&frame).shapes.iter().any(|shape| matches!(shape, Shape::Text(text) if text.bold)));
}

#[test]
fn it_can_be_practised() {
    let (toy, word) = (toy(Method::Table), |can| if can { "true" } else { "false" });
    let can = |at: Square| toy.run(at.row as usize, at.col as i32, &mut Vec::new(), &mut [0; 2]);
    let mut session = Session::new(toy.quizzes(Asked::ByPlace), Board::empty(toy.size())).unwrap();
    while let Some(input) = session.input() {
        let square = session.frame().focus().unwrap().square;
        session.entry.text = word(!can(square)).into();
        assert!(!session.check(toy.names()).unwrap().correct);
        match input {
            Input::Squares => {
                session.entry.squares = toy.reads(Cell::new(0, square)).iter().map(|it| it.square).collect()
            }
            _ => session.entry.text = word(can(square)).into(),
        }
        assert!(session.check(toy.names()).unwrap().correct, "{square}");
        session.advance();
    }
    assert!(session.questions() >= 5);
    let mut filling = Filling::new(toy.coach().unwrap());
    for square in toy.size().squares() {
        filling.write(word(can(square)));
        filling.go_on();
    }
    assert!(filling.is_over);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_method_does_what_the_function_does(numbers in prop::collection::vec(1..7u32, 1..6), total in 0..14u32) {
        let taken = |subset: u32| numbers.iter().zip(0..).filter(|(_, bit)| subset >> bit & 1 == 1).map(|it| it.0).sum::<u32>();
        let can = (0..1 << numbers.len()).any(|subset| taken(subset) == total);

        let toy = SubsetSum::new(&numbers, total, Method::Table);
        let frame = toy.frame(Step::End);
        prop_assert_eq!(frame.cells.figure(toy.size().corner()), Some(Figure::Truth(can)));
        let traced = frame.squares(Role::Traceback);
        let is_sound = |step: &[Square]| [0, numbers[step[0].row as usize]].contains(&(step[1].col - step[0].col));
        prop_assert_eq!(traced.len(), if can { numbers.len() + 1 } else { 0 });
        prop_assert!(traced.windows(2).all(is_sound) && traced.first().is_none_or(|first| first.col == 0));

        for method in [Method::Memo, Method::Recursion] {
            let (toy, mut memo, mut counts) = (SubsetSum::new(&numbers, total, method), Vec::new(), [0; 2]);
            prop_assert_eq!(toy.run(numbers.len(), total as i32, &mut memo, &mut counts), can);
            let report = toy.frame(Step::End).calls().cloned().unwrap();
            prop_assert_eq!((report.calls, report.nodes[0].value), (counts[0], Some(Figure::Truth(can))));
            let kept = (method == Method::Memo).then_some((counts[1], [memo.len() as u64, toy.cells()]));
            prop_assert_eq!(report.hits.zip(report.memo), kept);
        }
    }
}
