//! `markup`: a tree that a program builds for itself.

use knightly::app::layout::Point;
use knightly::app::{Action, Field, Surface};
use knightly::draw::Scene;
use knightly::markup::{Element, Node, el, hundredths, nothing, text};

#[test]
fn a_tree_is_written_as_escaped_html() {
    let mut list = el("ul", "mine").attr("id", "a").attr("id", "\"b\"").number("tabindex", 0).flag("aria-busy", false);
    list.push(el("li", "").label("one").text("1 < 2 & 3"));
    let list = list.child(text("x")).child(nothing()).child_if(false, text("y")).maybe(None).maybe(Some(text("z")));
    assert_eq!((list.attribute("id"), list.attribute("role"), list.0.children.len()), (Some("\"b\""), None, 6));
    assert_eq!(
        list.html(),
        "<ul class=\"mine\" id=\"&quot;b&quot;\" tabindex=\"0\" aria-busy=\"false\">\
         <li aria-label=\"one\">1 &lt; 2 &amp; 3</li>xz</ul>"
    );
    assert_eq!(el("p", "").stressed("a «b» ‹c›").html(), "<p>a <b>b</b> <b class=\"read\">c</b></p>");
    assert_eq!(Node(Box::new(Element { tag: "i", ..Element::default() })).html(), "<i></i>");
    assert_eq!([2.0, 1.256, -0.5].map(hundredths), ["2", "1.26", "-0.50"]);
}

#[test]
fn an_element_carries_what_it_is_given() {
    let scene = Scene::new(Point::new(1.0, 2.0));
    let Node(element) = el("canvas", "")
        .on_click(Action::Say("mine"))
        .on_hover(Action::Set("a", "b"))
        .field(Field::Setting("c"))
        .surface(Surface::Tree)
        .showing(scene.clone());
    assert_eq!((element.click, element.hover), (Some(Action::Say("mine")), Some(Action::Set("a", "b"))));
    assert_eq!((element.field, element.surface), (Some(Field::Setting("c")), Some(Surface::Tree)));
    assert_eq!(element.scene, Some(scene));
}
