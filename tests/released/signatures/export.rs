use std::fmt::Debug;

use knightly::app::{Export, State};
use knightly::board::SquareSet;
use knightly::draw::{Palette, Scene};
use knightly::export;
use knightly::export::share::{Form, Share};
use knightly::export::tables::Format as TableFormat;
use knightly::export::{Destination, Handout, Output, share, svg, tables, worksheet};
use knightly::markup::Node;
use knightly::notation::names::Labels;
use knightly::notation::writer::{Format, Mark};
use knightly::problems::Sheet;
use knightly::settings::{Puzzle, Settings};
use serde::Serialize;
use serde::de::DeserializeOwned;

variants!(Handout {
    Board(SquareSet, Mark, Format),
    Svg(Scene),
    Table(Puzzle, Labels, TableFormat),
    Share(Share, Form),
    Worksheet(Settings, u64),
});
implements!(Handout: Clone, Debug, Serialize, DeserializeOwned);
const _: fn(&Handout) -> bool = Handout::is_quick;
const _: fn(&Handout) -> Option<String> = Handout::write;

variants!(Destination {
    Clipboard,
    File { name: &'static str, media_type: &'static str },
    Window,
    Dialog(&'static str),
});
implements!(Destination: Clone, Copy);
const _: fn(Destination) -> Option<&'static str> = Destination::media_type;

variants!(Output {
    Text(String, Destination),
    Handout(Handout, Destination),
    DialogText,
    Image(Scene),
});
const _: fn(Export, &State, &Palette, &dyn Fn() -> String) -> Option<Output> = export::output;

constant!(share::MAX_LINK_BYTES, usize);

variants!(Form { Link, Snippet, Iframe, File { script: String } });
implements!(Form: Clone, Debug, Serialize, DeserializeOwned);

implements!(Share: Clone, Debug, Serialize, DeserializeOwned);
const _: fn(&State) -> Share = Share::of;
const _: fn(&Share) -> String = Share::link;
const _: fn(&Share) -> String = Share::snippet;
const _: fn(&Share) -> String = Share::iframe;
const _: fn(&str) -> Option<String> = share::folder;
const _: fn(&str) -> bool = share::is_public;

const _: fn(&Scene, usize) -> Node = svg::svg;

variants!(TableFormat { Csv, Markdown, Latex });
implements!(TableFormat: Clone, Copy, Debug, Serialize, DeserializeOwned);
const _: fn(TableFormat, &[Sheet]) -> String = TableFormat::write;
const _: fn(&[Sheet]) -> String = tables::csv;
const _: fn(&[Sheet]) -> String = tables::markdown;
const _: fn(&[Sheet]) -> String = tables::latex;

constant!(worksheet::MOST_VARIANTS, u64);
const _: fn(&str) -> Option<u64> = worksheet::variants;
const _: fn(&Settings, u64) -> String = worksheet::html;
