//! Exports, of the released state and settings.

use serde::{Deserialize, Serialize};

use super::app::State;
use super::markup::Node;
use super::puzzle::{Puzzle, Settings};
use crate::board::SquareSet;
use crate::compat::board::Labels;
use crate::draw::{Palette, Scene};
use crate::export::output::Output as Current;
use crate::export::share::{Form, Share};
use crate::export::{self, Destination, Export, handout, tables, worksheet};
use crate::notation::writer::{Format, Mark};
use crate::puzzle::Overlay;

#[deprecated(note = "use `export::worksheet::variants`, which refuses more")]
pub const MOST_VARIANTS: u64 = worksheet::MAX_VARIANTS;

/// Text that may take long to write.
#[deprecated(note = "use the element's Export dialog")]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a released variant cannot be boxed")]
pub enum Handout {
    Board(SquareSet, Mark, Format),
    Svg(Scene),
    Table(Puzzle, Labels, tables::Format),
    Share(Share, Form),
    /// With how many variants.
    Worksheet(Settings, u64),
}

impl Handout {
    fn current(&self) -> handout::Handout {
        match self.clone() {
            Self::Board(marks, mark, format) => handout::Handout::Board(marks, mark, format),
            Self::Svg(scene) => handout::Handout::Svg(scene),
            Self::Table(puzzle, labels, format) => {
                handout::Handout::Table((&puzzle).into(), Overlay::None, labels.into(), format)
            }
            Self::Share(share, form) => handout::Handout::Share(share, form),
            Self::Worksheet(settings, variants) => handout::Handout::Worksheet(with_its_key(&settings, variants)),
        }
    }

    fn released(handout: handout::Handout) -> Self {
        match handout {
            handout::Handout::Board(marks, mark, format) => Self::Board(marks, mark, format),
            handout::Handout::Weights(puzzle, format) => Self::Board(puzzle.marks, Mark::Wall, format),
            handout::Handout::Svg(scene) => Self::Svg(scene),
            handout::Handout::Table(puzzle, _, labels, format) => Self::Table((&puzzle).into(), labels.into(), format),
            handout::Handout::Share(share, form) => Self::Share(share, form),
            handout::Handout::Worksheet(sheet) => {
                Self::Worksheet((&sheet.settings).into(), sheet.variants.unwrap_or(1))
            }
        }
    }

    /// Whether it is written in a few milliseconds.
    pub fn is_quick(&self) -> bool {
        self.current().is_quick()
    }

    /// `None` where there is nothing to write.
    pub fn write(&self) -> Option<String> {
        self.current().write()
    }
}

#[deprecated(note = "use the element's Export dialog")]
#[expect(clippy::large_enum_variant, reason = "one is made for each export")]
pub enum Output {
    Text(String, Destination),
    Handout(Handout, Destination),
    /// Copies the text of that dialog, of which the state holds only the beginning.
    DialogText,
    /// A scene to paint and save as PNG.
    Image(Scene),
}

/// `script` gives the text of `knightly.js`. `None` where there is nothing to export.
#[deprecated(note = "use the element's Export dialog")]
pub fn output(export: Export, state: &State, palette: &Palette, script: &dyn Fn() -> String) -> Option<Output> {
    Some(match state.shell().output(export, palette, script)? {
        Current::Text(text, to) => Output::Text(text, to),
        Current::Handout(handout, to) => Output::Handout(Handout::released(handout), to),
        Current::DialogText => Output::DialogText,
        Current::Image(scene) => Output::Image(scene),
    })
}

/// Exercises of the settings' problem and level, from their seed on.
#[deprecated(note = "use the element's Export dialog")]
pub fn html(settings: &Settings, variants: u64) -> String {
    with_its_key(settings, variants).write()
}

fn with_its_key(settings: &Settings, variants: u64) -> worksheet::Worksheet {
    worksheet::Worksheet { settings: settings.into(), variants: Some(variants), with_key: true }
}

/// `number` keeps apart the clips of several pictures in one page.
#[deprecated(note = "use the element's Export dialog")]
pub fn svg(scene: &Scene, number: usize) -> Node {
    Node::plain(export::svg::picture(scene, number))
}

impl Share {
    #[deprecated(note = "use the element's Share dialog")]
    pub fn of(state: &State) -> Self {
        let shell = state.shell();
        shell.dialogs.share.of(shell.settings(), &Form::Link)
    }
}
