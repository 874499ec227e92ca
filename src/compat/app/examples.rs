//! The examples that were released, whose numbers programs may hold.

use crate::compat::puzzle::Settings;
use crate::problems::facts::{self, Facts};
use crate::problems::grid_paths::paths;
use crate::problems::knight_attacks::{pairs, removals};
use crate::problems::knight_walks::{shortest, survival, walks};
use crate::state::boards::linked;

#[deprecated(note = "use the element's Examples dialog")]
pub struct Example {
    /// The heading that it begins, if it is the first under one.
    pub heading: Option<&'static str>,
    pub title: &'static str,
    pub notice: &'static str,
    pub link: &'static str,
}

impl Example {
    pub fn settings(&self) -> Settings {
        (&linked(self.link)).into()
    }
}

const COUNT: usize = 21;

#[deprecated(note = "use the element's Examples dialog")]
pub static EXAMPLES: &[Example] = &{
    let mut all = [const { Example { heading: None, title: "", notice: "", link: "" } }; COUNT];
    let mut number = 0;
    while number < COUNT {
        let facts::Example { topic, title, notice, link, .. } = *numbered(number);
        let begins_topic = number == 0 || numbered(number - 1).topic as u8 != topic as u8;
        all[number] = Example { heading: if begins_topic { Some(topic.heading()) } else { None }, title, notice, link };
        number += 1;
    }
    all
};

/// The released examples have the places 10, 20, 30 and so on.
const fn numbered(number: usize) -> &'static facts::Example {
    let owners: [&Facts; 6] =
        [&walks::FACTS, &shortest::FACTS, &survival::FACTS, &paths::FACTS, &pairs::FACTS, &removals::FACTS];
    let (mut owner, mut at) = (0, 0);
    loop {
        match owners[owner].examples {
            examples if at == examples.len() => (owner, at) = (owner + 1, 0),
            examples if examples[at].place as usize == (number + 1) * 10 => return &examples[at],
            _ => at += 1,
        }
    }
}

pub(super) fn current(number: usize) -> Option<&'static facts::Example> {
    (number < COUNT).then(|| numbered(number))
}

pub(super) fn number_of(link: &str) -> Option<usize> {
    EXAMPLES.iter().position(|example| example.link == link)
}
