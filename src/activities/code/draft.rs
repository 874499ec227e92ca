//! Which draft belongs to the exercise on show, and which other texts it can go back to.

use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings};

use crate::state::Shared;
use crate::store::draft::{Draft, differs};
use crate::store::record::Content;
use crate::store::{Kind, digest, first_format};

const MAX_KEPT_PROMPT: usize = 80;

/// A text that can be put back in the editor.
pub(crate) struct Offer<'a> {
    pub at: u64,
    pub text: &'a str,
    /// The prompt of the other exercise that it was written for.
    pub elsewhere: Option<&'a str>,
}

/// The language's name as `<knightly-code>` takes it.
pub(super) fn language(settings: &Settings) -> String {
    if settings.asks_for_the_recurrence() {
        "recurrence".into()
    } else {
        settings.shown(Field::Setting(Setting::Language))
    }
}

fn subject(settings: &Settings) -> String {
    let question = if settings.puzzle.has_own_text() { "own" } else { settings.puzzle.facts().name };
    format!("{question} {}", language(settings))
}

/// Each board, question, language, prompt and given code has its own; and so has each text that is to be written.
pub(super) fn name(shared: &Shared) -> String {
    let (settings, subject) = (shared.settings(), subject(shared.settings()));
    let mut parts = vec![&*shared.records.owner, &subject, &settings.brief.prompt, settings.code().unwrap_or_default()];
    parts.extend(settings.puzzle.own_text().filter(|_| settings.asks_for_the_recurrence()));
    digest(&parts)
}

/// The draft for the exercise on show, and the name of its record.
pub(crate) fn on_show(shared: &Shared) -> Option<(String, &Draft)> {
    let names = [name(shared), first_format::draft_name(&subject(shared.settings()), shared.settings().code())];
    names.into_iter().find_map(|name| match shared.records.get(Kind::Draft, &name)? {
        Content::Draft(draft) if !draft.is_claimed => Some((name, draft)),
        _ => None,
    })
}

/// What the editor holds, unless that is the starter.
pub(crate) fn text(shared: &Shared) -> Option<&str> {
    on_show(shared).map(|(_, draft)| draft.text.as_str()).or(shared.settings().code())
}

pub(super) fn write(new: String, shared: &mut Shared) {
    let (settings, name, before) = (shared.settings(), name(shared), on_show(shared));
    let mut draft = Draft {
        subject: subject(settings),
        prompt: settings.brief.prompt.chars().take(MAX_KEPT_PROMPT).collect(),
        text: before.as_ref().map(|(_, draft)| draft.text.as_str()).or(settings.code()).unwrap_or_default().into(),
        earlier: before.as_ref().map(|(_, draft)| draft.earlier.clone()).unwrap_or_default(),
        is_claimed: false,
    };
    if let Some((old, _)) = before.filter(|(old, _)| *old != name) {
        shared.records.annotate(Kind::Draft, &old, |old| {
            if let Content::Draft(old) = old {
                old.is_claimed = true;
            }
        });
    }
    draft.write(new, shared.records.now);
    shared.records.put(&name, Content::Draft(draft));
}

/// The draft's own versions, the latest first, and then the page's other drafts for this question and language.
pub(crate) fn offers(shared: &Shared) -> Vec<Offer<'_>> {
    let (own, subject) = (on_show(shared), subject(shared.settings()));
    let versions = own.iter().flat_map(|(_, draft)| draft.earlier.iter().rev());
    let mut offers: Vec<_> = versions.map(|it| Offer { at: it.at, text: &it.text, elsewhere: None }).collect();
    for (_, record) in shared.records.all(Kind::Draft) {
        if let Content::Draft(draft) = &record.content
            && draft.subject == subject
            && offers.iter().all(|offer| offer.text != draft.text)
        {
            offers.push(Offer { at: record.at, text: &draft.text, elsewhere: Some(&draft.prompt) });
        }
    }
    let current = text(shared).unwrap_or_default();
    offers.retain(|offer| differs(offer.text, current));
    offers
}
