use knightly_recurrence::inputs::{Survey, read, shown, typed, write};

#[test]
fn the_literals_at_the_top_are_inputs() {
    let text = "a, b = 'x', -2\nxs = 1, 2\nMOD = 10**9 + 7\nd = [[0, inf]]\nbest = 0\nxs = sorted(xs)\nfor x in xs:\n    best += x\nc = (";
    let found: Vec<_> =
        Survey::of(text).inputs.into_iter().map(|(name, span)| format!("{name}: {}", span.of(text))).collect();
    assert_eq!(found, ["a: 'x'", "b: -2", "xs: 1, 2", "d: [[0, inf]]"]);
}

#[test]
fn other_values_take_their_places() {
    let (text, values) = ("a = 'x'  # first\nb = [1]", read("b = [2,\n 3], a = 'no'; a = \"é;\"").unwrap());
    assert_eq!(Survey::of(text).put(text, &values), "a = \"é;\"  # first\nb = [2,\n 3]");
    assert_eq!(read(&write(&values)).unwrap(), values);
    assert!(["a", "a = b", "a = 1 + 1", "a = [1", "a = 1 2", "= 1"].iter().all(|text| read(text).is_err()));
}

#[test]
fn a_field_reads_what_people_type() {
    for (before, text, literal) in [
        ("'x'", "it's \"so\" \\", Some(r#""it's \"so\" \\""#)),
        ("'x'", "", Some("\"\"")),
        ("'x'", "'cat'", Some("'cat'")),
        ("'x'", "12", Some("\"12\"")),
        ("7", " -12 ", Some("-12")),
        ("7", "1_000", Some("1_000")),
        ("7", "1,000", None),
        ("7", "1 000", None),
        ("7", "", None),
        ("7", "seven", None),
        ("7", "1; x = 2", None),
        ("[1]", "[4, 5]", Some("[4, 5]")),
        ("[1]", "4, 5,", Some("[4, 5,]")),
        ("[1]", "4 -5\t6", Some("[4, -5, 6]")),
        ("[1]", "", Some("[]")),
        ("[1]", "[4, 5", None),
        ("[1]", "4, x", None),
        ("['a']", "leet, code", Some(r#"["leet", "code"]"#)),
        ("[(1, 2)]", "(3, 4), (5, 6)", Some("[(3, 4), (5, 6)]")),
        ("[[1]]", "[[2], [3]]", Some("[[2], [3]]")),
        ("[[1]]", "[]", Some("[]")),
    ] {
        assert_eq!(typed(text, before).ok().as_deref(), literal, "{text}");
    }
}

#[test]
fn what_a_field_shows_reads_back() {
    for (literal, text) in
        [("'cat'", "cat"), ("\"'q'\"", "\"'q'\""), ("'a\\nb'", "\"a\\nb\""), ("[1,  # one\n 2]", "[1, 2]")]
    {
        assert_eq!(shown(literal), text);
        assert_eq!(shown(&typed(text, literal).unwrap()), text);
    }
}
