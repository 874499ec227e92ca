use knightly::app::State;
use knightly::draw::Palette;
use knightly::markup::Node;
use knightly::view;

const _: fn(&State, &Palette) -> Node = view::view;
