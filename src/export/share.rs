//! Links, snippets and the offline file.

use serde::{Deserialize, Serialize};
use teaching::settings::{Controls, Settings, link};

use super::page::page;
use crate::html::{Markup, el};

/// Browsers refuse longer addresses.
pub const MAX_LINK_BYTES: usize = 2_000_000;
/// Firefox opens no longer one, and a link may go to any browser.
pub(crate) const MAX_SHARED_LINK: usize = 1 << 20;

/// What an element holds, which shows only until it is a board.
const NOT_YET: &str = "Knightly is loading. If this stays, it needs JavaScript and a browser from 2023 or later.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Form {
    Link,
    Snippet,
    Iframe,
    /// `script` is the text of `knightly.js`, which the build keeps free of `</script` and `<!--`.
    File {
        script: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Share {
    pub(super) settings: Settings,
    /// The folder that holds the app's files, with its last slash.
    home: String,
    frame_height: Option<u32>,
}

impl Share {
    pub(crate) fn new(settings: Settings, home: String, frame_height: Option<u32>) -> Self {
        Self { settings, home, frame_height }
    }

    /// Without one, its links would lead nowhere.
    pub(crate) fn has_home(&self) -> bool {
        !self.home.is_empty()
    }

    /// The narrowest width at which the frame fits the board, and the widest that it gets, in pixels.
    pub(crate) fn frame_widths(&self) -> [u32; 2] {
        if self.settings.is_figure() { [360, 560] } else { [720, 960] }
    }

    pub(crate) fn hash(&self) -> String {
        link::write(&self.settings)
    }

    /// `None` where the squares' numbers alone are too long for an address, and slow to write.
    pub(crate) fn usable_hash(&self) -> Option<String> {
        let numbers = self.settings.puzzle.board.weights.as_ref().map_or(0, |weights| weights.numbers().len());
        (2 * numbers <= MAX_SHARED_LINK).then(|| self.hash())
    }

    pub(super) fn write(&self, form: &Form) -> String {
        match form {
            Form::Link => self.link(),
            Form::Snippet => self.snippet(),
            Form::Iframe => self.iframe(),
            Form::File { script } => self.offline_file(script),
        }
    }

    pub fn link(&self) -> String {
        format!("{}index.html#{}", self.home, self.hash())
    }

    pub fn snippet(&self) -> String {
        let script: Markup = el("script", "").attr("src", &format!("{}knightly.js", self.home)).attr("defer", "");
        format!("{}\n{}", script.html(), self.element().html())
    }

    pub fn iframe(&self) -> String {
        let unmeasured = if self.settings.controls == Controls::None { 640 } else { 760 };
        let iframe: Markup = el("iframe", "")
            .attr("src", &format!("{}embed.html#{}", self.home, self.hash()))
            .attr("title", &format!("Knightly. {}", self.settings.sentence()))
            .attr("width", "100%")
            .number("height", self.frame_height.unwrap_or(unmeasured).into())
            .attr("style", &format!("border: 0; max-width: {}px", self.frame_widths()[1]))
            .attr("allow", "fullscreen; clipboard-write");
        iframe.html()
    }

    fn offline_file(&self, script: &str) -> String {
        let style = "body{margin:0}@media screen{knightly-board{min-height:100vh}}knightly-board{--knightly-radius:0;--knightly-board-height:max(100vh - 188px,300px)}";
        let element = self.element().attr("data-knightly-page", "file");
        let element = if is_public(&self.home) { element.attr("data-knightly-home", &self.home) } else { element };
        page("Knightly", style, &format!("<main>{}</main>\n<script>{script}</script>", element.html()))
    }

    fn element(&self) -> Markup {
        let attributes = self.settings.essentials().into_iter();
        attributes.fold(el("knightly-board", "").text(NOT_YET), |element, (name, value)| {
            element.attr(name, &value.to_string())
        })
    }
}

/// The folder of a web address, given the folder itself or a file in it, with or without its `https://`.
pub fn folder(address: &str) -> Option<String> {
    let address = address.trim().split(['#', '?']).next()?;
    let is_file = |name: &str| name.ends_with(".html") || name.ends_with(".js");
    let is_site = |host: &str| {
        let is_plain = host.chars().all(|c| c.is_ascii_alphanumeric() || !c.is_ascii() || ".-:".contains(c));
        is_plain && host.trim_matches('.').contains('.') && !is_file(host)
    };
    let (scheme, rest) = match address.split_once("://") {
        Some((scheme, rest)) => (scheme.to_ascii_lowercase() + ":", rest),
        None => (
            "https:".into(),
            Some(address.trim_start_matches("//")).filter(|rest| rest.split('/').next().is_some_and(is_site))?,
        ),
    };
    let mut parts: Vec<&str> = [scheme.as_str(), ""].into_iter().chain(rest.split('/')).collect();
    let ["http:" | "https:", "", host, ..] = parts[..] else { return None };
    if host.is_empty() || address.bytes().any(|byte| byte <= b' ' || b"<>\"\\".contains(&byte)) {
        return None;
    }
    if let [_, _, _, .., last] = parts[..]
        && (last.is_empty() || is_file(last))
    {
        parts.pop();
    }
    Some(parts.join("/") + "/")
}

/// Whether other people can open an address: it is on the web, and not on this computer.
pub fn is_public(address: &str) -> bool {
    folder(address).is_some_and(|folder| {
        let host = folder.split(['/', ':']).nth(3).unwrap_or_default();
        !(matches!(host, "localhost" | "0.0.0.0" | "[") || host.starts_with("127.") || host.ends_with(".localhost"))
    })
}
