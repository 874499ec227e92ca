use engine::attacks::room::{Obstacle, Room};
use engine::board::{Piece, Size, SquareSet};
use engine::count::grouped;
use engine::job::Meter;
use notation::fields;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Inputs, Printed, PuzzleOf, Setting};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacementInputs {
    pub piece: Piece,
    /// How many are to stand, unless any number may.
    pub pieces: Option<u64>,
}

impl Inputs for PlacementInputs {
    fn usual(_: Size) -> Self {
        Self { piece: Piece::KNIGHT, pieces: None }
    }

    fn read(&mut self, setting: Setting, text: &str, _: Size) -> Result<(), String> {
        self.pieces = match fields::whole(text) {
            _ if setting != Setting::Pieces => return Ok(()),
            Some(pieces @ ..=SquareSet::MAX_AREA) => Some(pieces),
            _ if text.trim().is_empty() || text.trim().eq_ignore_ascii_case("any") => None,
            _ => return Err(format!("use a whole number from 0 to {}, or any", grouped(SquareSet::MAX_AREA))),
        };
        Ok(())
    }

    fn write(&self, setting: Setting) -> Option<Printed> {
        self.pieces.filter(|_| setting == Setting::Pieces).map(Printed::Number)
    }

    fn piece(&self) -> Option<Piece> {
        Some(self.piece)
    }

    fn set_piece(&mut self, piece: Piece) {
        self.piece = piece;
    }
}

pub async fn room(puzzle: &PuzzleOf<PlacementInputs>, meter: &Meter) -> Result<Room, Obstacle> {
    Room::new(&puzzle.board, puzzle.inputs.piece, puzzle.inputs.pieces, meter).await
}
