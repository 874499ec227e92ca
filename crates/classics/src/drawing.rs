//! A solution in its problem's own terms, beside the greedy one.

use engine::table::Value;
use recurrence::{Literal, Named, evaluate};
use serde::{Deserialize, Serialize};

use crate::Classic;

/// More would be no picture.
const MAX_PIECES: usize = 80;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub strips: Vec<Strip>,
    pub has_round_pieces: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strip {
    pub caption: String,
    pub is_greedy: bool,
    pub rows: Vec<Vec<Piece>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    /// The piece's text, which may have two lines.
    pub text: String,
    pub is_used: bool,
    /// The piece's start and length, if it lies on a line.
    pub span: Option<[u32; 2]>,
}

fn row(pieces: &Literal) -> Option<Vec<Piece>> {
    let piece = |piece: &Literal| {
        let (parts, number) = (piece.items(), |at: usize| u32::try_from(piece.items().get(at)?.whole()?).ok());
        let span = if parts.len() > 2 { Some([number(2)?, number(3)?]) } else { None };
        Some(Piece { text: parts.first()?.printed(), is_used: parts.get(1)?.is_true(), span })
    };
    pieces.items().iter().map(piece).collect()
}

impl Classic {
    pub fn greedy_way(&self, inputs: &Named) -> Option<(Value, Vec<Piece>)> {
        let result = evaluate(&format!("{inputs}\n{}", Some(self.greedy.script).filter(|it| !it.is_empty())?)).ok()?;
        let [value, pieces] = result.items() else { return None };
        Some((value.to_value()?, row(pieces)?))
    }

    /// Draws a solution. The drawing has no strips if there is no solution, or too much to draw.
    pub fn drawing(&self, inputs: &Named, value: &Value, path: &Literal) -> Drawing {
        let best = || {
            let rows =
                evaluate(&format!("{inputs}\nvalue = {}\npath = {path}\n{}", Literal::from(value), self.picture))
                    .ok()?;
            let rows = rows.items().iter().map(row).collect::<Option<_>>()?;
            Some(Strip { caption: self.caption.into(), is_greedy: false, rows })
        };
        let is_drawn = |strip: &Strip| (1..=MAX_PIECES).contains(&strip.rows.iter().map(Vec::len).sum());
        let is_solved = !value.is_no_solution();
        let mut strips = Vec::from_iter(is_solved.then(best).flatten().filter(is_drawn));
        if let Some((greedy, pieces)) = self.greedy_way(inputs).filter(|_| !strips.is_empty()) {
            let (rule, unit) = (self.greedy.rule, self.unit(&greedy));
            let caption = match greedy {
                _ if greedy.agrees_with(value) => format!("Greedy, {rule}, does as well here."),
                Value::Truth(_) | Value::Infinity => format!("Greedy, {rule}, «gets stuck»."),
                _ => format!("Greedy, {rule}, gets «{}».", format!("{greedy} {unit}").trim_end()),
            };
            let rows = Vec::from_iter((!greedy.agrees_with(value) && pieces.len() <= MAX_PIECES).then_some(pieces));
            strips.push(Strip { caption, is_greedy: true, rows });
        }
        Drawing { strips, has_round_pieces: self.has_round_pieces }
    }

    /// What follows this answer.
    pub fn unit(&self, value: &Value) -> &'static str {
        match value.small() {
            _ if value.is_no_solution() => self.without_a_solution,
            Some(1) => self.units[0],
            _ => self.units[1],
        }
    }
}
