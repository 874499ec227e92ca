//! The squares that are left for more pieces, and the order in which they are decided.

use crate::board::{Board, Leap, Piece, Size, Square, SquareSet};
use crate::effort;
use crate::job::Meter;

#[derive(Clone)]
pub struct Room {
    pub leaps: Vec<Leap>,
    /// No wall, no piece that stands, and attacked by none.
    pub free: SquareSet,
    /// How many more pieces are to stand, unless any number may.
    pub more: Option<u64>,
}

/// Why there is no placement at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Attack,
    OnAWall,
    TooMany,
    TooFewSquares,
}

impl Room {
    /// `pieces` is how many are to stand in all, unless any number may.
    pub async fn new(board: &Board, piece: Piece, pieces: Option<u64>, meter: &Meter) -> Result<Self, Obstacle> {
        let (standing, leaps) = (&board.pieces, piece.leaps());
        meter.spend(set_work(board.size())).await;
        let attacked = leaps.iter().fold(SquareSet::new(board.size()), |all, &leap| all.union(&standing.moved(leap)));
        if standing.shared_with(&attacked) > 0 {
            return Err(Obstacle::Attack);
        }
        if standing.shared_with(&board.walls) > 0 {
            return Err(Obstacle::OnAWall);
        }
        let free = attacked.union(standing).union(&board.walls).inverted();
        let more = pieces.map(|all| all.checked_sub(standing.len() as u64).ok_or(Obstacle::TooMany)).transpose()?;
        if more > Some(free.len() as u64) { Err(Obstacle::TooFewSquares) } else { Ok(Self { leaps, free, more }) }
    }

    pub fn size(&self) -> Size {
        self.free.size()
    }

    /// What is left once a piece stands on a free square. `None` if no more may stand.
    pub fn after_standing(&self, square: Square) -> Option<Self> {
        let mut free = self.free.clone();
        self.attacked_from(square).into_iter().chain([square]).for_each(|taken| free.remove(taken));
        (self.more != Some(0)).then(|| Self { leaps: self.leaps.clone(), free, more: self.more.map(|more| more - 1) })
    }

    pub fn square_at(&self, place: u64) -> Square {
        let width = u64::from(width(self.size()));
        let (line, along) = ((place / width) as u32, (place % width) as u32);
        if by_columns(self.size()) { Square::new(along, line) } else { Square::new(line, along) }
    }

    pub fn place_of(&self, Square { row, col }: Square) -> u64 {
        let (line, along) = if by_columns(self.size()) { (col, row) } else { (row, col) };
        u64::from(line) * u64::from(width(self.size())) + u64::from(along)
    }

    /// The free squares a move away.
    fn attacked_from(&self, square: Square) -> Vec<Square> {
        let landings = self.leaps.iter().filter_map(|&leap| self.size().leap(square, leap));
        landings.filter(|&other| self.free.contains(other)).collect()
    }

    /// The free squares that attack `square` and are decided before it.
    pub fn attackers(&self, square: Square) -> Vec<Square> {
        let mut attackers = self.attacked_from(square);
        attackers.retain(|&other| self.place_of(other) < self.place_of(square));
        attackers
    }

    /// The squares that attack nothing undecided once this one is decided. It comes last, if it is one of them.
    pub fn forgotten_after(&self, square: Square) -> Vec<Square> {
        let (mut squares, place) = (self.attackers(square), self.place_of(square));
        squares.push(square);
        squares.retain(|&it| self.attacked_from(it).iter().all(|&other| self.place_of(other) <= place));
        if self.free.contains(square) { squares } else { Vec::new() }
    }
}

/// A frontier is as long as a line or two, so the lines run along the shorter side.
pub fn by_columns(size: Size) -> bool {
    size.cols > size.rows
}

/// The length of a line.
pub fn width(size: Size) -> u32 {
    size.rows.min(size.cols).max(1)
}

/// Moving a whole set of squares by every leap.
pub fn set_work(size: Size) -> u64 {
    u64::from(size.rows) * u64::from(size.cols.div_ceil(64)) * 8 * effort::LOOK
}
