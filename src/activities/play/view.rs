//! Play's parts of the page: the task before the board, the moves under it, and then what has come of them.

use teaching::play::chance::{TO_RELEASE, read_guess};
use teaching::play::{Outcome, Pick, TOO_LARGE, Turn};
use teaching::settings::brief::Part;

use super::{Message, Play};
use crate::draw::walk;
use crate::html::{Node, Trigger, el};
use crate::state::command::Command;
use crate::state::effect::Place;
use crate::ui::controls::{
    bars, button, canvas, card, classed_button, number_input, primary, row, segment, segments, toggle,
};
use crate::ui::question::{fixed, sentence};
use crate::ui::screen::{Screen, ViewContext};

const CONFETTI: u64 = 36;

impl Play {
    pub fn view(&self, cx: ViewContext<'_>) -> Screen<Message> {
        let (position, task) = (&self.position, card("Play").attr("part", "play").attr("class", "card task"));
        let heading = |words| el("p", "goal").attr("id", Place::Prompt.id()).attr("tabindex", "-1").text(words);
        let (task, player, details) = match self.game {
            Err(reason) => {
                // It may be that there is no way, which is an answer.
                let is_telling = reason != TOO_LARGE && cx.hidden.has(Part::Answer);
                let reason = if is_telling { "This board cannot be played by hand." } else { reason };
                let small = row().child(primary(
                    if reason == TOO_LARGE { "Play on a small board" } else { "Play on another board" },
                    Message::SmallBoard,
                ));
                (task.child(heading(reason)).child(small), None, el("div", "details"))
            }
            Ok(_) => {
                let [number, unit] = &position.score;
                let score = el("p", "score").child(el("b", "").stressed(number)).text(" ").text(unit);
                let score = score.child_if(self.is_won(), el("strong", "").text("★ Well done!"));
                let question = (position.turn == Turn::Pick).then(|| sentence(cx.settings, &fixed));
                let task = task
                    .maybe(question)
                    .child(heading(&position.task))
                    .child(el("p", "hint").text(&position.help))
                    .child(score);
                let task = if self.is_won() { task.attr("class", "card task victory") } else { task };
                (task, Some(self.controls(cx)), self.details(cx))
            }
        };
        let over = (self.is_won() && self.is_just_won).then(confetti);
        Screen { lead: el("div", "lead").child(task), tools: None, over, player, details }
    }

    /// A guess is tried, not won.
    fn is_won(&self) -> bool {
        self.position.complete.is_some() && self.position.turn != Turn::Guess
    }

    fn controls(&self, cx: ViewContext<'_>) -> Node<Message> {
        let (position, record) = (&self.position, &self.record);
        let mut buttons = row();
        if position.turn == Turn::Guess {
            let guess = number_input("Your guess, in percent", &record.guess)
                .on_input(Message::Guess)
                .on(Trigger::Enter, Message::Release);
            let release = primary(if self.releasing { "Pause" } else { "Release" }, Message::Release).once();
            buttons = buttons
                .child(el("label", "").text("Guess ").child(guess).text(" %"))
                .child(release.enabled(read_guess(&record.guess).is_some() && record.released < TO_RELEASE));
        } else {
            buttons = buttons.child_if(position.outcome == Outcome::Miss, primary("Start again", Message::Retry));
            buttons.push(button("Take back", Message::TakeBack).enabled(record.moves.len() + record.picks.len() > 0));
        }
        let is_wrong = !record.guess.is_empty() && read_guess(&record.guess).is_none();
        let status = if is_wrong { "Guess a whole number from 0 to 100" } else { &position.status };
        // For a screen reader, and for a keyboard that comes to them.
        let mut moves = el("div", "chips moves").attr("role", "group").label("Legal moves");
        for &square in position.legal.iter().filter(|_| !matches!(position.turn, Turn::Toggle | Turn::Pick)) {
            moves.push(classed_button(
                "chip",
                &format!("Move to {}", position.name(square)),
                Command::Use(square).into(),
            ));
        }
        let hint = toggle("Hint", record.hint, Message::Hint).enabled(
            position.complete.is_none()
                && record.released == 0
                && (position.turn != Turn::Pick || !position.options.is_empty()),
        );
        el("div", "toolbar turn")
            .attr("part", "player")
            .child(el("span", "hint").text(status))
            .child(buttons.child_if(!cx.hidden.has(Part::Table), hint))
            .child(moves)
    }

