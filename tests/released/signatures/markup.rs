use std::fmt::Debug;

use knightly::app::{Action, Field, Surface};
use knightly::draw::Scene;
use knightly::markup;
use knightly::markup::{Element, Node};

all_fields!(Element {
    tag: &'static str,
    text: String,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Node>,
    click: Option<Action>,
    hover: Option<Action>,
    field: Option<Field>,
    surface: Option<Surface>,
    scene: Option<Scene>,
});
implements!(Element: Debug, Default);

const _: fn(Box<Element>) -> Node = Node;
const _: fn(Node) -> Box<Element> = |Node(inner)| inner;
implements!(Node: Debug, Default);
const _: fn(&'static str, &str) -> Node = markup::el;
const _: fn(&str) -> Node = markup::text;
const _: fn() -> Node = markup::nothing;
const _: fn(Node, &'static str, &str) -> Node = Node::attr;
const _: fn(Node, &'static str, u64) -> Node = Node::number;
const _: fn(Node, &'static str, bool) -> Node = Node::flag;
const _: fn(Node, &str) -> Node = Node::label;
const _: fn(Node, Node) -> Node = Node::child;
const _: fn(&mut Node, Node) = Node::push;
const _: fn(Node, bool, Node) -> Node = Node::child_if;
const _: fn(Node, Option<Node>) -> Node = Node::maybe;
const _: fn(Node, &str) -> Node = Node::text;
const _: fn(Node, Action) -> Node = Node::on_click;
const _: fn(Node, Action) -> Node = Node::on_hover;
const _: fn(Node, Field) -> Node = Node::field;
const _: fn(Node, Surface) -> Node = Node::surface;
const _: fn(Node, Scene) -> Node = Node::showing;
const _: fn(Node, &str) -> Node = Node::stressed;
const _: for<'a> fn(&'a Node, &str) -> Option<&'a str> = Node::attribute;
const _: fn(&Node) -> String = Node::html;
const _: fn(f64) -> String = markup::hundredths;
