use std::fmt::Debug;

use knightly::app;
use knightly::app::layout::{Camera, Layout, Point, Rect};
use knightly::app::tree_layout::{TreeCamera, TreeHit, TreeLayout};
use knightly::app::work::{Desk, Reply, Request, Wanted};
use knightly::app::{
    Action, Dialog, Effect, Example, Excerpt, Export, Field, Import, KeyPress, Message, Panel, PathChoice, Phase,
    Pointer, State, Surface, Timer, Tool, layout,
};
use knightly::board::{Size, Square};
use knightly::count::Count;
use knightly::dp::Cell;
use knightly::job::Job;
use knightly::lesson::code::Language;
use knightly::lesson::{Answer, Frame, Node, Pace, Query, Summary, Window};
use knightly::notation::reader::Reading;
use knightly::notation::writer::Format;
use knightly::practice::{Attempt, Session};
use knightly::settings::{Controls, Entries, Overlay, Puzzle, SettingError, Settings, Step, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;

constant!(app::LOOKS, [&str; 3]);
const _: fn(&State) -> Entries = State::entries;

constant!(app::MOST_SHOWN_TEXT, usize);

variants!(Dialog {
    Examples,
    Share,
    Export { tabled: bool, long_numbers: bool },
    Import(Import),
    Keys,
    Text(Excerpt),
});

all_fields!(Excerpt { title: &'static str, beginning: String, length: usize });
implements!(Excerpt: Clone, Debug);

all_fields!(Import {
    text: String,
    reading: Option<Result<Reading, String>>,
    inverted: bool,
    awaited: bool,
});
implements!(Import: Default);
const _: fn(&State) -> Option<String> = State::answer_digits;
const _: fn(&State, &Reading) -> Puzzle = State::imported;

const _: fn(&State) -> Tool = State::tool_in_hand;

all_fields!(Example {
    heading: Option<&'static str>,
    title: &'static str,
    notice: &'static str,
    link: &'static str,
});
const _: fn(&Example) -> Settings = Example::settings;
constant!(app::EXAMPLES, &[Example]);

const _: fn(&State) -> bool = State::can_undo;
const _: fn(&State) -> bool = State::can_redo;

constant!(app::KEY_HELP, [(&str, &str); 12]);

constant!(layout::NUMBERED_SQUARE, f64);

all_fields!(Point { x: f64, y: f64 });
implements!(Point: Clone, Copy, Debug, Default, PartialEq, Serialize, DeserializeOwned);
const _: fn(f64, f64) -> Point = Point::new;
const _: fn(Point, f64, f64) -> Point = Point::moved;
const _: fn(Point, Point) -> f64 = Point::distance;
const _: fn(Point, Point, f64) -> Point = Point::towards;

all_fields!(Rect { x: f64, y: f64, width: f64, height: f64 });
implements!(Rect: Clone, Copy, Debug, Default, PartialEq, Serialize, DeserializeOwned);
const _: fn(f64, f64, f64, f64) -> Rect = Rect::new;
const _: fn(Point, f64, f64) -> Rect = Rect::around;
const _: fn(Rect) -> Point = Rect::centre;
const _: fn(Rect, f64, f64) -> Point = Rect::at;
const _: fn(Rect, f64) -> Rect = Rect::inset;
const _: fn(Rect, Point, Point) -> Point = Rect::exit;
const _: fn(Rect, Point) -> bool = Rect::contains;

all_fields!(Camera { zoom: f64, centre: Point });
implements!(Camera: Clone, Copy, Debug, PartialEq);
implements!(Camera: Default);

some_fields!(Layout { size: Size, canvas: Point, plot: Rect, first: Rect, camera: Camera, label_size: f64 });
implements!(Layout: Clone, Copy, Debug, PartialEq);
const _: fn(Size, Point, Camera) -> Layout = Layout::new;
const _: fn(&Layout) -> f64 = Layout::side;
const _: fn(&Layout) -> bool = Layout::is_zoomable;
const _: fn(&Layout, Square) -> Rect = Layout::rect;
const _: fn(&Layout, f64, f64) -> Rect = Layout::rect_at;
const _: fn(&Layout, Point) -> Square = Layout::nearest_square;
const _: fn(&Layout, Point) -> Option<Square> = Layout::square_at;
const _: fn(&Layout) -> Window = Layout::window;
const _: fn(&Layout, f64, Point) -> Camera = Layout::zoomed;
const _: fn(&Layout, Point) -> Camera = Layout::panned;
const _: fn(&Layout, Square, bool) -> Camera = Layout::showing;

variants!(Message {
    Configure { entries: Vec<(String, Option<Value>)>, replace: bool },
    OpenLink { linked: Result<Entries, SettingError>, keep_looks: bool },
    Refused(SettingError),
    AwaitSettings(bool),
    Play(bool),
    Act(Action),
    Type(Field, String),
    Commit,
    Key(KeyPress),
    Focused(bool),
    Pointer(Surface, Pointer),
    Wheel { surface: Surface, at: Point, by: Point, zoom: bool, pans: bool },
    Resized(Surface, Point),
    Import(Result<String, String>),
    ImportBegun,
    ImportRead(Result<Reading, String>),
    ShowText(Excerpt),
    Notice(&'static str),
    Timer(Timer),
    Progress(u32, f32),
    Reply(u32, Reply),
});
implements!(Message: Clone, Debug);

variants!(Action {
    Set(&'static str, &'static str),
    Example(usize),
    DismissFault,
    Undo,
    Redo,
    Clear,
    Scatter,
    RemoveCrossed,
    Tool(Tool),
    Use(Square),
    More,
    Zoom(Surface, f64),
    Fit(Surface),
    Seek(Step),
    Back,
    Forward,
    Play(bool),
    Pace(Pace),
    Path(PathChoice),
    Overlay(Overlay),
    Cost,
    Language(Language),
    Page(u64),
    Pair(Option<[Square; 2]>, bool),
    Fold(u64),
    Choose(Option<Cell>),
    Cancel,
    Resume,
    Open(Panel),
    Close,
    Invert,
    UseImport,
    ShareAs(Controls),
    Export(Export),
    Present(bool),
    NewExercise,
    Say(&'static str),
    Check,
    Help,
    Again,
});
implements!(Action: Clone, Copy, Debug, PartialEq);

variants!(Panel { Examples, Share, Export, Import, Keys });
implements!(Panel: Clone, Copy, Debug, PartialEq, Eq);

variants!(PathChoice { First, Previous, Next, Random, Replay, Hide });
implements!(PathChoice: Clone, Copy, Debug, PartialEq, Eq);

variants!(Export {
    Answer,
    AnswerInFull,
    ValueInFull,
    Code,
    DialogText,
    Link,
    Snippet,
    Iframe,
    Board(Format),
    OfflineFile,
    Svg,
    Png,
    Csv,
    Markdown,
    Latex,
    Worksheet,
    PrintWorksheet,
});
implements!(Export: Clone, Copy, Debug, PartialEq, Eq);

variants!(Field {
    Rows,
    Cols,
    Setting(&'static str),
    Slider,
    Speed,
    Call,
    Import,
    Address,
    Variants,
    Guess,
});
implements!(Field: Clone, Copy, Debug, PartialEq, Eq);

variants!(Surface { Board, Tree });
implements!(Surface: Clone, Copy, Debug, PartialEq, Eq);

variants!(Phase { Down, Move, Up, Gone });
implements!(Phase: Clone, Copy, Debug, PartialEq, Eq);

all_fields!(Pointer { id: i32, phase: Phase, at: Point, touch: bool, pans: bool });
implements!(Pointer: Clone, Copy, Debug, PartialEq);

all_fields!(KeyPress { key: String, command: bool, shift: bool, surface: Option<Surface> });
implements!(KeyPress: Clone, Debug, Default, PartialEq, Eq);

variants!(Timer { Play, Travel, Notice });
implements!(Timer: Clone, Copy, Debug, PartialEq, Eq);

variants!(Effect {
    Start(u32, Box<Request>),
    Stop,
    Wake(Timer, u32),
    Changed,
    Stepped,
    Answered(Attempt),
    Refused(SettingError),
    Export(Export),
    FullScreen(bool),
    Focus(&'static str),
    Reveal(&'static str),
    Consumed,
});
implements!(Effect: Clone, Debug, PartialEq);

const _: fn(&mut State, Message) -> Vec<Effect> = app::update;

constant!(app::SPEEDS, [(&str, u32); 5]);
const _: fn(&State) -> Option<&Count> = State::last_path;

const _: fn(&State, Point) -> bool = State::is_grabbable;
const _: fn(&State) -> bool = State::is_pressed;

variants!(Tool { Start, Target, Wall, Inspect });
implements!(Tool: Clone, Copy, Debug, Default, PartialEq, Eq);

// For `work` and `draft`, whose types have no public name, see programs/fields.rs.
some_fields!(State {
    settings: Settings,
    fault: Option<SettingError>,
    awaits_settings: bool,
    frame: Frame,
    query: Query,
    practice: Option<Result<Session, String>>,
    tool: Tool,
    hover: Option<Square>,
    cursor: Square,
    cursor_shown: bool,
    pair: Option<[Square; 2]>,
    playing: bool,
    speed: usize,
    travel: Option<f64>,
    sizes: [Point; 2],
    camera: Camera,
    language: Language,
    more: bool,
    presenting: bool,
    dialog: Option<Dialog>,
    example: Option<&'static Example>,
    notice: Option<&'static str>,
    announcement: String,
    home: String,
    address: String,
    share_as: Controls,
    variants: String,
    reduced_motion: bool,
});
implements!(State: Default);
const _: fn(String, u64) -> State = State::new;
const _: fn(&State) -> Layout = State::layout;
const _: fn(&State) -> TreeLayout<'_> = State::tree_layout;
const _: fn(&State) -> bool = State::is_practising;
const _: fn(&State) -> Option<&Session> = State::session;
const _: fn(&State) -> bool = State::is_editable;
const _: fn(&State) -> bool = State::shows_tools;
const _: fn(&State) -> bool = State::is_steppable;
const _: fn(&State) -> Option<&Summary> = State::shown_summary;

all_fields!(TreeCamera { scale: Option<f64>, centre: Option<Point> });
implements!(TreeCamera: Clone, Copy, Debug, Default, PartialEq);

variants!(TreeHit<'a> { Call(&'a Node), Fold(&'a Node) });

some_fields!(TreeLayout<'a> { nodes: &'a [Node], canvas: Point, scale: f64 });

fn _tree_layout_new<'a>(nodes: &'a [Node], canvas: Point, camera: TreeCamera) -> TreeLayout<'a> {
    TreeLayout::new(nodes, canvas, camera)
}

fn _tree_layout_rect<'a>(it: &TreeLayout<'a>, node: &Node) -> Rect {
    TreeLayout::rect(it, node)
}

fn _tree_layout_fold_rect<'a>(it: &TreeLayout<'a>, node: &Node) -> Rect {
    TreeLayout::fold_rect(it, node)
}

fn _tree_layout_hit<'a>(it: &TreeLayout<'a>, point: Point) -> Option<TreeHit<'a>> {
    TreeLayout::hit(it, point)
}

fn _tree_layout_panned<'a>(it: &TreeLayout<'a>, by: Point) -> TreeCamera {
    TreeLayout::panned(it, by)
}

fn _tree_layout_zoomed<'a>(it: &TreeLayout<'a>, factor: f64, about: Point) -> TreeCamera {
    TreeLayout::zoomed(it, factor, about)
}

all_fields!(Request { puzzle: Puzzle, wanted: Wanted });
implements!(Request: Clone, Debug, PartialEq, Serialize, DeserializeOwned);

variants!(Wanted { Answer, Summary, Frame(Query) });
implements!(Wanted: Clone, Debug, PartialEq, Serialize, DeserializeOwned);

variants!(Reply { Answer(Box<Answer>), Summary(Box<Summary>), Frame(Box<Frame>) });
implements!(Reply: Clone, Debug, Serialize, DeserializeOwned);

implements!(Desk: Clone, Default);
const _: fn(&Desk, Request) -> Job<Reply> = Desk::start;