    fn details(&self, cx: ViewContext<'_>) -> Node<Message> {
        let (position, may_leave) = (&self.position, cx.settings.has_header() && !cx.hidden.has(Part::Table));
        let is_complete = position.complete.is_some();
        let (tone, news) = match &self.refusal {
            Some(refusal) => ("wrong", refusal),
            None => (if position.outcome == Outcome::Success { "right" } else { "shown" }, &position.news),
        };
        let table = |label| primary(label, Message::ShowTable);
        let news =
            el("div", "feedback").attr("role", "status").child_if(!news.is_empty(), el("p", tone).stressed(news));
        let sides = segments("Who begins")
            .child(segment("I go first", !self.record.goes_second, Message::GoSecond(false)))
            .child(segment("I go second", self.record.goes_second, Message::GoSecond(true)));
        let buttons = row()
            .child_if(is_complete && may_leave, table("See the table do it"))
            .child_if(is_complete, button("Play again", Message::Again).once())
            .child_if(position.turn == Turn::Duel, sides);
        let formula = position.hint.formula.to_string();
        let hint = card("Hint")
            .child(el("p", "").attr("role", "status").stressed(&position.hint.sentence))
            .child_if(!formula.is_empty(), el("p", "formula").attr("part", "formula").stressed(&formula))
            .child_if(may_leave, row().child(table("See it in the table")));
        let log = position.log.iter().fold(el("ol", "log").label("So far"), |log, it| log.child(el("li", "").text(it)));
        let progress = el("div", "card foot")
            .attr("part", "play")
            .child_if(!position.options.is_empty(), self.options())
            .child_if(!position.log.is_empty(), log)
            .child_if(position.wanted > 0, self.gallery(cx))
            .child_if(!position.bars.is_empty(), bars(&position.bars).attr("class", "bars shares"))
            .child(news)
            .child(buttons);
        el("div", "details").child(progress).child_if(!position.hint.sentence.is_empty(), hint)
    }

    fn options(&self) -> Node<Message> {
        let option = |(pick, option): (u32, &Pick)| {
            classed_button("button option", "", Message::Pick(pick))
                .child(el("b", "").text(&option.label))
                .text(" ")
                .child(el("code", "").text(&option.formula))
                .once()
        };
        let group = el("div", "picks").attr("role", "group").label(&self.position.status);
        (0..).zip(&self.position.options).map(option).fold(group, Node::child)
    }

    fn gallery(&self, cx: ViewContext<'_>) -> Node<Message> {
        let (position, mut list) = (&self.position, el("ol", "found").label("Found so far"));
        for at in 0..if cx.hidden.has(Part::Answer) { position.found.len() } else { position.wanted } {
            list.push(match position.found.get(at) {
                Some(squares) => {
                    let names: Vec<String> = squares.iter().map(|&square| position.name(square)).collect();
                    let picture = canvas(walk::small(squares, cx.settings.puzzle.setup(), cx.palette));
                    el("li", "").child(picture).child(el("span", "unseen").text(&names.join(" to ")))
                }
                None => el("li", "lacking").flag("aria-hidden", true),
            });
        }
        list
    }
}

/// The style throws each piece its own way, once.
fn confetti() -> Node<Message> {
    let pieces = (0..CONFETTI).map(|nth| el("i", "").number("--nth", nth).number("--far", nth * 7 % 5));
    pieces.fold(el("div", "confetti").flag("aria-hidden", true), Node::child)
}
