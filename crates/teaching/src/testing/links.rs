//! Seeded boards for any question, with all the settings that it takes.

use engine::board::Size;
use engine::random::Random;

use crate::problems::QuestionId;
use crate::problems::exercise::exercise;
use crate::puzzle::{Level, Setting};
use crate::settings::{Settings, link};

const STRIDES: [&str; 6] =
    ["1,0+0,1", "1,0+0,1", "0,1+0,2+1,0", "-1,1+0,1+1,1", "1,-1+1,0+1,1+0,1", "1,0+0,1+1,1+0,2+2,0"];

/// Links to boards of up to `side` squares each way. They name no method.
pub fn random_links(question: QuestionId, side: u32, count: u64) -> impl Iterator<Item = String> {
    (0..count).map(move |seed| random_link(question, side, &mut Random::new(seed)))
}

fn random_link(question: QuestionId, side: u32, random: &mut Random) -> String {
    let facts = question.facts();
    if !facts.has_board() {
        let puzzle = exercise(question, Level::One, random.bits() >> 12);
        return link::write(&Settings { puzzle, ..Settings::default() });
    }
    let is_row = facts.takes(Setting::Strides) && random.below(6) == 0;
    let size = if is_row { Size::new(1, 2 * side) } else { Size::new(side - random.below(3), side - random.below(3)) };
    let wide: &[&str] = if facts.problem.any_end { &["any"] } else { &["top", "bottom", "left", "right"] };
    let end = |random: &mut Random, usual: String| match random.below(5) {
        0 => one_of(random, wide),
        1 => random.square(size).to_string(),
        _ => usual,
    };
    let squares = |random: &mut Random, most: u64| {
        let count = random.below(most as u32 + 1) as usize;
        random.squares(size, count).iter().map(|square| square.to_string()).collect::<Vec<_>>().join("+")
    };
    let row = |random: &mut Random| {
        (0..size.cols).map(|_| (random.below(13_000) as i32 - 3_000).to_string()).collect::<Vec<_>>()
    };
    let settings = [
        (Setting::Start, end(random, "0,0".into())),
        (Setting::Target, end(random, size.corner().to_string())),
        (Setting::Moves, random.below(side).to_string()),
        (Setting::Walls, squares(random, size.area() / 8)),
        (Setting::Knights, squares(random, if facts.takes(Setting::Pieces) { 1 } else { size.area() / 2 })),
        (Setting::Piece, one_of(random, &["knight", "knight", "king"])),
        (Setting::Pieces, one_of(random, &["any", "any", "2", "3"])),
        (Setting::Strides, if is_row { one_of(random, &["0,1+0,2", "0,1+0,3+0,4"]) } else { one_of(random, &STRIDES) }),
        (Setting::Diagonal, one_of(random, &["false", "false", "true"])),
        (Setting::Base, one_of(random, &["start", "target"])),
        (Setting::Weights, (0..size.rows).map(|_| row(random).join("+")).collect::<Vec<_>>().join(";")),
        (Setting::Modulus, "997".into()),
    ];
    let has_modulus = random.below(5) == 0;
    let mut link = format!("problem={}&question={}&size={size}", facts.problem.name, facts.name);
    for (setting, value) in settings {
        let is_used = match setting {
            Setting::Weights => facts.weighs(),
            Setting::Modulus => has_modulus && facts.takes(setting),
            _ => facts.takes(setting),
        };
        link.extend(is_used.then(|| format!("&{}={value}", setting.key().name)));
    }
    link
}

fn one_of(random: &mut Random, words: &[&str]) -> String {
    words[random.below(words.len() as u32) as usize].into()
}
