//! What the knight's questions are given. All three take it all, so that an input outlasts one that has no use for it.

use engine::board::{Piece, Size};
use engine::paths::limits::{MAX_MOVES, moves_remedy};
use notation::fields;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Inputs, Printed, Route, Setting};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WalkInputs {
    pub route: Route,
    pub moves: u32,
    pub piece: Piece,
}

impl Inputs for WalkInputs {
    fn usual(size: Size) -> Self {
        Self { route: Route::across(size), moves: 3, piece: Piece::KNIGHT }
    }

    fn read(&mut self, setting: Setting, text: &str, size: Size) -> Result<(), String> {
        if setting == Setting::Moves {
            let moves = fields::whole(text).filter(|&moves| moves <= MAX_MOVES.into());
            self.moves = moves.ok_or_else(|| moves_remedy(size))? as u32;
        }
        Ok(())
    }

    fn write(&self, setting: Setting) -> Option<Printed> {
        (setting == Setting::Moves).then_some(Printed::Number(self.moves.into()))
    }

    fn route(&self) -> Option<Route> {
        Some(self.route)
    }

    fn route_mut(&mut self) -> Option<&mut Route> {
        Some(&mut self.route)
    }

    fn piece(&self) -> Option<Piece> {
        Some(self.piece)
    }

    fn set_piece(&mut self, piece: Piece) {
        self.piece = piece;
    }
}
