//! Asks for a name and passwords, one after the other, and sends them.

use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_words::{Text, text};

use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::text_field::{FieldKey, FieldOutcome, TextField};
use crate::server::{Answer, Call, Secret};
use crate::ui::{Item, Layout, Pen, WHOLE_PAGE, colour};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    SignIn,
    SignUp,
    ChangePassword,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Question {
    Name,
    Password,
    NewPassword,
    Again,
}

impl Purpose {
    fn questions(self) -> &'static [Question] {
        match self {
            Purpose::SignIn => &[Question::Name, Question::Password],
            Purpose::SignUp => &[Question::Name, Question::NewPassword, Question::Again],
            Purpose::ChangePassword => &[Question::Password, Question::NewPassword, Question::Again],
            Purpose::Delete => &[Question::Password],
        }
    }
}

#[derive(Debug)]
pub(super) struct Form {
    purpose: Purpose,
    /// The answers to the questions before the current one.
    answers: Vec<Secret>,
    field: TextField,
    fault: Text,
    is_sent: bool,
    /// Why the name cannot be had, if the server has said so while a password was being typed.
    name_fault: Option<Text>,
}

impl Form {
    pub fn new(purpose: Purpose) -> Form {
        let mut form = Form {
            purpose,
            answers: Vec::new(),
            field: TextField::secret(0),
            fault: Text::default(),
            is_sent: false,
            name_fault: None,
        };
        form.go_to(0, Text::default());
        form
    }

    fn question(&self) -> Question {
        self.purpose.questions()[self.answers.len()]
    }

    /// Shows a question. On going back, a name is still in its field, and a password is cleared.
    fn go_to(&mut self, step: usize, fault: Text) -> Vec<Effect> {
        let Secret(earlier) = self.answers.split_off(step).into_iter().next().unwrap_or_default();
        self.field = match self.question() {
            Question::Name => TextField::new(&earlier, LONGEST_NAME),
            _ => TextField::secret(LONGEST_PASSWORD),
        };
        self.fault = fault;
        self.is_sent = false;
        self.name_fault = None;
        vec![Effect::ResetCursor]
    }

    fn handle_edit(&mut self, edit: FieldOutcome) -> Vec<Effect> {
        let step = self.answers.len();
        let text = match edit {
            FieldOutcome::Continues(effects) => return effects,
            FieldOutcome::Cancelled if step == 0 => return vec![Effect::Back],
            FieldOutcome::Cancelled => return self.go_to(step - 1, Text::default()),
            FieldOutcome::Done(text) if text.is_empty() => return Vec::new(),
            FieldOutcome::Done(text) => Secret(text),
        };
        match self.question() {
            _ if let Some(fault) = self.name_fault.take() => self.go_to(0, fault),
            Question::Name if self.purpose == Purpose::SignUp => {
                let check = Effect::Call(Call::CheckName(text.0.clone()));
                self.answers.push(text);
                self.go_to(1, Text::default()).into_iter().chain([check]).collect()
            }
            Question::NewPassword if text.0.chars().count() < SHORTEST_PASSWORD => {
                self.go_to(step, text!("form-short", count = SHORTEST_PASSWORD))
            }
            Question::Again if self.answers.last() != Some(&text) => self.go_to(step - 1, text!("form-differ")),
            _ if step + 1 < self.purpose.questions().len() => {
                self.answers.push(text);
                self.go_to(step + 1, Text::default())
            }
            _ => {
                self.fault = Text::default();
                self.is_sent = true;
                vec![Effect::Call(self.call(text))]
            }
        }
    }

    fn call(&self, password: Secret) -> Call {
        let first = self.answers.first().cloned().unwrap_or_default();
        match self.purpose {
            Purpose::SignIn => Call::SignIn { name: first.0, password },
            Purpose::SignUp => Call::SignUp { name: first.0, password },
            Purpose::ChangePassword => Call::ChangePassword { old: first, new: password },
            Purpose::Delete => Call::DeleteAccount { password },
        }
    }
}

impl Screen for Form {
    type Action = FieldKey;

    fn slug(&self) -> &'static str {
        "typing"
    }

    fn layout(&self, page: &mut Layout<FieldKey>, context: &Context<'_>) {
        let server = context.server.map(|server| server.address.name()).unwrap_or_default();
        if self.is_sent {
            // Its button has the same action as the field's Done, so that after a refusal the cursor is on that.
            page.list(text!("form-asking"), "", vec![Item::button(text!("back"), FieldKey::Done).irreversible()]);
            let line = text!("form-sent");
            return page.text(line, WHOLE_PAGE.middle(), 100, Pen::plain(colour::MUTED).centred());
        }
        let (question, note) = match (self.purpose, self.question()) {
            (Purpose::SignUp, Question::Name) => (text!("form-name-new"), text!("form-name-seen", server = server)),
            (_, Question::Name) => (text!("form-name"), text!("form-to-server", server = server)),
            (Purpose::SignIn, _) => (text!("form-password"), text!("form-as-name", name = &self.answers[0].0)),
            (Purpose::Delete, _) => (text!("form-delete"), text!("form-delete-note")),
            (_, Question::Password) => (text!("form-old"), text!("form-old-note")),
            (_, Question::NewPassword) => (text!("form-new"), text!("form-new-note", count = SHORTEST_PASSWORD)),
            (_, Question::Again) => (text!("form-again"), text!("form-again-note")),
        };
        self.field.layout(page, question, context);
        TextField::show_note(page, note);
        let warns = self.purpose == Purpose::Delete && self.fault.is_empty();
        TextField::show_fault(page, if warns { text!("form-delete-warning") } else { self.fault.clone() });
    }

    fn press(&mut self, key: FieldKey, _: Press, _: &Context<'_>) -> Vec<Effect> {
        if self.is_sent {
            return vec![Effect::Back];
        }
        let edit = self.field.press(key);
        self.handle_edit(edit)
    }

    fn intercept(&mut self, command: &Command, _: &Context<'_>) -> Option<Vec<Effect>> {
        match command {
            Command::Answer(Answer::NameRefused { name, cause }) => {
                let is_current = !self.is_sent && self.answers.first().is_some_and(|typed| typed.0 == *name);
                // The rest of a password that is being typed must not land in the name's field.
                if is_current && self.field.text().is_empty() {
                    return Some(self.go_to(0, cause.into()));
                } else if is_current {
                    self.fault = cause.into();
                    self.name_fault = Some(cause.into());
                }
                Some(Vec::new())
            }
            Command::Answer(Answer::Failed(error)) if self.is_sent => {
                Some(self.go_to(usize::from(self.purpose == Purpose::SignIn), error.into()))
            }
            Command::Answer(Answer::Done) if self.is_sent => Some(match self.purpose {
                Purpose::SignIn | Purpose::SignUp => vec![Effect::Back, Effect::Back],
                Purpose::ChangePassword => vec![Effect::Back, Effect::Notify(text!("form-changed"))],
                Purpose::Delete => vec![Effect::Back, Effect::Notify(text!("form-deleted"))],
            }),
            _ if self.is_sent => None,
            _ => {
                let edit = self.field.intercept(command)?;
                Some(self.handle_edit(edit))
            }
        }
    }

    fn keyboard(&self) -> Keyboard {
        self.field.keyboard()
    }
}
