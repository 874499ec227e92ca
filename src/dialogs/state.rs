use super::import::imported;
use super::share::ShareForm;
use super::worksheet::WorksheetForm;
use super::{Dialog, Import, MAX_SHOWN_TEXT, Message, Transfer};
use crate::config::{Activity, Settings};
use crate::notation::reader::read_board;
use crate::problems::solving::sheets;
use crate::state::Shared;
use crate::state::boards::Undone;
use crate::state::command::{Command, Panel};

/// The forms keep what was typed into them while they are closed.
#[derive(Clone, Default)]
pub(crate) struct Dialogs {
    pub open: Option<Dialog>,
    pub share: ShareForm,
    pub worksheet: WorksheetForm,
}

impl Dialogs {
    pub fn new(home: String) -> Self {
        Self { share: ShareForm { home, ..ShareForm::default() }, ..Self::default() }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        match message {
            Message::Ask(command) => return Some(command),
            Message::Close => self.open = None,
            Message::TypeBoard(text) => self.receive(Transfer::Board(Ok(text)), shared.settings()),
            Message::Invert => {
                if let Some(Dialog::Import(Import { reading: Some(Ok(reading)), inverted, .. })) = &mut self.open {
                    (reading.marks, *inverted) = (reading.marks.inverted(), !*inverted);
                }
            }
            Message::UseImport => {
                // Past a limit the dialog stays, as it says which.
                if let Some(Dialog::Import(Import { reading: Some(Ok(reading)), .. })) = &self.open
                    && shared.boards.edit(Undone::Alone, &|puzzle| *puzzle = imported(puzzle, reading)).is_ok()
                {
                    self.open = None;
                }
            }
            Message::TypeAddress(text) => self.share.address = text,
            Message::ShareAs(controls) => self.share.controls = controls,
            Message::TypeVariants(text) => self.worksheet.variants = text,
            Message::TypeSeed(text) => self.worksheet.seed = Some(text),
            Message::Level(level) => self.worksheet.level = Some(level),
            Message::UseOwnBoard(own) => self.worksheet.own_board = own,
            Message::ToggleKey => self.worksheet.with_key = !self.worksheet.with_key,
        }
        None
    }

    pub fn show(&mut self, panel: Panel, settings: &Settings) {
        self.open = Some(match panel {
            Panel::Examples => Dialog::Examples,
            Panel::Share => Dialog::Share,
            Panel::Export => {
                // A learner has to ask for a key.
                self.worksheet.with_key = settings.activity != Activity::Practice;
                let sheets = sheets(&settings.puzzle, settings.overlay);
                Dialog::Export {
                    tabled: sheets.is_some(),
                    long_numbers: sheets.is_some_and(|it| it.has_long_numbers()),
                }
            }
            Panel::Import => Dialog::Import(Import::default()),
            Panel::Keys => Dialog::Keys,
        });
    }

    /// A board that comes in is only shown. The user says whether to use it.
    pub fn receive(&mut self, transfer: Transfer, settings: &Settings) {
        let awaited = matches!(self.open, Some(Dialog::Import(Import { awaited: true, .. })));
        self.open = Some(match transfer {
            Transfer::Board(text) if settings.is_editable() => Dialog::Import(read(text)),
            Transfer::Begun => Dialog::Import(Import { awaited: true, ..Import::default() }),
            // Unless the user has closed the dialog, or given another text, meanwhile.
            Transfer::Read(reading) if awaited => {
                Dialog::Import(Import { reading: Some(reading), ..Import::default() })
            }
            Transfer::Show(excerpt) => Dialog::Text(excerpt),
            Transfer::Board(_) | Transfer::Read(_) => return,
        });
    }

    pub fn forget_puzzle(&mut self) {
        self.open.take_if(|dialog| matches!(dialog, Dialog::Export { .. } | Dialog::Text(_)));
    }
}

fn read(text: Result<String, String>) -> Import {
    let reading = match &text {
        Ok(text) if text.trim().is_empty() => None,
        Ok(text) => Some(read_board(text).map_err(|error| error.0)),
        Err(error) => Some(Err(error.clone())),
    };
    let text = text.ok().filter(|text| text.len() <= MAX_SHOWN_TEXT).unwrap_or_default();
    Import { text, reading, ..Import::default() }
}
