//! What a parameter or a constant can stand for, and what people call it.

use Argument::*;

use crate::question::{Ends, Question, Shape};
use crate::tasks::{Holds, Part};

const BOARDS: &str = "grid board matrix maze mat obstaclegrid field cost costs weights number numbers arr a g";
const NOT_BOARDS: &str = "m n k r c i j x y row col column";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Board,
    /// The squares of a board that is one row or one column.
    Line,
    /// Each row up to the diagonal.
    Triangle,
    /// The walls or the knights, as a list of squares.
    Marks,
    Rows,
    Cols,
    Side,
    /// How far apart the ends of a line are. `Length` is how many squares it has.
    Distance,
    Length,
    Moves,
    Pieces,
    Start,
    StartRow,
    StartCol,
    Target,
    TargetRow,
    TargetCol,
    /// A list of that one square.
    Starts,
    Targets,
    /// An empty dictionary.
    Memo,
}

impl Argument {
    /// The arguments that a parameter's name alone can identify, the likeliest first.
    pub const NAMED: [Self; 18] = [
        Board, Triangle, Marks, Rows, Cols, Side, Moves, Pieces, Start, Target, Starts, Targets, StartRow, StartCol,
        TargetRow, TargetCol, Distance, Memo,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Board => "board",
            Line => "line",
            Triangle => "triangle",
            Marks => "squares",
            Rows => "rows",
            Cols => "cols",
            Side => "size",
            Distance => "distance",
            Length => "length",
            Moves => "moves",
            Pieces => "pieces",
            Start => "start",
            StartRow => "startRow",
            StartCol => "startCol",
            Target => "target",
            TargetRow => "targetRow",
            TargetCol => "targetCol",
            Starts => "[start]",
            Targets => "[target]",
            Memo => "{}",
        }
    }

    fn names(self) -> &'static str {
        match self {
            Board => BOARDS,
            Line => "line squares cells cost costs numbers nums arr a",
            Triangle => "triangle tri pyramid",
            Marks => "walls obstacles blocked blocks knights positions pieces squares",
            Rows => "rows m n h height nrows numrows row r x a i",
            Cols => "cols columns n m w width ncols numcols col column c y b j",
            Side => "n size side boardsize gridsize",
            Distance => "n distance steps stairs",
            Length => "n length size cols",
            Moves => "moves m k steps movesleft left jumps",
            Pieces => "pieces k count knights kings",
            Start => "start source src knightpos knight from",
            StartRow => "startrow sr kr r row x i sx startx kx x1 r1",
            StartCol => "startcol sc kc c col column y j sy starty ky y1 c1",
            Target => "target end goal dest destination targetpos pawn to",
            TargetRow => "targetrow tr pr er endrow r row x i tx endx targetx px x2 r2",
            TargetCol => "targetcol tc pc ec endcol c col column y j ty endy targety py y2 c2",
            Starts => "starts",
            Targets => "targets",
            Memo => "memo cache known seen dp lookup memoized memory",
        }
    }

    pub fn is_called(self, name: &str) -> bool {
        is_among(name, self.names())
    }

    /// Whether a name says that it is something else. A single letter says only whether it is a number.
    pub fn is_ruled_out_by(self, name: &str) -> bool {
        let is_another = || name.len() > 1 && Self::NAMED.iter().any(|other| other.is_called(name));
        !self.is_called(name) && (self == Memo || is_another() || self.depth() > 0 && is_among(name, NOT_BOARDS))
    }

    /// How deep its numbers lie in lists.
    pub fn depth(self) -> u32 {
        match self {
            Board | Triangle | Marks | Starts | Targets => 2,
            Line | Start | Target => 1,
            _ => 0,
        }
    }

    pub fn holds_squares(self) -> bool {
        matches!(self, Marks | Start | Target | Starts | Targets)
    }

    pub fn part(self) -> Option<Part> {
        Some(match self {
            Board | Line | Triangle => Part::Board,
            Marks => Part::Marks,
            Rows | Cols | Side | Distance | Length => Part::Size,
            Moves => Part::Moves,
            Pieces => Part::Pieces,
            Start | StartRow | StartCol | Starts => Part::Start,
            Target | TargetRow | TargetCol | Targets => Part::Target,
            Memo => return None,
        })
    }
}

/// A name in lower case and without underscores.
pub fn plain(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

pub fn is_among(name: &str, names: &str) -> bool {
    let name = plain(name);
    names.split(' ').any(|known| known == name)
}

impl Question {
    /// The sets of parts that a solution may take, the usual one first.
    pub fn forms(&self) -> Vec<Vec<Part>> {
        let (task, rules) = (self.task, &self.rules);
        let is_asked = |part: &Part| match part {
            Part::Moves => task.has(Part::Moves),
            Part::Start => !matches!(rules.start, Ends::Edge(_)),
            Part::Target => !matches!(rules.target, Ends::Edge(_)),
            _ => true,
        };
        let mut forms: Vec<Vec<Part>> = Vec::new();
        // Code may be written for just the number of pieces on screen.
        let with_pieces = [rules.pieces.map(|_| Part::Pieces), None];
        for (pieces, parts) in with_pieces.into_iter().flat_map(|it| task.forms.iter().map(move |parts| (it, parts))) {
            let parts: Vec<Part> = parts.iter().copied().filter(is_asked).chain(pieces).collect();
            let has = |part| parts.contains(&part);
            let has_size = !task.is_on_a_grid() || has(Part::Board) || has(Part::Size) || has(Part::Target);
            if has_size && !parts.is_empty() && !forms.contains(&parts) {
                forms.push(parts);
            }
        }
        forms
    }

    /// The ways to write a part as arguments, the usual one first.
    pub fn spellings(&self, part: Part) -> &'static [&'static [Argument]] {
        match (part, self.rules.shape) {
            (Part::Board, Shape::Row | Shape::Column) => &[&[Line], &[Board]],
            (Part::Board, Shape::Triangle) => &[&[Triangle], &[Board]],
            (Part::Board, _) if self.task.holds == Holds::Numbers => &[&[Board], &[Triangle]],
            (Part::Board, _) => &[&[Board]],
            (Part::Marks, _) => &[&[Marks]],
            (Part::Size, Shape::Row | Shape::Column) => &[&[Distance], &[Length], &[Rows, Cols]],
            (Part::Size, Shape::Square) => &[&[Side], &[Rows, Cols], &[Cols, Rows]],
            (Part::Size, _) => &[&[Rows, Cols], &[Side], &[Cols, Rows]],
            (Part::Moves, _) => &[&[Moves]],
            (Part::Pieces, _) => &[&[Pieces]],
            (Part::Start, _) => &[&[StartRow, StartCol], &[Start]],
            (Part::Target, _) => &[&[TargetRow, TargetCol], &[Target]],
        }
    }

    /// Every order of these parts, in every spelling. Their own order comes first.
    pub fn arrangements(&self, parts: &[Part]) -> Vec<Vec<Argument>> {
        let mut all = Vec::new();
        for (at, &part) in parts.iter().enumerate() {
            for rest in self.arrangements(&[&parts[..at], &parts[at + 1..]].concat()) {
                all.extend(self.spellings(part).iter().map(|spelling| [spelling, &rest[..]].concat()));
            }
        }
        if parts.is_empty() { vec![Vec::new()] } else { all }
    }
}
