//! The cup that the cup editor and its round editor both work on.

use std::sync::Arc;

use powderkeg_sim::setup::CupSource;
use powderkeg_sim::setup::cups::CUP_LENGTHS;
use powderkeg_words::text;

use crate::own_cups::{self, CupEdit};
use crate::own_files;
use crate::request::FileRequest;
use crate::screen::{Context, Effect};

/// A cup that is being edited. It is shown as the store has it, and the store is sent each change.
#[derive(Clone, Debug)]
pub(super) struct OpenCup(pub Arc<CupSource>);

impl OpenCup {
    /// The shortest cup, with a round of each goal.
    pub fn new(context: &Context<'_>) -> OpenCup {
        let is_taken = |name: &str| context.data.own_files.cups.iter().any(|it| it.content.cup.name == name);

        let length = *CUP_LENGTHS.start();
        let rounds = (0..=length.into()).map(own_cups::fresh_round).collect();
        let name = own_files::free_name(&text!("rounds-new-name").say(context.language()), is_taken);
        OpenCup(Arc::new(CupSource::own(&context.fresh_id(), &name, length, rounds)))
    }

    pub fn now<'a>(&'a self, context: &Context<'a>) -> &'a CupSource {
        context
            .data
            .own_files
            .cups
            .iter()
            .map(|own| &own.content.cup)
            .find(|cup| cup.id == self.0.id)
            .unwrap_or(&self.0)
    }

    pub fn save(&self, edit: CupEdit) -> Effect {
        Effect::request(FileRequest::EditCup { fresh: Arc::clone(&self.0), edit })
    }
}
