use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use knightly::board::{End, Piece, Size, SquareSet};
use knightly::count::Count;
use knightly::notation::names::{Labels, Names};
use knightly::settings;
use knightly::settings::{
    Base, Control, Controls, Entries, ErrorKind, Key, Level, Method, Mode, Overlay, Printed, ProblemKind, Puzzle,
    Question, SettingError, Settings, Step, Theme, Value, limits, link,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

constant!(settings::LONG_TEXT, u32);
const _: fn(&str, String) -> Value = settings::read_ahead;

variants!(ErrorKind { Type, Range });
implements!(ErrorKind: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

some_fields!(SettingError { kind: ErrorKind, setting: String, remedy: String });
implements!(SettingError: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(&str, &str, String) -> SettingError = SettingError::range;
const _: fn(&str, &str, &str) -> SettingError = SettingError::wrong_type;
const _: fn(&str) -> SettingError = SettingError::unknown;
implements!(SettingError: Display);
implements!(SettingError: Error);

variants!(Control { Text, Flag, Choice(fn(ProblemKind) -> &'static [(&'static str, &'static str)]) });
implements!(Control: Clone, Copy);

some_fields!(Key { name: &'static str, label: &'static str, control: Control });
const _: fn(&str) -> Option<&'static Key> = Key::named;
const _: fn(&Key, ProblemKind) -> bool = Key::applies_to;
const _: fn(&Key, ProblemKind) -> &'static [(&'static str, &'static str)] = Key::options;
const _: fn(&Key, &mut Settings, &Value) -> Result<(), SettingError> = Key::read;
const _: fn(&Key, &Settings) -> Option<Printed> = Key::write;
constant!(settings::KEYS, &[Key]);

constant!(limits::MAX_SIDE, u32);
constant!(limits::MAX_MOVES, u32);
constant!(limits::MAX_LEAP, u32);
constant!(limits::MAX_GRID_TABLE, u64);
constant!(limits::MAX_REMOVALS_AREA, u64);
const _: fn(ProblemKind) -> RangeInclusive<u32> = limits::sides;
const _: fn(Size) -> u32 = limits::max_moves;
const _: fn(ProblemKind, Size) -> Result<(), String> = limits::check_marks;
const _: fn(&Puzzle) -> Result<(), SettingError> = limits::check;

const _: fn(&Settings) -> String = link::write;
const _: fn(&str) -> Result<Entries, SettingError> = link::read;

const _: fn(Entries) -> Vec<(String, Value)> = |same| same;

variants!(Step { At(u64), End });
implements!(Step: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(Step, u64) -> u64 = Step::of;

variants!(Mode { Explore, Practice });
implements!(Mode: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Controls { Full, Player, None });
implements!(Controls: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Theme { Auto, Light, Dark });
implements!(Theme: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Level { One, Two, Three });
implements!(Level: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Overlay { None, Through, Attacked });
implements!(Overlay: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Settings {
    puzzle: Puzzle,
    step: Step,
    path: Option<Count>,
    overlay: Overlay,
    costs: bool,
    mode: Mode,
    seed: Option<u64>,
    level: Level,
    controls: Controls,
    labels: Labels,
    theme: Theme,
});
implements!(Settings: Clone, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(&[(String, Value)]) -> Result<Settings, SettingError> = Settings::parse;
const _: fn(&Settings) -> Vec<(&'static str, Printed)> = Settings::printed;
const _: fn(&Settings) -> Vec<(&'static str, Printed)> = Settings::essentials;
const _: fn(&Settings, &str) -> String = Settings::shown;
const _: fn(&Settings, &str) -> &'static str = Settings::label_of;
const _: fn(&Settings) -> Names = Settings::names;

variants!(ProblemKind { Knight, Grid, Attacks });
implements!(ProblemKind: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Question { Count, Shortest, Survival, Removals });
implements!(Question: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Method { Table, Memo, Recursion });
implements!(Method: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

variants!(Base { Start, Target });
implements!(Base: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Puzzle {
    problem: ProblemKind,
    marks: SquareSet,
    start: End,
    target: End,
    moves: u32,
    piece: Piece,
    diagonal: bool,
    question: Question,
    modulus: Option<Count>,
    method: Method,
    base: Base,
    mirror: bool,
});
implements!(Puzzle: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
implements!(Puzzle: Default);
const _: fn(ProblemKind, Size) -> Puzzle = Puzzle::open;
const _: fn(&Puzzle) -> Size = Puzzle::size;
const _: fn(&Puzzle) -> bool = Puzzle::has_paths;
const _: fn(&Puzzle) -> End = Puzzle::finish;
const _: fn(&Puzzle) -> bool = Puzzle::has_methods;
const _: fn(&Puzzle) -> Method = Puzzle::run_by;
const _: fn(&mut Puzzle, SquareSet) = Puzzle::set_board;

variants!(Value {
    Text(String),
    Marks(SquareSet),
    Listed { marks: SquareSet, rest: String },
    Bytes(Vec<u8>),
    Unusable(SettingError),
});
implements!(Value: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(&Value) -> &str = Value::text;
implements!(Value: From<&'static str>);

variants!(Printed {
    Text(String),
    Number(u64),
    Flag(bool),
    Pair(u32, char, u32),
    Squares(SquareSet),
});
implements!(Printed: Clone, Debug, PartialEq, Eq);
implements!(Printed: Display);
implements!(Printed: Serialize);
implements!(Value: From<Printed>);
