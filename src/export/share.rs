//! Links, snippets and the offline file.

use serde::{Deserialize, Serialize};

use super::page::page;
use crate::config::{Controls, Settings, link};
use crate::html::{Markup, el};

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
    pub(crate) fn new(settings: Settings, home: String) -> Self {
        Self { settings, home }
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
        let script: Markup = el("script", "").attr("src", &format!("{}knightly.js", self.home)).attr("defer", "");
        format!("{}\n{}", script.html(), self.element().html())
    }

    pub fn iframe(&self) -> String {
        let iframe: Markup = el("iframe", "")
            .attr("src", &format!("{}embed.html#{}", self.home, link::write(&self.settings)))
            .attr("title", &format!("Knightly. {}", self.settings.sentence()))
            .attr("width", "100%")
            .number("height", if self.settings.controls == Controls::None { 640 } else { 760 })
            .attr("style", "border: 0")
            .attr("allow", "fullscreen; clipboard-write");
        iframe.html()
    }

    fn offline_file(&self, script: &str) -> String {
        let style = "body{margin:0}knightly-board{min-height:100vh;--knightly-radius:0;--knightly-board-height:max(100vh - 188px,300px)}";
        page("Knightly", style, &format!("<main>{}</main>\n<script>{script}</script>", self.element().html()))
    }

    fn element(&self) -> Markup {
        let attributes = self.settings.essentials().into_iter();
        attributes.fold(el("knightly-board", ""), |element, (name, value)| element.attr(name, &value.to_string()))
    }
}

/// The folder of a web address, given the folder itself or a file in it.
pub fn folder(address: &str) -> Option<String> {
    let address = address.trim().split(['#', '?']).next()?;
    let mut parts: Vec<&str> = address.split('/').collect();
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
        let host = folder.split(['/', ':']).nth(3).unwrap_or_default();
        !(matches!(host, "localhost" | "0.0.0.0" | "[") || host.starts_with("127.") || host.ends_with(".localhost"))
    })
}
