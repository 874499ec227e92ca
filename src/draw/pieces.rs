//! The pieces, as SVG paths in a square of side 100.

use engine::board::Piece;
use serde::{Deserialize, Serialize};
use teaching::problems::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Glyph {
    Knight,
    King,
    /// The grid's traveller.
    Pawn,
    Flag,
    /// A brick pattern, so that a wall is told by more than its colour.
    Bricks,
}

pub struct Drawing {
    /// Filled, over a halo of the outline colour.
    pub body: &'static str,
    /// Lines on the body, in the outline colour.
    pub details: &'static str,
}

impl Glyph {
    pub const HALO_WIDTH: f64 = 6.0;
    pub const DETAIL_WIDTH: f64 = 3.0;

    pub fn drawing(self) -> &'static Drawing {
        match self {
            Self::Knight => &KNIGHT,
            Self::King => &KING,
            Self::Pawn => &TRAVELLER,
            Self::Flag => &FLAG,
            Self::Bricks => &BRICKS,
        }
    }
}

static KNIGHT: Drawing = Drawing {
    body: "M29 80C29 69 36 63 42 57C46 53 48 49 47.5 44C44 48 39 49.5 34 50.5C31 51.5 29.5 55 26 57.5\
           C24 59 21.5 58.5 21.5 56C18 58 14 56 12 52.5C10.5 49.5 11.5 46.5 13.5 43.5\
           C17.5 38 20.5 33 23 28C25 24 29 20.5 34 18.5L33 6.5C38 8 42 11 44.5 14.5L49.5 5.5\
           C52.5 8.5 54.5 12 55.5 15.5C74 19.5 83.5 42 78 80H80Q85 80 85 85V91Q85 93 83 93H24Q22 93 22 91\
           V85Q22 80 27 80Z",
    details: "M57 24C68 30 73.5 48 71 72M31 32.5L35.5 29.5M17.5 47.5L18.5 46.2M30 81H77",
};

static KING: Drawing = Drawing {
    body: "M46.5 4H53.5V11H60.5V18H53.5V26C58 28 60.5 32 60.5 37C66 32 74 31 80 34.5C89 40 88 51 81 59\
           C76 64.5 72 69 71 80H75Q80 80 80 85V91Q80 93 78 93H22Q20 93 20 91V85Q20 80 25 80H29C28 69 24 64.5 19 59\
           C12 51 11 40 20 34.5C26 31 34 32 39.5 37C39.5 32 42 28 46.5 26V18H39.5V11H46.5Z",
    details: "M50 67V54C47 45 38 39 29 41M50 54C53 45 62 39 71 41M33 70Q50 65 67 70M29 81H71",
};

static TRAVELLER: Drawing = Drawing {
    body: "M54 4a10.5 10.5 0 1 1-.1 0ZM43 29Q54 24 60 34L65 44L77 48L74 57L59 53L57 49L55 59L66 72L69 95H57L54 76L47 69\
           L43 79L31 96L21 89L32 73ZM38 29Q25 25 23 36L20 51Q20 58 29 59L31 58ZM78 28H84L80 95H74Z",
    details: "",
};

static FLAG: Drawing = Drawing {
    body: "M20 10A4.5 4.5 0 0 1 29 10V13C47 4 62 22 87 12L77 33L87 53C62 63 47 45 29 54V89A4.5 4.5 0 0 1 20 89Z",
    details: "",
};

static BRICKS: Drawing = Drawing { body: "", details: "M2 33H98M2 67H98M50 2V33M25 33V67M75 33V67M50 67V98" };

pub(super) fn mover(setup: Setup<'_>) -> Glyph {
    match setup.piece {
        None => Glyph::Pawn,
        Some(Piece::King) => Glyph::King,
        Some(Piece::Leaper { .. }) => Glyph::Knight,
    }
}
