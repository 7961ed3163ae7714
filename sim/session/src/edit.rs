//! A change to the settings or the memory, which can be made to another copy of them too.

/// How something stood before a change and after it. Only what differs between the two is saved, so one running copy of
/// the game never undoes what another has saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edit<T> {
    pub old: T,
    pub new: T,
}

impl<T: PartialEq> Edit<T> {
    /// None if nothing has changed.
    pub fn between(old: T, new: T) -> Option<Box<Edit<T>>> {
        (old != new).then(|| Box::new(Edit { old, new }))
    }

    /// Adds this to the changes that wait to be saved. Those that follow on each other are kept as one.
    pub fn queue_in(self, waiting: &mut Vec<Edit<T>>) {
        match waiting.last_mut().filter(|last| last.new == self.old) {
            Some(last) => last.new = self.new,
            None => waiting.push(self),
        }
    }
}

pub(crate) fn take_change<T: Clone + PartialEq>(own: &mut T, old: &T, new: &T) {
    if old != new {
        own.clone_from(new);
    }
}
