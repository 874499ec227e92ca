//! The ends and the names of squares, as they were released.

use serde::{Deserialize, Serialize};

use crate::board::{Leap, Size, Square, SquareSet, end};
use crate::dp::Reach;
use crate::job::Meter;
use crate::notation::labels;

/// Where paths begin or finish.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    At(Square),
    Any,
}

impl End {
    pub fn square(self) -> Option<Square> {
        end::End::from(self).square()
    }

    pub fn includes(self, square: Square) -> bool {
        end::End::from(self).includes(square, Size::default())
    }
}

impl From<End> for end::End {
    fn from(end: End) -> Self {
        match end {
            End::At(square) => Self::At(square),
            End::Any => Self::Any,
        }
    }
}

impl From<end::End> for End {
    fn from(end: end::End) -> Self {
        end.square().map_or(Self::Any, Self::At)
    }
}

impl Reach {
    #[deprecated(note = "use `knightly::solve`, with `question=shortest`")]
    pub async fn search(walls: &SquareSet, leaps: &[Leap], from: End, most_moves: u32, meter: &Meter) -> Self {
        Self::spread(walls, leaps, from.into(), most_moves, meter).await
    }

    /// The distance to the nearest square that an end includes.
    #[deprecated(note = "use `knightly::solve`, with `question=shortest`")]
    pub fn distance_to(&self, end: End) -> Option<u32> {
        self.least_distance(end.into())
    }
}

#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Labels {
    /// Row and column, from 0: `5,2`.
    #[default]
    Index,
    /// File and rank, with rank 1 at the bottom: `c3`. After z the files go on aa, ab.
    Chess,
}

alike!(Labels, labels::Labels, [Index, Chess] else Index);

/// Names the squares of one board.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub labels: Labels,
    pub size: Size,
}

impl From<Names> for labels::Names {
    fn from(Names { labels, size }: Names) -> Self {
        Self { labels: labels.into(), size }
    }
}

impl From<labels::Names> for Names {
    fn from(labels::Names { labels, size }: labels::Names) -> Self {
        Self { labels: labels.into(), size }
    }
}

impl Names {
    pub fn square(self, square: Square) -> String {
        labels::Names::from(self).square(square)
    }

    pub fn row(self, row: u32) -> String {
        labels::Names::from(self).row(row)
    }

    pub fn col(self, col: u32) -> String {
        labels::Names::from(self).col(col)
    }
}
