//! Right texts, broken at random. Whatever comes of one, nothing may panic, and every slice must end.

use engine::job::Job;
use engine::random::Random;
use engine::table::{Method, Table};
use knightly_recurrence::listing::{javascript, python};
use knightly_recurrence::{Grid, Run, Traceback, inputs};

use crate::generator::recurrence;
use crate::support::cases;

const PIECES: &str = "( ) [ ] { } , : ; . = == += - ** // << # \\ ' \" \"\"\" @ 0 1 -1 99 1e308 0x 1_ é 😀 \u{a0} \r \t \n \
    \n\n f i n xs def if else for in while return not and or lambda inf None True min max range f( zip( print( {i} {f(0)}";

fn broken(text: &str, random: &mut Random) -> String {
    let pieces: Vec<&str> = PIECES.split(' ').chain([" ", "    "]).collect();
    let mut words: Vec<&str> = text.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect();
    for _ in 0..=random.below(2) {
        let [at, other] = [(); 2].map(|()| random.below(words.len() as u32) as usize);
        match random.below(8) {
            0 => _ = words.drain(at..(at + 3).min(words.len() - 1)),
            1 => words.truncate(at + 1),
            2 => words.swap(at, other),
            3 | 4 => words[at] = words[other],
            _ => words.insert(at, pieces[random.below(pieces.len() as u32) as usize]),
        }
    }
    words.concat()
}

/// Says whether the text has an answer.
async fn use_in_every_way(text: String, meter: engine::job::Meter) -> bool {
    for (_, span) in inputs::Survey::of(&text).inputs {
        _ = inputs::typed(&inputs::shown(span.of(&text)), span.of(&text));
    }
    _ = (inputs::read(&text), inputs::typed(&text, "[1]"));
    let run = match Run::new(&text, &meter).await {
        Ok(run) => run,
        Err(error) => {
            assert!(
                text.get(error.span.start..error.span.end).is_some() && error.message.ends_with(['.', '?', ')']),
                "{error:?}"
            );
            return false;
        }
    };
    run.recursion_calls(&meter).await;
    let traceback = Traceback::of(&run, &meter).await;
    let Ok(grid) = Grid::new(run, traceback.as_ref(), &meter).await else { return true };
    crate::tables::check(&grid);
    for cell in (0..grid.cells().min(40)).map(|place| grid.cell_at(place)) {
        assert!(
            grid.working(cell.into()).is_none_or(|it| it.chosen.iter().all(|&nth| nth < grid.calls(cell).len())),
            "{text}"
        );
    }
    _ = (grid.ending(), grid.reach());
    for method in [Method::Table, Method::Memo] {
        _ = (python(&grid.run, Some(&grid), method), javascript(&grid.run, Some(&grid), method));
    }
    true
}

#[test]
fn no_text_panics() {
    let texts: Vec<String> = cases().into_iter().map(|case| case.0).chain((0..40).map(recurrence)).collect();
    let count = std::env::var("FUZZ").map_or(30_000, |count| count.parse().unwrap());
    let mut answered = 0;
    for seed in 0..count {
        let text = broken(&texts[seed as usize % texts.len()], &mut Random::new(seed));
        // One that runs on is dropped after a slice, as the app would drop it at the next key.
        let slice = || Job::new(|meter| use_in_every_way(text.clone(), meter)).advance(3_000_000);
        answered += u64::from(std::panic::catch_unwind(slice).unwrap_or_else(|_| panic!("{text}")) == Some(true));
    }
    assert!(answered > count / 20, "{answered}");
}
