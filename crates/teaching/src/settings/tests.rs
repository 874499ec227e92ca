//! Settings as they are typed, refused, and stored in links.

use proptest::prelude::*;

use super::{KEYS, Settings, Value, link};
use crate::testing::{attacks_link, grid_link, knight_link, seeded, settings};

fn refusal(hash: &str) -> String {
    link::read(hash).and_then(|entries| Settings::read(&entries)).expect_err(hash).to_string()
}

#[test]
fn fields_are_tolerant() {
    for (typed, plain) in [
        ("size=8 X 9", "size=8x9"),
        ("size=8×9", "size=8x9"),
        ("size=[8, 9]", "size=8x9"),
        ("size=6 by 7", "size=6x7"),
        ("size=1,000&moves=1", "size=1000x1000&moves=1"),
        ("start=(5, 2)", "start=5,2"),
        ("start=5 2", "start=5,2"),
        ("start=C3", "start=5,2"),
        ("size=30&start=ab30", "size=30&start=0,27"),
        ("moves=1,000", "moves=1000"),
        ("walls=(1, 1), (2,3); a8", "walls=0,0+1,1+2,3"),
        ("walls=[[1,1],[2,3]]", "walls=1,1+2,3"),
        ("board=.%23%0A..&walls=1,0", "size=2&walls=0,1+1,0"),
        ("piece=2,1", "piece=knight"),
        ("modulus=10^9 %2B 7", "modulus=1000000007"),
        ("problem=GRID", "problem=grid"),
        ("step=99999999999999999999999", "step=end"),
        ("problem=grid&moves=many&knights=nowhere&question=shortest", "problem=grid"),
    ] {
        assert_eq!(settings(typed), settings(plain), "{typed}");
    }
}

#[test]
fn a_refusal_names_the_setting_the_value_and_what_is_allowed() {
    let long_path = format!("path=1{}", "0".repeat(4_000));
    let hashes = [
        "size=",
        "size=0",
        "size=6,7",
        "problem=grid&size=2,100",
        "problem=grid&size=2+100",
        "moves=-1",
        "moves=2.5",
        "moves=1.000",
        "size=1000&moves=101",
        "start=8,0",
        "start=i1",
        "start=1,000",
        "problem=grid&target=any",
        "walls=1,1+9,9",
        "walls=[[1,1,2],[3]]",
        "walls=~g8.3.AB",
        "piece=0,0",
        "modulus=0",
        &long_path,
        "method=magic",
        "size=3&board=..%0A..",
        "problem=grid&size=1000001",
        "problem=grid&size=2001&walls=1,1",
        "problem=grid&size=2001&diagonal",
        "problem=attacks&size=4001",
        "problem=attacks&size=501&question=removals",
        "szie=8",
        "size=8%2",
    ];
    insta::assert_snapshot!(hashes.map(|hash| format!("{hash:.60}\n    {}\n", refusal(hash))).concat());
}

#[test]
fn the_promised_sizes_are_within_the_limits() {
    for (hash, area) in [
        ("moves=100000", 64),
        ("size=200&moves=1000", 40_000),
        ("size=1000&moves=100", 1_000_000),
        ("problem=grid&size=2000&walls=1,1&diagonal", 4_000_000),
        ("problem=grid&size=1000000", 1_000_000_000_000),
        ("problem=attacks&size=4000&knights=1,1", 16_000_000),
        ("problem=attacks&size=200&question=removals", 40_000),
    ] {
        assert_eq!(settings(hash).puzzle.size().area(), area);
    }
}

/// Links that people have stored. Add to these; never change one.
#[test]
fn stored_links_keep_their_meaning() {
    let squares = |hash| settings(hash).puzzle.marked().iter().map(|square| square.to_string()).collect::<Vec<_>>();
    assert_eq!(squares("size=8&walls=~g8.3.AJ0B"), ["0,0", "1,2", "7,7"]);
    assert_eq!(squares("size=2x8&walls=~b8.3.BCEA"), ["0,0", "0,7", "1,2"]);
    let link = "problem=knight&size=6x7&question=survival&start=1,2&target=any&moves=4&walls=0,1+3,3&piece=2,3\
                &modulus=97&method=memo&base=target&step=12&path=2&mode=practice&controls=player&labels=chess&theme=dark";
    assert_eq!(link::write(&settings(link)), link);
    assert_eq!(link::write(&settings("problem=grid&seed=5&size=40")), "problem=grid&seed=5&level=1");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_link_gives_its_settings_back(
        hash in prop_oneof![knight_link(40, 9), grid_link(70, 1), grid_link(70, 12), attacks_link(9, 200)],
    ) {
        let before = settings(&hash);
        prop_assert_eq!(&settings(&link::write(&before)), &before);
        let printed: Vec<_> = before.printed().into_iter().map(|(name, value)| (name.to_owned(), Value::from(value))).collect();
        prop_assert_eq!(Settings::read(&printed).unwrap(), before);
    }

    #[test]
    fn a_compact_list_that_is_cut_short_is_refused(hash in attacks_link(40, 200), cut in 1..20usize) {
        let link = link::write(&settings(&hash));
        prop_assume!(link.contains('~'));
        prop_assert!(refusal(&link[..link.len() - cut]).contains("cut short"));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_value_is_read_or_refused_by_name(key in 0..KEYS.len(), problem in 0..3usize, text in "[-~0-9a-hx.,; ()\\[\\]%+^é×\n]{0,12}|\\PC{0,8}") {
        let entries = [("problem".into(), ["knight", "grid", "attacks"][problem].into()), (KEYS[key].name.into(), Value::Text(text))];
        match Settings::read(&entries) {
            Ok(read) => prop_assert_eq!(settings(&link::write(&read)), read),
            Err(error) => prop_assert!(error.to_string().starts_with(&error.setting) && !error.remedy.is_empty()),
        }
    }
}
