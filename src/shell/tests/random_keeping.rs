//! A seeded random user, in every question and activity, loses no work by a reload, by Back and Forward, or to another tab.

use engine::random::Random;
use teaching::problems::registry::questions;
use teaching::settings::link;

use super::keeping::{new_tab, reload};
use super::random_use::plain_count;
use super::random_user::{attend_to_a_job, offered_within, recover};
use crate::activities::code;
use crate::shell::{Live, Message, host};
use crate::store::record::Content;
use crate::testing::{App, Items};

fn every_question_and_activity() -> Vec<String> {
    let mut links = vec!["problem=code".into()];
    for facts in questions().map(|question| question.facts()) {
        let usual = ["mode=explore", "mode=play", "mode=practice", "mode=code", "ask=table", "ask=answer"];
        for activity in usual.into_iter().chain((!facts.has_board()).then_some("ask=recurrence")) {
            let (problem, question) = (facts.problem.name, facts.name);
            links.push(format!("problem={problem}&question={question}&size=4&knights=0,0+1,2&target=1,2&{activity}"));
        }
    }
    links
}

fn work_at_random(app: &mut App, random: &mut Random) {
    attend_to_a_job(app, random);
    app.send(offered_within(app, random));
    app.stroke(&[(random.below(4), random.below(4))]);
}

/// The link, and how far the activity has come.
fn work_in(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    (app.link(), progress_in(app), app.shell.draft().map(String::from))
}

fn progress_in(app: &App) -> Option<Content> {
    app.shell.live.progress().or(app.shell.briefing.progress()).map(|(_, progress)| progress)
}

#[test]
fn in_every_question_and_activity_no_work_is_lost_by_a_reload_or_by_going_back_and_forward() {
    let (mut random, mut begun) = (Random::new(20), 0);
    for first in every_question_and_activity() {
        let (mut app, mut kept) = (App::open(&first), Items::default());
        for round in 0..12 {
            app.slow = round % 3 == 0;
            for _ in 0..8 {
                work_at_random(&mut app, &mut random);
            }
            recover(&mut app);
            let (work, link) = (work_in(&app), app.link());
            begun += usize::from(progress_in(&app).is_some_and(|it| !it.is_blank()) || app.shell.draft().is_some());
            if round % 2 == 0 {
                app = reload(&mut app, &mut kept);
            } else {
                for address in ["problem=grid&size=9", &link] {
                    app.send(Message::Host(host::Message::Address(link::read(address))));
                }
            }
            assert_eq!(work_in(&app), work, "{first}, round {round}");
        }
    }
    assert!(begun > 200, "{begun} rounds ended with work under way");
}

/// A tab hears of the other's work only now and then, as if it had been frozen.
#[test]
fn in_every_question_and_activity_two_tabs_with_late_replies_lose_no_code_and_show_no_stale_answer() {
    let (mut random, mut texts_found) = (Random::new(21), 0);
    for first in every_question_and_activity() {
        let (mut shared, mut typed) = (Items::default(), Vec::new());
        let mut tabs = [(); 2].map(|()| new_tab(&first, &mut shared));
        for turn in 0..24 {
            let app = &mut tabs[random.below(2) as usize];
            app.slow = random.below(2) == 0;
            if turn % 6 == 0 && matches!(app.shell.live, Live::Code(..)) {
                let text = format!("# <{turn}> <{turn}> <{turn}>\n");
                app.send(Message::Code(code::Message::Type(text.clone())));
                typed.push((app.link(), text));
            } else if typed.is_empty() {
                work_at_random(app, &mut random);
            }
            match random.below(6) {
                0 => *app = reload(app, &mut shared),
                1 | 2 => app.sync(&mut shared),
                _ => {}
            }
        }
        for app in &mut tabs {
            recover(app);
            app.sync(&mut shared);
            let shown = app.shell.shared.work.summary.as_ref().map(|summary| summary.answer.count.clone());
            assert!(plain_count(&app.settings().puzzle).is_none_or(|count| Some(count) == shown), "{first}");
        }
        // Hearing of a change must not lead to another, or two tabs would write in turns for ever.
        tabs.iter_mut().for_each(|app| app.sync(&mut shared));
        let settled = shared.clone();
        tabs.iter_mut().for_each(|app| app.sync(&mut shared));
        assert_eq!(shared, settled, "{first}");
        for (link, text) in typed {
            let app = new_tab(&link, &mut shared);
            let offers = code::draft::offers(&app.shell.shared);
            assert!(offers.iter().map(|it| it.text).chain(app.shell.draft()).any(|it| it == text), "{link}: {text}");
            texts_found += 1;
        }
    }
    assert!(texts_found > 100, "{texts_found} texts");
}
