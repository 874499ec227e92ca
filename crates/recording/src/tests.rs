use engine::board::{Size, Square};
use fastrand::Rng;
use serde_json::{Value as Json, json};
use teaching::puzzle::Step;
use teaching::steps::{Pace, Query, Window};

use crate::events::RawKey;
use crate::memory::key_text;
use crate::value::key_of;
use crate::{Ending, Expected, Player, Recording, Reference};

fn player(events: &[Json]) -> Player {
    let chunks = Vec::from_iter(events.iter().map(|event| json!([event]).to_string()));
    Player::new(Recording::new(&chunks), "first\nsecond", Ending::default())
}

fn query(step: Step) -> Query {
    Query { step, window: Window { numbers: true, ..Window::over(Size::new(4, 4), 4) }, ..Query::default() }
}

#[test]
fn a_text_is_several_numbers_only_if_no_other_text_could_be_those() {
    for (text, key) in [
        ("2,3", "2, 3"),
        ("(2, -3)", "2, -3"),
        ("2-3", "2, 3"),
        ("-2--3", "-2, -3"),
        ("4|true", "4, 1"),
        ("7", "7"),
        ("07", r#""07""#),
        ("(7)", r#""(7)""#),
        ("2,a", r#""2,a""#),
        ("", r#""""#),
    ] {
        assert_eq!(key_text(&key_of(&RawKey::Text(text.into()))), key);
    }
}

#[test]
fn a_run_is_kept_up_to_the_first_chunk_that_cannot_be_read() {
    let write = |key: usize| {
        json!({ "write": {
            "site": 0, "container": 0, "key": key, "value": "5", "reads": [], "names": [], "turn": 0, "reached": 3,
        } })
    };
    let sites = json!({ "sites": [{ "line": 2, "name": "dp", "axes": ["i"] }] });
    let start = [sites, json!({ "contents": [0, null, ["0", "0"]] }), json!({ "name": [0, "dp"] })];
    let player = player(&[&start[..], &[write(0), json!("broken"), write(1)]].concat());
    let shown = player.frame(&Query { wants_rows: true, ..query(Step::At(1)) });
    assert_eq!((shown.running.as_str(), shown.frame.timeline.unwrap().caption.as_str()), ("second", "write 1 of 1"));
    assert_eq!(shown.rows[1][1..], ["5", "0"]);
}

/// Events that have the right form, and mean nothing.
struct Forger(Rng);

impl Forger {
    fn number(&mut self) -> usize {
        if self.0.u8(..40) == 0 { usize::MAX } else { self.0.usize(..3) }
    }

    fn several(&mut self, one: fn(&mut Self) -> Json) -> Vec<Json> {
        (0..self.0.usize(..4)).map(|_| one(self)).collect()
    }

    fn text(&mut self) -> Json {
        json!(self.0.choice(["0", "1", "2", "i", "j", "", "\"é", "inf", "NaN", "True", "1,2", "None", "«"]))
    }

    fn key(&mut self) -> Json {
        match self.0.u8(..16) {
            0 => self.text(),
            1 => json!(self.several(Self::key)),
            2 => json!(self.0.choice([i64::MIN, -1, i64::MAX])),
            _ => json!(self.0.u8(..3)),
        }
    }

    fn datum(&mut self) -> Json {
        if self.0.u8(..4) == 0 { json!(self.number()) } else { self.text() }
    }

    fn read(&mut self) -> Json {
        json!({ "container": self.number(), "key": self.key(), "time": self.0.usize(..40), "is_tested": self.0.bool() })
    }

    fn site(&mut self) -> Json {
        let [axes, names, passes] = [(); 3].map(|()| self.several(Self::text));
        let r#loop = self.0.bool().then(|| self.number());
        json!({ "line": self.number(), "name": self.text(), "axes": axes, "names": names, "passes": passes, "loop": r#loop })
    }

    fn argument(&mut self) -> Json {
        json!([self.text(), (self.0.u8(..4) == 0).then(|| self.number())])
    }

    fn contents(&mut self, number: usize) -> Json {
        json!({ "contents": [number, (self.0.u8(..4) == 0).then(|| self.several(Self::key)), self.several(Self::datum)] })
    }

    fn event(&mut self, time: usize) -> Json {
        let (number, reads) = (self.number(), self.several(Self::read));
        match self.0.u8(..20) {
            0 => self.contents(number),
            1 => json!({ "letters": [number, self.text()] }),
            2 => json!({ "name": [number, self.text()] }),
            3 => json!({ "home": [number, self.number(), self.key()] }),
            4 => json!({ "put": [number, self.key(), self.0.bool().then(|| self.datum())] }),
            5 => json!({ "wrap": [number, -1, 2] }),
            6..9 => json!({ "call": [number, self.several(Self::argument)] }),
            9..11 => json!({ "return": [self.text(), self.number(), self.0.bool(), reads] }),
            11 => json!({ "throw": null }),
            12 => json!({ "result": [self.datum(), reads, [self.number(), self.number()]] }),
            _ => json!({ "write": {
                "site": number, "container": self.number(), "key": self.key(), "value": self.datum(), "reads": reads,
                "names": self.several(Self::text), "turn": 1 + time / 5, "reached": time,
            } }),
        }
    }

    fn run(&mut self) -> Vec<Json> {
        let mut events = vec![json!({ "sites": self.several(Self::site) })];
        events.extend((0..3).map(|number| self.contents(number)));
        events.extend((4..self.0.usize(4..40)).map(|time| self.event(time)));
        events
    }
}

fn ones(depth: usize) -> Reference {
    let one = Expected { value: 1.0, text: "1".into(), reads: Vec::new(), because: String::new() };
    let cells = (0..3).map(|at| (vec![at; depth], one.clone())).collect();
    Reference { cells, roots: vec![vec![2; depth]], walls: vec![vec![1; depth]], mirrors: vec![Some(2); depth] }
}

#[test]
fn no_forged_run_can_panic_at_any_step_of_any_table() {
    let mut frames = 0;
    for seed in 0..10_000 {
        let mut forger = Forger(Rng::with_seed(seed));
        let mut player = player(&forger.run());
        player.judge(vec![ones(1), ones(2)], false, &[]);
        serde_json::to_string(&player.recording.summary()).unwrap();
        let end = player.frame(&query(Step::End));
        for (table, step) in
            end.tables.iter().flat_map(|it| (0..=player.recording.step_count()).map(move |at| (it, at)))
        {
            let inspect = forger.0.bool().then(|| Square::new(forger.0.u32(..3), forger.0.u32(..3)));
            let pace = if forger.0.bool() { Pace::Fine } else { Pace::Block };
            let asked = Query { table: table.clone(), inspect, pace, wants_rows: true, ..query(Step::At(step)) };
            let timeline = player.frame(&asked).frame.timeline.unwrap();
            assert!(timeline.step <= timeline.steps, "seed {seed}");
            frames += 1;
        }
    }
    assert!(frames > 10_000, "{frames}");
}
