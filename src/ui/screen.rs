//! What an activity's view is given, and what it gives back.

use teaching::settings::Settings;
use teaching::settings::brief::Parts;
use teaching::steps::{Found, Mistake, Summary};

use crate::draw::Palette;
use crate::draw::layout::Layout;
use crate::html::Node;

/// What any activity may show besides its own state.
#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    pub settings: &'a Settings,
    /// The answer, or a word on why there is none.
    pub summary: Result<&'a Summary, &'static str>,
    pub hidden: Parts,
    /// Whether the latest settings were refused, or the latest text has no answer yet, so that all this is of earlier ones.
    pub refused: bool,
    /// The shape of a recurrence's table.
    pub found: Option<&'a Found>,
    pub mistake: Option<&'a Mistake>,
    pub layout: Layout,
    /// Whether zooming in would show more, or has.
    pub zoomable: bool,
    /// Whether the squares' footnotes are drawn.
    pub footnoted: bool,
    pub palette: &'a Palette,
    pub presenting: bool,
    pub is_in_a_lesson: bool,
    /// The folder of the app's files, or nothing if that is unknown.
    pub home: &'a str,
}

/// An activity's parts of the page. The shell sets them round the board.
pub(crate) struct Screen<M> {
    /// Before the board, or beside it.
    pub lead: Node<M>,
    /// Right above the board, and right under it.
    pub tools: Option<Node<M>>,
    pub player: Option<Node<M>>,
    /// What lies over the board.
    pub over: Option<Node<M>>,
    pub details: Node<M>,
}

impl<M: 'static> Screen<M> {
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Screen<N> {
        Screen {
            lead: self.lead.map(wrap),
            tools: self.tools.map(|tools| tools.map(wrap)),
            player: self.player.map(|player| player.map(wrap)),
            over: self.over.map(|over| over.map(wrap)),
            details: self.details.map(wrap),
        }
    }
}
