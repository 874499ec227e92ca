use std::fmt::{Debug, Display};

use knightly::board::{Size, Square};
use knightly::count::{Count, Figure};
use knightly::dp::{Case, Cell, Recurrence};
use knightly::job::Meter;
use knightly::lesson;
use knightly::lesson::code::{Language, Line, Listing, Source};
use knightly::lesson::{
    Answer, CostReport, CostRow, Detail, Explanation, Fill, Focus, Frame, Headline, Lesson, Node, NodeState, Pace,
    PairPage, Query, Read, Series, StackEntry, Stepper, Story, Summary, Thumb, Timeline, TraceReport, Window, code,
};
use knightly::notation::names::Labels;
use knightly::settings::{Overlay, Puzzle, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

all_fields!(Answer { count: Count, calls: Option<Count>, residue: Option<Count>, detail: Detail });
implements!(Answer: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

variants!(Detail {
    None,
    Shortest(Option<u32>),
    Survival { out_of: Count, probability: f64 },
    Pairs(Vec<[Square; 2]>),
    Removals(Vec<Square>),
});
implements!(Detail: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);
const _: fn(Count, Detail) -> Answer = Answer::new;

all_fields!(Headline {
    before: String,
    out_of: Option<String>,
    after: String,
    remarks: Vec<String>,
});
implements!(Headline: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

all_fields!(Summary {
    answer: Answer,
    digits: String,
    headline: Headline,
    calls: Option<[Figure; 2]>,
});
implements!(Summary: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

constant!(code::MAX_LISTED_SQUARES, usize);
constant!(code::UNSAFE_DEPTH, u32);

variants!(Language { Pseudocode, Python, JavaScript });
implements!(Language: Clone, Copy, Debug, Default, PartialEq, Eq);

variants!(Line { Blocked, Base, Hit, Sum, Return });
implements!(Line: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(Listing) -> Vec<(String, Option<Line>)> = |same| same;

some_fields!(Source { depth: u32 });
const _: fn([&'static str; 3], &Puzzle, u32) -> Source = Source::new;
const _: fn(Source, &'static str, bool) -> Source = Source::flag;
const _: fn(Source, &'static str, &dyn Display) -> Source = Source::value;
const _: fn(&Source, Language, usize) -> Option<Listing> = Source::listing;
const _: fn(Square) -> String = code::tuple;
const _: fn(&Listing) -> String = code::text;

all_fields!(Frame {
    timeline: Option<Timeline>,
    explanation: Explanation,
    window: Window,
    fills: Vec<Fill>,
    figures: Vec<Option<Figure>>,
    footnotes: Vec<Option<Figure>>,
    focus: Option<Focus>,
    reads: Vec<Read>,
    trail: Vec<Square>,
    miss: Option<[i32; 2]>,
    links: Vec<[Square; 2]>,
    mistaken: Vec<Square>,
    missed: Vec<Square>,
    strip: Vec<Thumb>,
    trace: Option<TraceReport>,
    pairs: Option<PairPage>,
    cost: Option<CostReport>,
});
implements!(Frame: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

all_fields!(Timeline {
    steps: u64,
    step: u64,
    notch: u64,
    back: Step,
    forward: Step,
    caption: String,
    paces: [String; 2],
});
implements!(Timeline: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Explanation {
    sentence: String,
    formula: String,
    line: Option<Line>,
    exact: Option<String>,
});
implements!(Explanation: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

fn _explanation_saying(sentence: impl Into<String>, line: Option<Line>) -> Explanation {
    Explanation::saying(sentence, line)
}

implements!(Fill: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
constant!(Fill::PLAIN, Fill);
constant!(Fill::PENDING, Fill);
constant!(Fill::UNUSED, Fill);
constant!(Fill::IN_PAIR, Fill);
constant!(Fill::ATTACKED, Fill);
constant!(Fill::REMOVED, Fill);
const _: fn(f32) -> Fill = Fill::heat;
const _: fn(f32) -> Fill = Fill::effort;
const _: fn(Fill) -> u8 = Fill::byte;
const _: fn(Fill) -> Option<f32> = Fill::heat_level;
const _: fn(Fill) -> Option<f32> = Fill::effort_level;

all_fields!(Focus { square: Square, value: Option<Figure>, hit: bool, asked: bool });
implements!(Focus: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(Square) -> Focus = Focus::on;

all_fields!(Read { square: Square, value: Option<Figure> });
implements!(Read: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Thumb {
    layer: u32,
    window: Window,
    fills: Vec<Fill>,
    caption: String,
    current: bool,
    read: bool,
    step: Option<Step>,
});
implements!(Thumb: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(TraceReport {
    calls: u64,
    memo: Option<[u64; 3]>,
    depth: u64,
    stack: Vec<StackEntry>,
    nodes: Vec<Node>,
    repeats: Option<String>,
});
implements!(TraceReport: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

all_fields!(StackEntry { term: String, step: u64 });
implements!(StackEntry: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Node {
    parent: Option<u32>,
    across: f32,
    depth: u32,
    label: String,
    value: Option<Figure>,
    state: NodeState,
    hit: bool,
    cell: Option<Cell>,
    step: u64,
    beneath: u64,
    folded: bool,
    lit: bool,
    lit_beneath: u64,
});
implements!(Node: Clone, Debug, PartialEq, Serialize, DeserializeOwned);

variants!(NodeState { Ahead, OnStack, Current, Done });
implements!(NodeState: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(PairPage { title: String, page: u64, pages: u64, pairs: Vec<[Square; 2]> });
implements!(PairPage: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(CostReport {
    rows: Vec<CostRow>,
    inputs: Vec<String>,
    here: u32,
    axis: String,
    series: Vec<Series>,
});
implements!(CostReport: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

all_fields!(CostRow { method: String, digits: String, unit: String });
implements!(CostRow: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Series { name: String, costs: Vec<Figure>, log10: Vec<f32> });
implements!(Series: Clone, Debug, PartialEq, Serialize, DeserializeOwned);

const _: fn(&str) -> String = lesson::unmarked;
const _: fn(&'static str) -> Vec<(&'static str, Option<&'static str>)> = lesson::question_parts;

all_fields!(Window { first: Square, samples: Size, stride: u32, numbers: bool });
implements!(Window: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(Size, u32) -> Window = Window::over;
const _: fn(u32, u32) -> u32 = Window::stride_for;
const _: fn(&Window) -> usize = Window::len;
const _: fn(&Window) -> bool = Window::is_empty;
const _: fn(&Window, usize) -> Square = Window::square;
const _: fn(&Window, Square) -> Option<usize> = Window::index;

variants!(Pace { Fine, Block });
implements!(Pace: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Query {
    step: Step,
    call: Option<u64>,
    window: Window,
    pace: Pace,
    labels: Labels,
    inspect: Option<Square>,
    overlay: Overlay,
    path: Option<Count>,
    page: u64,
    cost: bool,
    toggled: Vec<u64>,
    chosen: Option<Cell>,
});
implements!(Query: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Story {
    function: &'static str,
    noun: &'static str,
    sentence: fn(puzzle: &Puzzle, cell: Cell, case: Case, name: &str, reads: usize) -> String,
});

async fn _stepper_open(
    puzzle: &Puzzle,
    story: &'static Story,
    recurrence: Recurrence,
    meter: &Meter,
) -> Box<dyn Lesson> {
    Stepper::open(puzzle, story, recurrence, meter).await
}

implements!(Stepper: Lesson);
