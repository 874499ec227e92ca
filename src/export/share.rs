//! Links, snippets and the offline file.

use serde::{Deserialize, Serialize};

use crate::app::State;
use crate::markup::{Node, el};
use crate::notation::fields::split;
use crate::problems;
use crate::settings::{Controls, Settings, link};

/// Browsers refuse longer addresses.
pub const MAX_LINK_BYTES: usize = 2_000_000;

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
}

impl Share {
    pub fn of(state: &State) -> Self {
        let home = folder(&state.address).or_else(|| folder(&state.home)).unwrap_or_else(|| state.home.clone());
        Self { settings: Settings { controls: state.share_as, ..state.settings.clone() }, home }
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
        format!("{}index.html#{}", self.home, link::write(&self.settings))
    }

    pub fn snippet(&self) -> String {
        let script = el("script", "").attr("src", &format!("{}knightly.js", self.home)).attr("defer", "");
        format!("{}\n{}", script.html(), self.element().html())
    }

    pub fn iframe(&self) -> String {
        el("iframe", "")
            .attr("src", &format!("{}embed.html#{}", self.home, link::write(&self.settings)))
            .attr("title", &format!("Knightly. {}", problems::question(&self.settings)))
            .attr("width", "100%")
            .number("height", if self.settings.controls == Controls::None { 640 } else { 760 })
            .attr("style", "border: 0")
            .attr("allow", "fullscreen; clipboard-write")
            .html()
    }

    fn offline_file(&self, script: &str) -> String {
        let style = "body{margin:0}knightly-board{min-height:100vh;--knightly-radius:0;--knightly-board-height:max(100vh - 188px,300px)}";
        super::page("Knightly", style, &format!("<main>{}</main>\n<script>{script}</script>", self.element().html()))
    }

    fn element(&self) -> Node {
        let attributes = self.settings.essentials().into_iter();
        attributes.fold(el("knightly-board", ""), |element, (name, value)| element.attr(name, &value.to_string()))
    }
}

/// The folder of a web address, given the folder itself or a file in it.
pub fn folder(address: &str) -> Option<String> {
    let address = split(address.trim(), |c| c == '#' || c == '?')[0];
    let mut parts = split(address, |c| c == '/');
    let ["http:" | "https:" | "HTTP:" | "HTTPS:", "", host, ..] = parts[..] else { return None };
    if host.is_empty() || address.bytes().any(|byte| byte <= b' ' || b"<>\"\\".contains(&byte)) {
        return None;
    }
    if let [_, _, _, .., last] = parts[..]
        && (last.is_empty() || last.ends_with(".html") || last.ends_with(".js"))
    {
        parts.pop();
    }
    Some(parts.join("/") + "/")
}

/// Whether other people can open an address: it is on the web, and not on this computer.
pub fn is_public(address: &str) -> bool {
    folder(address).is_some_and(|folder| {
        let host = split(split(&folder, |c| c == '/')[2], |c| c == ':')[0];
        !(matches!(host, "localhost" | "0.0.0.0" | "[") || host.starts_with("127.") || host.ends_with(".localhost"))
    })
}
