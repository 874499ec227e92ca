//! `lesson`: a problem and a lesson of a program's own.

use knightly::count::Figure;
use knightly::dp::{self, Case, Cell, Recurrence};
use knightly::job::{Meter, Task, finish};
use knightly::lesson::code::{self, Language, Line, Source};
use knightly::lesson::{
    Answer, Detail, Explanation, Fill, Focus, Frame, Headline, Lesson, Problem, Query, Stepper, Story, Window,
    question_parts, unmarked,
};
use knightly::settings::{Puzzle, Step};

use super::host::{GRID, at, big, figure, puzzle};

struct Routes;

static STORY: Story = Story { function: "routes", noun: "route", sentence };

fn sentence(puzzle: &Puzzle, cell: Cell, case: Case, name: &str, reads: usize) -> String {
    format!("{name} in layer {} of {} rows is a {case:?} of {reads}", cell.layer, puzzle.size().rows)
}

impl Problem for Routes {
    fn example(&self) -> &'static str {
        GRID
    }

    fn question(&self, _: &Puzzle) -> &'static str {
        "From {start}, how many?"
    }

    /// With a wall that the puzzle lacks, so that nothing can be worked out from the puzzle in its place.
    fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence> {
        Some(super::dp::grid(puzzle.size().rows, puzzle.size().cols, &[(1, 1)]))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async { Answer::new(dp::count(&self.recurrence(puzzle).unwrap(), meter).await, Detail::None) })
    }

    fn headline<'a>(&'a self, _: &'a Puzzle, _: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async { Headline { after: "routes".into(), ..Headline::default() } })
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::open(puzzle, &STORY, self.recurrence(puzzle).unwrap(), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        let template = "[table]fill $ROWS by $COLS @sum\n[!table]call\n[mine walls]from $HOME past $MARKS\n";
        Source::new([template; 3], puzzle, 5).flag("mine", true).value("$HOME", &code::tuple(at(0, 1)))
    }
}

struct Pointing;

impl Lesson for Pointing {
    fn frame<'a>(&'a self, query: &'a Query, _: &'a Meter) -> Task<'a, Frame> {
        let explanation = Explanation::saying("«Here»", Some(Line::Base));
        Box::pin(async { Frame { focus: query.inspect.map(Focus::on), explanation, ..Frame::default() } })
    }
}

fn frame(hash: &str, step: Step) -> Frame {
    let puzzle = puzzle(hash);
    let window = Window { numbers: true, ..Window::over(puzzle.size(), 100) };
    let query = Query { step, window, ..Query::default() };
    finish(async |meter| Routes.lesson(&puzzle, meter).await.frame(&query, meter).await)
}

#[test]
fn a_problem_is_used_through_its_trait() {
    let problem: &(dyn Problem + Sync) = &Routes;
    let puzzle = puzzle(problem.example());
    assert_eq!(finish(async |meter| problem.answer(&puzzle, meter).await).count, big(4));
    assert_eq!(question_parts(problem.question(&puzzle)), [("From ", Some("start")), (", how many?", None)]);
}

#[test]
fn a_lesson_is_used_through_its_trait() {
    let lesson: Box<dyn Lesson> = Box::new(Pointing);
    let query = Query { inspect: Some(at(1, 2)), ..Query::default() };
    let frame = finish(async |meter| lesson.frame(&query, meter).await);
    assert_eq!(frame.focus, Some(Focus { square: at(1, 2), value: None, hit: false, asked: false }));
    assert_eq!(unmarked(&frame.explanation.sentence), "Here");
}

#[test]
fn the_stepper_tells_a_table_in_the_words_of_the_story() {
    let frame = frame(GRID, Step::At(8));
    assert_eq!(frame.explanation.sentence, "1,3 in layer 0 of 3 rows is a Sum of 2");
    assert!(frame.explanation.formula.contains("routes") && frame.explanation.line == Some(Line::Sum));
    assert_eq!(frame.reads.iter().map(|read| read.square).collect::<Vec<_>>(), [at(0, 3), at(1, 2)]);
    assert_eq!(figure(&frame, at(1, 3)), Some(Figure::Exact(2)));
    assert!(frame.fills[8] == Fill::PENDING && frame.fills[7].heat_level().is_some());
    assert_eq!(frame.timeline.map(|it| (it.steps, it.step, it.forward)), Some((12, 8, Step::At(9))));
}

#[test]
fn the_stepper_traces_by_the_puzzles_method() {
    for (method, calls) in [("memo", 21), ("recursion", 31)] {
        let frame = frame(&format!("{GRID}&method={method}"), Step::End);
        let trace = frame.trace.unwrap();
        assert_eq!((trace.calls, trace.memo.is_some()), (calls, method == "memo"));
        assert_eq!(trace.nodes[0].value, Some(Figure::Exact(4)));
        assert!(trace.stack[0].term.starts_with("routes"));
    }
}

#[test]
fn a_template_is_filled_in() {
    let source = Routes.code(&puzzle("problem=grid&size=3x4&walls=1,1"));
    let listing = source.listing(Language::Python, 10).unwrap();
    assert_eq!(listing, [("fill 3 by 4".into(), Some(Line::Sum)), ("from (0, 1) past (1, 1)".into(), None)]);
    let script = code::text(&source.listing(Language::JavaScript, 10).unwrap());
    assert_eq!((script.as_str(), source.depth), ("fill 3 by 4\nfrom [0, 1] past [1, 1]\n", 5));
}

#[test]
fn a_window_samples_a_large_board() {
    let window = Window::over(puzzle("size=90").size(), 30);
    assert_eq!((window.stride, window.len(), window.is_empty()), (3, 900, false));
    assert_eq!((window.square(31), window.index(at(4, 5))), (at(3, 3), Some(31)));
}
