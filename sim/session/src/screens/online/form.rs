//! Asks for a name and passwords, one after the other, and sends them.

use powderkeg_sim::setup::LONGEST_NAME;

use crate::command::Command;
use crate::keyboard::Keyboard;
use crate::profile::account::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use crate::screen::{Context, Effect, Press, Screen};
use crate::screens::text_field::{Edit, FieldKey, TextField};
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
    fault: String,
    is_sent: bool,
    /// Why the name cannot be had, if the server has said so while a password was being typed.
    name_fault: Option<String>,
}

impl Form {
    pub fn new(purpose: Purpose) -> Form {
        let mut form = Form {
            purpose,
            answers: Vec::new(),
            field: TextField::secret(0),
            fault: String::new(),
            is_sent: false,
            name_fault: None,
        };
        form.go_to(0, "");
        form
    }

    fn question(&self) -> Question {
        self.purpose.questions()[self.answers.len()]
    }

    /// Shows a question. On going back, a name is still in its field, and a password is cleared.
    fn go_to(&mut self, step: usize, fault: &str) -> Vec<Effect> {
        let Secret(earlier) = self.answers.split_off(step).into_iter().next().unwrap_or_default();
        self.field = match self.question() {
            Question::Name => TextField::new(&earlier, LONGEST_NAME),
            _ => TextField::secret(LONGEST_PASSWORD),
        };
        self.fault = fault.to_owned();
        self.is_sent = false;
        self.name_fault = None;
        vec![Effect::ResetCursor]
    }

    fn handle_edit(&mut self, edit: Edit) -> Vec<Effect> {
        let step = self.answers.len();
        let text = match edit {
            Edit::Continues(effects) => return effects,
            Edit::Cancelled if step == 0 => return vec![Effect::Back],
            Edit::Cancelled => return self.go_to(step - 1, ""),
            Edit::Done(text) if text.is_empty() => return Vec::new(),
            Edit::Done(text) => Secret(text),
        };
        match self.question() {
            _ if let Some(fault) = self.name_fault.take() => self.go_to(0, &fault),
            Question::Name if self.purpose == Purpose::SignUp => {
                let check = Effect::Call(Call::CheckName(text.0.clone()));
                self.answers.push(text);
                self.go_to(1, "").into_iter().chain([check]).collect()
            }
            Question::NewPassword if text.0.chars().count() < SHORTEST_PASSWORD => {
                self.go_to(step, &format!("That is too short; use {SHORTEST_PASSWORD} characters or more"))
            }
            Question::Again if self.answers.last() != Some(&text) => {
                self.go_to(step - 1, "The two differed; type it again")
            }
            _ if step + 1 < self.purpose.questions().len() => {
                self.answers.push(text);
                self.go_to(step + 1, "")
            }
            _ => {
                self.fault.clear();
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
            page.list("ASKING THE SERVER...", "", vec![Item::button("Back", FieldKey::Done).grave()]);
            let line = "It has been sent, and going back does not stop it.";
            return page.text(line, WHOLE_PAGE.middle(), 100, Pen::plain(colour::MUTED).centred());
        }
        let (question, note) = match (self.purpose, self.question()) {
            (Purpose::SignUp, Question::Name) => ("Choose a name", format!("Everyone on {server} will see it")),
            (_, Question::Name) => ("Your name?", format!("To sign in to {server}")),
            (Purpose::SignIn, _) => ("Your password?", format!("To sign in as {}", self.answers[0].0)),
            (Purpose::Delete, _) => ("Delete the account?", "Type its password to delete it".to_owned()),
            (_, Question::Password) => {
                ("The old password?", "A new one signs you out on your other devices".to_owned())
            }
            (_, Question::NewPassword) => (
                "Choose a password",
                format!("{SHORTEST_PASSWORD} characters or more, and one that you use nowhere else"),
            ),
            (_, Question::Again) => ("The same once more", "Only whoever runs the server can reset it".to_owned()),
        };
        self.field.layout(page, question, context);
        TextField::show_note(page, &note);
        let warns = self.purpose == Purpose::Delete && self.fault.is_empty();
        TextField::show_fault(page, if warns { "Its gold, wares and rating go for good" } else { &self.fault });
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
                    return Some(self.go_to(0, &cause.to_string()));
                } else if is_current {
                    self.fault = cause.to_string();
                    self.name_fault = Some(cause.to_string());
                }
                Some(Vec::new())
            }
            Command::Answer(Answer::Failed(error)) if self.is_sent => {
                Some(self.go_to(usize::from(self.purpose == Purpose::SignIn), &error.to_string()))
            }
            Command::Answer(Answer::Done) if self.is_sent => Some(match self.purpose {
                Purpose::SignIn | Purpose::SignUp => vec![Effect::Back, Effect::Back],
                Purpose::ChangePassword => vec![Effect::Back, Effect::Notify("Your password is changed".into())],
                Purpose::Delete => vec![Effect::Back, Effect::Notify("Your account is deleted".into())],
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
